"""The Homebrewery's `{{monster` blocks, put as `:::statblock` boxes. Every line keeps its number."""

import re

from dicepress.read.markdown.comments import CODE
from dicepress.read.markdown.secret_nodes import may_hold_secret, means_secret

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
            words = re.findall(r"\w+", found["styles"])
            kept = " ".join(f".{word}" for word in words if word == "wide" or means_secret(word))
            _box(lines, text.count("\n", 0, found.start()), f"{{{kept}}}" if kept else "")
    return "\n".join(lines)


def _box(lines: list[str], start: int, options: str) -> None:
    depth, inside = 1, list[str]()
    for at in range(start + 1, len(lines)):
        line = lines[at]
        if _INNER_OPENING.fullmatch(line) and may_hold_secret(line):
            options = "{.secret}"  # Its part has no box of its own, so all of the block is secret.
        step = 1 if _INNER_OPENING.fullmatch(line) else -1 if line.strip() == "}}" else 0
        depth += step
        if not depth:
            lines[start : at + 1] = [":::statblock" + options, *inside, ":::"]
            return
        is_layout = step or (_SPACER.fullmatch(line) and line.count(":") < 3)
        inside.append("" if is_layout else line)
