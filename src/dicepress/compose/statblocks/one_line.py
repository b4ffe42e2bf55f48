"""A record's statistics in one line, as old-school books give them."""

import re
from collections.abc import Iterable

from dicepress.compose.statblocks.stats import Stat, are_sentences

_ABBREVIATION = re.compile(
    "a?ac|al|at[kt]|bab|cha|con|cr|dc|def|dex|dmg|hd|hp|int|lvl?|ml|mv|na|str|sv|thac0|tt|wi[ls]|xp", re.I
)
_LONGEST_STATISTIC = 60
"""Characters past which a value is a note, though it does not end as a sentence does."""


def is_statistic(stat: Stat) -> bool:
    """Whether it is a figure or a few words, and so belongs in the line."""
    is_long = max(len(item.plain) for item in stat.items) > _LONGEST_STATISTIC
    return not (stat.is_picture or stat.usual_name == "description" or is_long or are_sentences(stat.items))


def short_label(stat: Stat) -> str:
    """A field called `hd` is labelled "HD", unless the author gives a label."""
    return stat.name.upper() if _ABBREVIATION.fullmatch(stat.name) and not stat.has_own_label else stat.label


def separator(values: Iterable[str]) -> str:
    """What stands between the statistics: a comma, unless one of them holds a comma itself."""
    return ";" if any(", " in value for value in values) else ","
