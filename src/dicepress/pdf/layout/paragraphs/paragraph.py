"""Measures a paragraph, and breaks it into lines of given widths."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, pairwise, repeat

from dicepress.pdf.layout.paragraphs.breaker import SHRINK, SLIVER, Breaker, Point, Setting
from dicepress.pdf.layout.paragraphs.content import Content
from dicepress.pdf.layout.paragraphs.opportunities import Break, Opportunities, forced_breaks
from dicepress.pdf.layout.paragraphs.text_style import NO_BREAK_SPACE

_SHORT_WORD = 3.2
"""The width in ems under which a word is too short to make a last line."""
_RUNT = 20_000.0
_WORD_TAIL = 60_000.0
_MOST_LINES_COUNTED = 60
"""A search for an exact number of lines takes time in the square of that number."""
_JUST_TOLERABLE = 4000.0
"""The added cost for each line at which a longer or shorter setting is as bad as we allow."""


class Paragraph:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.widths = list(accumulate(_advances(content), initial=0.0))
        """For each offset, the width of all that comes before it."""
        self._hyphens: dict[int, float] = {}

    @cached_property
    def _opportunities(self) -> Opportunities:
        return Opportunities(self.content)

    @cached_property
    def _usual_breaks(self) -> list[Break]:
        return self._opportunities.usual()

    def longest_line(self, indent: float = 0) -> float:
        """Its width when it breaks only where it must."""
        return self._widest(forced_breaks(self.content.text), indent)

    def longest_word(self, indent: float = 0) -> float:
        """Its width when it breaks wherever it may without a hyphen."""
        return self._widest([each for each in self._usual_breaks if not each.adds_hyphen], indent)

    def _widest(self, breaks: list[Break], indent: float) -> float:
        lines = [self.widths[after.end] - self.widths[before.start] for before, after in pairwise(breaks)]
        return max(0, lines[0] + indent, *lines[1:])

    def breaks_from(self, offset: int, narrowest: float) -> list[Break]:
        """Where its lines may end, after a first break that stands for its start at that offset."""
        widths, usual = self.widths, self._usual_breaks
        breaks = [usual[0] if offset <= usual[0].start else Break(offset, offset)]
        for each in usual[1:]:
            if each.start > offset or each is usual[-1]:
                hyphen = self._hyphen(each) if each.adds_hyphen else 0
                if widths[each.end] - widths[breaks[-1].start] + hyphen > narrowest + SLIVER:
                    breaks += self._opportunities.last_resorts(breaks[-1].start, each.end)
                breaks.append(each)
        return breaks

    def points(self, breaks: list[Break]) -> list[Point]:
        text, widths, style = self.content.text, self.widths, self.content.style
        letter = 0.0 if self.content.is_bidirectional else style.letter_stretch
        space = letter + style.space_stretch
        each_stretch = map({" ": space, NO_BREAK_SPACE: space}.get, text, repeat(letter))
        stretch = list(accumulate(each_stretch, initial=0.0))
        points = []
        for index, each in enumerate(breaks):
            end, start, is_hyphen = each.end, each.start, each.adds_hyphen
            width = widths[end] + self._hyphen(each) if is_hyphen else widths[end]
            points.append(
                Point(
                    width,
                    stretch[end],
                    widths[start],
                    stretch[start],
                    each.penalty,
                    is_hyphen,
                    each.is_forced,
                )
            )
            if each.is_forced:
                self._penalise_runts(breaks, points, index)
        return points

    def _hyphen(self, place: Break) -> float:
        """The width of the hyphen that a break there adds."""
        if place.end not in self._hyphens:
            leaf = self.content.leaf_at(place.end - 1)
            self._hyphens[place.end] = leaf.measurer.measure(leaf.style.hyphen)[0]
        return self._hyphens[place.end]

    def _penalise_runts(self, breaks: list[Break], points: list[Point], last: int) -> None:
        """Makes it dear to leave one short word, or the tail of a word, for the line that ends at `last`."""
        text, end = self.content.text, breaks[last].end
        for index in range(last - 1, 0, -1):
            start, point = breaks[index].start, points[index]
            is_short = self.widths[end] - self.widths[start] < _SHORT_WORD * self.content.style.size
            if point.is_forced or not (is_short or text.find(" ", start, end) < 0):
                return
            point.penalty += _WORD_TAIL if point.is_hyphen else _RUNT if is_short else 0


def _advances(content: Content) -> list[float]:
    """The width of each character, with the margins, borders and padding that lie beside it."""
    text, advances = content.text, []
    for leaf in content.leaves:
        if leaf.atom_width is not None:
            advances.append(leaf.atom_width)
        elif leaf.text:
            advances += leaf.measurer.advances(text[leaf.start : leaf.end].replace("\n", " "))
    for span in content.spans:
        if (span.left or span.right) and text:
            before, after = (span.right, span.left) if content.is_rtl else (span.left, span.right)
            last = span.start + len(text[span.start : span.end].rstrip(" \n")) - 1
            first = min(span.start, len(text) - 1)
            advances[first] += before
            advances[max(first, last)] += after
    return advances


class Breaking:
    """One paragraph's best breaks for one list of line widths, and those for a line more or fewer."""

    def __init__(self, breaks: Sequence[Break], breaker: Breaker) -> None:
        self._breaks, self._breaker = breaks, breaker
        self._best = breaker.best()
        self._others: dict[int, Setting | None] = {0: self._best}

    def chosen(self, extra_lines: int = 0) -> list[Break]:
        """The paragraph's start, and the end of each line. A length that cannot be had gives the best."""
        setting = self._other(extra_lines) or self._best
        return [self._breaks[index] for index in (0, *setting.breaks)]

    def other_lengths(self) -> dict[int, float]:
        scale = _JUST_TOLERABLE * len(self._best.breaks)
        found = {extra: setting for extra in (1, -1) if (setting := self._other(extra))}
        return {extra: min(1, max(0, each.cost - self._best.cost) / scale) for extra, each in found.items()}

    def _other(self, extra: int) -> Setting | None:
        if extra not in self._others:
            count = len(self._best.breaks) + extra
            self._others[extra] = self._breaker.with_lines(count, _RUNT) if self._may_take(count) else None
        return self._others[extra]

    def _may_take(self, count: int) -> bool:
        """A quick test, which rules out most lengths without a search."""
        if self._breaker.is_balanced or count > _MOST_LINES_COUNTED:
            return False
        points, rooms = self._breaker.points, self._breaker.rooms
        width, stretch = points[-1].end_width - points[0].start_width, points[-1].end_stretch
        room = [rooms[min(line, len(rooms) - 1)] for line in range(count)]
        spaces_at_breaks = count * self._breaker.em / 2
        if count < len(self._best.breaks):
            return width - spaces_at_breaks - stretch * SHRINK <= sum(room)
        is_plain = self._breaker.is_justified and not any(point.is_forced for point in points[:-1])
        return not is_plain or width + stretch >= sum(room[:-1])
