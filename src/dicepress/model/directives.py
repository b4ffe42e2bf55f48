"""The directives, marks and boxes that Markdown may hold.

Each directive is carried out by the file of its name in `compose/directives/`, and each mark by the file of
its name in `compose/marks/`. A new one is that file, and a line here.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from dicepress.model.diagnostic import Diagnostic, Span, error


@dataclass(frozen=True)
class Syntax:
    """What an author may type in a directive or a mark."""

    target: Literal["", "an id", "dice", "a path", "a picture", "words"] = ""
    """What stands in its square brackets. Only `words` are Markdown."""
    options: tuple[str, ...] = ()
    numbers: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """Those of the options that take a whole number, with its least and greatest."""
    takes_parameters: bool = False
    """Any other option sets a parameter of its generator."""

    def bad_number(self, option: str, typed: str, span: Span) -> Diagnostic | None:
        """What is wrong with the value of one of `numbers`."""
        low, high = self.numbers[option]
        if typed.isascii() and typed.isdigit() and len(typed) < 9 and low <= int(typed) <= high:
            return None
        message = f'"{option}" takes a whole number from {low} to {high}, not "{typed}"'
        return error("bad-directive", message, span, f"write {option}={low + 1}")


_LEVEL = {"level": (1, 6)}

DIRECTIVES: dict[str, Syntax] = {
    "table": Syntax("an id", ("fold", "method", "odds", "title", "wide"), {"fold": (1, 12)}),
    "records": Syntax(
        "an id", ("template", "fields", "where", "sort", "title", "level", "wide", "index"), _LEVEL
    ),
    "roll": Syntax("an id", ("seed", "name", "template", "level"), _LEVEL, takes_parameters=True),
    "odds": Syntax("dice", ("title",)),
    "include": Syntax("a path"),
    "map": Syntax(
        "a picture",
        (
            *("players", "caption", "title", "alt", "grid", "squares", "page", "width", "height"),
            *("mask", "place", "wrap", "wide", "facing", "bleed", "left", "right"),
        ),
    ),
    "page": Syntax(),
    "column": Syntax(),
    "contents": Syntax("", ("depth",), {"depth": (1, 6)}),
}
"""`::name[target]{options}` on a line of its own."""

MARKS: dict[str, Syntax] = {
    "index": Syntax("words", ("term", "under", "see", "see-also", "hidden")),
    "odds": Syntax("dice", ("as",)),
    "field": Syntax("words", ("lines", "width"), {"lines": (1, 60)}),
    "checkbox": Syntax("words", ("count",), {"count": (1, 200)}),
    "secret": Syntax("words"),
    "die": Syntax("dice"),
    "record": Syntax("an id", ("fields", "text", "index")),
}
"""`:name[target]{options}` within a line. `:secret[...]` is read as a `Secret`, and needs no file."""

BOXES = (
    "read-aloud",
    "note",
    "sidebar",
    "handout",
    "example",
    "wide",
    "secret",
    "warning",
    "statblock",
    "keep",
    "margin",
)
"""`:::name` to `:::` around blocks."""


def means_no_title(typed: str) -> bool:
    """Whether a directive's `title` asks for none."""
    return typed.casefold() in ("none", "no", "false")
