"""Finds the dice tables in a document. Each shape is one module, and is listed here."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from dataclasses import replace

from dicepress.model.diagnostic import Diagnostic, Span, error
from dicepress.model.document import Document, Node
from dicepress.model.limits import TABLE_ROWS
from dicepress.model.table import Table
from dicepress.read.shapes import (
    across,
    alternatives,
    bounds,
    crossed,
    grouped,
    keyed,
    lists,
    nested,
    spread,
    unnumbered,
)
from dicepress.read.shapes.building import SourceOf, build_table, faults
from dicepress.read.shapes.candidate import Candidate
from dicepress.read.shapes.deciding import DENIALS, decide
from dicepress.read.shapes.draft import Draft, Surroundings
from dicepress.read.shapes.fit import fitting
from dicepress.read.shapes.grid import Grid, grid_of
from dicepress.read.shapes.ids import name_tables
from dicepress.read.shapes.marking import marked
from dicepress.read.shapes.naming_dice import header_dice, named_dice
from dicepress.read.shapes.stacking import carries_on, unstack
from dicepress.read.shapes.surroundings import blocks_in

SHAPES: tuple[Callable[[Grid], list[Draft]], ...] = (
    spread.read,
    crossed.read,
    across.read,
    nested.read,
    grouped.read,
    bounds.read,
    alternatives.read,
    keyed.read,
    unnumbered.read,
)
"""A table has the first of these that finds anything in it."""
_LOOK_BACK = 4


def find_tables(
    document: Document, source_of: SourceOf, problems: list[Diagnostic]
) -> tuple[Document, tuple[Table, ...]]:
    """The document with its dice tables marked, and those tables."""
    candidates = decide(_candidates(document, problems), document, problems)
    name_tables(candidates, document)
    built = [(candidate, build_table(candidate, document.path, source_of)) for candidate in candidates]
    built = [(candidate, table) for candidate, table in built if any(row.ranges for row in table.rows)]
    if not built:
        return document, ()
    problems.extend(problem for candidate, table in built for problem in faults(candidate, table))
    tree = marked(document.tree, [candidate for candidate, _ in built])
    return replace(document, tree=tree), tuple(table for _, table in built)


def _candidates(document: Document, problems: list[Diagnostic]) -> list[Candidate]:
    candidates: list[Candidate] = []
    latest: dict[str, deque[list[Candidate]]] = defaultdict(lambda: deque(maxlen=_LOOK_BACK))
    """Those of the last few tables, and of the last few lists of each kind, from the nearest."""
    for block, around in blocks_in(document):
        if block.attrs.get("data-dice", "").lower() in DENIALS:
            continue
        if sum(len(part.children) if part.tag == "tbody" else 1 for part in block.nodes()) > TABLE_ROWS + 2:
            message = f"this has more than {TABLE_ROWS:,} rows, which is the limit"
            problems.append(
                error("too-large", message, Span(document.path, block.line), "split it into several")
            )
            continue
        for drafts in _drafts(block):
            if earlier := _carried_on(latest[block.tag], drafts, around):
                for each, draft in zip(earlier, drafts, strict=True):
                    each.draft.entries.extend(draft.entries)
                    each.parts.append((block, draft.entries))
                    each.options = {**block.attrs, **each.options}
            else:
                new = [Candidate(each, around, [(block, list(each.entries))], block.attrs) for each in drafts]
                latest[block.tag].appendleft(new)
                candidates += new
    return candidates


def _carried_on(
    latest: Iterable[list[Candidate]], drafts: list[Draft], around: Surroundings
) -> list[Candidate]:
    """The tables that these are the rest of. If others come between, the header must name the die again."""
    for back, earlier in enumerate(latest):
        if back and not header_dice(drafts[0].header):
            break
        beside = earlier[0].around.headings == around.headings
        if len(earlier) == len(drafts) and all(
            each.around.secret == around.secret
            and (beside or not _is_whole(each))
            and carries_on(each.draft, draft, adjacent=beside and not back)
            for each, draft in zip(earlier, drafts, strict=True)
        ):
            return earlier
    return []


def _is_whole(candidate: Candidate) -> bool:
    """Whether its rows already fill the die in its title."""
    named = [each for title in candidate.around.titles() for each in named_dice(title)]
    return bool(named) and fitting(named, [entry.label for entry in candidate.draft.entries]) is not None


def _drafts(block: Node) -> list[list[Draft]]:
    """For each table stacked in the block, those that stand side by side in it."""
    if block.tag != "table":
        found = [[draft] for draft in lists.read(block)]
    else:
        found = []
        for grid, fused in unstack(grid_of(block)):
            found.append(next(drafts for shape in SHAPES if (drafts := shape(grid))))
            found[-1][0].fused = fused
    return [kept for drafts in found if (kept := [draft for draft in drafts if draft.entries])]
