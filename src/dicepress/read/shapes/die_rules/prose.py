"""A die named in the prose above a table, or elsewhere beside it. Such a die is only a guess."""

from itertools import pairwise

from dicepress.read.shapes.candidate import Candidate, Choice
from dicepress.read.shapes.die_fit import USUAL, Die, exact_die
from dicepress.read.shapes.lookalikes import rows_that_say_roll, sign_of_sequence
from dicepress.read.shapes.modifiers import with_modifier
from dicepress.read.shapes.naming_dice import Named, named_dice
from dicepress.read.shapes.rule import Passage
from dicepress.read.shapes.surroundings import LONGEST_CAPTION
from dicepress.read.shapes.words import says_roll, says_scale, says_steps, speaks_of_rolling

_PARAGRAPHS_SEARCHED = 3
_LAST_CHARACTERS = 25
"""A die this near the end of the prose is named for the table."""
_FEWEST_ROWS_FOR_CLOSE_FIT = 7


def exact(candidate: Candidate) -> Choice | None:
    for named, sentence in _dice_above(candidate):
        if die := exact_die([named], candidate.labels, guessed=True):
            return Choice(die, sentence)
    return None


def near(candidate: Candidate) -> Choice | None:
    for named, sentence in _dice_above(candidate):
        fit = candidate.fit(named.dice)
        die = with_modifier(Die(named.dice, guessed=True, modified=named.modified), candidate)
        if die.modified and fit.half and not candidate.is_numbered_list:
            return Choice(die, sentence)
        if fit.near or (fit.close and _is_named_for_the_table(named, candidate)):
            return Choice(Die(named.dice, guessed=True), sentence)
    return None


def in_results_header(candidate: Candidate) -> Choice | None:
    header = Passage("".join(candidate.draft.columns[:1]), "the results' header", candidate.draft.line)
    die = exact_die(header.dice, candidate.labels, guessed=True)
    return Choice(die, header) if die else None


def in_caption_below(candidate: Candidate) -> Choice | None:
    below = candidate.around.below
    if len(below.text) >= LONGEST_CAPTION or candidate.is_numbered_list:
        return None
    die = exact_die(below.dice, candidate.labels, guessed=True)
    return Choice(die, below) if die else None


def says_to_roll_dice(sentence: Passage) -> bool:
    return speaks_of_rolling(sentence.text) and bool(sentence.dice)


def says_to_roll_below(sentence: Passage) -> bool:
    """Such as "Roll or choose:"."""
    return speaks_of_rolling(sentence.text) and sentence.ends_in_colon()


def is_a_measure(sentence: str) -> bool:
    """Whether its dice measure something, as in `Hit die: d10` or `d4 damage`."""
    followed = [says_scale(after) for word, after in pairwise([*sentence.split(), ""]) if named_dice(word)]
    return (is_a_statistic(sentence) and says_scale(sentence)) or (bool(followed) and all(followed))


def is_a_statistic(sentence: str) -> bool:
    """`Hit die: d10` is about a class, and not about the table below."""
    label, colon, value = sentence.partition(":")
    return bool(colon and named_dice(value.strip().partition(" ")[0])) and not says_roll(label)


def sign_of_steps(candidate: Candidate) -> Passage | None:
    """A die in the sentence that leads to a list is the list's own, unless that sentence speaks of steps."""
    if not candidate.is_numbered_list:
        return None
    draft, around, lead = candidate.draft, candidate.around, candidate.around.lead
    if lead.dice:
        introduced = speaks_of_rolling(lead.text) or (lead.ends_in_colon() and not says_steps(lead.text))
        return None if introduced else sign_of_sequence(draft, around)
    if rows_that_say_roll(draft) and not any(speaks_of_rolling(each.text) for each in around.prose):
        return draft.cite_rows()
    return sign_of_sequence(draft, around)


def _dice_above(candidate: Candidate) -> list[tuple[Named, Passage]]:
    """Each die that may be the table's, with its sentence, from the nearest."""
    around = candidate.around
    sentences = [each for paragraph in around.prose[-_PARAGRAPHS_SEARCHED:] for each in paragraph.sentences()]
    sentences = [each for each in sentences if each.dice and not is_a_measure(each.text)]
    if candidate.is_numbered_list:
        sentences = [each for each in sentences if each == around.lead or speaks_of_rolling(each.text)]
    return [(named, sentence) for sentence in sentences for named in sentence.dice][::-1]


def _is_named_for_the_table(named: Named, candidate: Candidate) -> bool:
    """Whether the prose ends with this die, and many rows call for no usual one of their own."""
    last = named_dice(candidate.around.prose[-1].text[-_LAST_CHARACTERS:])
    many = len(candidate.labels) >= _FEWEST_ROWS_FOR_CLOSE_FIT
    return many and any(named.dice == each.dice for each in last) and candidate.rows_dice not in USUAL
