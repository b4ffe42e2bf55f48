"""The rules that reject a candidate: before any die is tried, against a proposed die, or for want of one."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from dicepress.read.shapes import lookalikes
from dicepress.read.shapes.candidate import Candidate, Kind
from dicepress.read.shapes.die_rules import header, prose, rows, titles
from dicepress.read.shapes.naming_dice import heads_rolls
from dicepress.read.shapes.options import die_option_fault, impossible_header_fault
from dicepress.read.shapes.rule import HEADER, Passage, Rule
from dicepress.read.shapes.words import says_value

Test = Callable[[Candidate], Passage | None]


@dataclass(frozen=True)
class RejectionRule(Rule):
    test: Test
    """Gives the evidence if the rule applies."""
    kinds: Collection[Kind] = tuple(Kind)


def _citing_rows(applies: Callable[[Candidate], object]) -> Test:
    return lambda candidate: candidate.draft.cite_rows() if applies(candidate) else None


def _citing_header(applies: Callable[[Candidate], object]) -> Test:
    return lambda candidate: candidate.header if applies(candidate) else None


def _is_rolled_score(candidate: Candidate) -> bool:
    """A header such as "Score" means the die's, if the sentence above says to roll one."""
    return (
        says_value(candidate.draft.header)
        and prose.says_to_roll_dice(candidate.around.lead)
        and not lookalikes.are_scores(candidate.labels)
        and not lookalikes.results_are_figures(candidate.draft)
    )


def _header_of_unread_rolls(candidate: Candidate) -> Passage | None:
    columns = candidate.draft.columns
    header = next(filter(heads_rolls, columns), "") if len(columns) > 1 else ""
    return Passage(header, HEADER, candidate.draft.line) if header else None


def _nearest_with_dice(candidate: Candidate) -> Passage | None:
    around = candidate.around
    above = [sentence for paragraph in around.prose for sentence in paragraph.sentences()]
    return next((each for each in (candidate.header, *around.titles, *reversed(above)) if each.dice), None)


_NO_DIE_HEADER = (Kind.ROLL_HEADER, Kind.SCALE_HEADER, Kind.BLANK_HEADER, Kind.UNKNOWN_HEADER)
_NUMBERED = (Kind.DIE_HEADER, *_NO_DIE_HEADER)

BAD_DICE_OPTION = RejectionRule(
    "bad-dice-option",
    'Its "dice" option is not dice that can be rolled.',
    _citing_rows(die_option_fault),
    [Kind.DICE_OPTION],
)
IMPOSSIBLE_DIE = RejectionRule(
    "impossible-die",
    "The header names a die that cannot be rolled.",
    _citing_header(impossible_header_fault),
    [Kind.NO_NUMBERS, *_NUMBERED],
)

BEFORE_ANY_DIE = (
    BAD_DICE_OPTION,
    IMPOSSIBLE_DIE,
    RejectionRule(
        "modifiers",
        "The numbers are modifiers, such as -1 and +2.",
        _citing_rows(lambda each: lookalikes.are_modifiers(each.labels)),
        _NUMBERED,
    ),
    RejectionRule(
        "chances",
        "The ranges share one end, so they are each row's chance and do not choose a row.",
        _citing_rows(lambda each: lookalikes.are_chances(each.labels)),
        _NUMBERED,
    ),
    RejectionRule(
        "bonus-die",
        "The die in the header is a bonus that is added to something else.",
        _citing_header(lambda each: each.draft.header.startswith("+")),
        [Kind.DIE_HEADER],
    ),
    RejectionRule(
        "amounts",
        "Most ranges overlap, so they are amounts, as in 1-4 goblins and 2-8 wolves.",
        _citing_rows(lambda each: lookalikes.are_amounts(each.labels)),
        _NO_DIE_HEADER,
    ),
    RejectionRule(
        "scale-header",
        "The header says that the numbers are a scale, such as levels, scores or prices.",
        _citing_header(lambda each: not _is_rolled_score(each)),
        [Kind.SCALE_HEADER],
    ),
    RejectionRule(
        "hit-dice",
        "A column of hit dice grows with the numbers, so they are levels.",
        _citing_rows(lambda each: len(each.draft.columns) > 1 and lookalikes.counts_hit_dice(each.draft)),
        [Kind.BLANK_HEADER, Kind.UNKNOWN_HEADER],
    ),
)
"""If one of these applies, no die is looked for."""

