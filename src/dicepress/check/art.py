"""`place` and `wrap` that are mistyped, or stand where they can do nothing."""

import re
from collections.abc import Iterator

from dicepress.model.art import (
    MISTYPED,
    OTHER_POSITIONS,
    PICTURE_OPTIONS,
    PLACE,
    PLACES,
    SIZE,
    WRAP,
    WRAPS,
    art_options,
)
from dicepress.model.diagnostic import Diagnostic, Span, did_you_mean, error, warning
from dicepress.model.document import Node
from dicepress.model.node_types import Picture
from dicepress.model.nodes import classes
from dicepress.model.project import Project

_EXAMPLE = "![a dragon](dragon.png){place=top}"
_MEANT_AS_OPTIONS = re.compile(rf" *\{{([^{{}}]*\b(?:{'|'.join(PICTURE_OPTIONS)}) *[:=][^{{}}]*)\}}")
_LEAST_PIXELS = 100
"""A bare number up to this is more likely a percentage."""
_CORNER_HINT = 'write "{}-outer": art goes to the edge away from the spine, on either page'


def check(project: Project) -> Iterator[Diagnostic]:
    for path, document in project.documents.items():
        has_pictures = bool(document.find(Picture))
        for node in document.tree.walk():
            if PLACE in node.attrs or WRAP in node.attrs:
                yield from _problems_of(node, Span(path, node.line))
            for child, after in (
                zip(node.children, [*node.children[1:], ""], strict=False) if has_pictures else ()
            ):
                if isinstance(child, Picture):
                    yield from _unread_options(
                        child, after if isinstance(after, str) else "", Span(path, child.line)
                    )


def _unread_options(picture: Node, text_after: str, span: Span) -> Iterator[Diagnostic]:
    if key := picture.attrs.get(MISTYPED):
        yield warning(
            "bad-art",
            f'a picture has no option "{key}"',
            span,
            did_you_mean(key, PICTURE_OPTIONS) or "take it out",
        )
    if found := _MEANT_AS_OPTIONS.match(text_after):
        options = re.sub(r"\s*[:=]\s*", "=", found[1].strip()).replace(",", " ").replace(";", " ")
        hint = f'write "{{{" ".join(options.split())}}}", with no space between it and the picture'
        yield warning(
            "bad-art", f'"{found[0].strip()}" cannot be read as options, so it is printed', span, hint
        )


def _problems_of(node: Node, span: Span) -> Iterator[Diagnostic]:
    if not isinstance(node, Picture):
        option = "place" if PLACE in node.attrs else "wrap"
        message = f'this "{option}" is passed over, since it is not on a picture'
        yield warning("bad-art", message, span, f"put it straight after the picture, as in {_EXAMPLE}")
        return
    place, wrap = map(art_options(node.attrs).get, (PLACE, WRAP))
    if place is not None and place not in PLACES:
        yield _unknown_place(place, span)
    elif place is not None:
        yield from _unused_with_place(node, span)
    if wrap is not None and wrap not in WRAPS:
        yield error(
            "bad-art", f'"wrap" must be outline, and here it is "{wrap}"', span, 'write "wrap=outline"'
        )
    elif wrap and place == "behind":
        message = 'this "wrap" is passed over, since the text runs over a picture that is behind it'
        yield warning("bad-art", message, span, "take it out, or choose another place, such as bottom-outer")
    elif wrap and _cannot_be_transparent(node):
        message = "the text keeps to this picture's rectangle, since a JPEG has no transparent edge"
        hint = 'save it as a PNG with its ground erased, or add "mask=brush"'
        yield warning("bad-art", message, span, hint)
    elif wrap and place is None and not {"left", "right"} & {*classes(node), node.attrs.get("align")}:
        message = 'this "wrap" is passed over, since no text stands beside the picture'
        yield warning(
            "bad-art", message, span, 'add ".left", ".right" or a place, as in {.left wrap=outline}'
        )


def _cannot_be_transparent(picture: Node) -> bool:
    is_jpeg = picture.attrs.get("src", "").lower().endswith((".jpg", ".jpeg"))
    return is_jpeg and "data-mask" not in picture.attrs


def _unknown_place(place: str, span: Span) -> Diagnostic:
    words = place.split("-")
    edge = next((word for word in words if word in ("top", "bottom")), "")
    if {"left", "right", "inner"} & {*words}:
        hint = (
            _CORNER_HINT.format(edge) if edge else f'write "{{.{words[0]}}}" to set it beside its paragraph'
        )
    else:
        hint = did_you_mean(place, PLACES) or f"write it as in {_EXAMPLE}"
    wanted = f"{', '.join(PLACES[:-1])} or {PLACES[-1]}"
    return error("bad-art", f'"place" must be {wanted}, and here it is "{place}"', span, hint)


def _unused_with_place(node: Node, span: Span) -> Iterator[Diagnostic]:
    for name in (each for each in classes(node) if each in OTHER_POSITIONS):
        message = f'".{name}" is passed over, since this picture has a place'
        yield warning("bad-art", message, span, "take out one of the two")
    for side in ("width", "height"):
        size = SIZE.fullmatch(typed := node.attrs.get(side, "1%"))
        if size and not size[2] and 0 < float(size[1]) <= _LEAST_PIXELS:
            message = f'"{side}={typed}" is in pixels, which leaves only a sliver'
            yield warning("bad-art", message, span, f'write "{side}={typed}%" for a share of the page')
        elif size and size[2] == "%" and float(size[1]) > 100:
            yield warning("bad-art", f'"{side}={typed}" is more than the page', span, f'write "{side}=100%"')
        elif not size or not float(size[1]):
            message = f'"{side}" must be a length or a share of the page, and here it is "{typed}"'
            yield error("bad-art", message, span, f'write "{side}=40%" or "{side}=80mm"')
