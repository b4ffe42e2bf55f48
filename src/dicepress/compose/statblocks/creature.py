"""Sorts a creature's fields into the parts of a fifth-edition stat block. Every field gets a place."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from dicepress.compose.statblocks.figures import Figures, parts_of
from dicepress.compose.statblocks.stats import Stat, are_sentences, usual_name
from dicepress.model.diagnostic import Diagnostic, error
from dicepress.model.stat_labels import ABILITIES
from dicepress.model.text import Text
from dicepress.read.yaml.as_markdown import run_in

_PICTURE_FILE = re.compile(r"\.(?:png|jpe?g|gif|webp|svg|tiff?|pdf)\b", re.IGNORECASE)
_NAMED_SCORE = re.compile(r"([^\W\d]+):? *(\d.*)")
_OWN_SAVE = re.compile(r"([a-z]+)[ _-]?save", re.IGNORECASE)
_BOLD_NAME = re.compile(r"\*\*([^*_]{1,80}?)(?:([.:])\*\*|\*\*([.:])) +(.*)", re.DOTALL)
_PLAIN_NAME = re.compile(r"((?:[^\W_][\w'’/-]* ?){1,5}(?:\([^()]*\))?)([.:]) +(\S.*)", re.DOTALL)
_PLAIN_LINES = ("vulnerabilities", "resistances", "immunities", "condition_immunities", "gear")
_SECTIONS = {
    "actions": "",
    "bonus_actions": "",
    "reactions": "",
    "legendary_actions": "legendary_description",
    "mythic_actions": "mythic_description",
    "lair_actions": "lair_description",
    "regional_effects": "",
}
"""Each with the field that introduces it."""


@dataclass(frozen=True)
class Line:
    label: str
    value: str


@dataclass(frozen=True)
class Section:
    title: str
    """Empty for the traits, which come first."""
    entries: tuple[str, ...]


@dataclass(frozen=True)
class Creature:
    """Its values and entries are Markdown."""

    kind: str
    """Such as "Small fey (hag), neutral evil"."""
    vitals: tuple[Line, ...]
    abilities: tuple[Line, ...]
    details: tuple[Line, ...]
    sections: tuple[Section, ...]
    description: tuple[str, ...]
    pictures: tuple[Stat, ...]
    problems: tuple[Diagnostic, ...]


def creature_from(stats: Iterable[Stat], labels: Mapping[str, str], *, is_fifth: bool = True) -> Creature:
    """Unless it `is_fifth`, its numbers are another game's, and nothing is worked out from them."""
    fields = _Fields(labels)
    for stat in stats:
        fields.add(stat, is_fifth)
    known, figures = fields.known, Figures(fields.known, labels)
    vitals = {
        "ac": figures.armor_class(),
        "initiative": figures.initiative(),
        "hp": figures.hit_points(),
        "speed": figures.speed(),
    }
    details = {
        "saves": figures.saves(),
        "skills": figures.skills(),
        **{name: fields.text(name) for name in _PLAIN_LINES},
        "senses": figures.senses(),
        "languages": fields.text("languages"),
        "cr": figures.challenge(),
        "pb": figures.proficiency_bonus(),
    }
    scores = {name: figures.scores.get(name, "—") for name in ABILITIES if figures.scores}
    others = [Line(stat.label, stat.text) for stat in fields.others if not _is_section(stat)]
    return Creature(
        _kind(fields),
        fields.lines(vitals),
        fields.lines(scores),
        (*fields.lines(details), *others),
        tuple(_sections(fields)),
        known["description"].items if "description" in known else (),
        tuple(fields.pictures),
        (*fields.problems, *figures.problems),
    )


