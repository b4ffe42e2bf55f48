"""Reads a creature's numbers, and works out those that follow from them.

Each result is Markdown. A value that cannot be read is reported, and printed as it was typed.
"""

import re
import unicodedata
from collections.abc import Mapping
from fractions import Fraction

from dicepress.compose.statblocks import fifth_rules
from dicepress.compose.statblocks.fifth_rules import signed
from dicepress.compose.statblocks.stats import Stat, usual_name
from dicepress.dice import DiceError, bounds, mean
from dicepress.model.diagnostic import Diagnostic, error, warning
from dicepress.model.stat_labels import ABILITIES
from dicepress.read.values import parse_whole, shorten

_SCORE = re.compile(r"(\d{1,2})(?: ?\(([-+−–]?\d+)\))?")
_RATING = re.compile(r"\d{1,2}(?:/[1-9])?|0?\.\d{1,3}")
_PAIR = re.compile(r"\**([^\W\d][^:*\d]*?)(?:[.:]\*+|:)? *([-+−]?\d{1,4})?")
_COUNT = re.compile(r"[0-9]{1,9}")
_KEY = re.compile(r"^([a-z_]+): ")
_NO_VALUE = ("-", "–", "—")
_COMMAS = re.compile(r",\s*(?![^(\[]*[)\]])")


