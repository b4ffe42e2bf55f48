"""A mapping within a value, such as one of a creature's actions, that says `secret: true`."""

import re

from dicepress.model.data import Data, Entries, Scalar
from dicepress.read.secret_keys import TRUE_WORDS, is_false, is_secret_name, suggests_secret
from dicepress.read.secrets import without_secrets

_NEW_PARAGRAPH = re.compile(r"\n\s*\n|(?<=[.:!?)])\n|\n(?=\s*[-*+] )")
_MAY_END_A_MARK = re.compile(r"[\\`\[\]<{}%]")


def is_secret_entry(data: Data) -> bool:
    """It is, if any of its keys may have been meant as `secret: true`."""
    return isinstance(data, Entries) and any(
        not is_false(value) and (is_secret_name(key.text) or is_secret_flag(key, value))
        for key, value in data.entries
    )


def is_secret_flag(key: Scalar, value: Data) -> bool:
    """Whether the key only says who may read its mapping, and so is not printed."""
    if not isinstance(value, Scalar):
        return False
    if re.fullmatch(TRUE_WORDS, value.text.strip(), re.IGNORECASE):
        return suggests_secret(key.text)
    return is_secret_name(key.text) and (is_false(value) or not value.text.strip())


def marked_secret(markdown: str) -> str:
    """Each of its paragraphs within a `:secret[...]`."""
    paragraphs = (" ".join(each.split()) for each in _NEW_PARAGRAPH.split(markdown))
    return "\n\n".join(map(_marked_line, filter(None, paragraphs)))


def _marked_line(line: str) -> str:
    """If its own markup would end the mark early or late, that markup is printed as typed."""
    marked = f":secret[{line}]"
    if without_secrets(f"{marked} open") == "open":
        return marked
    return ":secret[" + _MAY_END_A_MARK.sub(r"\\\g<0>", line) + "]"
