"""Puts a map's labels, and the links of an SVG, over their picture in a page."""

from dicepress.model.document import Node
from dicepress.model.nodes import element
from dicepress.model.overlays import AREA, POINT, TEXT, Rect, leader, numbers, spread_out

_WIDTHS = {"narrow": 280, "middle": 420, "wide": 560}
"""In CSS pixels, as `maps.css` has them. Labels that are apart at one width are apart at any greater."""
_LABEL_HEIGHT, _LETTER_WIDTH, _PADDING = 24, 8.5, 10
_MOST_COVERED = 0.22
"""A map whose labels would cover more of it is not made narrower, and scrolls instead."""


def with_overlays(picture: Node, overlays: list[Node], width: float, height: float) -> Node:
    """`width` and `height` are the picture's own, in pixels. A map fills the column unless it has a size."""
    ratio = width / height
    labels = [each for each in overlays if POINT in each.attrs]
    areas = [_area(each) for each in overlays if AREA in each.attrs]
    covered = sum(_label_width(label) * _LABEL_HEIGHT for label in labels)
    least = max(_WIDTHS["narrow"], (covered * ratio / _MOST_COVERED) ** 0.5) if labels else 0
    style = picture.attrs.get("style", "" if labels else f"width:{width:.0f}px;")
    attrs = {name: value for name, value in picture.attrs.items() if name != "style"}
    frame = element(
        "span",
        "overlaid",
        Node("img", attrs),
        *areas,
        *_placed(labels, ratio, least),
        style=f"{style.rstrip(';')};aspect-ratio:{ratio:.4f};min-width:{least:.0f}px".lstrip(";"),
    )
    return element("span", "overlaid-scroll", frame)


def _area(area: Node) -> Node:
    sides = zip(("left", "top", "width", "height"), numbers(area.attrs[AREA]), strict=True)
    return _styled(area, ";".join(f"{name}:{share:.2%}" for name, share in sides))


def _placed(labels: list[Node], ratio: float, least: float) -> list[Node]:
    styles = [f"--width:{_label_width(label):.0f}px" for label in labels]
    for name, usual in _WIDTHS.items():
        whole = Rect(0, 0, max(least, usual), max(least, usual) / ratio)
        points = [(x * whole.width, y * whole.height) for x, y in (numbers(it.attrs[POINT]) for it in labels)]
        wanted = [
            Rect(x - width / 2, y - _LABEL_HEIGHT / 2, width, _LABEL_HEIGHT)
            for (x, y), width in zip(points, map(_label_width, labels), strict=True)
        ]
        for at, place in enumerate(spread_out(wanted, whole)):
            (x, y), (length, angle) = place.middle, leader(place, *points[at])
            styles[at] += f";--{name}:{y / whole.height:.2%} auto auto {x / whole.width:.2%}"
            if length:
                styles[at] += (
                    f";--{name}-leader:{100 * length / whole.width:.1f}cqw;--{name}-angle:{angle:.2f}rad"
                )
    return [
        _styled(label, style).holding(element("span", "", label.attrs[TEXT]))
        for label, style in zip(labels, styles, strict=True)
    ]


def _label_width(label: Node) -> float:
    """Generous, since the page's font is not measured. The label is given this width."""
    text = label.attrs[TEXT]
    letters = sum(1.6 if letter in "MW" or ord(letter) > 0x2E7F else 1 for letter in text)
    return max(_LABEL_HEIGHT, _PADDING + _LETTER_WIDTH * letters * (0.88 if len(text) > 4 else 1))


def _styled(node: Node, style: str) -> Node:
    dropped = (POINT, AREA, *((TEXT,) if POINT in node.attrs else ()))
    return Node(node.tag, {**{k: v for k, v in node.attrs.items() if k not in dropped}, "style": style})
