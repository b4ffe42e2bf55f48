"""Empties HTML's, Obsidian's and kramdown's comments. Every line keeps its number, and code is left alone."""

import re

CODE = r"^[ \t>]*(?P<fence>```+|~~~+)[^\n`]*\n.*?(?:^[ \t>]*(?P=fence)|\Z)|``[^\n]*?``|`[^`\n]*`"
_COMMENTS = re.compile(
    rf"{CODE}|(?P<comment>(?<![\w%])%%.*?%%|\{{::comment\}}.*?(?:\{{:/(?:comment)?\}}|(?P<open>\Z)))|(?P<tag>\{{::options[^{{}}\n]*\}})",
    re.S | re.M,
)
_HTML_COMMENTS = re.compile(rf"{CODE}|(?P<comment>(?<!\\)<!--(?!-?>).*?-->)", re.S | re.M)
_OPENINGS = re.compile(rf"{CODE}|\\?<!--", re.S | re.M)


def without_comments(text: str) -> str:
    """A `<!--` that is never closed would hide the rest of the file, so it shows as typed."""
    if "%%" in text or "{::" in text:
        text = _COMMENTS.sub(_uncommented, text)
    if "<!--" not in text:
        return text
    closed, mark, rest = text.rpartition("-->")
    closed = _HTML_COMMENTS.sub(
        lambda found: empty_comment(found[0]) if found["comment"] else found[0], closed + mark
    )
    return closed + _OPENINGS.sub(lambda found: "&lt;!--" if found[0] == "<!--" else found[0], rest)


def empty_comment(text: str) -> str:
    """A comment with as many lines as the text. None is blank, and each stays in its quote or list."""
    margins = re.findall(r"\n[ \t>]*", text)
    return "<!--" + "".join(f" {margins[-1]}." for _ in margins) + " -->"


def _uncommented(found: re.Match[str]) -> str:
    """A comment that is never closed hides nothing."""
    return (
        empty_comment(found[0]) if (found["comment"] or found["tag"]) and found["open"] is None else found[0]
    )
