"""Text reduced to what must survive typesetting."""

import re
import unicodedata

_NOT_LETTERS = re.compile(r"[\W_]+")


def letters_of(text: str) -> str:
    """Its letters and digits, in one case and without accents or ligatures."""
    return _NOT_LETTERS.sub("", unicodedata.normalize("NFKD", text).upper())