# Each of these overrules the rules in `die_rules` that list it under `unless`.
FIGURES = RejectionRule(
    "figures",
    "The results are bare figures, as in a table of costs or bonuses.",
    _citing_rows(lambda each: lookalikes.results_are_figures(each.draft)),
)
RISING_COLUMN = RejectionRule(
    "rising-column",
    "A column of figures grows with the numbers, so they seem to be levels.",
    _citing_rows(lambda each: lookalikes.rising_columns(each.draft)),
)
RISING_COLUMNS = RejectionRule(
    "rising-columns",
    "Several columns of figures grow with the numbers, so they are levels.",
    _citing_rows(lambda each: lookalikes.rising_columns(each.draft) > 1),
)
ABILITY_SCORES = RejectionRule(
    "ability-scores",
    "The ranges are the usual bands of an ability score from 3 to 18.",
    _citing_rows(lambda each: lookalikes.are_scores(each.labels)),
)
WIDENING = RejectionRule(
    "widening-ranges",
    "Each range is wider than the last, as sizes and distances are.",
    _citing_rows(lambda each: lookalikes.are_widening(each.labels)),
)
SEQUENCE = RejectionRule(
    "sequence",
    "It seems to be read from first to last, like steps, rules or contents.",
    lambda each: lookalikes.sign_of_sequence(each.draft, each.around),
)
STEPS_THAT_ROLL = RejectionRule(
    "steps-that-roll",
    "Its items tell the reader to roll, so they seem to be steps.",
    _citing_rows(lambda each: each.is_numbered_list and lookalikes.rows_that_say_roll(each.draft)),
)
ROWS_THAT_ROLL = RejectionRule(
    "rows-that-roll",
    "Its rows tell the reader to roll, so they seem to be steps.",
    _citing_rows(lambda each: lookalikes.rows_that_say_roll(each.draft)),
)
STEPS_BELOW_DIE = RejectionRule(
    "steps-below-die",
    "The list seems to be steps, so the die above it is for something else.",
    prose.sign_of_steps,
)
STEPS_OF_ROLL = RejectionRule(
    "steps-of-roll",
    "The title names a roll with a modifier, and the list below its prose seems to explain it.",
    titles.title_explained_by_steps,
)
STEPS_OF_CAPTION_ROLL = RejectionRule(
    STEPS_OF_ROLL.name, STEPS_OF_ROLL.explanation, titles.caption_explained_by_steps
)
TIER = RejectionRule(
    "tier", "The header seems to be a name, such as tier T4, and not a die.", _citing_header(header.is_a_name)
)
TARGETS = RejectionRule(
    "targets",
    "The rows are a few single numbers of a large die, such as targets to beat.",
    _citing_rows(header.are_targets),
)
SCALE_UNDER_DIE = RejectionRule(
    "scale-under-die",
    "The rows cover little of the header's die, and seem to be a scale.",
    _citing_header(header.is_a_scale),
)
SCALE_UNDER_ROLL = RejectionRule(
    "scale-under-roll",
    "The results are percentages, or bare figures beside no usual die.",
    _citing_rows(rows.is_a_scale),
)
FEW_ROWS = RejectionRule(
    "few-rows", "No die is named, and so few rows may fill one by chance.", _citing_rows(rows.are_too_few)
)
NO_RESULTS = RejectionRule(
    "no-results",
    "Its rows have no results.",
    _citing_rows(lambda each: not any(cell.text for entry in each.draft.entries for cell in entry.results)),
)
UNROLLED_BULLETS = RejectionRule(
    "unrolled-bullets",
    "Nothing speaks of rolling, so the bullets' numbers may be years or ages.",
    _citing_rows(rows.are_unrolled_bullets),
)

UNREADABLE_ROLLS = RejectionRule(
    "unreadable-rolls",
    "A column is headed like rolls, but its cells are not numbers or ranges that cover a die.",
    _header_of_unread_rolls,
    [Kind.NO_NUMBERS],
)

WITH_NO_DIE = (
    UNREADABLE_ROLLS,
    RejectionRule(
        "row-count",
        "The rows have no numbers, and no die in its header or title has one face for each.",
        lambda each: _nearest_with_dice(each) or each.draft.cite_rows(),
        [Kind.NO_NUMBERS],
    ),
    RejectionRule(
        "die-not-its-own",
        "A die is named nearby, but the rows do not fit it, or it seems to be for something else.",
        _nearest_with_dice,
    ),
    RejectionRule(
        "plain-list",
        "It is a numbered list, and nothing near it names a die.",
        _citing_rows(lambda each: each.is_numbered_list),
    ),
    RejectionRule(
        "unknown-header",
        'No die is named, and the header is not a word that is known to mean "roll".',
        lambda each: each.header,
        [Kind.UNKNOWN_HEADER],
    ),
    RejectionRule(
        "no-die",
        "No die is named, and the numbers do not fill a usual one.",
        lambda each: each.draft.cite_rows(),
    ),
)
"""If no rule proposes a die, the first of these that applies says why."""

# These reject a block before it is a candidate.
DICE_NONE = Rule("dice-none", "An option says that it is not rolled.")
NO_ROWS = Rule("no-rows", "It has no row with a result.")
