"""Pictures, and the figures that frame those that stand alone."""

import hashlib
import re
from collections.abc import Iterable
from urllib.parse import unquote

from dicepress.compose.expand import Expander
from dicepress.model.art import PLACE, PLACES, SIZE, art_options
from dicepress.model.document import Node
from dicepress.model.node_types import Picture
from dicepress.model.nodes import Child, classes, element, without_white_space
from dicepress.themes import built_in_file

_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g|gif|webp)[;,]", re.IGNORECASE)


def add_rolled_picture(expander: Expander, svg: str) -> str:
    """Stores the SVG with the book's pictures, and returns its `src`."""
    name = f"rolled/{hashlib.sha256(svg.encode()).hexdigest()[:16]}.svg"
    expander.pictures[name] = svg
    return name


def picture(expander: Expander, node: Picture) -> Iterable[Child]:
    attrs = {name: value for name, value in node.attrs.items() if name not in ("width", "height")}
    source = attrs.get("src", "")
    attrs.setdefault("alt", "")
    attrs |= art_options(node.attrs)
    for side in () if attrs.get(PLACE) in PLACES else ("width", "height"):
        if size := SIZE.fullmatch(node.attrs.get(side, "")):
            attrs["style"] = f"{side}:{size[1]}{size[2] or 'px'};{attrs.get('style', '')}"
            break
    if svg := (expander.origin.pictures or {}).get(source):
        attrs["src"] = add_rolled_picture(expander, svg)
        attrs["class"] = " ".join([*classes(node), "map"])
    elif built_in_file(path := unquote(source).lstrip("/")):
        attrs["src"] = path
    elif not _EMBEDDED.match(source) and source not in expander.pictures:
        target = expander.view.link_target(expander.origin.path, source)
        if target.kind != "file":
            descriptions = map(expander.view.words, (attrs["alt"], attrs.get("title", "")))
            words = " — ".join(dict.fromkeys(filter(None, descriptions)))
            if words:
                yield element("span", "missing-picture", words, line=expander.line(node))
            return
        attrs["src"] = target.path
    yield Picture("img", attrs, (), expander.line(node))


def figure(expander: Expander, content: Node, paragraph: Node) -> Node | None:
    """A figure in place of a paragraph whose whole content is this picture, or a link round one."""
    inner = without_white_space(content.children) if content.tag == "a" else [content]
    image = inner[0] if len(inner) == 1 else ""
    if isinstance(image, str) or image.tag != "img" or "inline" in classes(image):
        return None
    side = image.attrs.get("align", "").lower()
    names = [*classes(paragraph), *classes(image), *([side] if side in ("left", "right") else [])]
    attrs = {**paragraph.attrs, "class": " ".join(names)}
    own = {name: value for name, value in image.attrs.items() if name not in ("class", "title", "align")}
    if {"left", "right"} & {*names} and own.get("style", "").startswith("width:"):
        attrs["style"], own["style"] = own["style"], "width:100%"
    shown = Picture("img", own, (), image.line)
    children = [shown if content is image else content.holding(shown)]
    if caption := image.attrs.get("title"):
        expander.quotes.restart()
        children.append(element("figcaption", "", *expander.markdown(caption, paragraph.line)))
    return Node("figure", attrs, tuple(children), paragraph.line)
