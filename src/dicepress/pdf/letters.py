"""Text reduced to what must survive typesetting, and where two texts part."""

import re
import unicodedata
from collections.abc import Sequence

_NOT_LETTERS = re.compile(r"[\W_]+")


def letters_of(text: str) -> str:
    """Its letters and digits, in one case and without accents or ligatures."""
    return _NOT_LETTERS.sub("", unicodedata.normalize("NFKD", text).upper())


def same_for(one: Sequence[str], other: Sequence[str]) -> int:
    """The length of the start that they share."""
    differing = (at for at, (ours, theirs) in enumerate(zip(one, other, strict=False)) if ours != theirs)
    return next(differing, min(len(one), len(other)))
