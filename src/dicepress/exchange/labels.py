"""A row's numbers, written out."""

from dicepress.model.table import Range


def label(ranges: tuple[Range, ...], dash: str = "-") -> str:
    return ", ".join(_one(low, high, dash) for low, high in ranges) or "—"


def _one(low: int | None, high: int | None, dash: str) -> str:
    if low is None:
        return f"{high} or less"
    if high is None:
        return f"{low}+"
    if low == high:
        return str(low)
    return f"{low}{dash}{high}" if low >= 0 else f"{low} to {high}"
