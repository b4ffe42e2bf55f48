"""A creature's fields, found by any of the names that people give them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from dicepress.model.diagnostic import Span
from dicepress.model.node_types import StatFence
from dicepress.model.record import Field, Record
from dicepress.model.text import Text
from dicepress.read.values import key_name, title_from

_SPELLINGS = {
    "size": "",
    "type": "creature_type monster_type",
    "subtype": "",
    "alignment": "align",
    "ac": "armor_class armour_class",
    "armor": "armour armor_desc armour_desc armor_type armour_type ac_class ac_note ac_desc ac_type",
    "initiative": "init modifier initiative_bonus",
    "hp": "hit_points",
    "hit_dice": "hd hit_die hp_dice hp_formula hit_points_roll",
    "speed": "speeds movement move",
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "int": "intelligence",
    "wis": "wisdom",
    "cha": "charisma",
    "stats": "abilities ability_scores scores attributes",
    "saves": "saving_throws save",
    "skills": "skillsaves skill",
    "vulnerabilities": "damage_vulnerabilities vulnerable vulnerability",
    "resistances": "damage_resistances resist resistance",
    "immunities": "damage_immunities immune immunity",
    "condition_immunities": "condition_immune condition_immunity",
    "gear": "equipment",
    "senses": "",
    "passive": "passive_perception",
    "languages": "language",
    "cr": "challenge challenge_rating",
    "xp": "experience",
    "pb": "proficiency_bonus proficiency prof",
    "traits": "trait special_abilities special_traits features",
    "spells": "spellcasting",
    "actions": "action attacks",
    "bonus_actions": "bonus_action bonus",
    "reactions": "reaction",
    "legendary_description": "legendary_desc legendary_intro",
    "legendary_actions": "legendary",
    "mythic_description": "mythic_desc",
    "mythic_actions": "mythic",
    "lair_description": "lair_desc",
    "lair_actions": "",
    "regional_effects": "",
    "description": "desc text lore",
    "picture": "image art portrait img",
}
"""The usual name of each field, and its other names."""
_USUAL_NAMES = {
    spelling.replace("_", ""): name
    for name, others in _SPELLINGS.items()
    for spelling in (name, *others.split())
}
_SENTENCE_END = re.compile(r"[.!?…。][\"'”’)]*$")
_MEASURE_AT_END = re.compile(r"\d ?[a-z]{1,3}\.\)?$")


@dataclass(frozen=True)
class Stat:
    """One field that has a value."""

    name: str
    """As typed."""
    label: str
    items: tuple[Text, ...]
    """One, unless it is a list."""
    span: Span
    is_picture: bool = False

    @property
    def usual_name(self) -> str:
        """Such as `ac` for `Armour class`. Empty if it is no usual field."""
        return "picture" if self.is_picture else usual_name(self.name)

    @property
    def has_own_label(self) -> bool:
        return self.label != title_from(self.name)

    @property
    def text(self) -> Text:
        return Text.joined(", ", self.items)


def usual_name(name: str) -> str:
    return _USUAL_NAMES.get(key_name(name).replace("_", ""), "")


def are_sentences(items: Iterable[Text]) -> bool:
    """Whether any of them ends as a sentence does, and not merely in a measure such as "30 ft."."""
    return any(
        _SENTENCE_END.search(words) and (len(words) > 40 or not _MEASURE_AT_END.search(words))
        for words in (item.plain for item in items)
    )


def stats_of(row: Record, fields: Iterable[Field], yes: str = "yes", no: str = "no") -> Iterator[Stat]:
    """Those of the fields that the record has. `yes` and `no` are the words for a boolean."""
    for field in fields:
        value = row.printed.get(field.name, ())
        if isinstance(value, bool):
            value = Text(yes if value else no)
        elif isinstance(value, int | float):
            value = Text(f"{value:.10g}".replace("-", "−"))
        elif isinstance(value, tuple) and field.name in row.split_at_commas:
            value = Text.joined(", ", value)
        if items := tuple(filter(None, value if isinstance(value, tuple) else (value,))):
            yield Stat(field.name, field.label, items, row.span_of(field.name), field.type == "picture")


def fence_stats(fence: StatFence, path: str, read: Callable[[str], Text]) -> list[Stat]:
    """`read` parses a value's Markdown."""
    return [
        Stat(key, title_from(key), items, Span(path, line))
        for key, typed, line in fence.fields
        if (items := tuple(filter(None, map(read, typed))))
    ]
