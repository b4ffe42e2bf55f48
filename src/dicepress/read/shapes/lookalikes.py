"""Tests for numbered tables and lists that are not rolled: levels, scores, steps, amounts and chances."""

import re
from collections.abc import Sequence
from itertools import pairwise

from dicepress.model.document import Node
from dicepress.read.shapes.draft import Draft
from dicepress.read.shapes.labels import ends_of, label_ranges
from dicepress.read.shapes.rule import Passage
from dicepress.read.shapes.surroundings import Surroundings
from dicepress.read.shapes.words import says_order, says_steps, speaks_of_rolling

_FIGURE = re.compile(r"[-+−–]?\d+(?:[,. ]\d{3})*")
_SIGN = re.compile(r"[A-Z]?[\W\d]*")
_SCORE_BANDS = {(6, 8), (9, 12), (13, 15)}
_FEWEST_LEVELS = 5
_SHARE_OF_FIGURES = 0.8
"""A column is one of figures if this much of it is."""
_LONGEST_UNIT = 5
_LONGEST_AVERAGE_RESULT = 250


def results_are_figures(draft: Draft) -> bool:
    """Whether the results are bare numbers, as in a table of costs or bonuses, or a matrix of signs."""
    firsts = [entry.results[0].text for entry in draft.entries if entry.results]
    if sum(not any(map(str.isalpha, text)) and text != "" for text in firsts) > _SHARE_OF_FIGURES * len(
        firsts
    ):
        return True
    cells = (cell.text for entry in draft.entries for cell in entry.results)
    return len(draft.columns) > 2 and all(map(_SIGN.fullmatch, cells))


def rising_columns(draft: Draft) -> int:
    """How many columns grow from row to row, as experience, bonuses and hit dice do with levels."""
    if len(draft.entries) < _FEWEST_LEVELS or not all(entry.label.isdecimal() for entry in draft.entries):
        return 0
    columns = zip(*(entry.results for entry in draft.entries), strict=False)
    return sum(rises([cell.text for cell in column]) for column in columns)


def rises(texts: list[str]) -> bool:
    """Whether they are figures that grow. A unit or a die may follow, but `3 wolves` is a result."""
    figures = [
        found for text in texts if (found := _FIGURE.match(text)) and len(text) - found.end() <= _LONGEST_UNIT
    ]
    sizes = [int(re.sub(r"\D", "", each[0])[:18]) * (-1 if each[0][0] in "-−–" else 1) for each in figures]
    return len(sizes) >= _SHARE_OF_FIGURES * len(texts) and len(set(sizes)) > 2 and sizes == sorted(sizes)


def counts_hit_dice(draft: Draft) -> bool:
    """Whether a column holds `2d8` in row 2, `3d8` in row 3 and `4d8` in row 4."""
    return len(draft.entries) > 3 and all(
        any(re.match(rf"{level}[^\W\d]\d+\W*\d*$", cell.text) for cell in entry.results)
        for level, entry in enumerate(draft.entries[1:4], 2)
    )


def sign_of_sequence(draft: Draft, around: Surroundings) -> Passage | None:
    """The words or links which show that it is read from first to last, if there are any."""
    for passage in (*around.titles, around.lead):
        if says_steps(passage.text):
            return passage
    if says_order(draft.columns):
        return Passage(" | ".join(draft.columns), "the headers", draft.line)
    return Passage(place="its links to places in this file", line=draft.line) if is_outline(draft) else None


def is_outline(draft: Draft) -> bool:
    """Whether most items link to places in the same page, as a table of contents does."""
    nodes = [entry.results[0].node for entry in draft.entries if entry.results]
    linked = sum(
        any(part.attrs.get("href", "").startswith("#") for part in node.walk()) for node in nodes if node
    )
    return linked * 2 > len(nodes)


def has_long_items(draft: Draft) -> bool:
    """Whether a list's items are long, or hold paragraphs or lists of their own, as steps do."""
    nodes = [entry.results[0].node for entry in draft.entries]
    length = sum(len(entry.results[0].text) for entry in draft.entries)
    return any(_holds_blocks(node) for node in nodes if node) or length >= _LONGEST_AVERAGE_RESULT * len(
        nodes
    )


def _holds_blocks(item: Node) -> bool:
    tags = [part.tag for part in item.nodes()]
    return tags.count("p") > 1 or not {"ul", "ol", "pre"}.isdisjoint(tags)


def rows_that_say_roll(draft: Draft) -> int:
    """How many rows tell the reader to roll, as steps do. The last is left out: it may say "roll twice"."""
    return sum(speaks_of_rolling(cell.text) for entry in draft.entries[:-1] for cell in entry.results[:1])


def are_scores(labels: Sequence[str]) -> bool:
    """The bands in which old games give the bonuses for a score of 3 to 18."""
    return {ends_of([label]) for label in labels} >= _SCORE_BANDS


def are_widening(labels: Sequence[str]) -> bool:
    """Such as `1`, `2-10`, `11-50`, `51-200`: sizes or distances."""
    widths = [ends[1] - ends[0] for label in labels if (ends := ends_of([label]))]
    return len(widths) > 3 and all(before < after for before, after in pairwise(widths))


def are_modifiers(labels: Sequence[str]) -> bool:
    """Such as `-2`, `+1`, `+2`. With a row for 0, they may be the results of Fudge dice."""
    signed = all(label[:1] in "+-−–" and label[1:].isdecimal() for label in labels)
    return signed and any(label.startswith("+") for label in labels)


def are_amounts(labels: Sequence[str]) -> bool:
    """Such as `1-4` goblins and `2-8` wolves: most rows overlap the one before by more than a slip."""
    pairs = [ranges[0] for label in dict.fromkeys(labels) if (ranges := label_ranges(label))]
    closed = [(low, high) for low, high in pairs if low is not None and high is not None]
    shared = sum(min(one[1], other[1]) > max(one[0], other[0]) for one, other in pairwise(closed))
    return shared > 1 and shared * 2 >= len(closed)


def are_chances(labels: Sequence[str]) -> bool:
    """Such as `1`, `1-2`, `1-3`: what each row needs on the die, and not which row comes up."""
    pairs = [ranges[0] for label in labels if (ranges := label_ranges(label))]
    lows, highs = {low for low, _ in pairs}, {high for _, high in pairs}
    return len(set(pairs)) > 2 and None not in lows | highs and min(len(lows), len(highs)) == 1
