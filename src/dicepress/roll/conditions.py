"""`where` and `sorted by`: testing and ordering the rows of a table or the items of a list."""

from collections.abc import Callable, Iterable

from dicepress.roll.frame import Frame
from dicepress.roll.operators import compare, sort_key
from dicepress.slots import Expr
from dicepress.values.value import EMPTY, Value, list_of

CandidateEvaluator = Callable[[Value], Value]


def candidate_evaluator(expr: Expr, frame: Frame) -> CandidateEvaluator:
    """A function that evaluates the expression for a candidate. Its dice fall the same for each."""
    stream = frame.next_stream("where")

    def evaluate_for(candidate: Value) -> Value:
        frame.spend()
        inner = frame.but(stream=stream, counts={}, steps=[], candidate=candidate, own_names_first=False)
        return inner.evaluate(expr)

    return evaluate_for


def selected(items: Iterable[Value], clauses: dict[str, Expr], frame: Frame) -> list[tuple[int, bool]]:
    """The index of each item that fits, in order, and whether its place there depends on a secret."""
    found = [(index, item, False) for index, item in enumerate(items)]
    if "where" in clauses:
        test = candidate_evaluator(clauses["where"], frame)
        verdicts = [(index, item, test(item)) for index, item, _ in found]
        found = [(index, item, verdict.secret) for index, item, verdict in verdicts if verdict.is_true]
    if "sorted" in clauses:
        rank = candidate_evaluator(clauses["sorted"], frame)
        ranked = sorted(((rank(entry[1]), entry) for entry in found), key=lambda pair: sort_key(pair[0]))
        found = [(index, item, secret or key.secret) for key, (index, item, secret) in ranked]
    return [(index, secret) for index, _, secret in found]


def from_list(source: Value, clauses: dict[str, Expr], frame: Frame) -> Value:
    if source.missing:
        return source
    if wrong := next((word for word in clauses if word not in ("all", "where", "sorted", "at")), None):
        hint = "if a field has the table's name, put the table's id in square brackets; to add, use + or -"
        frame.fail(f'"{wrong}" works on a table, and here it follows "{source.plain[:40]}"', hint)
    items = source.each()
    chosen = [
        items[index].as_secret(secret)
        for index, secret in selected(items, clauses, frame.in_secret(source.secret))
    ]
    if "at" not in clauses:
        return list_of(chosen).as_secret(source.secret)
    wanted = frame.evaluate(clauses["at"])
    if isinstance(number := wanted.number, int):
        found = chosen[number - 1] if 0 < number <= len(chosen) else EMPTY
    else:
        found = next((item for item in chosen if compare("=", item, wanted)), EMPTY)
    return found.as_secret(wanted.secret or source.secret)
