"""The rules that choose a table's die. The nearer a die is named, the less well the rows need fit it.

The first rule that proposes a die, and that nothing in its `unless` overrules, decides.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial

from dicepress.read.shapes import options, rejections
from dicepress.read.shapes.candidate import Candidate, Choice, Kind
from dicepress.read.shapes.die_rules import (
    header,
    prose,
    rows,
    second_die,
    titles,
    unknown_header,
    unnumbered,
)
from dicepress.read.shapes.rejections import RejectionRule
from dicepress.read.shapes.rule import Rule


@dataclass(frozen=True)
class DieRule(Rule):
    propose: Callable[[Candidate], Choice | None]
    kinds: Collection[Kind]
    unless: Collection[RejectionRule] = ()


_ROLL_OR_BLANK = (Kind.ROLL_HEADER, Kind.BLANK_HEADER)
_NOT_A_PLAIN_TABLE = (
    rejections.NO_RESULTS,
    rejections.FIGURES,
    rejections.RISING_COLUMNS,
    rejections.FEW_ROWS,
)
_LEVELS = (rejections.FIGURES, rejections.RISING_COLUMN, rejections.ABILITY_SCORES)


def _title_rules(
    place: Callable[[titles.TitleReading, Candidate], Choice | None], unless: RejectionRule
) -> Iterator[DieRule]:
    """These are all tried on the caption, and then on the heading."""
    for name, explanation, reading in (
        ("title", "Its title names a die that the rows fit exactly.", titles.exact),
        (
            "title-pool",
            "Its title names several dice, and the rows show that they are not added up.",
            titles.pool,
        ),
        ("title-counts-list", "Its title names a die with one result for each item.", titles.counts_list),
        ("title-modified", "Its title names a die, and something is added to the roll.", titles.modified),
        ("title-near", "Its title names a die that the rows nearly fit.", titles.near),
        ("title-wrong-die", "Its title names a die, though the rows fill another.", titles.wrong_die),
        (
            "title-unfinished",
            "Its title names a die, though the rows cover only part of it.",
            titles.unfinished,
        ),
    ):
        yield DieRule(name, explanation, partial(place, reading), _ROLL_OR_BLANK, [unless])


DIE_RULES = (
    DieRule("option", "An option names the die.", options.option_die, [Kind.DICE_OPTION]),
    # Rows with no numbers.
    DieRule(
        "title-counts-rows",
        "Its header or title names a die with one result for each row.",
        unnumbered.in_title,
        [Kind.NO_NUMBERS],
    ),
    DieRule(
        "prose-counts-rows",
        "The sentence above says to roll a die with one result for each row.",
        unnumbered.in_prose,
        [Kind.NO_NUMBERS],
        unless=[rejections.ROWS_THAT_ROLL],
    ),
    # A die in the header.
    DieRule("header", "The header names a die that the rows fit exactly.", header.exact, [Kind.DIE_HEADER]),
    DieRule(
        "header-pool",
        "The header names several dice, and the rows show that they are not added up.",
        header.pool,
        [Kind.DIE_HEADER],
    ),
    DieRule(
        "header-word-rows",
        "The header names a die, and rows labelled with words take its missing rolls.",
        header.with_words,
        [Kind.DIE_HEADER],
    ),
    DieRule(
        "header-thresholds",
        "The header names a die, and each row is a number to reach on it.",
        header.thresholds,
        [Kind.DIE_HEADER],
        unless=[rejections.TIER],
    ),
    DieRule(
        "header-modified",
        "The header names a die with a modifier, or a choice of dice, so rows past its reach are meant.",
        header.modified,
        [Kind.DIE_HEADER],
        unless=[rejections.TIER, rejections.TARGETS],
    ),
    DieRule(
        "header-inexact",
        "The header names a die, though the rows do not fit it exactly.",
        header.inexact,
        [Kind.DIE_HEADER],
        unless=[rejections.TIER, rejections.TARGETS, rejections.SCALE_UNDER_DIE],
    ),
    # A header that is blank or means "roll", and a die named further and further away.
    *_title_rules(titles.in_caption, unless=rejections.STEPS_OF_CAPTION_ROLL),
    *_title_rules(titles.in_heading, unless=rejections.STEPS_OF_ROLL),
    DieRule(
        "section",
        "The heading of its section names a die that the rows fit exactly.",
        titles.section_exact,
        _ROLL_OR_BLANK,
        unless=[rejections.STEPS_OF_ROLL],
    ),
    DieRule(
        "section-near",
        "The heading of its section names a die that the rows nearly fit.",
        titles.section_near,
        _ROLL_OR_BLANK,
    ),
    DieRule(
        "prose",
        "The text above names a die that the rows fit exactly.",
        prose.exact,
        [*_ROLL_OR_BLANK, Kind.SCALE_HEADER],
        unless=[rejections.STEPS_BELOW_DIE],
    ),
    DieRule(
        "prose-near",
        "The text above names a die that the rows nearly fit, or fit with a modifier.",
        prose.near,
        [*_ROLL_OR_BLANK, Kind.SCALE_HEADER],
        unless=[rejections.STEPS_BELOW_DIE],
    ),
    DieRule(
        "results-header",
        "The header of the results names a die that the rows fit exactly.",
        prose.in_results_header,
        _ROLL_OR_BLANK,
    ),
    DieRule(
        "caption-below",
        "A short line below names a die that the rows fit exactly.",
        prose.in_caption_below,
        _ROLL_OR_BLANK,
    ),
    DieRule(
        "rolled-rows",
        "Its header or layout shows that it is rolled, so the die is that of its numbers.",
        rows.under_roll_header,
        [Kind.ROLL_HEADER],
        unless=[rejections.SCALE_UNDER_ROLL],
    ),
    DieRule(
        "usual-ranges",
        "No die is named, but the rows are numbered as only a die's results are.",
        rows.ranges_of_usual_die,
        [Kind.BLANK_HEADER],
        unless=[*_NOT_A_PLAIN_TABLE, rejections.UNROLLED_BULLETS],
    ),
    DieRule(
        "usual-faces",
        "No die is named, but there is a row for each face of a usual one.",
        rows.faces_of_usual_die,
        [Kind.BLANK_HEADER],
        unless=[*_NOT_A_PLAIN_TABLE, rejections.SEQUENCE],
    ),
    # A header that may mean "roll" or "level".
    DieRule(
        "unknown-header-title",
        "Its title names a die that the rows fit exactly.",
        unknown_header.in_title,
        [Kind.UNKNOWN_HEADER],
        unless=[rejections.FIGURES, rejections.RISING_COLUMNS],
    ),
    DieRule(
        "unknown-header-prose",
        "The paragraph above names a die that the rows fit exactly.",
        unknown_header.in_prose,
        [Kind.UNKNOWN_HEADER],
        unless=_LEVELS,
    ),
    DieRule(
        "unknown-header-near",
        "Its title or the paragraph above names a die that the rows nearly fit.",
        unknown_header.near,
        [Kind.UNKNOWN_HEADER],
        unless=_LEVELS,
    ),
    DieRule(
        "unknown-header-digits",
        "No die is named, but the numbers are the digits of a d66, a d666 or a d100.",
        unknown_header.digits,
        [Kind.UNKNOWN_HEADER],
        unless=_LEVELS,
    ),
    DieRule(
        "unknown-header-spelt",
        "The header is spelt like a die, and the rows fill one.",
        unknown_header.spelt_as_die,
        [Kind.UNKNOWN_HEADER],
        unless=_LEVELS,
    ),
    DieRule(
        "unknown-header-ranges",
        "No die is named, but the rows fill one in a way that levels seldom do.",
        unknown_header.distinctive,
        [Kind.UNKNOWN_HEADER],
        unless=[*_LEVELS, rejections.WIDENING],
    ),
    # Words alone.
    DieRule(
        "called-random",
        'The words above say "random" or "roll:", and the rows fill a usual die.',
        rows.called_random,
        [*_ROLL_OR_BLANK, Kind.UNKNOWN_HEADER],
        unless=[
            rejections.FIGURES,
            rejections.RISING_COLUMN,
            rejections.SEQUENCE,
            rejections.STEPS_THAT_ROLL,
        ],
    ),
)

SECOND_DIE_RULES = (
    DieRule(
        "second-option", "An option names the second die.", options.option_second_die, [Kind.DICE_OPTION]
    ),
    DieRule("second-header", "A header names the second die.", second_die.in_header, tuple(Kind)),
    DieRule(
        "second-rows",
        "No header names the second die, so it is that of its numbers.",
        second_die.of_rows,
        tuple(Kind),
    ),
)
