"""Reads slots, and Markdown that holds them, into trees."""

from functools import lru_cache

from dicepress.model.limits import NESTING
from dicepress.slots.grammar import Grammar, dice_in, too_deep
from dicepress.slots.scan import Slot, split
from dicepress.slots.secrets import secret_stretches
from dicepress.slots.tree import Expr, SlotError


@lru_cache(maxsize=16384)
def parse_slot(source: str, testing: bool = False) -> Expr:
    """What stands between a slot's braces. When `testing`, it is a condition, so `=` compares.

    Raises `SlotError`.
    """
    source = source.strip()
    if not source:
        raise SlotError("this slot is empty", "put dice or an id in it, or type \\${ to print it as it is")
    try:
        expr = dice_in(source) or Grammar(source, _quotation, testing).whole()
    except RecursionError:
        raise too_deep() from None
    level = [expr]
    for _ in range(NESTING):
        if not (level := [part for above in level for part in above.parts]):
            return expr
    raise too_deep()


def parse_bare(text: str, testing: bool = False) -> Expr:
    """The value of a key such as `repeat` or `if`, typed with or without the braces. Raises `SlotError`."""
    pieces = split(text.strip())
    if len(pieces) == 1 and isinstance(pieces[0], Slot) and pieces[0].closed:
        text = pieces[0].source
    return parse_slot(text, testing)


def read_slot(slot: Slot) -> Expr:
    """Raises `SlotError`."""
    if not slot.closed:
        raise SlotError(
            'this "${" is never closed', 'add the missing } or ", or type \\${ to print it as it is'
        )
    return Expr("slot", slot.source, (parse_slot(slot.source),))


@lru_cache(maxsize=16384)
def parse_text(markdown: str) -> Expr:
    """Markdown with slots, as a `text`. A slot that cannot be read is a `fault`."""
    return _arranged([piece if isinstance(piece, str) else _lenient(piece) for piece in split(markdown)])


def _lenient(slot: Slot) -> Expr:
    try:
        return read_slot(slot)
    except SlotError:
        return Expr("fault", slot.typed)


def _quotation(typed: str) -> Expr:
    pieces = split(typed)
    return _arranged([p.replace('\\"', '"') if isinstance(p, str) else read_slot(p) for p in pieces])


def _arranged(pieces: list[str | Expr]) -> Expr:
    """Gathers the secret stretches. While they are sought, a NUL stands for each slot."""
    slots = iter([piece for piece in pieces if isinstance(piece, Expr)])
    outline = "".join(piece.replace("\0", "") if isinstance(piece, str) else "\0" for piece in pieces)

    def between(start: int, end: int) -> list[Expr]:
        parts: list[Expr] = []
        for index, words in enumerate(outline[start:end].split("\0")):
            parts += [next(slots)] if index else []
            parts += [Expr("words", words)] if words else []
        return parts

    parts: list[Expr] = []
    done = 0
    for start, end in secret_stretches(outline):
        parts += [*between(done, start), Expr("secret", "", tuple(between(start, end)))]
        done = end
    return Expr("text", "", (*parts, *between(done, len(outline))))
