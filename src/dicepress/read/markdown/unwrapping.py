"""Markup that other tools remove before they parse: Obsidian's and kramdown's comments, and Jekyll's Liquid.

Every line keeps its number, and code is left alone. Liquid is never run: only tags with a plain
meaning are read, and only in a file with front matter, as in Jekyll.
"""

import re
from collections.abc import Mapping

CODE = r"^[ \t>]*(?P<fence>```+|~~~+)[^\n`]*\n.*?(?:^[ \t>]*(?P=fence)|\Z)|``[^\n]*?``|`[^`\n]*`"
_COMMENTS = re.compile(
    rf"{CODE}|(?P<comment>(?<![\w%])%%.*?%%|\{{::comment\}}.*?(?:\{{:/(?:comment)?\}}|(?P<open>\Z)))|(?P<tag>\{{::options[^{{}}\n]*\}})",
    re.S | re.M,
)
_LIQUID = re.compile(
    rf"{CODE}|(?P<comment>\{{%-? *comment *-?%\}}.*?(?:\{{%-? *endcomment *-?%\}}|(?P<open>\Z)))"
    r"|\{%-? *raw *-?%\}(?P<raw>.*?)(?:\{%-? *endraw *-?%\}|\Z)"
    r"|\{%-? *(?P<tag>\w+) *(?P<argument>[^{}\n]*?) *-?%\}"
    r"|\{\{-? *(?P<value>[^{}\n]*?) *-?\}\}",
    re.S | re.M,
)
_HTML_COMMENTS = re.compile(rf"{CODE}|(?P<comment>(?<!\\)<!--(?!-?>).*?-->)", re.S | re.M)
_OPENINGS = re.compile(rf"{CODE}|\\?<!--", re.S | re.M)
_ADDRESS = re.compile(r"""["']([^"']*)["'] *\| *(?:relative_url|absolute_url|prepend: *site\.baseurl)""")
_SITE_ROOTS = ("site.baseurl", "site.url", "site.github.url")


def without_comments(text: str) -> str:
    """A `<!--` that is never closed would hide the rest of the file, so it shows as typed."""
    if "%%" in text or "{::" in text:
        text = _COMMENTS.sub(_uncommented, text)
    if "<!--" not in text:
        return text
    closed, mark, rest = text.rpartition("-->")
    closed = _HTML_COMMENTS.sub(
        lambda found: _hidden(found[0]) if found["comment"] else found[0], closed + mark
    )
    return closed + _OPENINGS.sub(lambda found: "&lt;!--" if found[0] == "<!--" else found[0], rest)


def without_liquid(text: str, front: Mapping[str, str]) -> str:
    if "{%" not in text and "{{" not in text:
        return text
    return _LIQUID.sub(lambda found: _liquid(found, front), text)


def _hidden(text: str) -> str:
    """A comment of as many lines, each still in its quote or list, and none blank."""
    margins = re.findall(r"\n[ \t>]*", text)
    return "<!--" + "".join(f" {margins[-1]}." for _ in margins) + " -->"


def _uncommented(found: re.Match[str]) -> str:
    """A comment that is never closed hides nothing."""
    return _hidden(found[0]) if (found["comment"] or found["tag"]) and found["open"] is None else found[0]


def _liquid(found: re.Match[str], front: Mapping[str, str]) -> str:
    if found["comment"]:
        return _uncommented(found)
    if found["raw"] is not None:
        return found["raw"]
    if value := found["value"]:
        if value in _SITE_ROOTS:
            return ""
        if value.startswith("page.") and value[5:].lower() in front:
            return front[value[5:].lower()].replace("\n", ", ")
        address = _ADDRESS.fullmatch(value)
        return address[1].replace(" ", "%20") if address else found[0]
    argument = (found["argument"] or "").strip("\"'")
    match found["tag"]:
        case "link" | "post_url":
            return "/" + argument.lstrip("/").replace(" ", "%20")
        case "include" | "include_relative" if argument.lower().endswith(".md"):
            return f"![[{argument}]]"
        case "include" | "include_relative" | "include_cached" | "assign":
            return _hidden("")
        case "highlight" | "endhighlight":
            return "```" + argument.partition(" ")[0]
    return found[0]
