"""A row's ranges as text, such as `1-3, 6+`."""

from dicepress.model.table import Range


def range_text(ranges: tuple[Range, ...], dash: str = "-") -> str:
    return ", ".join(_one_range(low, high, dash) for low, high in ranges) or "—"


def _one_range(low: int | None, high: int | None, dash: str) -> str:
    if low is None:
        return f"{high} or less"
    if high is None:
        return f"{low}+"
    if low == high:
        return str(low)
    return f"{low}{dash}{high}" if low >= 0 else f"{low} to {high}"
