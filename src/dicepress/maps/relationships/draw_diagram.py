"""Draws a relationship map, in tenths of a millimetre. It is given only what its audience may see."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from dicepress.maps.drawing import svg
from dicepress.maps.drawing.geometry import Box, Point, between, cuts, heading, moved
from dicepress.maps.drawing.labels import TakenSpace, label_background
from dicepress.maps.drawing.map_frame import LegendEntry, MapFrame
from dicepress.maps.relationships import strokes
from dicepress.maps.relationships.layout import arrange
from dicepress.model.maps import Outline, Stroke

_NAME, _ROLE, _TIE = (points * svg.POINT * 10 for points in (8.5, 6.8, 7))
_TEXT_WIDTH, _TIE_WIDTH = 215, 150
_MOST_LINES = 4
_SHORTEST = 85
"""The least length of a line that its label should leave showing."""
_FOOTER_HEIGHT = 120
"""The height of a usual legend."""


@dataclass(frozen=True)
class Node:
    name: str
    role: str
    label: str
    shape: Outline
    secret: bool
    anchor: str

    @cached_property
    def lines(self) -> tuple[list[str], list[str]]:
        return _wrapped(self.name, _NAME, _TEXT_WIDTH), _wrapped(self.role, _ROLE, _TEXT_WIDTH)

    @cached_property
    def size(self) -> Point:
        rows = [
            (line, size) for lines, size in zip(self.lines, (_NAME, _ROLE), strict=True) for line in lines
        ]
        width = max([90.0, *(svg.text_width(*row) for row in rows)])
        height = sum(size * svg.LEADING for _, size in rows)
        return width + strokes.MARGINS[self.shape], max(_NAME, height) + 30


@dataclass(frozen=True)
class Arrow:
    start: int
    end: int
    label: str
    line: Stroke
    mutual: bool
    secret: bool


def draw(
    nodes: Sequence[Node], arrows: Sequence[Arrow], frame: MapFrame, translate: Callable[[str], str]
) -> str:
    frame = frame.with_legend(list(_legend(nodes, arrows, translate)))
    if not nodes:
        return frame.render("", Box(0, 0, 100, 10), 0.1)
    sizes = [node.size for node in nodes]
    widest, tallest = (max(sides) for sides in zip(*sizes, strict=True))
    pitch, page = (widest + 150, tallest + 105), (frame.width * 10.0, frame.height * 10.0)
    centres = arrange(tuple(sizes), tuple((arrow.start, arrow.end) for arrow in arrows), pitch, page)
    span = Box.around(centres)
    # Fill the page's width where there is some to spare; then spread out until every label has room.
    stretch = max(1, min(1.25, (page[0] - widest - 20) / (span.width or 1)))
    widened = 0
    for step in range(16):
        spread = [(x * stretch * (1 + 0.03 * widened), y * (1 + 0.08 * step)) for x, y in centres]
        drawing = _Drawing(nodes, arrows, spread)
        taller = drawing.bounds().height * 1.08 < page[1] - _FOOTER_HEIGHT * frame.legend
        if (
            not drawing.overlaps
            and (not drawing.covered_lines or step >= 2)
            and not (drawing.stubs and taller)
        ):
            break
        widened += bool(drawing.overlaps or drawing.covered_lines)
    bounds = drawing.bounds()
    return frame.render(drawing.body(), bounds, 0.11)


def _wrapped(words: str, size: float, width: float) -> list[str]:
    """Text that does not fit is cut short. The key has it in full."""
    lines = svg.wrap(words, size, width)
    return lines if len(lines) <= _MOST_LINES else [*lines[: _MOST_LINES - 1], lines[_MOST_LINES - 1] + "…"]


def _legend(
    nodes: Sequence[Node], arrows: Sequence[Arrow], translate: Callable[[str], str]
) -> Iterator[LegendEntry]:
    sorts = {
        node.shape: dict.fromkeys(other.label for other in nodes if other.shape == node.shape)
        for node in nodes
    }
    for shape, labels in sorts.items() if len(sorts) > 1 else ():
        yield LegendEntry(
            svg.placed(strokes.cartouche(shape, Box(-65, -36, 65, 36), secret=False), (0, 0), 0.17),
            ", ".join(labels),
        )
    if any(each.secret for things in (nodes, arrows) for each in things):
        yield LegendEntry(
            svg.path("M-10 0H10", stroke_width=1.3, stroke_dasharray="4 3.5"), translate("secret")
        )


class _Drawing:
    def __init__(self, nodes: Sequence[Node], arrows: Sequence[Arrow], centres: Sequence[Point]) -> None:
        self._nodes, self._arrows = nodes, arrows
        self._boxes = [Box.centred(centre, *node.size) for centre, node in zip(centres, nodes, strict=True)]
        self._space = TakenSpace()
        for box in self._boxes:
            self._space.take(box.grown(4))
        self._courses = [self._course(arrow) for arrow in arrows]
        for arrow, course in zip(arrows, self._courses, strict=True):
            if not arrow.mutual:
                self._space.take(Box.centred(moved(course[-1], heading(course[-1], course[-2]), 11), 22, 22))
        self.overlaps = self.covered_lines = 0
        """How many labels lie on something else, and how many on a line that is not their own."""
        self.stubs = 0
        """How many lines are mostly covered by their own labels."""
        self._labels = [self._label(index) for index in range(len(arrows))]

    def _course(self, arrow: Arrow) -> list[Point]:
        """From rim to rim: straight, or else the slightest bow that clears the other boxes."""
        start, end = self._boxes[arrow.start], self._boxes[arrow.end]
        a, b = start.centre, end.centre
        others = [
            box.grown(14)
            for box in self._boxes
            if box not in (start, end) and box.meets(Box.around((a, b)).grown(400))
        ]
        options: list[tuple[int, int, list[Point]]] = []
        for bow in (0, 140, -140, 240, -240, 360, -360, 520, -520):
            pull = moved(between(a, b), heading(a, b), 0, bow)
            points = [between(between(a, pull, t / 16), between(pull, b, t / 16), t / 16) for t in range(17)]
            options.append(
                (
                    sum(any(cuts(p, q, box) for p, q in pairwise(points)) for box in others),
                    len(options),
                    points,
                )
            )
            if not options[-1][0]:
                break
        points = strokes.clear_of(min(options)[2], self._nodes[arrow.start].shape, start)
        return strokes.clear_of(points[::-1], self._nodes[arrow.end].shape, end)[::-1]

    def _label(self, index: int) -> tuple[Box, list[str]] | None:
        """On its line, as near the middle as it can be, and best of all on no other line."""
        words, course = self._arrows[index].label, self._courses[index]
        if not words:
            return None
        options = []
        for part in (0.47, 0.38, 0.57, 0.3, 0.66, 0.22, 0.75, 0.15, 0.83):
            for room in (_TIE_WIDTH, _TIE_WIDTH * 0.6, _TIE_WIDTH * 1.5):
                lines = _wrapped(words, _TIE, room)
                width, height = (
                    max(svg.text_width(line, _TIE) for line in lines) + 8,
                    len(lines) * _TIE * svg.LEADING,
                )
                if room > _TIE_WIDTH or len(lines) < _MOST_LINES:
                    options.append((Box.centred(strokes.along(course, part), width, height + 4), lines))
        free = [option for option in options if self._space.is_free(option[0])]
        others = [side for at, other in enumerate(self._courses) if at != index for side in pairwise(other)]
        clear = next((option for option in free if not any(cuts(a, b, option[0]) for a, b in others)), None)
        self.overlaps += not free
        self.covered_lines += not clear
        box, lines = clear or (free or options)[0]
        showing = sum(not box.contains(strokes.along(course, step / 20)) for step in range(20)) / 20
        self.stubs += showing * strokes.length(course) < _SHORTEST
        return self._space.take(box), lines

    def bounds(self) -> Box:
        corners = [corner for box in self._space.boxes for corner in box.corners]
        return Box.around([*corners, *(point for course in self._courses for point in course)]).grown(10)

    def body(self) -> str:
        parts = [
            strokes.tie(course, arrow.line, secret=arrow.secret, pointed=not arrow.mutual)
            for arrow, course in zip(self._arrows, self._courses, strict=True)
        ]
        for box, lines in filter(None, self._labels):
            parts.append(
                svg.labels(
                    label_background(box, 8), svg.lines_of_text(lines, box.centre, _TIE, font_style="italic")
                )
            )
        for node, box in zip(self._nodes, self._boxes, strict=True):
            (names, roles), (x, y) = node.lines, box.centre
            ink = svg.PAPER if node.shape == "banner" and not node.secret else svg.INK
            above, below = len(roles) * _ROLE * svg.LEADING / 2, len(names) * _NAME * svg.LEADING / 2
            parts += [
                strokes.cartouche(node.shape, box, secret=node.secret),
                svg.lines_of_text(names, (x, y - above), _NAME, font_weight="600", fill=ink),
                svg.lines_of_text(roles, (x, y + below), _ROLE, fill=ink),
                svg.link(node.anchor, node.name, box.corners),
            ]
        return "".join(parts)
