"""`::odds`: a bar chart of dice or of a table's rows."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import count, groupby

from dicepress.compose.chances import as_percent, odds_of
from dicepress.compose.directive_targets import check_id, check_odds
from dicepress.compose.expand import Expander
from dicepress.dice import is_dice
from dicepress.dice.spellings import with_pairs
from dicepress.model.diagnostic import Diagnostic, Span
from dicepress.model.node_types import Directive
from dicepress.model.nodes import Child, element
from dicepress.model.project import Project
from dicepress.model.table import Table
from dicepress.model.text import Text
from dicepress.roll.chances import row_chances

_LEAST_SHOWN = 0.0005
"""Outcomes rarer than this at either end of a long chart are added to the nearest row."""
_FEW_BARS, _MOST_BARS, _MOST_GROUPS = 20, 120, 25
"""A chart with more than the most has its outcomes grouped."""
_MOST_TRIMMED = 1000
"""More outcomes are grouped even if most are too rare to show."""
_Range = tuple[str, str, Fraction]
"""The lowest and highest outcomes of a bar, and its chance. An end that is left open is empty."""

_Bars = list[tuple[tuple[Child, ...], Fraction]]
"""Each bar's label and chance."""


def check(project: Project, node: Directive, span: Span) -> Iterator[Diagnostic]:
    return (
        check_odds(node.target, span)
        if is_dice(node.target)
        else check_id(project, node, span, Table, or_dice=True)
    )


def expand(expander: Expander, node: Directive) -> Iterable[Child]:
    found = expander.find(node.target)
    if isinstance(found, Table):
        heading, bars = expander.cell(found.title, found, found.span), _bars_of_table(expander, found)
    else:
        heading, bars = (node.target,), _bars_of_dice(expander, node)
    longest = max((chance for _, chance in bars), default=0) or 1
    kind = "" if isinstance(found, Table) else "die"
    rows = [
        element(
            "tr",
            "",
            element("td", kind, *label),
            element("td", "chance", as_percent(chance)),
            element("td", "bars", element("div", "bar", style=f"width:{float(chance / longest):.1%}")),
        )
        for label, chance in bars
    ]
    head = [
        element("th", kind, *heading),
        element("th", "chance", expander.labels.odds),
        element("td", "bars"),
    ]
    yield element(
        "table",
        "chart",
        *expander.caption(node),
        element("thead", "", element("tr", "", *head)),
        element("tbody", "", *rows),
        line=expander.line(node),
    )


def _bars_of_table(expander: Expander, table: Table) -> _Bars:
    return [
        (expander.cell(Text.joined(" — ", row.cells), table, row.span), chance)
        for row, chance in zip(table.rows, row_chances(table), strict=True)
        if not row.withheld
    ]


def _bars_of_dice(expander: Expander, node: Directive) -> _Bars:
    words = {"true": expander.labels.yes, "false": expander.labels.no}
    chances = odds_of(with_pairs(node.target, expander.project.paired_dice), expander.span(node))
    bars = (
        _labelled([(each, each, chance) for each, chance in chances.items()])
        if len(chances) <= _MOST_TRIMMED
        else []
    )
    if not 0 < len(bars) <= _MOST_BARS:
        bars = _labelled(_grouped(chances))
    return [((words.get(label, label.replace("-", "−")),), chance) for label, chance in bars]


def _grouped(chances: dict[str, Fraction]) -> list[_Range]:
    """In ranges of a round width, such as 1 to 500."""
    outcomes = list(map(int, chances))
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(each for each in widths if outcomes[-1] - outcomes[0] < each * _MOST_GROUPS)
    ranges = []
    for _, group in groupby(outcomes, lambda outcome: (outcome - 1) // width):
        within = list(map(str, group))
        ranges.append((within[0], within[-1], sum((chances[each] for each in within), Fraction())))
    return ranges


def _labelled(ranges: list[_Range]) -> list[tuple[str, Fraction]]:
    """With the rare outcomes at either end added to the nearest bar."""
    while len(ranges) > _FEW_BARS and ranges[-1][2] < _LEAST_SHOWN:
        ranges[-2:] = [(ranges[-2][0], "", ranges[-2][2] + ranges[-1][2])]
    while len(ranges) > _FEW_BARS and ranges[0][2] < _LEAST_SHOWN:
        ranges[:2] = [("", ranges[1][1], ranges[0][2] + ranges[1][2])]
    return [(_label(low, high), chance) for low, high, chance in ranges]


def _label(low: str, high: str) -> str:
    if not (low and high):
        return f"{low}+" if low else f"≤{high}"
    return low if low == high else f"{low} to {high}" if "-" in low else f"{low}–{high}"