class Figures:
    def __init__(self, stats: Mapping[str, Stat], labels: Mapping[str, str]) -> None:
        """`stats` are by their usual names."""
        self._stats, self._labels = stats, labels
        self.problems: list[Diagnostic] = []
        self._modifiers: dict[str, int] = {}
        self.scores = {name: self._score(name, stats[name]) for name in ABILITIES if name in stats}
        """Each with its modifier, as in `14 (+2)`."""
        self._challenge = self._rating(stats["cr"]) if "cr" in stats else None
        self._proficiency = (
            None if self._challenge is None else fifth_rules.proficiency_bonus(self._challenge)
        )
        if "pb" in stats:
            self._proficiency = parse_whole(self._plain("pb"))

    def armor_class(self) -> str:
        if "ac" in self._stats and not re.search(r"\d", self._plain("ac")):
            self._refuse(self._stats["ac"], "a number", "write it as 15, or as 15 (natural armor)")
        return _with_note(self._typed("ac"), self._typed("armor"))

    def initiative(self) -> str:
        return _as_bonus(self._typed("initiative"))

    def hit_points(self) -> str:
        points, dice = self._typed("hp"), self._plain("hit_dice")
        if not dice and _average(points) is not None:
            points, dice = "", points
        if _COUNT.fullmatch(dice):
            dice = self._dice_for_size(int(dice))
        if (average := _average(dice)) is None:
            if stat := self._stats.get("hit_dice"):
                self._refuse(
                    stat, "dice", 'write it as 4d8 + 4, or give a number and a "size" such as Medium'
                )
            return _with_note(points, f"{stat.name} {stat.text}" if stat else "")
        if _COUNT.fullmatch(points) and not self._could_give(dice, int(points)):
            hint = f"write {average}, or leave it out to have it worked out"
            message = f"{dice} cannot give {points} hit points"
            self.problems.append(warning("bad-statistic", message, self._stats["hp"].span, hint))
        spaced = re.sub(r"\s*([-+−])\s*", r" \1 ", dice).replace("-", "−")
        return _with_note(points or str(average), spaced)

    def _could_give(self, dice: str, points: int) -> bool:
        """Some sources leave the bonus for Constitution out of the dice."""
        least, most = bounds(dice)
        bonus = 0 if re.search("[-+−]", dice) else least * self._modifiers.get("con", 0)
        return least + min(bonus, 0) <= points <= max(1, most + max(bonus, 0))

    def speed(self) -> str:
        """A bare number is in feet."""

        def worded(part: str) -> str:
            mode, _, distance = part.rpartition(": ")
            if distance.casefold() in ("true", "yes"):
                return f"({mode})"
            distance += " ft." if distance.isdecimal() else ""
            return distance if mode.casefold() in ("", "walk") else f"{mode} {distance}"

        return ", ".join(map(worded, self._parts("speed"))).replace(", (", " (")

    def saves(self) -> str:
        return ", ".join(self._bonus(part, {}) for part in self._parts("saves"))

    def skills(self) -> str:
        return ", ".join(self._bonus(part, fifth_rules.ABILITY_BY_SKILL) for part in self._parts("skills"))

    def senses(self) -> str:
        senses = [
            _KEY.sub(lambda key: key[1].replace("_", " ") + " ", part) for part in self._parts("senses")
        ]
        passive = [f"{self._labels['passive']} {self._typed('passive')}"] if "passive" in self._stats else []
        return ", ".join([*senses, *passive])

    def challenge(self) -> str:
        rating, points = self._typed("cr"), self._typed("xp")
        if self._challenge is not None and "(" not in rating:
            rating = str(self._challenge) if rating == self._plain("cr") else rating
            points = points or str(fifth_rules.EXPERIENCE_BY_CHALLENGE[self._challenge])
        if _COUNT.fullmatch(points):
            points = f"{int(points):,}".replace(",", "," if self._labels["cr"] == "Challenge" else "\u00a0")
        return _with_note(rating, points and f"{points} {self._labels['xp']}")

    def proficiency_bonus(self) -> str:
        if self._proficiency is None or re.search(r"\bPB\b", self._plain("cr")):
            return self._typed("pb")
        return signed(self._proficiency)

    def _typed(self, name: str) -> str:
        return str(self._stats[name].text) if name in self._stats else ""

    def _plain(self, name: str) -> str:
        return self._stats[name].text.plain if name in self._stats else ""

    def _parts(self, name: str) -> list[str]:
        return parts_of(self._stats[name]) if name in self._stats else []

    def _refuse(self, stat: Stat, wanted: str, hint: str) -> None:
        if "${" not in stat.text and stat.text not in _NO_VALUE:
            message = f'"{stat.name}" must be {wanted}, and here it is "{shorten(stat.text)}"'
            self.problems.append(error("bad-statistic", message, stat.span, hint))

    def _score(self, ability: str, stat: Stat) -> str:
        found = _SCORE.fullmatch(stat.text.plain)
        if not found or not 1 <= int(found[1]) <= 30:
            self._refuse(stat, "a score from 1 to 30", "write the score, such as 14, and not its modifier")
            return str(stat.text)
        modifier = self._modifiers[ability] = fifth_rules.modifier(int(found[1]))
        if found[2] and parse_whole(found[2].replace("–", "-")) != modifier:
            message = f"a score of {found[1]} has the modifier {signed(modifier)}, not {found[2]}"
            self.problems.append(warning("bad-statistic", message, stat.span, f"write only {found[1]}"))
        return str(stat.text) if found[2] else f"{stat.text} ({signed(modifier)})"

    def _rating(self, stat: Stat) -> Fraction | None:
        typed = unicodedata.normalize("NFKC", stat.text.plain).replace("⁄", "/").partition("(")[0].strip()
        if _RATING.fullmatch(typed) and Fraction(typed) in fifth_rules.EXPERIENCE_BY_CHALLENGE:
            return Fraction(typed)
        if "xp" not in self._stats:
            hint = 'write 0, 1/8, 1/4, 1/2 or a whole number up to 30, or give "xp" too'
            self._refuse(stat, "a challenge rating", hint)
        return None

    def _dice_for_size(self, count: int) -> str:
        """Empty if the creature has no size that gives a die."""
        die = fifth_rules.HIT_DIE_BY_SIZE.get(self._plain("size").casefold())
        bonus = count * self._modifiers.get("con", 0)
        return f"{count}d{die}" + (f"{bonus:+d}" if bonus else "") if die else ""

    def _bonus(self, part: str, ability_by_skill: Mapping[str, str]) -> str:
        """`dex: 5` as `Dex +5`. A name alone gets its modifier plus the proficiency bonus."""
        found = _PAIR.fullmatch(part)
        if not found:
            return part
        name = found[1].replace("_", " ")
        ability = ability_by_skill.get(name.casefold()) or usual_name(name)
        if usual_name(name) in ABILITIES:
            name = self._labels[ability].capitalize()
        elif name.islower():
            name = name.title().replace(" Of ", " of ")
        if found[2]:
            return f"{name} {_as_bonus(found[2])}"
        if ability in self._modifiers and self._proficiency is not None:
            return f"{name} {signed(self._modifiers[ability] + self._proficiency)}"
        return part


def parts_of(stat: Stat) -> list[str]:
    """The items of a list, or of a text such as `a, b` or `{a: 1, b: 2}`."""
    texts = (item[1:-1] if item.startswith("{") and item.endswith("}") else item for item in stat.items)
    return [part.strip() for text in texts for part in _COMMAS.split(text) if part.strip()]


def _average(dice: str) -> int | None:
    """Rounded down, and at least 1. None unless they are dice."""
    try:
        return max(int(mean(dice)), 1) if "d" in dice.casefold() else None
    except DiceError:
        return None


def _with_note(value: str, note: str) -> str:
    return f"{value} ({note})" if value and note and note not in value else value or note


def _as_bonus(typed: str) -> str:
    number = parse_whole(typed)
    return typed if number is None else signed(number)
