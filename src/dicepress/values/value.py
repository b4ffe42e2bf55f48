"""What a roll gives: Markdown in the referee's and the players' wording, perhaps with fields or items."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from dicepress.model.publication import Audience
from dicepress.read.secrets import without_secrets
from dicepress.slots import name_key
from dicepress.values.plain_text import plain_line

Number = int | float

_NUMBER = re.compile(r"[-+−]?[0-9]{1,16}(\.[0-9]{1,16})?")
_SPACE = " \t\n"
_FALSE = ("", "0", "no", "false")


class Numeral(str):
    """Digits that are a name, such as a hex's number. A template always sees them as text."""


@dataclass(frozen=True)
class Value:
    """Numbers and booleans are text too, and are read from it when they are needed."""

    text: str = ""
    open_text: str = ""
    """The text without the secrets in it."""
    items: tuple["Value", ...] | None = None
    fields: Mapping[str, "Value"] = field(default_factory=dict)
    """By `name_key`."""
    secret: bool = False
    """Whether all of it is secret. Whatever is worked out from it is then secret too."""
    missing: bool = False
    """Whether it is a placeholder for a name that has no value."""
    source: str = ""
    """The id of the table or records that it was drawn from, or that it refers to."""

    def read_by(self, audience: Audience) -> str:
        """A template or a label may spell a secret that no slot knew of, so `open_text` is read again."""
        return self.text if audience == "referee" else without_secrets(self.open_text)

    @cached_property
    def plain(self) -> str:
        """The words that conditions see. Secrets within open text are not among them."""
        return "" if self.missing else plain_line(self.text if self.secret else self.open_text)

    @cached_property
    def items_in_all(self) -> int:
        """With those of the lists within it."""
        return sum(1 + (item.items_in_all if item.items else 0) for item in self.items or ())

    @property
    def number(self) -> Number | None:
        if match := _NUMBER.fullmatch(self.plain):
            digits = match[0].replace("−", "-")
            return float(digits) if match[1] else int(digits)
        return None

    @property
    def is_true(self) -> bool:
        """Whether it counts as true."""
        return bool(self.items) if self.items is not None else self.plain.lower() not in _FALSE

    def get(self, name: str) -> "Value":
        """A field, or an empty value."""
        return self.fields.get(name_key(name), EMPTY).as_secret(self.secret)

    def each(self) -> tuple["Value", ...]:
        """The items of a list. Anything else is one item, unless it is empty."""
        if self.items is None:
            return (self,) if self.text or self.secret else ()
        return tuple(item.as_secret(self.secret) for item in self.items)

    def as_secret(self, when: bool = True) -> "Value":
        return replace(self, open_text="", secret=True) if when and not self.secret else self

    def reworded(self, change: Callable[[str], str]) -> "Value":
        text = change(self.text)
        open_text = "" if self.secret else text if self.open_text == self.text else change(self.open_text)
        return replace(self, text=text, open_text=open_text)

    def trimmed(self) -> "Value":
        tidy = self.text == self.text.strip(_SPACE) and self.open_text == self.open_text.strip(_SPACE)
        return self if tidy else self.reworded(lambda text: text.strip(_SPACE))


EMPTY = Value()

PythonValue = Value | str | bool | Number | Mapping[str, "PythonValue"] | Iterable["PythonValue"] | None


def value_of(plain: PythonValue) -> Value:
    """Converts a Python value: Markdown, a number, a boolean, a list, or a mapping, which is a group."""
    if isinstance(plain, Value):
        return plain
    if isinstance(plain, str):
        return Value(plain, without_secrets(plain))
    if isinstance(plain, bool):
        return value_of("true" if plain else "false")
    if isinstance(plain, int | float):
        return value_of(str(int(plain)) if plain == int(plain) else f"{plain:.6f}".rstrip("0").rstrip("."))
    if isinstance(plain, Mapping):
        return group_of(plain)
    return EMPTY if plain is None else list_of(map(value_of, plain))


def group_of(fields: Mapping[str, PythonValue], text: Value | str | None = None) -> Value:
    """A value with fields. Its text is `text`, or else that of the field `name`, or else of the first."""
    values = {name_key(name): value_of(plain) for name, plain in fields.items()}
    wording = values.get("name", next(iter(values.values()), EMPTY)) if text is None else value_of(text)
    return Value(wording.text, wording.open_text, fields=values)


def list_of(items: Iterable[Value]) -> Value:
    """A list, which reads as "x, y and z"."""
    listed = tuple(items)
    return replace(joined(listed, series), items=listed)


def joined(items: Iterable[Value], join: Callable[[list[str]], str]) -> Value:
    """The items as one text. Empty ones are left out, and so for players are secret ones."""
    items = tuple(items)
    return Value(join([i.text for i in items if i.text]), join([i.open_text for i in items if i.open_text]))


def series(texts: list[str], last: str = " and ") -> str:
    return ", ".join(texts[:-1]) + last + texts[-1] if len(texts) > 1 else "".join(texts)


def placeholder(name: str) -> Value:
    """What a row shows for a name that only its caller could give it: `(cult leader name)`."""
    text = "(" + re.sub(r"[-_./()\s]+", " ", name).strip() + ")"
    return Value(text, text, missing=True)
