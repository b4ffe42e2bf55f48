"""Rewrites as Markdown what word processors and converters leave in a file. No line is moved."""

import re

from dicepress.read.markdown.comments import CODE

_SPACE_AFTER_MARKER = re.compile(r"^([ \t>]*(?:#{1,6}|[-*+]|\d{1,9}[.)]))[\xa0\u202f\u3000]", re.M)
_BLANK_LINE = re.compile(r"^[ \t]*[\xa0\u200b][ \t\xa0\u200b]*$", re.M)
_LATEX_LAYOUT = "noindent|vfill|(?:big|med|small)skip|(?:front|main|back)matter|tableofcontents|listoftables"
_REPLACEMENTS = (
    ("o:p>", r"</?o:p>(?P<kept>)", "{kept}"),
    ("•", r"^(?P<kept>[ \t>]*)•[ \t\xa0]+", "{kept}- "),
    (")](#", r"\[(?P<kept>\w{1,5})\]\(#[^()\s]*\)(?=\]\(#)", "{kept}"),
    ("##", r"^(?P<kept>#{2,6})(?=[^\W\d_])", "{kept} "),
    ("\\", rf"(?<!\S)\\(?:{_LATEX_LAYOUT})\b\*?(?P<kept>) ?", "{kept}"),
    ("\\index{", r"(?<!\\)\\index\{(?P<kept>[^{}\[\]\n]+)\}", ":index[{kept}]{{hidden}}"),
    ("\\newline", r"(?<![\\:])\\newline\b(?P<kept>)", "<br>"),
)
"""For each: text that the file must hold for it to apply, its pattern, and what takes its place.

They are Word's paragraph ends, typed bullets, the linked page numbers in Pandoc's contents, headings with no
space after their signs, and the LaTeX that Pandoc passes on.
"""
_SPACED_ADDRESS = (
    r"(?<=\]\()(?P<kept>[^()<>\"'\n ]++ [^()<>\"'\n]*?\.(?i:png|jpe?g|gif|webp|svg|md|pdf))(?=\))"
)
_MAY_BE_SPACED = re.compile(r"\]\([^()\n ]++ [^\"']")


def tidy(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        text = _BLANK_LINE.sub("", _SPACE_AFTER_MARKER.sub(r"\1 ", text.removeprefix("\ufeff")))
    for sign, pattern, form in _REPLACEMENTS:
        if sign in text and re.search(pattern, text, re.M):
            text = _outside_code(text, pattern, form)
    if _MAY_BE_SPACED.search(text):
        text = _outside_code(text, _SPACED_ADDRESS, "<{kept}>")
    return text.replace("\0", "\ufffd") + ("" if text.endswith("\n") else "\n")


def _outside_code(text: str, pattern: str, form: str) -> str:
    def changed(found: re.Match[str]) -> str:
        return found[0] if found["kept"] is None else form.format(kept=found["kept"])

    return re.sub(f"{CODE}|{pattern}", changed, text, flags=re.S | re.M)
