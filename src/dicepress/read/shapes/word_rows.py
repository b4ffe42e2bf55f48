"""Rows labelled with words alone, such as `Snake eyes`, `J` or `Otherwise`."""

from collections.abc import Sequence

from dicepress.model.table import Range
from dicepress.read.shapes.labels import Ranges, numbers_in

_LARGEST_DIE = 1000


def with_word_rows(labels: Sequence[str], found: list[Ranges], rolls: Sequence[int]) -> list[Ranges]:
    """Gives such rows the rolls that are missing where they stand."""
    places = [
        place
        for place, (label, ranges) in enumerate(zip(labels, found, strict=True))
        if ranges is None and any(map(str.isalpha, label)) and not any(map(str.isdigit, label))
    ]
    if not places or len(rolls) > _LARGEST_DIE:
        return found
    missing = _missing_rolls(found, rolls)
    if len(places) == len(missing) > 1:
        filled = {place: _as_ranges([roll]) for place, roll in zip(places, missing, strict=True)}
    elif len(places) == 1 and missing and _takes_all(places[0], found, missing, len(rolls)):
        filled = {places[0]: _as_ranges(missing)}
    else:
        return found
    return [filled.get(place, ranges) for place, ranges in enumerate(found)]


def _missing_rolls(found: list[Ranges], rolls: Sequence[int]) -> list[int]:
    pairs = [pair for ranges in found if ranges for pair in ranges]
    closed = [(rolls[0] if low is None else low, rolls[-1] if high is None else high) for low, high in pairs]
    return [roll for roll in rolls if not any(low <= roll <= high for low, high in closed)]


def _takes_all(place: int, found: list[Ranges], missing: list[int], faces: int) -> bool:
    """Whether the missing rolls belong where the row stands, or it is last and most rolls are missing."""
    before, after = numbers_in(found[:place]), numbers_in(found[place + 1 :])
    rising = all(end < missing[0] for end in before) and all(end > missing[-1] for end in after)
    falling = all(end > missing[-1] for end in before) and all(end < missing[0] for end in after)
    return rising or falling or (not after and len(missing) * 2 > faces)


def _as_ranges(rolls: list[int]) -> tuple[Range, ...]:
    members = set(rolls)
    starts = [roll for roll in rolls if roll - 1 not in members]
    return tuple(zip(starts, (roll for roll in rolls if roll + 1 not in members), strict=True))
