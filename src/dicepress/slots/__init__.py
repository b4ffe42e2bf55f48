"""The language inside `${...}`: finding slots in Markdown, and reading them."""

from dicepress.slots.scan import Slot, slot_end, split
from dicepress.slots.tree import Expr, SlotError, name_key

__all__ = [
    "Expr",
    "Slot",
    "SlotError",
    "name_key",
    "slot_end",
    "split",
]
