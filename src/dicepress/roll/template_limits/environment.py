"""Jinja's sandbox, in which every operator, filter, test and method is held to the budget."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import wraps
from typing import Any

from jinja2 import pass_eval_context
from jinja2.filters import make_attrgetter
from jinja2.nodes import EvalContext
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import SandboxedEnvironment

from dicepress.model.limits import TEMPLATE_ITEMS
from dicepress.roll.template_limits import forecasts
from dicepress.roll.template_limits.budget import TooLargeError, budget
from dicepress.roll.template_limits.counted_syntax import COUNTERS, CountingGenerator

_GLANCES = frozenset(
    [
        "attr",
        "count",
        "d",
        "default",
        "first",
        "last",
        "length",
        "defined",
        "undefined",
        "none",
        "mapping",
        "iterable",
        "sequence",
        "get",
        "keys",
        "values",
        "items",
        "append",
        "extend",
        "insert",
        "pop",
        "add",
        "update",
        "setdefault",
    ]
)
"""The filters, tests and methods that do not go through what they are used on."""
_FOR_LONG_TEXTS = frozenset(
    [
        "safe",
        "string",
        "trim",
        "strip",
        "e",
        "escape",
        "lower",
        "upper",
        "replace",
        "startswith",
        "endswith",
        "in",
        "markdown",
        "inline",
        "plain",
        "join",
    ]
)
"""Any other may make a list of a text's words or letters, which takes far more memory than the text."""
_CALL_STEPS = 3


class BoundedEnvironment(SandboxedEnvironment):
    """`bound` must be called once its own filters are added."""

    intercepted_binops = frozenset(("*", "**", "+", "%"))
    code_generator_class = CountingGenerator

    def bound(self) -> None:
        self.filters = {
            name: _bounded(name, each, forecasts.FILTERS.get(name)) for name, each in self.filters.items()
        } | COUNTERS
        self.filters["join"] = _joining_fields_first(self.filters["join"])
        tests: dict[str, Any] = self.tests
        self.tests = {name: _bounded(name, each, None) for name, each in tests.items()}

    @staticmethod
    def concat(pieces: Iterable[str]) -> str:
        """Joins what a macro or a block has written."""
        own, kept, length = budget(), [], 0
        for piece in pieces:
            own.allow(length := length + len(piece))
            kept.append(piece)
        return own.made("".join(kept))

    def getitem(self, obj: Any, argument: Any) -> Any:
        budget().read(argument)
        return super().getitem(obj, argument)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        forecasts.check_operator(operator, left, right)
        return budget().made(super().call_binop(context, operator, left, right))

    def call(__self, __context: Context, __obj: Any, *arguments: Any, **named: Any) -> Any:
        own = budget()
        own.step(_CALL_STEPS)
        if isinstance(__obj, Macro | LoopContext):  # It counts for itself.
            own.step((len(arguments) + len(named)) / 10)
            return super().call(__context, __obj, *arguments, **named)
        owner, name = getattr(__obj, "__self__", None), getattr(__obj, "__name__", "")
        forecast = forecasts.METHODS.get(name) if isinstance(owner, str | bytes | int) else None
        options = {key: value for key, value in named.items() if key not in ("_loop_vars", "_block_vars")}
        _, *given = _checked(name, forecast, (owner, *arguments), options)
        result = super().call(__context, __obj, *given, **named)
        own.allow_items(len(owner) if isinstance(owner, list | dict | set) else 0)
        return result if name in _GLANCES else own.made(result)

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        if (formatted := super().wrap_str_format(value)) is None:
            return None

        def rehearsed(*arguments: Any, **named: Any) -> str:
            by_name = arguments[0] if value.__name__ == "format_map" and arguments else named
            forecasts.FormatRehearsal(self).vformat(value.__self__, arguments, by_name)
            return formatted(*arguments, **named)

        return rehearsed


def _bounded(name: str, function: Callable[..., Any], forecast: Callable[..., float] | None) -> Any:
    passed = int(hasattr(function, "jinja_pass_arg"))

    @wraps(function)
    def bounded(*arguments: Any, **named: Any) -> Any:
        result = function(*arguments[:passed], *_checked(name, forecast, arguments[passed:], named), **named)
        return result if name in _GLANCES else budget().made(result)

    return bounded


def _joining_fields_first(join: Callable[..., str]) -> Any:
    """The `join` filter, whose forecast then sees the fields that it will print."""

    @pass_eval_context
    def joined(
        context: EvalContext, value: Iterable[Any], d: str = "", attribute: str | int | None = None
    ) -> str:
        if attribute is not None:
            value = list(map(make_attrgetter(context.environment, attribute), value))
        return join(context, value, d)

    return joined


def _checked(
    name: str, forecast: Callable[..., float] | None, arguments: tuple[Any, ...], named: Mapping[str, Any]
) -> tuple[Any, ...]:
    """The arguments, of which the first is what is worked on. An iterator is listed for a forecast."""
    own = budget()
    if forecast:
        arguments = tuple(list(each) if isinstance(each, Iterator) else each for each in arguments)
    is_glance = name in _GLANCES and not (name == "count" and arguments[1:])
    for each in (*arguments[is_glance:], *named.values()):
        length = own.read(each)
        own.spend(8 * length if name in ("extend", "update") else 0)
        if length > TEMPLATE_ITEMS and isinstance(each, str | bytes) and name not in _FOR_LONG_TEXTS:
            raise TooLargeError(f'"{name}" is given a text of more than {TEMPLATE_ITEMS:,} characters')
    if forecast:
        with suppress(TypeError, AttributeError):  # The call itself will say what is wrong with them.
            own.allow(forecast(*arguments, **named))
    return arguments
