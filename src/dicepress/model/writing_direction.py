"""Tells which way a text or a language is written."""

import re
import unicodedata

RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
"""A character of a script that is written from the right, or a mark that asks for that direction."""
DICE = re.compile(r"(?<![A-Za-z\d])\d*[dD](?:\d+|%|F)[a-z\d!]*(?: ?[-+−–×*/] ?\d+(?:[dD]\d+)?)*")
_LANGUAGES = frozenset(
    ["ar", "arc", "ckb", "dv", "fa", "he", "iw", "ks", "nqo", "ps", "sd", "syr", "ug", "ur", "yi"]
)
_SCRIPTS = frozenset(["adlm", "arab", "hebr", "nkoo", "rohg", "syrc", "thaa"])


def first_direction(text: str) -> str | None:
    """That of the first letter, `ltr` or `rtl`, not counting the "d" of dice. None if there is no letter."""
    for character in DICE.sub("", text):
        kind = unicodedata.bidirectional(character)
        if kind in ("L", "R", "AL"):
            return "ltr" if kind == "L" else "rtl"
    return None


def language_direction(tag: str) -> str:
    """`ltr` or `rtl`, for a tag such as `he` or `ku-Arab`."""
    language, *rest = re.split("[-_]", tag.lower())
    script = next((part for part in rest if len(part) == 4), "")
    return "rtl" if (script in _SCRIPTS if script else language in _LANGUAGES) else "ltr"
