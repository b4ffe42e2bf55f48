"""Finds the dice that a sentence mentions, so that they can be rolled."""

import re
from collections.abc import Iterator

from dicepress.dice import is_dice
from dicepress.model.nodes import Child, element

_POOL = r"\d*[dD](?:\d+|%|F)(?:!(?=k|[+-]\d))?(?:k[hl]?\d+)?"
_NUMBER = r"\d{1,3}(?:,\d{3})+|\d+"
# A spaced dash parts a sentence more often than it subtracts, so a minus must touch both sides.
_SIGN = r"[ \u00a0]?[+×*x][ \u00a0]?|[-−]|[ \u00a0]−[ \u00a0]"
_TERM = rf"(?:{_SIGN})(?:{_POOL}|(?:{_NUMBER})(?![\d%]|[.,]\d|[dD]\d))"
_DICE = re.compile(rf"(?<![\w#@$])(?<!\d[.,]){_POOL}(?:{_TERM})*(?=\W|$|(?:[cspeg]p|ft|hp|HP|m)\b)")
_MAY_HOLD_DICE = re.compile(r"[dD][\d%F]")
_RANGE = re.compile(r"(?<=\d)-(?=\d*[dD])")
_LETTERS = {"de": "w", "cs": "k", "sk": "k", "pl": "k", "hu": "k", "fi": "n", "ru": "кд", "uk": "кд"}
_LETTERS |= dict.fromkeys(("sv", "da", "no", "nb", "nn"), "t")
_OWN_LETTER = {
    language: re.compile(rf"(?<![^\W\d])[{letters}](?=[\d%])", re.I) for language, letters in _LETTERS.items()
}
"""What stands for "d" in each language. In another, "W6" is more likely a room."""


def with_dice(text: str, language: str = "en") -> Iterator[Child]:
    """The text, with each dice expression in a `span.dice`."""
    position, letter = 0, _OWN_LETTER.get(language)
    with_letter_d = letter.sub("d", text) if letter else text
    for found in _DICE.finditer(with_letter_d) if _MAY_HOLD_DICE.search(with_letter_d) else ():
        for part in _parts(found):
            notation = re.sub(r"[\s,]", "", part[0])
            # "D4" is more often a room or a square than a die, unless it is one of the usual set.
            is_label = re.fullmatch(
                r"D(?!(?:4|6|8|10|12|20|66|100|%)$).*|[dD]1", re.split("[-+x×*]", notation)[0]
            )
            if not is_label and is_dice(notation):
                yield text[position : part.start()]
                yield element("span", "dice", text[part.start() : part.end()], data_dice=notation)
                position = part.end()
    yield text[position:]


def _parts(found: re.Match[str]) -> list[re.Match[str]]:
    """ "d4-d12" is a span of sizes, not a subtraction."""
    if not _RANGE.search(found[0]):
        return [found]
    return list(re.compile(_POOL).finditer(found.string, found.start(), found.end()))
