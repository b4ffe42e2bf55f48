"""The HTML that a template gives. It keeps its classes, styles and drawings, and loses whatever could run."""

import html
import re

from dicepress.model.diagnostic import ProblemError, Span
from dicepress.model.document import Children, Node
from dicepress.model.node_types import TYPES_BY_TAG, Secret
from dicepress.read.markdown.builder import Builder, Element, TooDeepError
from dicepress.read.markdown.oversize import too_deep
from dicepress.read.markdown.positions import Positions
from dicepress.read.markdown.secret_nodes import secret_class
from dicepress.read.markdown.tags import TABLE_PARTS, VOID_TAGS, is_safe_address, tag_attributes

_TAG = re.compile(
    r"""<!--.*?(?:-->|\Z)|<[!?][^<>]*>|<(/?)([a-zA-Z][\w:-]*+)((?:[^<>"']|"[^"]*+"|'[^']*+')*+)>""", re.S
)
_SECRET_MARK = re.compile(r" *:secret\[", re.IGNORECASE)
_BRACKET = re.compile(r"[\[\]]")
_SECRET_BLOCK = re.compile(r":{3,} *secret\b.*?(?::{3,}(?! *\w)|\Z)", re.IGNORECASE | re.DOTALL)
_RAW = ("script", "style")
_DROPPED = frozenset(
    ("script", "iframe", "frame", "object", "embed", "applet", "base", "meta", "link", "template", "noscript")
) | {"foreignobject", "animate", "set", "handler"}
_UNWRAPPED = ("html", "head", "body", "form", "root", "directive", "slot", "box", "footnote")
_ADDRESSES = ("href", "src", "xlink:href", "action", "formaction", "poster")
_NAME = re.compile(r"(?!on|srcdoc)[a-z][\w:.-]*", re.I | re.A)


def parse_template_html(source: str) -> Children:
    try:
        return _parse(source)
    except TooDeepError:
        raise ProblemError(too_deep(Span("templates"))) from None


def without_marked_secrets(html: str) -> str:
    """Less each `:secret[...]` and `:::secret` block, with any tags in it. One left open runs to the end."""
    html = _SECRET_BLOCK.sub("", html)
    while opening := _SECRET_MARK.search(html):
        depth, end = 0, len(html)
        for bracket in _BRACKET.finditer(html, opening.start()):
            depth += 1 if bracket[0] == "[" else -1
            if not depth:
                end = bracket.end()
                break
        html = html[: opening.start()] + html[end:]
    return html


def _parse(source: str) -> Children:
    tree = Builder(_finish, Positions())
    position = 0
    while found := _TAG.search(source, position):
        tree.text(html.unescape(source[position : found.start()]))
        position = found.end()
        if not found[2]:
            continue
        in_svg = any(element.tag == "svg" for element in tree.stack)
        tag = found[2] if in_svg and found[2][0].islower() else found[2].lower()
        if found[1]:
            tree.end_tag(tag)
            continue
        if tag == "title" and not in_svg:
            tag = "template"
        element = tree.start_tag(tag, _attributes(found[3]), None)
        if tag.lower() in _RAW or found[2].lower() == "title":
            end = re.compile(rf"</{found[2]}[^<>]*>|\Z", re.I).search(source, position)
            assert end is not None
            raw = source[position : end.start()]
            # Inside a drawing, a browser would read a tag in a style as a tag.
            tree.text(raw.replace("<", "\\3c ") if tag.lower() in _RAW else html.unescape(raw))
            position = end.end()
            tree.close(element)
        elif tag in VOID_TAGS or found[3].endswith("/"):
            tree.close(element)
    tree.text(html.unescape(source[position:]))
    return tree.finished().children


def _attributes(source: str) -> dict[str, str]:
    return {
        name: value
        for name, value in tag_attributes(source.removesuffix("/")).items()
        if _NAME.fullmatch(name) and (name.lower() not in _ADDRESSES or is_safe_address(value))
    }


def _finish(element: Element) -> list[Node | str]:
    tag, children = element.tag, element.children
    if tag.lower() in _DROPPED:
        return []
    if tag in _UNWRAPPED and element.loose:
        return [Secret("div", {}, tuple(children))] if _is_secret(element.attrs) else children
    if tag in TABLE_PARTS:
        children = [child for child in children if not isinstance(child, str) or child.strip()]
    attrs = element.attrs
    if tag == "mark":
        tag, attrs = "span", {"class": "highlight", **attrs}
    return [(Secret if _is_secret(attrs) else TYPES_BY_TAG.get(tag, Node))(tag, attrs, tuple(children))]


def _is_secret(attrs: dict[str, str]) -> bool:
    return bool(secret_class({name.lower(): value for name, value in attrs.items()}))
