"""Writes shapes as small SVG files. Every colour is opaque, so that no printer's edition needs flattening."""

from collections.abc import Iterable
from itertools import pairwise

from _theme_art.shapes import Shape

_POINTS_IN_A_PATH = 250
"""WeasyPrint reads a path in time that grows with the square of its length."""


def drawing(box: tuple[float, float, float, float], *parts: str, stretch: bool = False) -> bytes:
    """`box` is the left, top, width and height. With `stretch` it takes any shape that it is given."""
    size = f'viewBox="{" ".join(map(str, box))}" width="{box[2]}" height="{box[3]}"'
    fit = ' preserveAspectRatio="none"' if stretch else ""
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}{fit}>', *parts, "</svg>\n"]).encode()


def fill(colour: str, shapes: Iterable[Shape]) -> str:
    paths, points = [""], 0
    for shape in shapes:
        if points > _POINTS_IN_A_PATH:
            paths, points = [*paths, ""], 0
        paths[-1] += _path(_clockwise(shape)) + "z"
        points += len(shape)
    return "\n".join(f'<path fill="{colour}" d="{path}"/>' for path in paths)


def fill_with_holes(colour: str, pieces: Iterable[list[Shape]]) -> str:
    """Each piece is an outline and then its holes. Pieces must not overlap."""
    paths, points = [""], 0
    for rings in pieces:
        if points > _POINTS_IN_A_PATH:
            paths, points = [*paths, ""], 0
        paths[-1] += "".join(_path(ring).replace(" -", "-") + "z" for ring in rings)
        points += sum(map(len, rings))
    return "\n".join(f'<path fill="{colour}" fill-rule="evenodd" d="{path}"/>' for path in paths if path)


def lines(colour: str, width: float, shapes: Iterable[Shape]) -> str:
    data = "".join(map(_path, shapes))
    return f'<path fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round" d="{data}"/>'


def circle(centre: complex, radius: float, colour: str = "none", edge: str = "", width: float = 1) -> str:
    outline = f' stroke="{edge}" stroke-width="{width}"' if edge else ""
    return (
        f'<circle cx="{centre.real:.1f}" cy="{centre.imag:.1f}" r="{radius:.1f}" fill="{colour}"{outline}/>'
    )


def within_circle(name: str, centre: complex, radius: float, *parts: str) -> str:
    clip = f'<clipPath id="{name}">{circle(centre, radius, "#000")}</clipPath>'
    return "\n".join([clip, f'<g clip-path="url(#{name})">', *parts, "</g>"])


def mix(first: str, second: str, share: float) -> str:
    """The colour that is `share` of the way from the first to the second."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(one + (other - one) * share) for one, other in pairs).hex()


def _clockwise(shape: Shape) -> Shape:
    """Shapes that overlap in one path leave a hole unless they turn the same way."""
    area = sum((start.conjugate() * end).imag for start, end in pairwise(shape + shape[:1]))
    return shape if area > 0 else shape[::-1]


def _path(shape: Shape) -> str:
    tenths = [complex(round(point.real * 10), round(point.imag * 10)) for point in shape]
    moves = [tenths[0], *(end - start for start, end in pairwise(tenths))]
    first, *rest = (f"{move.real / 10:g} {move.imag / 10:g}" for move in moves)
    return f"M{first}l{' '.join(rest)}"
