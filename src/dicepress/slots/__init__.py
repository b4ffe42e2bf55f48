"""The language inside `${...}`: finding slots in Markdown, and reading them."""

from dicepress.slots.scan import Slot, slot_end, split

__all__ = ["Slot", "slot_end", "split"]
