"""Puts the chosen strips on their page: on the grid, with each column opened to its band's foot."""

from dataclasses import dataclass, field
from itertools import groupby

from dicepress.pdf.layout.pages.art_boxes import placed_boxes
from dicepress.pdf.layout.pages.columns import (
    Column,
    Space,
    lines_to_lose,
    space_before,
    spare_lines,
    top_on_grid,
)
from dicepress.pdf.layout.pages.facing import Shown
from dicepress.pdf.layout.pages.geometry import HAIR, Box, cloned
from dicepress.pdf.layout.pages.search import Way
from dicepress.pdf.layout.pages.slabs import Slab
from dicepress.pdf.layout.pages.text_block import TextBlock

_LENGTHEN_FIRST = 0.4
"""A paragraph that can take another line at less than this cost does so before any space is opened."""


@dataclass
class _Part:
    """The strips of one slab that stand together."""

    slab: Slab
    first: int
    last: int
    space: Space
    extra_space: float = 0
    extra_height: float = 0

    @property
    def height(self) -> float:
        return self.slab.height(self.first, self.last)

    @property
    def stretch(self) -> float:
        return self.slab.stretch(self.first, self.last)

    @property
    def is_whole(self) -> bool:
        return self.first == 0 and self.last == self.slab.last


@dataclass
class _Run:
    """Parts down to the next that is held to the grid, or to the foot."""

    parts: list[_Part] = field(default_factory=list)
    slack: float = 0
    """What its spaces must gain, or lose, to bring that part to the grid."""
    added: float = 0
    """What it gains or loses besides, to level the column."""

    @property
    def stretch(self) -> float:
        return sum(part.space.stretch + part.stretch for part in self.parts)

    @property
    def shrink(self) -> float:
        return sum(part.space.shrink for part in self.parts)

    @property
    def squeeze(self) -> float:
        return sum(part.stretch * part.slab.squeeze_per_stretch for part in self.parts)

    def share_out(self) -> None:
        """Spaces take the slack. Tables' rows share only in what is added."""
        parts = self.parts
        if (loss := -self.slack - self.added) > 0:
            from_spaces, shrink, squeeze = min(loss, self.shrink), self.shrink or 1, self.squeeze or 1
            for part in parts:
                part.extra_space = -from_spaces * part.space.shrink / shrink
                part.extra_height = (
                    (from_spaces - loss) * part.stretch * part.slab.squeeze_per_stretch / squeeze
                )
            return
        of_spaces, of_rows = sum(part.space.stretch for part in parts), sum(part.stretch for part in parts)
        to_rows = min(of_rows, max(0, self.added) * of_rows / self.stretch, -loss) if of_rows else 0
        to_spaces = -loss - to_rows
        for part in parts:
            part.extra_height = to_rows * part.stretch / of_rows if of_rows else 0
            part.extra_space = to_spaces * part.space.stretch / of_spaces if of_spaces else 0
        if not of_spaces:
            parts[0].extra_space = to_spaces


@dataclass
class Assembled:
    """One page's boxes, placed from the top left of the text block."""

    boxes: list[Box] = field(default_factory=list)
    footnotes: list[Box] = field(default_factory=list)
    margin_notes: list[tuple[float, Slab]] = field(default_factory=list)
    """Each with the height of its text. They are not placed yet."""
    height: float = 0


def assemble(page: Way, text: TextBlock) -> Assembled:
    picture, filling, art = page.shown, page.filling, page.art
    assembled = Assembled(height=art.above + filling.bottom if filling.bands else 0)
    offset = art.above + (picture.room if picture and picture.is_above_text else 0)
    for top, band in filling.bands:
        for number, column in enumerate(band.columns):
            left = 0 if band.is_wide else text.left_of(number)
            _place(_levelled(column, band.height, text), left, offset + top, assembled)
            assembled.footnotes += (note for strip in column.strips() for note in strip.footnotes)
    for strips, x, y in filling.pinned:
        part = _Part(strips[0].slab, strips[0].index, strips[-1].index, Space(0, 0, 0))
        _place([part], x, y, assembled)
        assembled.footnotes += (note for strip in strips for note in strip.footnotes)
        assembled.height = max(assembled.height, y + part.height)
    if picture:
        _place_picture(picture, bool(filling.bands), art.above, text.height, assembled)
    assembled.boxes[:0] = (box for placement in art.placements for box in placed_boxes(placement))
    return assembled


