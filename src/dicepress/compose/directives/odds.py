"""`::odds`: a bar chart of dice or of a table's rows."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from dicepress.compose.chances import as_percent, odds_of
from dicepress.compose.directive_targets import check_id, check_odds
from dicepress.compose.expand import Expander
from dicepress.dice import is_dice
from dicepress.dice.spellings import with_pairs
from dicepress.model.diagnostic import Diagnostic, Span
from dicepress.model.directives import means_no_title
from dicepress.model.node_types import Directive
from dicepress.model.nodes import Child, element
from dicepress.model.project import Project
from dicepress.model.table import Table
from dicepress.model.text import Text
from dicepress.roll.chances import row_chances

_LEAST_SHOWN = 0.0005
"""Outcomes rarer than this at either end of a long chart are added to the nearest row."""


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
    title = node.attrs.get("title", "")
    yield element(
        "table",
        "chart",
        *(
            [element("caption", "", *expander.markdown(title, node.line))]
            if title and not means_no_title(title)
            else []
        ),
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
    outcomes = list(
        odds_of(with_pairs(node.target, expander.project.paired_dice), expander.span(node)).items()
    )
    while len(outcomes) > 20 and outcomes[-1][1] < _LEAST_SHOWN:
        outcomes[-2:] = [(f"{outcomes[-2][0]}+", outcomes[-2][1] + outcomes[-1][1])]
    while len(outcomes) > 20 and outcomes[0][1] < _LEAST_SHOWN:
        outcomes[:2] = [(f"≤{outcomes[1][0]}", outcomes[0][1] + outcomes[1][1])]
    return [((words.get(label, label.replace("-", "−")),), chance) for label, chance in outcomes]
