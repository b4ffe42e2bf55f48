"""The Homebrewery's `{{monster` blocks, put as `:::statblock` boxes. Every line keeps its number."""

import re

from dicepress.read.markdown.comments import CODE

_OPENING = re.compile(rf"{CODE}|^\{{\{{(?P<styles>(?:[^\s{{}}]*,)?monster\b[^{{}}\n]*)$", re.S | re.M)
_INNER_OPENING = re.compile(r" *\{\{[^\s{}]* *")
_SPACER = re.compile(r" *(?::+|\\column) *")


def with_monsters_boxed(text: str) -> str:
    """One that is never closed is left as it was typed."""
    if "monster" not in text or "{{" not in text:
        return text
    lines = text.split("\n")
    for found in _OPENING.finditer(text):
        if found["styles"]:
            _box(
                lines, text.count("\n", 0, found.start()), is_wide="wide" in re.split("[ ,]", found["styles"])
            )
    return "\n".join(lines)


def _box(lines: list[str], start: int, *, is_wide: bool) -> None:
    depth, inside = 1, list[str]()
    for at in range(start + 1, len(lines)):
        line = lines[at]
        step = 1 if _INNER_OPENING.fullmatch(line) else -1 if line.strip() == "}}" else 0
        depth += step
        if not depth:
            lines[start : at + 1] = [":::statblock" + "{.wide}" * is_wide, *inside, ":::"]
            return
        is_layout = step or (_SPACER.fullmatch(line) and line.count(":") < 3)
        inside.append("" if is_layout else line)