def _place_picture(picture: Shown, has_text: bool, highest: float, room: float, assembled: Assembled) -> None:
    height = picture.slab.whole_height
    if not has_text:
        top = max(0, room - height) / 2
    else:
        top = highest if picture.is_above_text else assembled.height + picture.room - height
    copy = Slab(list(map(cloned, picture.slab.children)), picture.slab.top, picture.slab.bottom)
    at = 0 if picture.is_above_text else len(assembled.boxes)
    assembled.boxes[at:at] = copy.placed(0, 0, 0, top, 0)
    assembled.height = max(assembled.height + picture.room, top + height)


def _place(parts: list[_Part], left: float, top: float, assembled: Assembled) -> None:
    for part in parts:
        top += part.space.height + part.extra_space
        if not part.first:
            assembled.margin_notes += ((top + below, note) for below, note in part.slab.margin_notes)
        height = part.height + part.extra_height
        assembled.boxes += part.slab.placed(part.first, part.last, left, top, part.extra_height)
        top += height


def _levelled(column: Column, foot: float, text: TextBlock) -> list[_Part]:
    parts: list[_Part] = []
    for slab, group in groupby(column.strips(), lambda strip: strip.slab):
        strips = list(group)
        space = space_before(slab, parts[-1].slab.spacing if parts else None)
        parts.append(_Part(slab, strips[0].index, strips[-1].index, space))
    short = foot - column.bottom
    if short < 0:
        runs = _tightened(parts, -short, text)
    else:
        runs = _opened(parts, 0 if column.end[0].forced == "column" else short, text)
    for run in runs:
        if run.parts:
            run.share_out()
    return parts


def _opened(parts: list[_Part], short: float, text: TextBlock) -> list[_Run]:
    while short > text.line - HAIR and _change_paragraph(parts, 1, _LENGTHEN_FIRST):
        short -= text.line
    *held, tail = runs = _runs(parts, text)
    while short > text.line - HAIR and (_add_line(held, tail, text) or _change_paragraph(parts, 1, 1)):
        short -= text.line
    tail.added += max(0, min(short, tail.stretch - tail.added))
    return runs


def _tightened(parts: list[_Part], over: float, text: TextBlock) -> list[_Run]:
    *held, tail = runs = _runs(parts, text)
    while over > tail.shrink + tail.squeeze + HAIR and (
        _change_paragraph(parts, -1, 1) or _take_line(held, text)
    ):
        over -= text.line
    tail.added = -min(over, tail.shrink + tail.squeeze) if over > 0 else min(-over, tail.stretch)
    return runs


def _take_line(held: list[_Run], text: TextBlock) -> bool:
    for run in held:
        if lines_to_lose(run.slack + run.added + run.shrink + run.squeeze, text) > 0:
            run.added -= text.line
            return True
    return False


def _change_paragraph(parts: list[_Part], lines: int, dearest: float) -> bool:
    """Sets the paragraph that shows it least with one line more or fewer, if there is one."""
    able = [part for part in parts if part.is_whole and part.slab.other_lengths.get(lines, 2) <= dearest]
    if able:
        part = min(able, key=lambda part: part.slab.other_lengths[lines])
        part.slab = part.slab.at_length(part.slab, lines)
        part.last = part.slab.last
    return bool(able)


def _runs(parts: list[_Part], text: TextBlock) -> list[_Run]:
    """The last is the one that is not held to the grid, and may be empty."""
    runs, y = [_Run()], 0.0
    for part in parts:
        run = runs[-1]
        run.parts.append(part)
        y += part.space.height
        if (baseline := part.slab.baseline(part.first)) is not None:
            top = top_on_grid(y - sum(each.space.shrink for each in run.parts), baseline, text)
            run.slack, y = top - y, top
            runs.append(_Run())
        y += part.height
    return runs


def _add_line(held: list[_Run], tail: _Run, text: TextBlock) -> bool:
    """Adds a line to the run that has most room for it, if any has."""
    able = [run for run in held if round(run.added / text.line) < spare_lines(run.stretch - run.slack, text)]
    able += [tail] if tail.added + text.line <= tail.stretch else []
    if able:
        min(
            able, key=lambda run: (run.slack / 4 + run.added + text.line) / (run.stretch + HAIR)
        ).added += text.line
    return bool(able)
