"""The record of what rolled what."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from dicepress.model.publication import Audience
from dicepress.values.plain_text import plain_line
from dicepress.values.value import EMPTY, Value


@dataclass(slots=True)
class Step:
    kind: str
    """dice, table, records, generator, field or pin."""
    id: str
    """The notation, the id, or the path of the field."""
    details: dict[str, object] = field(default_factory=dict)
    """Those that apply of `dice`, `roll`, `second_roll`, `faces`, `rows` (counted from 1) and `column`."""
    value: Value = EMPTY
    secret: bool = False
    steps: list["Step"] = field(default_factory=list)


def trace_json(steps: Iterable[Step], audience: Audience) -> list[dict[str, object]]:
    return [
        {
            "kind": step.kind,
            "id": step.id,
            **step.details,
            "text": plain_line(step.value.read_by(audience)),
            "trace": trace_json(step.steps, audience),
        }
        for step in steps
        if audience == "referee" or not (step.secret or step.value.secret)
    ]
