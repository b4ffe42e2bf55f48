"""Keeps labels and symbols off one another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from dicepress.maps.drawing import svg
from dicepress.maps.drawing.geometry import Box

_BUCKET = 60


class TakenSpace:
    """The boxes that are taken on a drawing."""

    def __init__(self) -> None:
        self.boxes: list[Box] = []
        self._buckets: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)

    def take(self, box: Box) -> Box:
        self.boxes.append(box)
        for bucket in _buckets_under(box):
            self._buckets[bucket].append(box)
        return box

    def is_free(self, box: Box) -> bool:
        return not any(box.meets(other) for at in _buckets_under(box) for other in self._buckets.get(at, ()))

    def take_first(self, boxes: Iterable[Box]) -> Box | None:
        """Takes the first of some boxes that is free."""
        return next((self.take(box) for box in boxes if self.is_free(box)), None)


def _buckets_under(box: Box) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = (int(edge // _BUCKET) for edge in box)
    return ((x, y) for x in range(left, right + 1) for y in range(top, bottom + 1))


def label_background(box: Box, radius: float, **attributes: str | float) -> str:
    """A blank rectangle to put behind a label."""
    style: svg.Style = {"fill": svg.PAPER, "stroke": "none"} | attributes
    return svg.element(
        "rect", "", x=box.left, y=box.top, width=box.width, height=box.height, rx=radius, **style
    )
