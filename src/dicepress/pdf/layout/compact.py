"""Shortens WeasyPrint's drawing operators without changing how a page looks."""

import re
import zlib
from functools import lru_cache
from typing import Any

import pydyf
from weasyprint.pdf.stream import Stream

_POSITIONING_OPERATOR = re.compile(rb"^[-\d. ]+ (?:re|Tm)$", re.MULTILINE)
_TEXT_OPERATOR = re.compile(rb"^\[.*\] TJ$", re.MULTILINE)
_HEX_GLYPHS = re.compile(rb"<((?:[0-9a-f]{2})*)>")
_DIGITS_PAST_HUNDREDTHS = re.compile(rb"(?<=\d\d\.\d\d)\d+")
_NEGLIGIBLE_KERNING = re.compile(rb">(?:0|-?1)<|(?<=>)0(?=\] TJ)")
"""A move of at most a thousandth of an em between two glyphs, or of nothing after the last."""


def tighten(pdf: Any) -> None:
    """Drops digits and kerning that are finer than any press, writes glyphs as bytes, and deflates."""
    for item in pdf.objects:
        if isinstance(item, Stream):
            drawn = b"\n".join(map(pydyf._to_bytes, item.stream))
            item.stream, item.compress, item.extra["Filter"] = [_tightened(drawn)], False, "/FlateDecode"


@lru_cache(maxsize=24)
def _tightened(drawn: bytes) -> bytes:
    """A theme's ornaments come again in every chapter."""
    drawn = _NEGLIGIBLE_KERNING.sub(b"", drawn)
    drawn = _POSITIONING_OPERATOR.sub(lambda line: _DIGITS_PAST_HUNDREDTHS.sub(b"", line[0]), drawn)
    drawn = _TEXT_OPERATOR.sub(lambda line: _HEX_GLYPHS.sub(_as_bytes, line[0]), drawn)
    # pydyf's own level takes several times as long, and saves next to nothing.
    return zlib.compress(drawn, 6)


def _as_bytes(glyphs: re.Match[bytes]) -> bytes:
    data = bytes.fromhex(glyphs[1].decode()).replace(b"\\", b"\\\\")
    return b"(%s)" % data.replace(b"(", b"\\(").replace(b")", b"\\)").replace(b"\r", b"\\r")
