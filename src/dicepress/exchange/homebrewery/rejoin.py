"""Joins up what the author had to split by hand at the foot of a column or a page."""

import re

from dicepress.exchange.homebrewery.pieces import RULE, Box, Heading, Mark, Piece, Text, shows
from dicepress.exchange.homebrewery.tables import Table


def joined(pieces: list[Piece], *, always: bool = False) -> list[Piece]:
    """Mends tables, sentences and stat blocks that a break cut; with `always`, also where there is none."""
    kept: list[Piece] = []
    last: Piece | None = None
    broken = always
    for piece in pieces:
        if not shows(piece):
            broken = broken or (isinstance(piece, Mark) and piece.kind != "id")
        elif broken and _join(last, piece):
            broken = always
            continue
        else:
            last, broken = piece, always
        kept.append(piece)
    return kept


def _join(first: Piece | None, second: Piece) -> bool:
    if isinstance(first, Table) and isinstance(second, Table):
        if first.head != second.head or _is_new_table(first, second):
            return False
        first.body += second.body
    elif isinstance(first, Text) and isinstance(second, Text):
        if not _continues_sentence(first.text, second.text):
            return False
        first.text += f"\n{second.text}"
    elif isinstance(first, Box) and isinstance(second, Box) and first.kind == second.kind == "statblock":
        if not _continues_stat_block(second):
            return False
        first.pieces += second.pieces
    else:
        return False
    return True


def _continues_stat_block(block: Box) -> bool:
    """The second half of a stat block has no name and no rules, only sections such as "Actions"."""
    return not any(
        piece == RULE or (isinstance(piece, Heading) and piece.level <= 2) for piece in block.pieces
    )


def _continues_sentence(first: str, second: str) -> bool:
    """A sentence goes on in lower case, or with a name or number if a line of prose was left unfinished."""
    if second[0].islower():
        return bool(re.search(r"[\w,;]$", first))
    prose = re.fullmatch(r"[^\W\d].{40,}[a-z,]", first.rpartition("\n")[2])
    return bool(prose and re.match(r"[^\W\d_]|\d+[^.)\d]", second))


def _is_new_table(first: Table, second: Table) -> bool:
    """Two d6 tables may have the same header, and still be two tables."""
    starts = [table.body[0][0].text if table.body else "" for table in (first, second)]
    return starts[0] == starts[1] or bool(re.match(r"\W*0*1\b", starts[1]))
