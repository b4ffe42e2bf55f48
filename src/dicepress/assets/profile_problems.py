"""Warns of colour profiles that cannot be used, in a picture or in those within an SVG."""

import posixpath
import re
import warnings
from collections.abc import Callable, Iterator
from html import unescape
from typing import NamedTuple
from urllib.parse import unquote

from dicepress.assets.colour_profiles import profile_fault
from dicepress.assets.data_urls import decode_data_url, is_data_url
from dicepress.assets.decoding import embedded_and_kind
from dicepress.assets.svg.vocabulary import XML_START
from dicepress.model.diagnostic import Diagnostic, Span, warning

_INNER_PICTURE = re.compile(rb"""<(?:\w+:)?image\s[^>]*?\bhref\s*=\s*(?:"([^"]*)"|'([^']*)')""")


class Profiles(NamedTuple):
    """What one file says of them."""

    faults: tuple[str, ...] = ()
    """Each is a message, with `{}` in the place of the file's name."""
    linked: tuple[str, ...] = ()
    """The addresses of the other files that an SVG shows."""


def profiles_in(data: bytes) -> Profiles:
    if not XML_START.match(data):
        return Profiles(_faults(data, "{}"))
    inner = [unescape((one or other).decode(errors="replace")) for one, other in _INNER_PICTURE.findall(data)]
    embedded = (decode_data_url(address) or b"" for address in inner if is_data_url(address))
    return Profiles(
        tuple(fault for each in embedded for fault in _faults(each, "a picture within {}")),
        tuple(unquote(address) for address in inner if not is_data_url(address)),
    )


def profile_problems(path: str, span: Span, profiles_of: Callable[[str], Profiles]) -> Iterator[Diagnostic]:
    """`path` may be a `data:` URL."""
    hint = "export it again with its profile embedded, or convert it to sRGB"
    linked = (posixpath.join(posixpath.dirname(path), each) for each in profiles_of(path).linked)
    for source in (path, *(posixpath.normpath(each).lstrip("/") for each in linked)):
        name = source.partition(",")[0] if is_data_url(source) else source
        for fault in dict.fromkeys(profiles_of(source).faults):
            yield warning("picture-profile", fault.format(f'"{name}"'), span, hint)


def _faults(data: bytes, name: str) -> tuple[str, ...]:
    with warnings.catch_warnings(action="ignore"):  # Pillow would print its own.
        profile, kind = embedded_and_kind(data)
    if not (fault := profile_fault(profile, kind)):
        return ()
    assumed = "plain press inks" if kind == "CMYK" else "sRGB"
    return (f"the colour profile of {name} {fault}, so its colours are taken to be {assumed}",)
