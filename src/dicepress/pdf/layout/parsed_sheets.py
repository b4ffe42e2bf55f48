"""Style sheets that a worker parses once, and that each job gets as if they had just been parsed."""

import logging
import re
from collections.abc import Iterator
from copy import copy
from functools import lru_cache
from typing import Any, NamedTuple

import weasyprint
from weasyprint.css.tokens import Pending
from weasyprint.logger import LOGGER

from dicepress.pdf.layout.fetch import BASE
from dicepress.pdf.layout.patches.selectors import entries_of

_ADDS_TO_THE_JOB = re.compile(r"@(?!(?:media|page|top-|bottom-|left-|right-|footnote))", re.IGNORECASE)


class _Parsed(NamedTuple):
    sheet: Any
    complaints: list[logging.LogRecord]
    with_variables: list[Any]
    """Its values that hold a `var()`. Each complains only the first time that it turns out invalid."""


def is_reusable(text: str) -> bool:
    """Whether parsing it reads no file, and defines no font, counter style or the like."""
    return not _ADDS_TO_THE_JOB.search(text)


def parsed_sheet(text: str, address: str = BASE) -> Any:
    """For text that `is_reusable`. The job may choose among its `@page` rules."""
    parsed = _parsed(text, address)
    for complaint in parsed.complaints:
        LOGGER.handle(complaint)
    for value in parsed.with_variables:
        value._reported_error = False
    sheet = copy(parsed.sheet)
    sheet.page_rules = [(rule, selectors, list(own)) for rule, selectors, own in sheet.page_rules]
    return sheet


@lru_cache(maxsize=128)
def _parsed(text: str, address: str) -> _Parsed:
    complaints: list[logging.LogRecord] = []

    def hold_back(record: logging.LogRecord) -> bool:
        complaints.append(record)
        return False

    LOGGER.addFilter(hold_back)
    try:
        sheet = weasyprint.CSS(string=text, base_url=address)
    finally:
        LOGGER.removeFilter(hold_back)
    values = (value for _, value, _ in _declarations(sheet))
    return _Parsed(sheet, complaints, [value for value in values if isinstance(value, Pending)])


def _declarations(sheet: Any) -> Iterator[Any]:
    for *_, (declarations, _layer) in entries_of(sheet.matcher):
        yield from declarations
    for _, _, declarations in sheet.page_rules:
        yield from declarations
