"""Where a line may end within a word, and which words stay together. These rules need only the text."""

import re
from functools import cache, lru_cache
from typing import Any

import pyphen
from weasyprint.text.line_break import get_log_attrs

SOFT_HYPHEN = "\u00ad"

_LETTER = r"[^\W\d_]"
_CAPITAL = "[A-ZÀ-ÖØ-ÞΑ-ΩЀ-Я]"
_TERM = r"(?:\d*[dD](?:\d+|%|F)|\d+(?:[.,]\d+)*[½¼¾]?|[½¼¾])[A-Za-z\d!%]*"
_QUANTITY = re.compile(
    rf"""(?<![A-Za-z\d])
    (?P<label>(?:{_CAPITAL}{{2,4}}:?|(?i:pp?|pg|no|nr|ch|fig|vol|lv|lvl|str|с|стр)\.|[sS]\.|[§№])[ ])?
    [-+−–±×]?{_TERM}(?:[ ]?[-+−–×x*/][ ]?{_TERM}|—{_TERM})*                    # 12, d6 + 2, 2–12
    (?:[ ](?:{_CAPITAL}{{1,4}}s?(?(label)(?!:?[ ][-+−]?\d))             # HP, unless it labels the next number
           |(?!(?:a|an|as|at|by|if|in|is|it|of|on|or|to)\b){_LETTER}{{1,2}}  # gp, km
           |lbs|hrs|mins?|sec|mph|pts|{_LETTER}{{1,3}}\.|[%°€£$])(?!\w))?""",
    re.VERBOSE,
)
_DIGIT = re.compile(r"[\d½¼¾%F](?<![^dD][%F])")
_SPACED_PUNCTUATION = re.compile(r" (?:[»›]|[!?:;–—/](?!\S))|[«‹] ")
_PLAIN_WORD = re.compile(r"""[("'“‘\[]*+[A-Za-zÀ-ӿ\d’']*+[.,;:!?)"'”’\]]*""")
_ADDRESS = re.compile(r"://|www\.|\w[@_\\]\w|\w\.\w\w")
_HYPHENATED = re.compile(r"\w[-‐‑]\w")
_LETTERS = re.compile(rf"(?<!\w){_LETTER}+(?!\w)")
_SHORT_PART = re.compile(r"(?:^|\W)(?:\w?|\d+)[-‐–/]$")


@lru_cache(maxsize=2000)
def kept_together(text: str) -> tuple[tuple[int, int], ...]:
    """The start and end of each quantity, such as "1d6 IP" or "DC 15", and of punctuation with its word."""
    spans = [found.span() for found in _QUANTITY.finditer(text)] if _DIGIT.search(text) else []
    for found in _SPACED_PUNCTUATION.finditer(text):
        spans.append((found.start(), found.end() + 1) if found[0][-1] == " " else found.span())
    return tuple(spans)


@lru_cache(maxsize=50_000)
def unhyphenated_breaks(word: str, language: str) -> tuple[int, ...]:
    """Offsets where Unicode allows a break with no hyphen added: after a dash, or between ideographs."""
    if _PLAIN_WORD.fullmatch(word):
        return ()
    attributes = get_log_attrs(word, language)
    return tuple(
        offset
        for offset in range(1, len(word))
        if attributes[offset].is_line_break
        and word[offset - 1] != SOFT_HYPHEN
        and word[offset] not in "—–"
        and not _SHORT_PART.search(word, max(0, offset - 8), offset)
    )


def letter_boundaries(text: str, language: str) -> list[int]:
    """Offsets at which the text can be cut without parting a letter from its accent."""
    attributes = get_log_attrs(text, language)
    return [offset for offset in range(1, len(text)) if attributes[offset].is_cursor_position]


def soft_hyphens(word: str) -> tuple[int, ...]:
    return tuple(offset + 1 for offset, character in enumerate(word[:-1]) if character == SOFT_HYPHEN)


@lru_cache(maxsize=50_000)
def syllable_breaks(word: str, language: str, limits: tuple[int, int, int]) -> tuple[int, ...]:
    """Offsets where the language's dictionary allows a hyphen. `word` may have punctuation round it."""
    shortest, before, after = limits
    dictionary = _dictionary(language, before, after)
    if dictionary is None or (not word.isalpha() and (_ADDRESS.search(word) or _HYPHENATED.search(word))):
        return ()
    return tuple(
        letters.start() + position
        for letters in _LETTERS.finditer(word)
        if len(letters[0]) >= shortest and (letters[0][1:].islower() or letters[0].isupper())
        for position in dictionary.positions(letters[0])
        if not position.data  # Such a break would change the spelling.
    )


@cache
def _dictionary(language: str, before: int, after: int) -> Any:
    # Pyphen's choice for plain "en" is the British patterns, which allow far fewer breaks.
    known = pyphen.language_fallback("en-US" if language == "en" else language) if language else None
    return pyphen.Pyphen(lang=known, left=before, right=after) if known else None
