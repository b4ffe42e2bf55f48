"""The language inside `${...}`: finding slots in Markdown, and reading them."""

from dicepress.slots.reading import parse_bare, parse_slot, parse_text, read_slot
from dicepress.slots.scan import Slot, slot_end, split
from dicepress.slots.tree import Expr, SlotError, name_key

__all__ = [
    "Expr",
    "Slot",
    "SlotError",
    "name_key",
    "parse_bare",
    "parse_slot",
    "parse_text",
    "read_slot",
    "slot_end",
    "split",
]
