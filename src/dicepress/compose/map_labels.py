"""Puts a label on an author's own map for each heading with an `at`, and links the two both ways."""

from collections.abc import Iterator
from typing import NamedTuple

from dicepress.compose.expand import Expander
from dicepress.model.document import HEADINGS, Node
from dicepress.model.map_keys import (
    AT,
    ON_MAP,
    OWN_LABEL,
    TYPED_AT,
    Entry,
    is_on_map,
    label_for,
    maps_of_headings,
    point_of,
)
from dicepress.model.node_types import Link, Picture
from dicepress.model.nodes import Child, classes
from dicepress.model.overlays import LABEL, POINT, TEXT

_LONGEST_KEY = 4
"""A longer label is a name."""


class _Found(NamedTuple):
    """A heading or a map."""

    node: Node
    is_secret: bool


def with_maps_labelled(expander: Expander, chapter: Node, path: str) -> Node:
    if not any(TYPED_AT in node.attrs for node in chapter.walk()):
        return chapter
    found = list(_headings_and_maps(chapter, is_secret=False))
    labels: dict[int, list[Node]] = {}
    map_ids: dict[int, str] = {}
    for heading, map_ in _pairs(expander, found, path):
        if label := _label(expander, heading, map_, path):
            labels.setdefault(id(map_.node), []).append(label)
            map_ids[id(heading.node)] = map_ids[id(map_.node)] = map_.node.attrs["id"]

    def revised(node: Child) -> Child:
        if isinstance(node, str):
            return node
        children = tuple(map(revised, node.children))
        if id(node) in labels:
            children = tuple(_holding(child, labels[id(node)]) for child in children)
        elif id(node) in map_ids:
            children = _linked(children, {"data-chapter": path, "data-anchor": map_ids[id(node)]})
        if TYPED_AT not in node.attrs:  # A link's attributes are still to be filled in, so are not copied.
            return node.holding(*children)
        attrs = {name: value for name, value in node.attrs.items() if name not in (AT, OWN_LABEL, TYPED_AT)}
        own = {ON_MAP: map_ids[id(node)]} if id(node) in map_ids else {}
        return Node(node.tag, attrs | own, children, node.line)

    return chapter.holding(*map(revised, chapter.children))


def _headings_and_maps(node: Node, *, is_secret: bool) -> Iterator[_Found]:
    is_secret = is_secret or "secret" in classes(node)
    if node.tag in HEADINGS or TYPED_AT in node.attrs:
        yield _Found(node, is_secret)
    for child in node.nodes():
        yield from _headings_and_maps(child, is_secret=is_secret)


def _pairs(expander: Expander, found: list[_Found], path: str) -> Iterator[tuple[_Found, _Found]]:
    """A typed heading is on the same map for every audience, so has no label if that map is left out."""
    entries = [Entry(int(node.tag[1]) if node.tag in HEADINGS else 0, AT in node.attrs) for node, _ in found]
    composed, typed = maps_of_headings(entries), expander.view.map_keys(path)
    maps = [each for each in found if each.node.tag not in HEADINGS]
    for at, heading in enumerate(found):
        nearest = [found[composed[at]]] if at in composed else []
        if own := typed.get(heading.node.attrs.get(TYPED_AT, "")):
            nearest = [each for each in (*nearest, *maps) if each.node.attrs[TYPED_AT] in own]
        if nearest and AT in heading.node.attrs:
            yield heading, nearest[0]


def _label(expander: Expander, heading: _Found, map_: _Found, path: str) -> Link | None:
    attrs = heading.node.attrs
    point = point_of(attrs[AT])
    if point is None or not is_on_map(point) or "id" not in attrs:
        return None
    name = " ".join(heading.node.text().split())
    text = expander.view.words(attrs.get(OWN_LABEL, "")).strip() or label_for(name)
    kinds = {
        LABEL: True,
        "named": len(text) > _LONGEST_KEY,
        "for-referee": heading.is_secret > map_.is_secret,
    }
    return Link(
        "a",
        {
            "class": " ".join(kind for kind, applies in kinds.items() if applies),
            POINT: f"{point[0] / 100:g} {point[1] / 100:g}",
            TEXT: text,
            "title": name,
            "data-chapter": path,
            "data-anchor": attrs["id"],
        },
    )


def _holding(child: Child, labels: list[Node]) -> Child:
    return child.holding(*child.children, *labels) if isinstance(child, Picture) else child


def _linked(words: tuple[Child, ...], place: dict[str, str]) -> tuple[Child, ...]:
    """A heading's words as a link to its map, up to any link or footnote of its own."""

    def is_plain(child: Child) -> bool:
        return isinstance(child, str) or not any(each.tag in ("a", "footnote") for each in child.walk())

    end = next((at for at, child in enumerate(words) if not is_plain(child)), len(words))
    return (Link("a", {"class": "to-map", **place}, words[:end]), *words[end:]) if end else words
