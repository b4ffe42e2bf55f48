"""Ways through parsed YAML that ask nothing of its shape."""

from collections.abc import Iterator, Sequence

from dicepress.model.data import Data, Entries, Items, Scalar


def value_under(data: Data | None, key: str) -> Data | None:
    return data.get(key) if isinstance(data, Entries) else None


def entries_in(data: Data | None) -> tuple[tuple[Scalar, Data], ...]:
    return data.entries if isinstance(data, Entries) else ()


def children_of(data: Data | None) -> Sequence[Data]:
    return data.items if isinstance(data, Items) else [value for _, value in entries_in(data)]


def all_entries(data: Data) -> Iterator[tuple[Scalar, Data]]:
    """Every key and its value, at any depth."""
    yield from entries_in(data)
    for child in children_of(data):
        yield from all_entries(child)


def all_scalars(data: Data) -> Iterator[Scalar]:
    """Every key and every text, at any depth."""
    if isinstance(data, Scalar):
        yield data
    yield from (key for key, _ in entries_in(data))
    for child in children_of(data):
        yield from all_scalars(child)
