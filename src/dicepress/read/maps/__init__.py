"""Reads the `map` of a generator."""

from collections.abc import Mapping

from dicepress.model.data import Data, Entries
from dicepress.model.diagnostic import Diagnostic, Span
from dicepress.model.maps import KINDS, Sheet
from dicepress.read.maps.checks import check_map
from dicepress.read.maps.defaults import completed
from dicepress.read.maps.forms import read_settings

KEYS: Mapping[str, tuple[str, ...]] = dict.fromkeys(KINDS, ("map",))
"""The keys that a generator of each kind has, beside those of any other."""


def read_map(kind: str, given: Mapping[str, Data], span: Span, problems: list[Diagnostic]) -> Sheet:
    data = given.get("map", Entries((), span))
    sheet = completed(read_settings(KINDS[kind], data, problems))
    problems.extend(check_map(sheet))
    return sheet
