"""Lets the text of a page follow the outline of a picture that floats."""

import io
import posixpath
from urllib.parse import unquote

from dicepress.assets.data_urls import encode_data_url
from dicepress.model.art import WRAP
from dicepress.model.document import Node
from dicepress.site.site_files import SiteFiles

_LONGEST_SIDE = 80
"""In pixels."""
_LARGEST_DRAWING = 300_000
"""In bytes."""


def with_outline(node: Node, page: str, files: SiteFiles) -> Node:
    """For a picture, or a figure that holds only one. `page` is the name of the page that shows it.

    The outline is in the page itself, since a browser will not read one from a file in a folder.
    """
    picture, *others = node.nodes() or [node]
    if others or picture.attrs.get(WRAP) != "outline" or "src" not in picture.attrs:
        return node
    address = posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(picture.attrs["src"])))
    outline = _outline(address, files.contents.get(address, b""))
    return (
        node.having({"style": f"shape-outside:url({outline});{node.attrs.get('style', '')}"})
        if outline
        else node
    )


def _outline(address: str, data: bytes) -> str:
    from PIL import Image

    if address.endswith(".svg"):
        return encode_data_url("image/svg+xml", data) if len(data) < _LARGEST_DRAWING else ""
    if not data:
        return ""
    shadow = Image.open(io.BytesIO(data)).convert("RGBA")
    shadow.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    saved = io.BytesIO()
    shadow.convert("LA").save(saved, "PNG")
    return encode_data_url("image/png", saved.getvalue())
