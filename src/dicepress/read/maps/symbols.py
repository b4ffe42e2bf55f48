"""Reads the name of a place's symbol, whether it is typed in the map or comes from a row."""

from typing import get_args

from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Diagnostic, did_you_mean, error
from dicepress.model.maps import Landmark
from dicepress.read.values import key_name, shorten

_BY_SPELLING: dict[str, Landmark] = {key_name(symbol): symbol for symbol in get_args(Landmark)}


def symbol_named(text: str) -> Landmark | None:
    return _BY_SPELLING.get(key_name(text))


def unknown_symbol(typed: Scalar) -> Diagnostic:
    symbols = sorted(_BY_SPELLING.values())
    return error(
        "bad-value",
        f'no place can be drawn as "{shorten(typed.text)}"',
        typed.span,
        did_you_mean(typed.text, symbols) or "choose one of those",
        detail=f"The symbols are {', '.join(symbols[:-1])} and {symbols[-1]}.",
    )
