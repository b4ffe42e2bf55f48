"""Finds the problems in a project. Each check is one module, and is listed here."""

from collections.abc import Callable, Iterable

from dicepress.check import (
    art,
    coverage,
    directives,
    fits,
    glossary,
    includes,
    links,
    maps,
    merge_conflicts,
    methods,
    own_maps,
    pictures,
    printers,
    raw_markup,
    records,
    rules,
    secrets,
    slots,
    statblocks,
    styles,
    templates,
    unused,
)
from dicepress.check.causes import root_causes
from dicepress.check.variants import in_every_variant
from dicepress.model.damage import is_damage
from dicepress.model.diagnostic import Diagnostic
from dicepress.model.project import Project
from dicepress.read.sources import natural

CHECKS: tuple[Callable[[Project], Iterable[Diagnostic]], ...] = (
    art.check,
    coverage.check,
    directives.check,
    fits.check,
    glossary.check,
    includes.check,
    links.check,
    secrets.check,
    maps.check,
    merge_conflicts.check,
    methods.check,
    own_maps.check,
    pictures.check,
    printers.check,
    raw_markup.check,
    records.check,
    rules.check,
    slots.check,
    statblocks.check,
    styles.check,
    templates.check,
    unused.check,
)


def check_project(project: Project) -> list[Diagnostic]:
    """Every problem in every variant, those found while reading included.

    Files that could not be read come first, and what only follows from them is left out. The rest are by
    file and line.
    """
    return sorted(
        in_every_variant(project, _problems) if project.variants else _problems(project),
        key=lambda problem: (
            not is_damage(problem),
            natural(problem.span.file),
            problem.span.line or 0,
            problem.span.column or 0,
        ),
    )


def _problems(project: Project) -> list[Diagnostic]:
    problems = dict.fromkeys(
        [*project.problems, *(problem for check in CHECKS for problem in check(project))]
    )
    repeated = {problem.span for problem in problems if problem.code == "duplicate-key"}
    return root_causes(
        project, (each for each in problems if each.code != "table-overlap" or each.span not in repeated)
    )
