"""Compiles a template to count what Jinja's sandbox has no hook for: loops, `~`, slices and output."""

from collections.abc import Callable
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.compiler import CodeGenerator, Frame
from jinja2.visitor import NodeTransformer

from dicepress.roll.template_limits.budget import budget

_NODES_A_STEP = 20
_REPEATED = nodes.Template, nodes.For, nodes.Macro, nodes.CallBlock, nodes.Block
"""Their bodies may be run any number of times."""


# These take the context only so that Jinja does not work them out once, as it compiles.
@pass_context
def _step(_: object, value: Any, count: float) -> Any:
    budget().step(count)
    return value


@pass_context
def _read(_: object, value: Any) -> Any:
    budget().read(value)
    return value


@pass_context
def _printed(_: object, value: Any) -> Any:
    own = budget()
    own.spend(4 * own.read(value))
    return value


@pass_context
def _made(_: object, value: Any) -> Any:
    return budget().made(value)


COUNTERS: dict[str, Callable[..., Any]] = {
    f"count{counter.__name__.replace('_', ' ')}": counter for counter in (_step, _read, _printed, _made)
}
"""Filters that give back what they are given. A name has a space in it, so that no template can use it."""


def _counted(node: Any, counter: str, *arguments: float) -> nodes.Filter:
    given = list(map(nodes.Const, arguments))
    return nodes.Filter(node, f"count {counter}", given, [], None, None, lineno=node.lineno)


def _steps_for(node: nodes.Node) -> float:
    return 1 + sum(1 for _ in node.find_all(nodes.Node)) / _NODES_A_STEP


class _Counting(NodeTransformer):
    def visit(self, node: nodes.Node, *_: Any, **__: Any) -> Any:
        steps = _steps_for(node) if isinstance(node, _REPEATED) else 0
        self.generic_visit(node)
        if isinstance(node, _REPEATED):
            turn = _counted(nodes.Const(None, lineno=node.lineno), "step", steps)
            node.body.insert(0, nodes.ExprStmt(turn, lineno=node.lineno))
        match node:
            case nodes.For(test=nodes.Node() as test):
                node.test = _counted(test, "step", _steps_for(test))
            case nodes.Output():
                node.nodes = [
                    each if isinstance(each, nodes.TemplateData) else _counted(each, "printed")
                    for each in node.nodes
                ]
            case nodes.Concat():
                node.nodes = [_counted(each, "printed") for each in node.nodes]
                return _counted(node, "made")
            case nodes.Compare() | nodes.Operand():
                node.expr = _counted(node.expr, "read")
            case nodes.Pair():
                node.key = _counted(node.key, "read")
            case nodes.List() | nodes.Dict() | nodes.Tuple(ctx="load") | nodes.Getitem(arg=nodes.Slice()):
                return _counted(node, "made")
        return node


class CountingGenerator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        _Counting().visit(node)
        node.set_environment(self.environment)
        super().visit_Template(node, frame)
