"""Joins the parts of the browser's interpreter into one script, as modules do not load from a folder.

The parts share one scope. Each mirrors the Python that it names, and the two must change together.
"""

from dicepress.site.style_sheets import ASSETS

_PARTS = (
    *("basics", "stream", "dice", "tagged", "printing", "english", "value"),
    *("operators", "frame", "facts", "row_sets", "row_choice", "rows", "conditions", "draws"),
    *("names", "repeated_draws", "modifiers", "evaluate", "generators", "parameters", "roller"),
)


def interpreter_script(*, reads_dice: bool) -> str:
    """`reads_dice` adds the reader of notation, for dice that are known only during a roll."""
    names = (*_PARTS, "notation") if reads_dice else _PARTS
    parts = "\n".join((ASSETS / "interpreter" / f"{name}.js").read_text("utf-8") for name in names)
    return f'(() => {{\n"use strict";\n{parts}}})();\n'
