"""Each map with and without its labels, at a size that a virtual table can use."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from dicepress.assets.cache import Cache
from dicepress.assets.svg.table_maps import Grid, TableMap, table_map
from dicepress.book.book import Book
from dicepress.book.writer import Resources
from dicepress.model.map_parts import fits_squares, parse_squares
from dicepress.model.picture_address import file_of
from dicepress.pdf.painting import Painter, as_jpeg, as_png
from dicepress.pdf.plan.lone_pictures import LonePicture
from dicepress.pdf.typesetter import PartsTypesetter
from dicepress.press.previews.files import Preview
from dicepress.press.previews.finding_maps import FoundMap, maps_in
from dicepress.progress import counted

_MOST_PIXELS = 6000
"""Along either side."""
_WITHOUT_GRID = 3000
"""The pixels along the longer side of a drawing that has no grid."""
_PIXELS_A_CELL = {"square": (140, 100, 70, 50), "hex": (280, 140, 100, 70, 50)}
_MOST_BYTES = 10_000_000
"""All that a free account on Roll20 takes. A PNG that is larger becomes a JPEG."""
_PAGE = 520.0
"""The longer side of the page on which a map is set, in points. It decides how large the labels look."""
_SQUARES_IN_NAME = re.compile(r"(?<!\d)\d{1,3}x\d{1,3}(?!\d)")


class _Wanted(NamedTuple):
    name: str
    picture: LonePicture
    pixels: tuple[int, int]


def map_pictures(book: Book, typesetter: PartsTypesetter, resources: Resources) -> Iterator[Preview]:
    wanted = [each for name, found in maps_in(book).items() for each in _wanted(book, name, found)]
    for each, pdf in zip(
        counted("painting maps", wanted), typesetter.lone_pictures([it.picture for it in wanted]), strict=True
    ):
        suffix, data = _painted(each, pdf, resources.cache)
        yield Preview(each.name + suffix, data)


def _wanted(book: Book, name: str, found: FoundMap) -> Iterator[_Wanted]:
    """A map that has no labels to take off gives one picture."""
    if not (art := _artwork(book, found.source)):
        return
    grid = art.grid or _own_grid(found, art.size)
    pixels = _pixels(art, grid)
    width, height = (_PAGE * side / max(pixels) for side in pixels)
    cells = f"{'-hex' * (grid.shape == 'hex')}-{grid.columns}x{grid.rows}" if grid else ""
    forms = {"-labelled": (art.labelled, found.labels), "-unlabelled": (art.unlabelled, ())}
    if not found.labels and art.labelled == art.unlabelled:
        forms = {"": (art.labelled, ())}
    for form, (svg, labels) in forms.items():
        picture = LonePicture("rolled/map.svg" if svg else found.source, svg, labels, width, height)
        yield _Wanted(f"{name}{form}{cells}", picture, pixels)


def _artwork(book: Book, source: str) -> TableMap | None:
    if source in book.pictures:
        return table_map(book.pictures[source])
    size = book.files.size(source)
    return size and (book.files.table_map(source) or TableMap("", "", size, None))


def _own_grid(found: FoundMap, size: tuple[float, float]) -> Grid | None:
    """From the `squares` option, or else from a file name such as `crypt-30x20.png`."""
    in_name = _SQUARES_IN_NAME.search(PurePosixPath(file_of(found.source)).stem)
    squares = parse_squares(found.squares or (in_name[0] if in_name else ""))
    return (
        Grid("square", *squares, *squares) if squares and fits_squares(size[0] / size[1], *squares) else None
    )


def _pixels(art: TableMap, grid: Grid | None) -> tuple[int, int]:
    """A raster picture is never enlarged."""
    is_drawing, longer = bool(art.labelled), max(art.size)
    if grid:
        most = (_MOST_PIXELS if is_drawing else min(_MOST_PIXELS, longer)) / max(grid.across, grid.down)
        cell = next((each for each in _PIXELS_A_CELL[grid.shape] if each <= most), max(1, int(most)))
        return round(grid.across * cell), round(grid.down * cell)
    scale = _WITHOUT_GRID / longer if is_drawing else min(1, _MOST_PIXELS / longer)
    return max(1, round(art.size[0] * scale)), max(1, round(art.size[1] * scale))


def _painted(wanted: _Wanted, pdf: bytes, cache: Cache) -> tuple[str, bytes]:
    """The file's suffix and its bytes."""
    is_lossy = file_of(wanted.picture.source).lower().endswith((".jpg", ".jpeg", ".webp"))

    def paint() -> tuple[str, bytes]:
        picture = Painter(pdf).part(0, wanted.pixels)
        png = b"" if is_lossy else as_png(picture)
        return (".png", png) if 0 < len(png) <= _MOST_BYTES else (".jpg", as_jpeg(picture))

    return cache.kept(cache.key("map preview", pdf, repr((wanted.pixels, is_lossy))), paint)
