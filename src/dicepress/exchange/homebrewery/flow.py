"""Turns a page's blocks into boxes, and joins up what the author had to break by hand."""

import re
from itertools import groupby

from dicepress.exchange.homebrewery.blocks import Block
from dicepress.exchange.homebrewery.inline import STYLES, is_furniture
from dicepress.exchange.homebrewery.lines import LineReader, Lose
from dicepress.exchange.homebrewery.pieces import (
    CONTENTS,
    RULE,
    Box,
    Heading,
    Mark,
    Piece,
    Text,
    Verbatim,
    shows,
    visible,
)
from dicepress.exchange.homebrewery.source import Line
from dicepress.exchange.homebrewery.tables import Table, abilities

_BOXES = {"monster": "statblock", "note": "note", "descriptive": "read-aloud", "quote": "quote"}
_PLAIN = {"wide", "frame", "decoration", "classtable", "spelllist", "artist", "banner", "homebrewerycredits"}
_PLAIN |= {"stats", "vitals", "tables"}
_TERM = re.compile(r"[-*+] +(\*\*.+)")
_PASTED_ENTRY = re.compile(r"\s*(?:[-*+]|\d+\.)\s.*\]\(#p\d+\)[*\s]*")


def convert_blocks(children: list[Block | Line], lose: Lose) -> list[Piece]:
    pieces: list[Piece] = []
    for _, group in groupby(children, type):
        run = list(group)
        if lines := [child for child in run if isinstance(child, Line)]:
            pieces += LineReader(lines, lose).read()
        pieces += (piece for child in run if isinstance(child, Block) for piece in _block(child, lose))
    return _without_pasted_contents(_with_terms(pieces))


def typed(children: list[Block | Line]) -> list[Line]:
    return [
        line for child in children for line in ([child] if isinstance(child, Line) else typed(child.children))
    ]


def _block(block: Block, lose: Lose) -> list[Piece]:
    tags = block.tags
    lines = typed(block.children)
    words = " ".join(line.text for line in lines)
    if is_furniture(tags, words, lambda kind, what: lose(kind, what, block.line)):
        return []
    if "toc" in tags.classes:
        others = [line for line in lines if not re.match(r"\s*([-*+#]|\d+\.|\\column|$)", line.text)]
        titles = [line for line in lines if re.match(r"\s*#(?!.*\]\(#)", line.text)]
        title = [_unlisted(piece) for piece in LineReader(titles, lose).read()]
        return [*title, Verbatim(CONTENTS), *LineReader(others, lose).read()]
    pieces = convert_blocks(block.children, lose)
    if not visible(pieces):
        return pieces
    styles = tags.styles.keys() - {"column-count", "columns"}
    if styles or any(name not in _PLAIN | _BOXES.keys() and "imagemask" not in name for name in tags.classes):
        lose(STYLES, tags.describe(), block.line)
    if tags.styles.keys() & {"column-count", "columns"}:
        pieces = joined(pieces, always=True)
    if "tables" in tags.classes and (table := abilities(visible(pieces))):
        pieces = [table]
    if tags.named("artist"):  # A picture's title and painter, which are no part of the book's outline.
        pieces = [
            Text(f"*{piece.text.strip('*')}*") if isinstance(piece, Heading) else piece for piece in pieces
        ]
    if kind := next((box for name, box in _BOXES.items() if name in tags.classes), None):
        pieces = [Box(kind, joined(pieces))]
    if "wide" in tags.classes and not tags.named("spelllist", "monster"):  # Those hold columns of their own.
        pieces = _wide(joined(pieces))
    return [*pieces, Mark("id", tags.id)] if tags.id else pieces


def _unlisted(piece: Piece) -> Piece:
    """The heading of the contents is not in them, and must not start a chapter that holds what follows."""
    return Heading(2, piece.text, piece.id, unlisted=True) if isinstance(piece, Heading) else piece


def _wide(pieces: list[Piece]) -> list[Piece]:
    """Chapter headings and the contents span the page anyway, and so stay outside the box."""

    def outside(piece: Piece) -> bool:
        return piece == Verbatim(CONTENTS) or (
            isinstance(piece, Heading) and (piece.level == 1 or piece.unlisted)
        )

    found: list[Piece] = []
    for is_outside, group in groupby(pieces, outside):
        run = list(group)
        bare = is_outside or all(isinstance(piece, Heading) for piece in visible(run))
        found += run if bare else [Box("wide", run)]
    return found


def _with_terms(pieces: list[Piece]) -> list[Piece]:
    """A rule above a list of bold terms, as in a spell, is there to hide the bullets."""
    kept: list[Piece] = []
    for piece in pieces:
        if kept[-1:] == [RULE] and isinstance(piece, Text):
            lines = piece.text.split("\n")
            terms = [term[1].rstrip() for term in map(_TERM.fullmatch, lines) if term]
            if len(terms) == len(lines):
                piece.text = "\\\n".join(terms)
                kept.pop()
        kept.append(piece)
    return kept


def _without_pasted_contents(pieces: list[Piece]) -> list[Piece]:
    """A list of nothing but links to pages is a table of contents, whatever holds it."""
    kept: list[Piece] = []
    for piece in pieces:
        entries = piece.text.split("\n") if isinstance(piece, Text) else []
        if len(entries) >= 3 and all(map(_PASTED_ENTRY.fullmatch, entries)):
            kept[-1:] = map(_unlisted, kept[-1:])
            piece = Verbatim(CONTENTS)
        kept.append(piece)
    return kept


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
        if first.head != second.head or _starts_afresh(first, second):
            return False
        first.body += second.body
    elif isinstance(first, Text) and isinstance(second, Text):
        if not _runs_on(first.text, second.text):
            return False
        first.text += f"\n{second.text}"
    elif isinstance(first, Box) and isinstance(second, Box) and first.kind == second.kind == "statblock":
        if not _carries_on(second):
            return False
        first.pieces += second.pieces
    else:
        return False
    return True


def _carries_on(block: Box) -> bool:
    """The second half of a stat block has no name and no rules, only sections such as "Actions"."""
    return not any(
        piece == RULE or (isinstance(piece, Heading) and piece.level <= 2) for piece in block.pieces
    )


def _runs_on(first: str, second: str) -> bool:
    """A sentence goes on in lower case, or with a name or number if a line of prose was left unfinished."""
    if second[0].islower():
        return bool(re.search(r"[\w,;]$", first))
    prose = re.fullmatch(r"[^\W\d].{40,}[a-z,]", first.rpartition("\n")[2])
    return bool(prose and re.match(r"[^\W\d_]|\d+[^.)\d]", second))


def _starts_afresh(first: Table, second: Table) -> bool:
    """Two d6 tables may have the same header, and still be two tables."""
    starts = [table.body[0][0].text if table.body else "" for table in (first, second)]
    return starts[0] == starts[1] or bool(re.match(r"\W*0*1\b", starts[1]))
