"""What belongs together: the cost of a break before each block, and of one within it."""

import re
from itertools import pairwise

from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.blocks import NO_HEADING, Block, break_between, end_of_section
from dicepress.pdf.layout.pages.costs import BreakCost
from dicepress.pdf.layout.pages.cuts import avoidance, is_fifth_edition, is_rolled_or_stats
from dicepress.pdf.layout.pages.geometry import Box
from dicepress.pdf.layout.pages.text_block import TextBlock

_INTRODUCTION_LINES, _INTRODUCTION_UNDER_HEADING_LINES = 6.5, 10.5
_MOST_INTRODUCING_BLOCKS = 3
_SHORT_SECTION_LINES = 10.5
_STATS_WITHIN, _HIT_POINTS_WITHIN = 320, 36
"""A typed stat block gives its figures within so many characters of its heading, and of a line's start."""
_HIT_POINTS = re.compile(r"\b(?:Hit Points|HP|Hit Dice|HD)\W{0,3}\d|\d ?(?:HP|hp|HD)\b")
_OTHER_STAT = re.compile(r"\b(?:Armou?r Class|AC|STR|DEX)\W{0,3}\d|\d (?:STR|DEX|AC|Armou?r)\b")


class Bonds:
    def __init__(self, blocks: list[Block], heights: list[float], text: TextBlock) -> None:
        self._blocks, self._text = blocks, text
        self._lines = [height / text.line for height in heights]
        self.before = [
            costs.FREE,
            *(self._between(*pair) for pair in pairwise(range(len(blocks)))),
            costs.FREE,
        ]
        """By block, and one more for the end."""
        self.within = [costs.FREE] * len(blocks)
        for at, block in enumerate(blocks):
            if is_fifth_edition(block.main):
                continue  # It has its own name, and may be cut.
            if shown := _table_or_stats(block):
                is_bound = is_rolled_or_stats(shown) and not block.has_caption
                cost = costs.AFTER_INTRODUCTION_TO_DICE if is_bound else costs.AFTER_INTRODUCTION
                start = self.introduction_of(at)
                self._bind(start, at, cost * costs.WITHIN_INTRODUCTION, through_last=False)
                if start < at or (at and blocks[at - 1].boxes[-1].element_tag == "p"):
                    self.before[at] = self.before[at].at_least(cost)
            elif block.is_heading and self._opens_stat_block(at):
                self._bind_creature(at)
            elif block.is_heading:
                end = end_of_section(blocks, at)
                if sum(self._lines[at + 1 : end]) <= _SHORT_SECTION_LINES:
                    self._bind(at, end - 1, costs.IN_SHORT_SECTION, through_last=True)

    def _bind_creature(self, heading: int) -> None:
        """A section that is a stat block typed as text, or that holds one in a box, stays on one page."""
        text, end = self._text, end_of_section(self._blocks, heading)
        if sum(self._lines[heading:end]) + (end - heading) / 2 < text.columns * text.height / text.line:
            has_box = any(block.has_class("statblock") for block in self._blocks[heading:end])
            cost = costs.IN_CREATURE_WITH_STAT_BLOCK if has_box else costs.IN_TYPED_STAT_BLOCK
            self._bind(heading, end - 1, cost, through_last=True)

    def keep_on_one_spread(self, section: range) -> None:
        self._bind(section.start, section.stop - 1, costs.IN_SECTION_WITH_FACING_PICTURE, through_last=True)

    def introduction_of(self, at: int) -> int:
        """The first block of the text that introduces this one; itself if there is none."""
        blocks, start = self._blocks, at
        while (
            start
            and at - start < _MOST_INTRODUCING_BLOCKS
            and blocks[start - 1].main.element_tag in ("p", "ul", "hr")
        ):
            start -= 1
        if (
            start
            and blocks[start - 1].is_heading
            and sum(self._lines[start:at]) < _INTRODUCTION_UNDER_HEADING_LINES
        ):
            return start
        is_introduced = start < at and blocks[at - 1].main.element_tag == "p"
        return at - 1 if is_introduced and self._lines[at - 1] < _INTRODUCTION_LINES else at

    def _bind(self, first: int, last: int, cost: BreakCost, *, through_last: bool) -> None:
        for at in range(first, last):
            self.before[at + 1] = self.before[at + 1].at_least(cost)
        for at in range(first, last + through_last):
            self.within[at] = self.within[at].at_least(cost)

    def _between(self, at: int, following: int) -> BreakCost:
        block, after = self._blocks[at], self._blocks[following]
        cost = avoidance(break_between(block, after), costs.AFTER_HEADING)
        if after.is_heading:
            return costs.AFTER_EMPTY_SECTION if after.level <= block.level < NO_HEADING else cost
        if after.has_class("later-part"):
            return cost + costs.BETWEEN_PARTS_OF_TABLE
        if at and self._blocks[at - 1].is_heading and self._lines[at] < 2.5:
            cost += costs.LONE_LINE if self._lines[at] < 1.5 else costs.SOON_AFTER_HEADING
        is_last = following + 1 == len(self._blocks) or self._blocks[following + 1].is_heading
        if is_last and self._lines[following] < 1.5:
            cost += costs.BEFORE_LAST_LINE_OF_SECTION
        if block.main.element_tag == "p":
            if after.main.element_tag != "p" and block.text.endswith(":"):
                return cost.at_least(costs.AFTER_HEADING)
            if block.has_class("labelled") and after.has_class("labelled"):
                return cost + costs.BETWEEN_LABELLED_LINES
            if after.has_class("read-aloud") and self._lines[at] < 2.5:
                return cost + costs.AFTER_INTRODUCTION
        return cost + costs.IN_PARAGRAPH

    def _opens_stat_block(self, at: int) -> bool:
        """Whether the words under this heading give hit points and another figure, with no box."""
        words = ""
        for block in self._blocks[at + 1 : at + 6]:
            if block.is_heading or is_fifth_edition(block.main) or len(words) > _STATS_WITHIN:
                break
            words += "\n" + block.text
        words = words[:_STATS_WITHIN]
        has_hit_points = any(
            _HIT_POINTS.search(line.strip()[:_HIT_POINTS_WITHIN]) for line in words.split("\n")
        )
        return self._blocks[at].level > 1 and has_hit_points and bool(_OTHER_STAT.search(words))


def _table_or_stats(block: Block) -> Box | None:
    """The table, dice list or stat block that is all of the block, within any wrappers."""
    box = block.main
    while not box.is_table_wrapper and not is_rolled_or_stats(box):
        if box.element_tag != "div" or len(box.children) != 1:
            return None
        box = box.children[0]
    return box
