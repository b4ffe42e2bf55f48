"""Moves a page's placed pictures to where they will land on the same page once the text has flowed."""

import re

from dicepress.exchange.homebrewery.pieces import Heading, Piece, Text, shows, visible

_PLACED = re.compile(r"(!\[[^\[\]]*\]\(.*\))\{place=[^{}]*\}")


def is_placed(text: str) -> bool:
    """Whether this Markdown is a picture with a place, and nothing else."""
    return bool(_PLACED.fullmatch(text))


def with_art_anchored(page: list[Piece], earlier_page: list[Piece]) -> list[Piece]:
    """They go under the page's title, or else after its first block, which may join the page before."""
    art = [piece for piece in page if isinstance(piece, Text) and is_placed(piece.text)]
    rest = [piece for piece in page if piece not in art]
    spreads = [
        piece.text for piece in earlier_page if isinstance(piece, Text) and "{place=spread" in piece.text
    ]
    art = [piece for piece in art if piece.text not in spreads]
    if not visible(rest):
        return [*(Text(_PLACED.sub(r"\1{.bleed}", each.text), each.line) for each in art), *rest]
    at = _place_for_art(rest)
    return [*rest[:at], *art, *rest[at:]]


def _place_for_art(page: list[Piece]) -> int:
    if titles := [at for at, piece in enumerate(page) if isinstance(piece, Heading) and piece.level == 1]:
        return titles[-1] + 1
    shown = [at for at, piece in enumerate(page) if shows(piece)]
    at = shown[0] if len(shown) == 1 or isinstance(page[shown[0]], Heading) else shown[1]
    return at + isinstance(page[at], Heading)
