"""The `::name[target]{options}` directives, one to a file."""

from collections.abc import Iterable

from dicepress.compose.directives.include import include
from dicepress.compose.directives.odds import odds
from dicepress.compose.directives.records import records
from dicepress.compose.directives.roll import roll
from dicepress.compose.directives.table import table
from dicepress.compose.expand import Expander, Rule
from dicepress.compose.options import whole_number
from dicepress.model.diagnostic import ProblemError
from dicepress.model.document import Node
from dicepress.model.nodes import Child, element


def _contents(expander: Expander, node: Node) -> Iterable[Child]:
    depth = whole_number(expander, node, "depth")
    yield element("nav", "contents-here", data_depth=str(depth or ""))


_DIRECTIVES: dict[str, Rule] = {
    "table": table,
    "records": records,
    "roll": roll,
    "odds": odds,
    "include": include,
    "page": lambda expander, node: [element("div", "page-break")],
    "column": lambda expander, node: [element("div", "column-break")],
    "contents": _contents,
}


def directive(expander: Expander, node: Node) -> Iterable[Child]:
    """What the directive asks for. One that cannot be carried out is printed as typed."""
    try:
        if rule := _DIRECTIVES.get(node.attrs["name"]):
            return list(rule(expander, node))
    except ProblemError as failure:
        expander.problems.extend(failure.problems)
    typed = f"::{node.attrs['name']}" + (f"[{node.attrs['target']}]" if node.attrs.get("target") else "")
    return [element("p", "", typed, line=expander.line(node))]
