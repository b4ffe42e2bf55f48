"""Checks the values in an author's `theme.toml`."""

from typing import Any, get_args

from dicepress.model.data import Data, Scalar
from dicepress.model.diagnostic import Diagnostic
from dicepress.model.publication import ChapterStart
from dicepress.read.settings.validity import COLOUR, FONT
from dicepress.read.typed import read_value
from dicepress.read.values import keys_of, text_of, wrong_value
from dicepress.themes import colour_names
from dicepress.themes.theme import FONT_ROLES, PAPER_SIZES, shared_values

_MARGIN = (0, 100, "a number of millimetres from 0 to 100")
_TYPE_SIZE = (3, 72, "a number of points from 3 to 72")
_MEASUREMENTS = {
    **dict.fromkeys(("edge", "inner", "outer", "top", "bottom", "gap"), _MARGIN),
    **dict.fromkeys(("font_size", "one_column_font_size"), _TYPE_SIZE),
    "columns": (0, 8, "a whole number from 1 to 8"),
}
_RANGES = {**_MEASUREMENTS, "type_scale": (0.5, 2, "a number from 0.5 to 2")}


def theme_keys() -> list[str]:
    return ["extends", "colours", "fonts", *shared_values()]


def theme_value(key: str, data: Data, problems: list[Diagnostic]) -> Any:
    """The value of a key at the top of the file. None if it is wrong; a table lacks what is wrong in it."""
    tables = {"colours": colour_names(), "fonts": FONT_ROLES, **dict.fromkeys(PAPER_SIZES, (*_MEASUREMENTS,))}
    if key not in tables:
        return _setting(key, data, problems)
    if isinstance(data, Scalar):
        hint = f"write [{key}] on a line of its own, and under it lines such as {tables[key][0]} = ..."
        problems.append(wrong_value(data, key, "a set of keys", hint))
        return None
    given = keys_of(data, f"[{key}]", tables[key], problems)
    values = {
        name: _number(name, each, problems) if key in PAPER_SIZES else _name(key, name, each, problems)
        for name, each in given.items()
    }
    return {name: value for name, value in values.items() if value is not None}


def _setting(key: str, data: Data, problems: list[Diagnostic]) -> Any:
    if key in _RANGES:
        return _number(key, data, problems)
    usual = shared_values()[key]
    return read_value(ChapterStart if usual in get_args(ChapterStart) else type(usual), data, key, problems)


def _name(table: str, key: str, data: Data, problems: list[Diagnostic]) -> str | None:
    """A colour, or a family of fonts."""
    is_right, wanted = COLOUR if table == "colours" else FONT
    text = text_of(data, key, problems)
    if text is not None and not is_right(text):
        problems.append(wrong_value(data, key, wanted))
        return None
    return text


def _number(key: str, data: Data, problems: list[Diagnostic]) -> float | None:
    least, most, wanted = _RANGES[key]
    number: float | None = read_value(int if key == "columns" else float, data, key, [])
    if number is None or not least <= number <= most:
        problems.append(wrong_value(data, key, wanted, f"change it to {wanted}, with no unit or quotes"))
        return None
    return number
