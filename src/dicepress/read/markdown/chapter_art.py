"""`art:` in front matter, which stands for a picture at the top of the file."""

import re
from dataclasses import replace
from urllib.parse import quote, unquote

from dicepress.model.art import FROM_FRONT_MATTER, PLACE
from dicepress.model.document import Document, Node
from dicepress.model.node_types import Picture
from dicepress.read.markdown.attributes import parse_attributes, printable
from dicepress.read.markdown.front_matter import line_of_key

_ART = re.compile(
    r"(?:!\[(?P<alt>[^\]]*)\]\(<?|!?\[\[)?(?P<path>[^\[\]{}<>]+?)(?:\]\]|(?(alt)>?\)))\s*(?:\{(?P<options>.*)\})?"
)
_PICTURE_NAME = re.compile(r".*\.(?:png|jpe?g|svg|webp|gif|tiff?|bmp|avif|pdf|psd|heic|ai|eps)(?:#.*)?", re.I)
_FILE_NAME = re.compile(r"(?:[^:]*/[^:]*|[^\s:@]+)\.(?!com|org|net|art|io\b)[a-z]{3,4}")
"""Not a picture's, but too like one to be a credit or a web address."""


def with_chapter_art(document: Document, text: str) -> Document:
    """An `art` that names no picture, as a credit does not, is left to templates and other tools."""
    found = _ART.fullmatch(document.front.get("art", ""))
    if not found or not (_PICTURE_NAME.fullmatch(found["path"]) or _FILE_NAME.fullmatch(found["path"])):
        return document
    line, options = line_of_key("art", text), printable(parse_attributes(found["options"] or "") or {})
    source = quote(unquote(found["path"]), safe="/:#=")
    picture = Picture("img", {"alt": found["alt"] or "", PLACE: "top", **options, "src": source}, (), line)
    paragraph = Node("p", {FROM_FRONT_MATTER: "true"}, (picture,), line)
    return replace(document, tree=document.tree.holding(paragraph, *document.tree.children))
