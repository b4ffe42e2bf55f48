"""Finds maps that no roll could make, as their sizes and counts are typed. The error is the roll's own."""

from collections.abc import Iterator
from contextlib import suppress

from dicepress import dice
from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Diagnostic, ProblemError
from dicepress.model.generator import Generator
from dicepress.model.limits import HEXES, ROOMS
from dicepress.model.maps import USUAL_HEXES_ACROSS, DungeonMap, HexMap, Relationships, Sheet
from dicepress.model.project import Project

_MANY = 30
"""No limit on agents, ties or lines is lower, so a map with fewer need not be tried."""


def size_problems(project: Project, generator: Generator) -> Iterator[Diagnostic]:
    """Only a map that is in doubt is rolled."""
    sizes, counts = _sizes_and_counts(generator)
    is_mistyped = any(
        (least := _least(each)) is not None and least < (each in sizes) for each in (*sizes, *counts)
    )
    if is_mistyped or _may_be_too_large(generator):
        from dicepress.roll.roller import Roller

        spans = {each.span for each in (*sizes, *counts)}
        try:
            Roller(project, project.seed).roll(generator.id)
        except ProblemError as failure:
            yield from (
                each for each in failure.problems if each.code == "map-too-large" or each.span in spans
            )


def _sizes_and_counts(generator: Generator) -> tuple[list[Scalar], list[Scalar]]:
    """The settings that are whole numbers: from 1, and from 0."""
    spec = generator.map
    sizes = [getattr(spec, name, None) for name in ("size", "columns", "rows")]
    counts = [getattr(spec, name, None) for name in ("loops", "extra")]
    counts += (
        [getattr(entry, "count", None) for entry, _ in spec.entries()] if isinstance(spec, Sheet) else []
    )
    return list(filter(None, sizes)), list(filter(None, counts))


def _may_be_too_large(generator: Generator) -> bool:
    match generator.map:
        case DungeonMap(size=size):
            return (_least(size) or 0) > ROOMS
        case HexMap(columns=columns, rows=rows, edges=edges):
            across, down = ((_least(side) or 1) if side else USUAL_HEXES_ACROSS for side in (columns, rows))
            return across * down > HEXES or sum(_least(edge.count) or 0 for edge in edges) > _MANY
        case Relationships():
            return sum(_least(count) or 0 for count in _sizes_and_counts(generator)[1]) > _MANY
    return False


def _least(typed: Scalar | None) -> int | None:
    """The least that a number or dice can come to. It is -1 for a word, and None for any other slot."""
    text = typed.text.strip() if typed else "${}"
    if "${" not in text:
        return int(text) if text.isdecimal() and len(text) < 17 else -1
    with suppress(dice.DiceError):
        return max(1, dice.bounds(text.removeprefix("${").removesuffix("}"))[0])
    return None
