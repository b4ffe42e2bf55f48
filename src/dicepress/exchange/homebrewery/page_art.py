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
    titles = [at for at, piece in enumerate(rest) if isinstance(piece, Heading) and piece.level == 1]
    shown = [at for at, piece in enumerate(rest) if shows(piece)]
    if titles:
        at = titles[-1] + 1
    else:
        at = shown[0] if len(shown) == 1 or isinstance(rest[shown[0]], Heading) else shown[1]
        at += isinstance(rest[at], Heading)
    return [*rest[:at], *art, *rest[at:]]
