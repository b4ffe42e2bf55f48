"""Finds and cuts out the secrets of Markdown that stays text: a row that is rolled, a title, an option."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache

from dicepress.model.diagnostic import Diagnostic

_MAY_MARK = re.compile(r"(?<!\$)\{|[<|\[]|:\w+\(|::|!!!|\?\?\?|///|ad-")
"""Every way to mark a secret needs one of these."""
_WORD = re.compile(r"[^\W_]+")

Stretch = tuple[int, int]
"""The offset of the first character, and of the one after the last."""


def outermost(stretches: Iterable[Stretch]) -> list[Stretch]:
    """In order, with those that overlap made one."""
    merged: list[Stretch] = []
    for start, end in sorted(stretches):
        if merged and start < merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


@dataclass(frozen=True, slots=True)
class Secrets:
    stretches: tuple[Stretch, ...] = ()
    """In order of their starts. One may lie within another."""
    problems: tuple[Diagnostic, ...] = ()
    """The mistyped ones. Their spans count lines from the start of the text, and name no file."""


_NONE = Secrets()


def find_secrets(markdown: str) -> Secrets:
    if not (_MAY_MARK.search(markdown) and any(map(_is_like_secret, _WORD.findall(markdown)))):
        return _NONE
    # Plain dice and most rows are rolled without the parser, which is slow to import.
    from dicepress.read.markdown.secret_stretches import locate_secrets

    return locate_secrets(str(markdown))


def without_secrets(markdown: str) -> str:
    """The text as typed, less its secrets and the space or the lines that they took up."""
    stretches = outermost(find_secrets(markdown).stretches)
    if not stretches:
        return markdown
    for start, end in reversed(stretches):
        before, after = _without_empty_emphasis(markdown[:start], markdown[end:])
        before = before.rstrip(" ")
        markdown = before + (after.removeprefix("\n") if before.endswith("\n") else after)
    return markdown.strip()


def _without_empty_emphasis(before: str, after: str) -> tuple[str, str]:
    opening = before[len(before.rstrip("*_")) :]
    if opening and after.startswith(opening[::-1]) and not before.removesuffix(opening)[-1:].isalnum():
        return before.removesuffix(opening), after[len(opening) :]
    return before, after


@lru_cache(maxsize=16384)
def _is_like_secret(word: str) -> bool:
    """Looser than any rule that takes a misspelt word for "secret"."""
    return len(word) < 15 and SequenceMatcher(None, "secret", word.lower()).quick_ratio() >= 0.6
