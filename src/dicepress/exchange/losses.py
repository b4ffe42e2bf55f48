"""What could not be carried over, so that nothing is dropped in silence."""

from collections.abc import Iterable
from dataclasses import dataclass

from dicepress.model.diagnostic import Span

NOTES = "import-notes"
"""The folder that holds the full list after an import."""
_EXAMPLE_WIDTH = 60


@dataclass(frozen=True, slots=True)
class Loss:
    """`kind` says what became of all such things, and `what` is this one, as it was typed."""

    kind: str
    what: str
    span: Span


def summary(losses: Iterable[Loss]) -> list[str]:
    """Each kind with its count and first example."""
    lines = []
    for kind, alike in _by_kind(losses).items():
        example = " ".join(alike[0].what.split())
        if len(example) > _EXAMPLE_WIDTH:
            example = example[: _EXAMPLE_WIDTH - 3] + "..."
        more = f" (and {len(alike) - 1} more)" if len(alike) > 1 else ""
        lines += [f"  {kind}", f"    {alike[0].span}: {example}{more}"]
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
