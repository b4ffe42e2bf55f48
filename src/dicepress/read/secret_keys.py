"""Reads `secret: true`, and recognises it when it is mistyped.

Whatever may have been meant as a secret is one. `misplaced_secrets` finds the keys that no reader took.
"""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import pairwise

from dicepress.model.data import Data, Entries, Scalar
from dicepress.model.diagnostic import Diagnostic, warning
from dicepress.read.values import TRUTHS, is_empty, key_name, resembles_secret, wrong_value

TRUE_WORDS = r"t(?!ree)[rue]{2,4}|y|ye|yes|yse|on"
"""A pattern for "true" and "yes", and their usual misspellings."""

_OTHER_WORDS = ("sect", "secure", "secretary", "secretion", "secreted")
"""Close to "secret" in spelling, but good names for a field."""
_SYNONYMS = ("hidden", "hide", "private", "spoiler", "gm", "dm", "referee")
_END_OF_VALUE = r"""[^\S\n]*(?:[.,]?$|#|[}\]]|,\s*["']?\w+["']?\s*:)"""
_TRUE = re.compile(rf"""\b(?:{TRUE_WORDS}|1)["']?(?={_END_OF_VALUE})""", re.I | re.M)
_KEY = re.compile(r"""(?<![\w-])([\w-]+)["']?(\s*[:;=]\s*|\s+)["'\[]?$""")
_NO_VALUE = re.compile(r"^( *)secret:? *$(?!(?:\s*+#.*+)*+\s*?\n\1(?: |- |\t))", re.M)
"""A line with the word alone, and nothing indented under it."""
_LONGEST_LINE = 500
_COMMENT = re.compile(r"(?:^|\s)#")
_ASIDE = re.compile(r"\(.*\)|[?:*]")


@lru_cache(maxsize=4096)
def is_secret_name(name: str) -> bool:
    """Whether a key or a header is "secret" or a misspelling of it: `Secert`, `secrets`, `Secret (y/n)`."""
    word = key_name(_ASIDE.sub("", name[:40]))
    return word not in _OTHER_WORDS and resembles_secret(word)


def mentions_secret(text: str) -> bool:
    """Whether any word of the text is "secret" or a misspelling of it."""
    return any(map(is_secret_name, set(re.findall(r"[^\W\d_]{4,9}", text))))


def is_false(data: Data) -> bool:
    return isinstance(data, Scalar) and TRUTHS.get(data.text.strip().casefold()) is False


@lru_cache(maxsize=4096)
def suggests_secret(key: str) -> bool:
    """Whether a key that is not known may have been meant as `secret`: `secert`, `secret:true`, `gm_only`."""
    return mentions_secret(key) or key_name(key).partition("_")[0] in _SYNONYMS


def has_mistyped_secret(data: Data, known: Collection[str]) -> bool:
    """Whether a mapping has an unknown key that suggests a secret, or gives `secret` twice.

    `keys_of` reports both faults.
    """
    if not isinstance(data, Entries):
        return False
    others = [key.text for key, _ in data.entries if key.text not in known and suggests_secret(key.text)]
    if others and not set(map(key_name, others)) <= set(map(key_name, known)):
        return True
    values = _secret_values(data)
    return len(values) > 1 and not all(map(is_false, values))


def read_secret(data: Data, known: Collection[str], problems: list[Diagnostic]) -> bool:
    """Whether a mapping with these `known` keys is secret. It is, if that cannot be told."""
    values = _secret_values(data)
    return bool(values and read_secret_value(values[0], problems)) or has_mistyped_secret(data, known)


def read_secret_value(data: Data, problems: list[Diagnostic]) -> bool:
    """True unless the value is plainly false."""
    if is_empty(data):
        message = '"secret" has no value, so it counts as true'
        hint = 'write "secret: true" or "secret: false"'
        problems.append(warning("mistyped-secret", message, data.span, hint))
    elif not isinstance(data, Scalar) or data.text.strip().casefold() not in TRUTHS:
        problems.append(wrong_value(data, "secret", "true or false"))
    return not is_false(data)


def marked_lines(text: str) -> Iterator[int]:
    """The line of each thing like `secret: true`, `secert=yes` or `secret` alone, outside comments."""
    places = [bare.start() for bare in _NO_VALUE.finditer(text)]
    places += [value.start() for value in _TRUE.finditer(text) if _is_value_of_secret(text, value)]
    number = 1
    for start, end in pairwise([0, *sorted(places)]):
        number += text.count("\n", start, end)
        yield number


def _is_value_of_secret(text: str, value: re.Match[str]) -> bool:
    line = text[max(0, value.start() - _LONGEST_LINE) : value.start()].rpartition("\n")[2]
    key = _KEY.search(line, max(0, len(line) - 40))
    if not key or not is_secret_name(key[1]):
        return False
    if value[0][0] == "1" and ":" not in key[2]:  # "Secret 1" is a name.
        return False
    before = line[: key.start()].rstrip(" \t\xa0\"'")
    stands_alone = not before.strip("- \t\xa0") or before.endswith(("{", "[", ",", ":"))
    ends_sentence = bool(key[2].strip()) and value[0][0] in "tT"
    return (stands_alone or ends_sentence) and not _COMMENT.search(_unquoted(before))


def _unquoted(text: str) -> str:
    return re.sub(r'"[^"]*"', "", text)


def _secret_values(data: Data) -> list[Data]:
    entries = data.entries if isinstance(data, Entries) else ()
    return [value for key, value in entries if key.text.strip().casefold() == "secret"]
