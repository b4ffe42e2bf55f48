"""How a pin is written: `npc@guide.friend.name`, and its value, which may be `${reroll 2}`."""

import re
from typing import NamedTuple

from dicepress.slots.tree import name_key

_REROLL = re.compile(r"\s*\$\{\s*reroll(?:\s+([0-9]{1,9}))?\s*\}\s*", re.IGNORECASE)


class PinKey(NamedTuple):
    root: str
    """The id of what is rolled, as typed."""
    name: str
    """The `name=` of the roll, if it has one."""
    path: tuple[str, ...]


def parse_pin_key(key: str) -> PinKey:
    head, dot, rest = key.partition(".")
    root, _, name = head.partition("@")
    return PinKey(root.strip(), name_key(name), parse_path(rest) if dot else ())


def parse_path(dotted: str) -> tuple[str, ...]:
    return tuple(name_key(step) for step in dotted.split("."))


def reroll_number(value: str) -> int | None:
    """The N of a pin that is `${reroll N}`. None for any other pin."""
    match = _REROLL.fullmatch(value)
    return int(match[1] or 1) if match else None
