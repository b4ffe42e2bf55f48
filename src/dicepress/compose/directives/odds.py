"""`::odds`: a bar chart of dice or of a table's rows."""

from collections.abc import Iterable

from dicepress.compose.chances import as_percent, odds_of
from dicepress.compose.expand import Expander
from dicepress.model.document import Node
from dicepress.model.nodes import Child, element
from dicepress.model.table import Table
from dicepress.roll.chances import row_chances

_LEAST_SHOWN = 0.0005
"""Outcomes rarer than this at either end of a long chart are added to the nearest row."""


def odds(expander: Expander, node: Node) -> Iterable[Child]:
    name = node.attrs["target"]
    found = expander.find(name)
    if isinstance(found, Table):
        if expander.hides(found.secret):
            return
        heading = expander.cell(found.title, found, found.span)
        bars = [
            (expander.cell(" — ".join(filter(None, row.cells)), found, row.span), chance)
            for row, chance in zip(found.rows, row_chances(found), strict=True)
            if not expander.hides(row.secret)
        ]
    else:
        heading = (name,)
        words = {"true": expander.labels.yes, "false": expander.labels.no}
        outcomes = list(odds_of(name, expander.span(node)).items())
        while len(outcomes) > 20 and outcomes[-1][1] < _LEAST_SHOWN:
            outcomes[-2:] = [(f"{outcomes[-2][0]}+", outcomes[-2][1] + outcomes[-1][1])]
        while len(outcomes) > 20 and outcomes[0][1] < _LEAST_SHOWN:
            outcomes[:2] = [(f"≤{outcomes[1][0]}", outcomes[0][1] + outcomes[1][1])]
        bars = [((words.get(label, label.replace("-", "−")),), chance) for label, chance in outcomes]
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
    title = node.attrs.get("title")
    yield element(
        "table",
        "chart",
        *([element("caption", "", *expander.markdown(title, node.line))] if title else []),
        element("thead", "", element("tr", "", *head)),
        element("tbody", "", *rows),
        line=expander.line(node),
    )
