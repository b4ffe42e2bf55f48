"""Cover pages, which go into the book's settings, and the pages that open its parts."""

import re
from dataclasses import dataclass, field, replace

from dicepress.exchange.homebrewery.blocks import Block
from dicepress.exchange.homebrewery.boxes import convert_blocks
from dicepress.exchange.homebrewery.lines import Lose
from dicepress.exchange.homebrewery.pieces import RULE, Heading, Mark, Piece, Text, markdown, visible
from dicepress.exchange.homebrewery.source import Line
from dicepress.exchange.homebrewery.tags import Tags
from dicepress.read.markdown import plain_text

_COVER = re.compile(r"\{\{(?:[^\s{}]*,)?(front|inside|back|part)Cover\b[^\s{}]*\s*\}\}", re.IGNORECASE)
_PICTURE = re.compile(r"!\[[^\[\]]*\]\(([^()]*)\)(\{[^{}]*\})?")


@dataclass
class Covers:
    """With `wanted` false there are no settings to write, so the covers' words stay in the text."""

    wanted: bool
    lose: Lose
    title: str = ""
    subtitle: str = ""
    credits: list[str] = field(default_factory=list)
    art: tuple[str, int] | None = None
    """The address of the front cover's picture, and its line."""

    def convert_page(self, page: list[Block | Line]) -> list[Piece]:
        kind = _kind(page)
        if not kind:
            return convert_blocks(page, self.lose)
        typed = [piece for piece in convert_blocks(_with_blurb(page), self.lose) if piece != RULE]
        pieces = list(filter(None, map(_without_art, typed)))
        art = self._art_in_text(kind, typed)
        headings = [piece for piece in pieces if isinstance(piece, Heading)]
        if kind == "part" and headings:
            if len(headings) > 1:
                headings[0].text += f": {headings[1].text}"
                pieces.remove(headings[1])
            headings[0].level = 1
            return [Mark("part"), *pieces, *art, Mark("part-end")]
        if kind == "back":
            return [Mark("back"), *pieces, Mark("part-end")] if visible(pieces) else pieces
        if not self.wanted:
            return [*art, *pieces]
        for piece in visible(pieces):
            self._take(piece)
        return []

    def _take(self, piece: Piece) -> None:
        if not isinstance(piece, Heading):
            words = " ".join(markdown([piece]).replace("\\\n", " ").split())
        elif (words := plain_text(piece.text)) and not self.title:
            self.title = words
        elif not self.subtitle and words != self.title:
            self.subtitle = words
        if words not in (self.title, self.subtitle, *self.credits):
            self.credits.append(words)

    def _art_in_text(self, kind: str, pieces: list[Piece]) -> list[Piece]:
        """The page's main picture, unless the settings take it or it has no place. The rest are listed."""
        found = [
            (each, piece.line)
            for piece in pieces
            if isinstance(piece, Text)
            for each in _PICTURE.finditer(piece.text)
        ]
        main = next((each for each in found if "place=" in each[0][0]), found[0] if found else None)
        is_cover = kind == "front" and self.wanted and not self.art
        is_in_text = kind == "part" or (kind != "back" and not self.wanted)
        for picture, line in found:
            if (picture, line) != main or not (is_cover or is_in_text):
                self.lose(
                    "Logos on covers, and art inside or on the back of one, are left out", picture[1], line
                )
        if main is None:
            return []
        picture, line = main
        if is_cover:
            self.art = picture[1], line
        options = "{mask=brush}" if kind == "part" else "{.bleed}"
        return [Text(picture[0].removesuffix(picture[2] or "") + options, line)] if is_in_text else []


def _without_art(piece: Piece) -> Piece | None:
    if not isinstance(piece, Text):
        return piece
    text = _PICTURE.sub("", piece.text).strip()
    return replace(piece, text=text) if text else None


def _kind(page: list[Block | Line]) -> str:
    for child in page:
        if isinstance(child, Block):
            names = (name.removesuffix("cover") for name in child.tags.classes if name.endswith("cover"))
            kind = next((name for name in names if name in ("front", "inside", "back", "part")), "")
            if kind := kind or _kind(child.children):
                return kind
        elif not child.verbatim and (cover := _COVER.search(re.sub("`[^`]*`", "", child.text))):
            return cover[1].lower()
    return ""


def _with_blurb(page: list[Block | Line]) -> list[Block | Line]:
    """Keeps a cover's `footnote` block, which there holds the blurb and not a running footer."""
    return [
        replace(child, text=child.text.replace("{{footnote ", "{{ "))
        if isinstance(child, Line)
        else Block(
            Tags() if child.tags.named("footnote") else child.tags, child.line, _with_blurb(child.children)
        )
        for child in page
    ]
