"""A record's statistics in one line, as old-school books give them."""

import re
from collections.abc import Iterable, Sequence

from dicepress.compose.statblocks.creature import Line
from dicepress.compose.statblocks.figures import Figures
from dicepress.compose.statblocks.stats import Stat, are_sentences
from dicepress.model.stat_labels import stat_labels_for
from dicepress.read.values import key_name

_ABBREVIATION = re.compile(
    "a?ac|al|at[kt]|bab|cha|con|cr|dc|def|dex|dmg|hd|hp|int|lvl?|ml|mv|na|str|sv|thac0|tt|wi[ls]|xp", re.I
)
_LONGEST_STATISTIC = 60
"""Characters past which a value is a note, though it does not end as a sentence does."""


def brief_statistics(stats: Sequence[Stat], language: str, wanted: Sequence[str] | None) -> list[Line]:
    """The fields that are `wanted`, or else all statistics. A fifth-edition creature gives only four."""
    figures = fifth_edition_figures(stats, language)
    if wanted is not None:
        typed = {key_name(s.name): Line(short_label(s), s.text) for s in stats if not s.is_picture}
        lines = (figures or {}) | typed
        return [lines[key_name(name)] for name in wanted if key_name(name) in lines]
    if figures is not None:
        return list(figures.values())
    return [
        Line(short_label(stat), stat.text)
        for stat in stats
        if is_statistic(stat) and stat.name.casefold() != "id"
    ]


def fifth_edition_figures(stats: Sequence[Stat], language: str) -> dict[str, Line] | None:
    """Its `ac`, `hp`, `speed` and `cr`, typed or worked out. None if the creature is for another game."""
    known = {stat.usual_name: stat for stat in stats}
    if "cr" not in known and not {"con", "wis", "cha"} <= known.keys():
        return None
    labels = stat_labels_for(language)
    figures = Figures(known, labels)
    values = {
        "ac": figures.armor_class(),
        "hp": figures.hit_points(),
        "speed": figures.speed(),
        "cr": figures.challenge(),
    }
    return {
        name: Line(labels[f"short_{name}"], value if name == "speed" else value.partition(" (")[0])
        for name, value in values.items()
        if value
    }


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
