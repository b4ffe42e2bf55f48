"""The directives that Markdown may hold, with the options that each takes."""

from dicepress.model.diagnostic import Diagnostic, Span, error
from dicepress.model.document import Node

BLOCKS: dict[str, tuple[str, ...]] = {
    "table": ("fold", "odds", "title", "wide"),
    "records": ("template", "fields", "where", "sort", "title", "level", "wide", "index"),
    "roll": ("seed", "name", "template", "level"),
    "odds": ("title",),
    "include": (),
    "page": (),
    "column": (),
    "contents": ("depth",),
}
"""`::name[target]{options}` on a line of its own. Any other option of `::roll` sets a parameter."""

MARKS: dict[str, tuple[str, ...]] = {
    "index": ("term", "under", "see", "see-also", "hidden"),
    "odds": ("as",),
    "field": ("lines", "width"),
    "checkbox": ("count",),
    "secret": (),
    "die": (),
}
"""`:name[label]{options}` within a line."""

NUMBERS = {"fold": (1, 12), "level": (1, 6), "depth": (1, 6), "lines": (1, 60), "count": (1, 200)}
"""The options that take a whole number, with its least and greatest."""

BOXES = ("read-aloud", "note", "sidebar", "example", "wide", "secret", "warning", "statblock", "keep")
"""`:::name` to `:::` around blocks."""


def bad_number(option: str, typed: str, span: Span) -> Diagnostic | None:
    """What is wrong with the value of one of `NUMBERS`."""
    low, high = NUMBERS[option]
    if typed.isascii() and typed.isdigit() and len(typed) < 9 and low <= int(typed) <= high:
        return None
    message = f'"{option}" takes a whole number from {low} to {high}, not "{typed}"'
    return error("bad-directive", message, span, f"write {option}={low + 1}")


def options(node: Node) -> dict[str, str]:
    """The author's options on a directive or mark. Their own `name` is kept as `option-name`."""
    return {
        key.removeprefix("option-"): value
        for key, value in node.attrs.items()
        if key not in ("name", "target")
    }
