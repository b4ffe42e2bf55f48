"""Articles, plurals, capitals and number words, for Markdown. The markup stays where it was.

Markup is recognised here by a regular expression and not by the Markdown parser. What a seed rolls depends on
exactly which characters it skips, so it must not change.
"""

import re
from collections.abc import Callable
from functools import wraps

from dicepress.roll import lexicon

_MARKUP = re.compile(
    r"\](?:\([^)]*\)|\{[^}]*\})?|</?[A-Za-z][^>]*>|&#?\w+;|`[^`]*`|:[a-z-]+\[|!\[[^\]]*|\\(?=[!-~])|~~|\["
    r"|(?<! )\*+|\*+(?! )|(?<![^\W_])_+|_+(?![^\W_])|^(?:#{1,6}|[->]) "
)
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_LEADING_NUMBER = re.compile(r"^[-−]?[0-9]{1,12}(?![0-9A-Za-z]|[.,][0-9])")


def _skipping_markup(change: Callable[[str], str]) -> Callable[[str], str]:
    """Turns a function of plain words into one of Markdown, which changes only the words."""

    @wraps(change)
    def over_markup(markdown: str) -> str:
        runs, marks = _MARKUP.split(markdown), _MARKUP.findall(markdown)
        old = "".join(runs)
        new = change(old) if old else old
        if not marks or new == old:
            return markdown if marks else new
        letters = list(new) if len(new) == len(old) else _aligned(old, new)
        pieces, at = [], 0
        for run, mark in zip(runs, [*marks, ""], strict=True):
            pieces += [*letters[at : at + len(run)], mark]
            at += len(run)
        return "".join(pieces)

    return over_markup


def _common_prefix_length(one: str, other: str) -> int:
    """How many letters they have in common at the start."""
    return next(
        (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other))
    )


def _aligned(old: str, new: str) -> list[str]:
    """What each letter of `old` becomes."""
    same = _common_prefix_length(old, new)
    tail = _common_prefix_length(old[same:][::-1], new[same:][::-1])
    middle, gone = new[same : len(new) - tail], len(old) - same - tail
    letters = list(old)
    if gone:
        letters[same : same + gone] = [middle] + [""] * (gone - 1)
    elif same:
        letters[same - 1] += middle
    else:
        letters[0] = middle + letters[0]
    return letters


def with_article(markdown: str) -> str:
    words = _MARKUP.sub("", markdown)
    if not words or re.match(lexicon.DETERMINER, words, re.IGNORECASE):
        return markdown
    word = words.lstrip("\"'“‘(")
    lowered = word.lower().translate(str.maketrans("àáâäæéèêëíîïóôöœúü", "aaaaaeeeeiiioooouu"))
    vowel = re.match(lexicon.AN, lowered) and not re.match(lexicon.NOT_AN, lowered)
    return ("an " if vowel or re.match(lexicon.SPELT_AN, word) else "a ") + markdown


@_skipping_markup
def without_article(words: str) -> str:
    return re.sub(lexicon.ARTICLE, "", words, flags=re.IGNORECASE)


def with_the(markdown: str) -> str:
    words = _MARKUP.sub("", markdown)
    return markdown if not words or words.lower().startswith("the ") else "the " + without_article(markdown)


def plural(markdown: str) -> str:
    keeps = _MARKUP.sub("", markdown).lower().startswith("the ")
    return _plural_phrase(markdown if keeps else without_article(markdown))


@_skipping_markup
def _plural_phrase(words: str) -> str:
    end = _end_of_noun(words)
    last = re.search(r"([^\W_]+)[\W_]*$", words[:end][-100:])
    if not last:
        return words
    start = end - len(last[0])
    return words[:start] + _plural_word(last[1]) + words[start + len(last[1]) :]


def _end_of_noun(words: str) -> int:
    at = 1
    tail = re.compile(lexicon.TAIL, re.IGNORECASE)
    while match := tail.search(words, at):
        listed = match[0] == "," and re.fullmatch(lexicon.ADJECTIVES, words, re.IGNORECASE)
        if not (listed or re.match(lexicon.NOT_A_TAIL, match[0], re.IGNORECASE)):
            return match.start()
        at = match.start() + 1
    return len(words)


def _plural_word(word: str) -> str:
    lowered = word.lower()
    if lowered in lexicon.UNCHANGED:
        return word
    new = lexicon.IRREGULAR.get(lowered) or next(
        re.sub(pattern, ending, lowered, count=1)
        for pattern, ending in lexicon.ENDINGS
        if re.search(pattern, lowered)
    )
    same = _common_prefix_length(lowered, new)
    return word[:same] + (new[same:].upper() if len(word) > 3 and word == word.upper() else new[same:])


@_skipping_markup
def possessive(words: str) -> str:
    return words + ("’" if re.search("[^aisu]s$", words) else "’s")


@_skipping_markup
def capitalise(words: str) -> str:
    return re.sub(r"[^\W_]", lambda first: first[0].upper(), words, count=1)


@_skipping_markup
def title(words: str) -> str:
    def cased(word: re.Match[str]) -> str:
        opens = (
            word.start() == 0 or words[max(word.start() - 2, 0)] in ":.!?" or words[word.start() - 1] in '("“'
        )
        small = word[0] in lexicon.SMALL and not opens and word.end() < len(words)
        return word[0] if small or re.match("d[0-9]", word[0]) else word[0][0].upper() + word[0][1:]

    return _WORD.sub(cased, words)


lower = _skipping_markup(str.lower)
upper = _skipping_markup(str.upper)


@_skipping_markup
def number_words(words: str) -> str:
    """Spells the number that the text begins with: "3 wolves", or "3rd"."""
    if rank := re.match(r"([0-9]{1,12})(?:st|nd|rd|th)(?![a-z])", words):
        spelt = re.sub("[a-z]+$", lambda last: _ordinal_word(last[0]), _spelt(int(rank[1])))
        return spelt + words[rank.end() :]
    return _LEADING_NUMBER.sub(lambda number: _spelt(int(number[0].replace("−", "-"))), words)


def _ordinal_word(word: str) -> str:
    return lexicon.ORDINALS.get(word) or re.sub("y$", "ie", word) + "th"


def _spelt(number: int) -> str:
    if number < 0:
        return "minus " + _spelt(-number)
    if number < 20:
        return lexicon.UNITS[number]
    for power, name in lexicon.POWERS:
        if number >= power:
            many, rest = divmod(number, power)
            return f"{_spelt(many)} {name}" + (
                (" and " if rest < 100 else " ") + _spelt(rest) if rest else ""
            )
    return lexicon.TENS[number // 10 - 2] + (f"-{lexicon.UNITS[number % 10]}" if number % 10 else "")


@_skipping_markup
def ordinal(words: str) -> str:
    def ranked(number: re.Match[str]) -> str:
        teen = number[0][-2:-1] == "1"
        return number[0] + ("th" if teen else {"1": "st", "2": "nd", "3": "rd"}.get(number[0][-1], "th"))

    return _LEADING_NUMBER.sub(ranked, words)


@_skipping_markup
def signed(words: str) -> str:
    return "+" + words if re.match("[0-9]", words) else words
