"""What a brew is turned into, before it is cut into chapters and written as Markdown."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from dicepress.exchange.homebrewery.tables import Table


@dataclass
class Text:
    """Paragraphs and lists with no blank line among them."""

    text: str
    line: int = 0


@dataclass
class Verbatim:
    """Code, a comment or a directive."""

    text: str


@dataclass(eq=False)
class Heading:
    level: int
    text: str
    id: str = ""
    unlisted: bool = False


@dataclass
class Box:
    kind: str
    """One of our boxes, or "quote"."""
    pieces: list["Piece"] = field(default_factory=list)
    is_wide: bool = False


@dataclass
class Mark:
    """Prints nothing.

    It marks the start of a "page", "column", "part" or "back" cover, or an "id" for links.
    """

    kind: str
    name: str = ""


Piece = Text | Verbatim | Heading | Box | Mark | Table
CONTENTS = "::contents"
RULE = Verbatim("---")


def walk(pieces: list[Piece]) -> Iterator[Piece]:
    for piece in pieces:
        yield piece
        if isinstance(piece, Box):
            yield from walk(piece.pieces)


def visible(pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if shows(piece)]


def shows(piece: Piece) -> bool:
    return not isinstance(piece, Mark) and not (isinstance(piece, Verbatim) and piece.text.startswith("<!--"))


def markdown(pieces: list[Piece]) -> str:
    return "\n\n".join(filter(None, map(_markdown, pieces)))


def _markdown(piece: Piece) -> str:
    match piece:
        case Text() | Verbatim():
            return piece.text
        case Heading():
            marks = " ".join([f"#{piece.id}"] * bool(piece.id) + [".unlisted"] * piece.unlisted)
            return f"{'#' * piece.level} {piece.text}" + (f" {{{marks}}}" if marks else "")
        case Table():
            return piece.markdown()
        case Box(kind="quote"):
            return "\n".join(f"> {line}".rstrip() for line in markdown(piece.pieces).split("\n"))
        case Box():
            fence = ":" * (2 + _depth(piece))
            return f"{fence}{piece.kind}{'{.wide}' * piece.is_wide}\n{markdown(piece.pieces)}\n{fence}"
    return ""


def _depth(box: Box) -> int:
    return 1 + max((_depth(piece) for piece in box.pieces if isinstance(piece, Box)), default=0)
