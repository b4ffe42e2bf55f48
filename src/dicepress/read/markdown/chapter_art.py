"""`art:` in front matter, which stands for a picture at the top of the file."""

import posixpath
import re
from dataclasses import replace
from urllib.parse import quote, unquote

from dicepress.model.art import FROM_FRONT_MATTER, PLACE
from dicepress.model.document import Document, Node
from dicepress.model.node_types import Picture
from dicepress.read.markdown.attributes import parse_attributes, printable
from dicepress.read.markdown.front_matter import line_of_key

_ART = re.compile(r"!?(?:\[\[)?(?P<path>[^\[\]{}]+?)(?:\]\])?\s*(?:\{(?P<options>.*)\})?")
_FILE_SUFFIX = re.compile(r"\.(?:png|jpe?g|svg|webp|gif|tiff?|bmp|avif|pdf|psd|heic|ai|eps)(?:#.*)?", re.I)


def with_chapter_art(document: Document, text: str) -> Document:
    """An `art` that names no picture, as a credit does not, is left to templates and other tools."""
    found = _ART.fullmatch(document.front.get("art", ""))
    if not found or not _FILE_SUFFIX.fullmatch(posixpath.splitext(found["path"])[1]):
        return document
    line, options = line_of_key("art", text), printable(parse_attributes(found["options"] or "") or {})
    source = quote(unquote(found["path"]), safe="/:#=")
    picture = Picture("img", {"alt": "", PLACE: "top", **options, "src": source}, (), line)
    paragraph = Node("p", {FROM_FRONT_MATTER: "true"}, (picture,), line)
    return replace(document, tree=document.tree.holding(paragraph, *document.tree.children))
