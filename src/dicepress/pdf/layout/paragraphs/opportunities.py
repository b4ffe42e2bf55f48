"""Lists the places where a paragraph's lines may end, each with a penalty for ending there."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from dicepress.pdf.layout.paragraphs import break_rules
from dicepress.pdf.layout.paragraphs.breaker import LAST_RESORT
from dicepress.pdf.layout.paragraphs.content import Content
from dicepress.pdf.layout.paragraphs.text_style import TextStyle

_AFTER_DASH = 400.0
_HYPHEN = 1500.0
_HYPHEN_IN_NAME = 3000.0
_AFTER_TWO_LETTERS = 6000.0
_ANYWHERE = 4000.0
"""Between any two letters, under `word-break: break-all`."""
# What is done to text that is wider than its column, in the order in which it is tried.
_PARTED = LAST_RESORT
_UNASKED_HYPHEN = 10 * LAST_RESORT
_CUT = 100 * LAST_RESORT

_MOST_WORDS = 20_000
"""For how many a style remembers the breaks."""
_WORD = re.compile(r"([^ \n]*)( *\n *| *)")
_FREE, _KEPT, _NEVER = range(3)


@dataclass(slots=True)
class Break:
    end: int
    """The offset at which the line's text ends."""
    start: int
    """The offset at which the next line's text starts."""
    penalty: float = 0
    adds_hyphen: bool = False
    is_forced: bool = False


def forced_breaks(text: str) -> list[Break]:
    """The start of the paragraph, each newline but one that ends it, and its end."""
    breaks = [Break(0, len(text) - len(text.lstrip(" ")))]
    if "\n" in text:
        for newline in re.finditer(r" *\n *", text):
            breaks.append(Break(newline.start(), newline.end(), is_forced=True))
    if len(breaks) == 1 or breaks[-1].start < len(text):
        breaks.append(Break(len(text.rstrip(" ")), len(text), is_forced=True))
    return breaks


class Opportunities:
    def __init__(self, content: Content) -> None:
        self._content, self._text = content, content.text
        self._bars = bytearray(len(content.text) + 1)
        """For each offset, whether a line may start there."""
        for start, end in break_rules.kept_together(content.text):
            self._bar(start, end, _KEPT)
        for span in content.spans:
            if not span.style.wraps:
                self._bar(span.start, span.end, _KEPT)
        for leaf in content.leaves:
            if leaf.text and (leaf.is_slot or not (leaf.style.wraps or content.style.wraps)):
                self._bar(leaf.start, leaf.end + (not content.style.wraps), _NEVER)

    def _bar(self, start: int, end: int, bar: int) -> None:
        inside = slice(start + 1, end)
        self._bars[inside] = bytes([bar]) * len(self._bars[inside])

    def usual(self) -> list[Break]:
        """In order, with the forced ones."""
        text, bars, leaves, ends = self._text, self._bars, self._content.leaves, self._content.ends
        first, *forced = forced_breaks(text)
        breaks, leaf = [first], 0
        for last in forced:
            start = breaks[-1].start
            for word, spaces in _WORD.findall(text, start, last.end):
                end = start + len(word)
                if end - start > 1:
                    while ends[leaf] <= (start + end) // 2:
                        leaf += 1
                    style = leaves[leaf].style
                    if (inner := style.breaks_in_words.get(word)) is None:
                        inner = self._within(word, start, style)
                    for at, penalty, adds_hyphen in inner:
                        if bars[start + at] == _FREE:
                            breaks.append(Break(start + at, start + at, penalty, adds_hyphen))
                if end == last.end:
                    break
                start = end + len(spaces)
                if bars[start] == _FREE:
                    breaks.append(Break(end, start))
            breaks.append(last)
        return breaks

    def _within(self, word: str, start: int, style: TextStyle) -> tuple[tuple[int, float, bool], ...]:
        """Each break's offset in the word, its penalty, and whether it adds a hyphen."""
        found: dict[int, tuple[int, float, bool]] = {}
        if style.breaks_anywhere:
            letters = break_rules.letter_boundaries(word, style.language)
            found = {at: (at, _ANYWHERE, False) for at in letters if self._may_cut_anywhere(start + at)}
        for at in _hyphens(word, style, style.hyphens):
            # German nouns take capitals.
            may_be_name = not word.islower() and not style.language.startswith("de")
            penalty = _HYPHEN_IN_NAME if may_be_name else _HYPHEN
            found[at] = at, penalty + (_AFTER_TWO_LETTERS if at < 3 else 0), True
        for at in break_rules.unhyphenated_breaks(word, style.language):
            found[at] = at, 0 if word[at - 1].isalpha() else _AFTER_DASH, False
        inner = tuple(sorted(found.values()))
        if not style.breaks_anywhere:  # Those depend on the styles of its letters.
            if len(style.breaks_in_words) > _MOST_WORDS:
                style.breaks_in_words.clear()
            style.breaks_in_words[word] = inner
        return inner

    def _may_cut_anywhere(self, offset: int) -> bool:
        return all(self._content.leaf_at(at).style.breaks_anywhere for at in (offset - 1, offset))

    def last_resorts(self, start: int, end: int) -> list[Break]:
        """Further breaks, for a stretch that has no usual one and is wider than its column."""
        found = {
            each.end: each for each in self._last_resorts(start, end) if self._bars[each.start] != _NEVER
        }
        return [found[offset] for offset in sorted(found) if start < offset < end]

    def _last_resorts(self, start: int, end: int) -> Iterator[Break]:
        """Of two at one offset, the later is the better."""
        for found in _WORD.finditer(self._text, start, end):
            word, at = found[1], found.start()
            if not word:
                continue
            style = self._content.leaf_at(at + len(word) // 2).style
            if style.breaks_long_words:
                for offset in break_rules.letter_boundaries(word, style.language):
                    yield Break(at + offset, at + offset, _CUT)
                for offset in _hyphens(word, style, "none" if style.hyphens == "none" else "auto"):
                    yield Break(at + offset, at + offset, _UNASKED_HYPHEN, adds_hyphen=True)
                for mark in re.finditer("[-‐–/\u00a0]", word):
                    yield Break(at + mark.end(), at + mark.end(), 2 * _PARTED)
            if style.wraps or style.breaks_long_words:
                yield Break(found.end(1), found.end(), _PARTED)


def _hyphens(word: str, style: TextStyle, mode: str) -> tuple[int, ...]:
    """The author's soft hyphens, if the word has any, take the place of the dictionary's."""
    if break_rules.SOFT_HYPHEN in word and mode != "none":
        return break_rules.soft_hyphens(word)
    if mode == "auto" and len(word) >= style.hyphen_limits[0] and not style.breaks_anywhere:
        return break_rules.syllable_breaks(word, style.language, style.hyphen_limits)
    return ()
