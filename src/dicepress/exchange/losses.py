"""What could not be carried over, so that nothing is dropped in silence."""

from collections.abc import Iterable
from dataclasses import dataclass

from dicepress.model.diagnostic import Span

NOTES = "import-notes"
"""The folder that holds the full list after an import."""
_EXAMPLE_WIDTH = 60


@dataclass(frozen=True, slots=True)
class Loss:
    """`kind` is the heading that it is listed under, and `what` is the thing itself, as it was typed."""

    kind: str
    what: str
    span: Span


def summary(losses: Iterable[Loss], examples: int = 1) -> list[str]:
    """Each kind, with its first few examples and a count of the rest."""
    lines = []
    for kind, alike in _by_kind(losses).items():
        lines.append(f"  {kind}")
        lines += [f"    {loss.span}: {_shortened(loss.what)}" for loss in alike[:examples]]
        lines[-1] += f" (and {len(alike) - examples} more)" * (len(alike) > examples)
    return lines


def listing(losses: Iterable[Loss]) -> str:
    """Every loss in full, under its kind."""
    return "\n".join(
        f"{kind}\n" + "".join(f"  {loss.span}: {' '.join(loss.what.split())}\n" for loss in alike)
        for kind, alike in _by_kind(losses).items()
    )


def _by_kind(losses: Iterable[Loss]) -> dict[str, list[Loss]]:
    kinds: dict[str, list[Loss]] = {}
    for loss in dict.fromkeys(losses):
        kinds.setdefault(loss.kind, []).append(loss)
    return kinds


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _EXAMPLE_WIDTH else text[: _EXAMPLE_WIDTH - 3] + "..."
