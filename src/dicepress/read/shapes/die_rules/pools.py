"""Several dice that are not added up: read as digits, one for each column, or only the best of them kept."""

import re

from dicepress.read.faces import faces
from dicepress.read.shapes.candidate import Candidate
from dicepress.read.shapes.die_fit import Die
from dicepress.read.shapes.rule import Passage
from dicepress.read.shapes.words import kept_die

_POOL = re.compile(r"([2-9])(d\d+)")
_DIGIT_DICE = {(6, 6): "d66", (6, 6, 6): "d666", (10, 10): "d100"}


def pool_die(passage: Passage, candidate: Candidate) -> Die | None:
    for dice in _as_digits([each.dice for each in passage.dice]):
        if candidate.fit(dice).near:
            return Die(dice)
    pool = _POOL.fullmatch(passage.dice[0].dice) if passage.dice else None
    if not pool or not candidate.fit(pool[2]).exact:
        return None
    if kept := kept_die(passage.text):
        return Die(pool[0] + kept)
    return Die(pool[2], apart=True) if len(candidate.draft.columns) == int(pool[1]) else None


def _as_digits(dice: list[str]) -> list[str]:
    """What the dice may mean if each gives one digit: `d6, d6` is `d66`, and `d4, d6` is `d4*10+d6`."""
    tops = tuple(faces(each)[-1] for each in dice)
    readings = [_DIGIT_DICE[tops]] if tops in _DIGIT_DICE else []
    if len(dice) == 2 and all(len(faces(each)) == faces(each)[-1] < 10 for each in dice):
        readings.append("d{}*10+d{}".format(*tops))
    return readings