class _Fields:
    def __init__(self, labels: Mapping[str, str]) -> None:
        self._labels = labels
        self.known: dict[str, Stat] = {}
        """By their usual names."""
        self.others: list[Stat] = []
        self.pictures: list[Stat] = []
        self.problems: list[Diagnostic] = []

    def add(self, stat: Stat, is_fifth: bool) -> None:
        name = stat.usual_name
        save = _OWN_SAVE.fullmatch(stat.name)
        if name == "picture":
            is_picture = stat.is_picture or _PICTURE_FILE.search(stat.text)
            (self.pictures if is_picture else self.others).append(stat)
        elif not is_fifth and name not in ("description", "size", "type", "subtype", "alignment"):
            self.others.append(stat)
        elif name == "stats":
            self._add_scores(stat)
        elif save and usual_name(save[1]) in ABILITIES:
            earlier = self.known["saves"].items if "saves" in self.known else ()
            items = (*earlier, Text(f"{save[1]}: {stat.text}"))
            self.known["saves"] = Stat("saves", "Saves", items, stat.span)
        elif name and name not in self.known:
            self.known[name] = stat
        else:
            self.others.append(stat)

    def _add_scores(self, stat: Stat) -> None:
        """All six in one field: in order, or each with its name."""
        parts = parts_of(stat)
        named = {usual_name(found[1]): found[2] for found in map(_NAMED_SCORE.fullmatch, parts) if found}
        are_numbers = all(re.match(r"[-+]?\d", part) for part in parts)
        if are_numbers and len(parts) == len(ABILITIES):
            named = dict(zip(ABILITIES, parts, strict=True))
        elif are_numbers:
            message = f'"{stat.name}" must be six scores, and here there are {len(parts)}'
            hint = "give them in the order STR, DEX, CON, INT, WIS, CHA"
            self.problems.append(error("bad-statistic", message, stat.span, hint))
        if len(named) == len(parts) and named.keys() <= {*ABILITIES} - self.known.keys():
            self.known |= {name: replace(stat, items=(Text(score),)) for name, score in named.items()}
        else:
            self.others.append(stat)

    def text(self, name: str) -> str:
        return self.known[name].text if name in self.known else ""

    def entries(self, name: str) -> tuple[str, ...]:
        return tuple(map(_with_name_run_in, self.known[name].items)) if name in self.known else ()

    def label(self, name: str) -> str:
        stat = self.known.get(name)
        is_own = stat and stat.has_own_label and stat.usual_name == name
        return stat.label if stat and is_own else self._labels[name]

    def lines(self, values: Mapping[str, str]) -> tuple[Line, ...]:
        return tuple(Line(self.label(name), value) for name, value in values.items() if value)


def _kind(fields: _Fields) -> str:
    subtype = fields.text("subtype")
    words = " ".join(filter(None, (fields.text("size"), fields.text("type"), subtype and f"({subtype})")))
    kind = ", ".join(filter(None, (words, fields.text("alignment"))))
    return kind[:1].upper() + kind[1:]


def _sections(fields: _Fields) -> Iterator[Section]:
    spells = fields.known["spells"].items if "spells" in fields.known else ()
    if spells and not spells[0].startswith("**"):
        casting: tuple[str, ...] = (run_in(fields.label("spells"), "\n\n".join(spells)),)
    else:
        casting = spells
    if traits := (*fields.entries("traits"), *casting):
        yield Section("", traits)
    for name, introduction in _SECTIONS.items():
        if entries := (*filter(None, [fields.text(introduction)]), *fields.entries(name)):
            yield Section(fields.label(name), entries)
    for stat in filter(_is_section, fields.others):
        yield Section(stat.label, tuple(map(_with_name_run_in, stat.items)))


def _is_section(stat: Stat) -> bool:
    """Whether a field that has no usual place needs paragraphs under a heading, and not just a line."""
    is_named = stat.items[0].startswith("***")
    return is_named or "\n" in stat.text or (len(stat.items) > 1 and are_sentences(stat.items))


def _with_name_run_in(entry: str) -> str:
    """An entry that opens `Bite: ...`, `Keen Smell. ...` or `**Bite.** ...`, with its name in one style."""
    if bold := _BOLD_NAME.fullmatch(entry):
        return run_in(bold[1] + (bold[2] or bold[3]), bold[4])
    if plain := _PLAIN_NAME.fullmatch(entry):
        words = plain[1].partition("(")[0].split()
        if plain[2] == ":" or len(words) <= 2 or all(word[0].isupper() for word in words if len(word) > 3):
            return run_in(plain[1], plain[3])
    return entry
