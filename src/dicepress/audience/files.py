"""A project's files as each audience gets them."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from dicepress.assets.pdf_pages import is_pdf, with_layers_off
from dicepress.assets.project_files import ProjectFiles
from dicepress.assets.svg.vocabulary import LAYER_NAMES
from dicepress.model.publication import Audience
from dicepress.read.markdown.secret_nodes import means_secret, secret_class

_SVG_DATA_URL = re.compile(
    r"data:image/svg\+xml[^,\s]*(?:;base64,[\w+/=%]+|,.*?(?:<|%3c)(?:/|%2f)svg(?:>|%3e)(?=[\"')]))",
    re.I | re.S,
)


@dataclass(frozen=True)
class PlayersFiles(ProjectFiles):
    """Serves every picture without what is marked secret in it."""

    def left_out(self, svg: Element) -> Iterator[Element]:
        for element in svg.iter():
            is_marked = bool(secret_class(element.attrib))
            if is_marked or any(_names_secret(element.get(name, "")) for name in LAYER_NAMES):
                yield element
        # Illustrator and Figma write a layer's name as its id, where they can.
        yield from (layer for layer in svg.findall("g") if _names_secret(layer.get("id", "")))

    def without_layers(self, pdf: bytes) -> bytes:
        return with_layers_off(pdf, _names_secret)


def files_for(root: Path, audience: Audience) -> ProjectFiles:
    return PlayersFiles(root) if audience == "players" else ProjectFiles(root)


def holds_secret(root: Path, path: str | Path) -> bool:
    """Whether players would be served something that looks different from what the referee gets.

    That covers the pictures that are written out in a style sheet or a template, but not the files that
    this one names by their paths. Neither audience is served anything invisible.
    """
    players, referee = PlayersFiles(root), ProjectFiles(root)
    if referee.is_raster(os.fspath(path)):
        return False
    data = referee.read(os.fspath(path))
    if data != players.read(os.fspath(path)):
        return True
    if data and is_pdf(data):
        return players.without_layers(data) is not data
    for url in _SVG_DATA_URL.findall((data or b"").decode(errors="replace")):
        whole = referee.read(url)
        if whole != players.read(url) or (not whole and "secret" in url.lower()):
            return True
    return False


def _names_secret(name: str) -> bool:
    """An editor numbers the copies of a layer."""
    return means_secret(name.strip().rstrip("0123456789 _-"))
