"""Tables, record lists and generators as programs for the browser, holding only what one audience may see.

`dicepress.audience.rolls` makes them, and `dicepress.site.compiler` writes them out.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol

from dicepress.model.document import HEADINGS, Node
from dicepress.model.links import Target
from dicepress.model.table import Range

HOLE = "hole"
"""The tag of a node that stands for a rolled value. Its `index` says which operand gives the value."""

BOX_TITLE = "box-title"
"""The tag of the node that holds a box's title. It is the box's first child."""

ROLLED_BLOCKS = frozenset(
    (*HEADINGS, "p", "div", "blockquote", "pre", "hr", "ul", "ol", "li", "dl", "dt", "dd")
) | {"table", "caption", "tr", "figure", "figcaption"}
"""The tags that start a new line in rolled text. The interpreter's `BLOCK` lists the same."""

SECRET_NAME = "~"
"""Stands for an id or a name that is itself a secret."""


@dataclass(frozen=True, slots=True)
class Passage:
    """Parsed Markdown, which may have `HOLE` nodes."""

    nodes: tuple[Node | str, ...]
    file: str
    """Where it was typed. Its links are relative to this file."""
    blocks: bool = False


@dataclass(frozen=True, slots=True)
class Notation:
    """Dice notation that is known to be valid."""

    text: str


@dataclass(frozen=True, slots=True)
class Operation:
    """The kinds are those of `dicepress.slots.tree` and a few more. `detail` is the tree's `text`, or:

    | Kind | Detail |
    | --- | --- |
    | `text`, `secret`, `shares-counts` | A `Passage`, or the index of the operand that is the whole value |
    | `name` | The name as typed, its key, and the id that it means if no field has that name |
    | `only` | The label of the stream on which its operand is rolled |
    | `dice`, `notation` | A `Notation`. A `notation` is not thrown itself: it is the operand of `with`. |
    | `id`, `call` | The id |
    | `draw` | Its clauses, by word |
    | `pick` | For an id that is worked out from the operands: the id for each spelling |
    | `one`, `several` | Its `text`, and the label of its stream |
    | `facts` | The name of each fact, by its number; empty for one that the audience cannot meet |
    | `blank` | The names that it remembers |

    The operand of a `name` is what it means if nothing else has that name: a variable, or the facts.

    A `blank` replaces a secret, or anything that is certain to be worked out from one. Its operands are the
    open rolls within it. They are still made, because later rolls of the same dice count them.
    """

    kind: str
    detail: "str | int | Passage | Notation | tuple[str, ...] | Mapping[str, Code]" = ""
    operands: tuple["Code", ...] = ()


Code = str | Passage | Operation
"""What gives a value. A `str` is plain words, such as a number."""


@dataclass(frozen=True, slots=True)
class Pin:
    name: str
    """The `name=` of the roll that it applies to, if there is one."""
    path: str
    value: Code | int
    """What to put there, or the number of a reroll."""


@dataclass(frozen=True, slots=True)
class Column:
    key: str
    secret: bool = False
    refers_to: str = ""
    label: str = ""
    """A table's header, as plain text."""


@dataclass(frozen=True, slots=True)
class TableDice:
    """How a table's dice choose its rows."""

    dice: Notation
    ranges: tuple[tuple[Range, ...], ...]
    """For each row."""
    ends: tuple[int | None, ...]
    """The lowest and highest roll, to which a modified roll is clamped. None is an open end."""
    second_dice: Notation | None
    second_ranges: tuple[tuple[Range, ...], ...]
    allow_gaps: bool
    allow_overlaps: bool
    apart: bool
    rolls: int
    different: bool


@dataclass(frozen=True, slots=True)
class NumberedClaims:
    """`dicepress.model.facts.Claims`, with numbers in place of names, which could give a secret away."""

    states: tuple[int, ...]
    rules_out: tuple[int, ...]
    needs: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Rows:
    """The body of a table, or of a record list if it has no `dice`."""

    dice: TableDice | None
    columns: tuple[Column, ...]
    cells: tuple[tuple[Code, ...], ...]
    weights: tuple[int, ...]
    secret_rows: tuple[int, ...]
    more_rows: tuple[int, ...]
    """The rows that roll their own table again with `more`."""
    claims: Mapping[int, NumberedClaims]
    """For each row that has facts."""


@dataclass(frozen=True, slots=True)
class UniqueRule:
    """A `dicepress.model.generator.Unique` with its names resolved to ids."""

    everything: bool
    only: tuple[str, ...]
    exempt: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class FieldProgram:
    """A `dicepress.model.generator.Part`. One that the audience can never see has only a key and a blank."""

    key: str
    label: Passage | None = None
    secret: bool = False
    unique: UniqueRule | None = None
    repeat: Code | None = None
    over: Code | None = None
    alias: str | None = None
    condition: Code | None = None
    items: tuple["FieldProgram", ...] | None = None
    fields: tuple["FieldProgram", ...] = ()
    text: Code | None = None
    takes_list: bool = False
    """For a parameter: text that is given for it is split at commas."""
    setting: Code | None = None
    """For a parameter: the value that the project sets in place of its default."""
    own_facts: bool = False


@dataclass(frozen=True, slots=True)
class Fields:
    """The body of a generator."""

    unique: UniqueRule | None
    parameters: tuple[FieldProgram, ...]
    fields: tuple[FieldProgram, ...]
    text: Code | None
    own_facts: bool


@dataclass(frozen=True, slots=True)
class Program:
    title: str
    """Plain text."""
    secret: bool
    body: Rows | Fields
    pins: tuple[Pin, ...]
    reads_dice: bool
    """Whether it may roll dice whose notation is known only during the roll."""
    most_expansions: float = 0
    """The forecast for a roll that could take long, and otherwise 0."""


@dataclass(frozen=True, slots=True)
class Programs:
    """Programs that roll nothing but each other."""

    by_id: Mapping[str, Program]
    redacted: bool
    """Whether secrets were replaced by blanks, so that whatever depends on one cannot be worked out."""
    lexicon: Mapping[str, object]
    """The word lists and patterns that the English modifiers need."""


@dataclass(frozen=True, slots=True)
class ListedGenerator:
    """A generator as a site's page of generators shows it."""

    id: str
    title: tuple[Node | str, ...]
    description: tuple[Node | str, ...]
    """Blocks."""


class ProgramSource(Protocol):
    """What one audience may roll in the browser. It does no work until it is asked."""

    @property
    def cache_key(self) -> str:
        """Changes whenever `programs` could give something else, but not with an edit to prose."""

    def generators(self, printed: Collection[str]) -> list[ListedGenerator]:
        """The generators to offer. `printed` is the ids that the site's chapters already show."""

    def programs(self, ids: Iterable[str]) -> Programs:
        """Those of `ids` that a browser can roll, and everything that they roll."""

    def link_target(self, file: str, typed: str) -> Target:
        """Where a link or a picture in a `Passage` leads. This does depend on the prose."""
