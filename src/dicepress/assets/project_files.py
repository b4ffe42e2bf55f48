"""The only way in which a writer gets at a project's pictures, fonts, style sheets and downloads."""

import hashlib
import os
import re
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar
from xml.etree.ElementTree import Element

from dicepress.assets.cache import Cache
from dicepress.assets.data_urls import decode_data_url, encode_data_url, is_data_url
from dicepress.assets.fonts import SUFFIXES
from dicepress.assets.pdf_pages import is_pdf
from dicepress.assets.profile_problems import Profiles, profile_problems, profiles_in
from dicepress.assets.raster_files import RASTER_START, RasterFile, start_of, stream_of
from dicepress.assets.strip_metadata import without_metadata
from dicepress.assets.svg.vocabulary import XML_START
from dicepress.disk import consult, in_order
from dicepress.model.diagnostic import Diagnostic, ProblemError, Span, error
from dicepress.model.picture_address import PictureAddress, file_of
from dicepress.progress import tell
from dicepress.read.files import inside, pictures_in, read_bytes, read_text
from dicepress.themes import built_in_file
from dicepress.themes.theme import THEMES_FOLDER

if TYPE_CHECKING:
    from dicepress.assets.picture_faults import PictureFault
    from dicepress.assets.rasters import WebPicture
    from dicepress.assets.svg.links import SvgLink
    from dicepress.assets.svg.table_maps import TableMap

_FONT_FOLDERS = ("templates/fonts", THEMES_FOLDER)
_SVG_NAME = re.compile(r"data:image/svg|(?!data:).*\.svgz?\Z", re.I | re.S)
_Made = TypeVar("_Made")
_SVG_LINK = re.compile(rb"<(?:svg:)?a\s")


@dataclass(frozen=True)
class ProjectFiles:
    """Serves only the project's files and the themes', and gives `disk.consult` every path it is asked for.

    An SVG comes with only what is drawn, and a JPEG, PNG, GIF or WebP without its metadata. The pixels of a
    raster reach an output through `assets.rasters`, which cleans the rest.
    """

    root: Path

    def read(self, source: str, cache: Cache | None = None) -> bytes | None:
        """The file at a path in the project or in a `data:` URL, or the picture at a `PictureAddress`.

        None if there is no such file, and empty if it is an SVG that cannot be parsed, or if the picture
        cannot be made. The cache saves making it again.
        """
        if file_of(source) == source:
            return (data := self._stored(source)) and self._cleaned(source, data)
        if not (stored := self._raster_file(source) or self._stored(source)):
            return None if stored is None else b""
        cache = cache or Cache(None)
        make = partial(self._made, source, stored)
        return _kept(cache, ("made picture", type(self).__name__, source), stored, make)

    def from_raster(
        self, source: str, cache: Cache, make: Callable[[RasterFile], _Made], *facts: str
    ) -> _Made:
        """What `make` makes of a picture. It is cached under its content, and `facts` that name the work."""
        if file_of(source) != source:
            stored = self._raster_file(source) or self._stored(source) or b""
            facts = (*facts, type(self).__name__, source)
            return _kept(cache, facts, stored, lambda: make(self.read(source, cache) or b""))
        file = self._raster_file(source) or self.read(source) or b""
        return _kept(cache, facts, file, lambda: make(file))

    def for_web(self, source: str, cache: Cache, *, whole: bool) -> "WebPicture | None":
        """A raster picture as `rasters.for_web` makes it."""
        from dicepress.assets.rasters import for_web

        tell(f"scaling {file_of(source).partition(',')[0]}")
        return self.from_raster(source, cache, partial(for_web, whole=whole), "for web", str(whole))

    def for_layout(self, source: str) -> tuple[bytes | None, str]:
        """As `read`, and with its `digest`. A raster that is costly to make or decode comes blank."""
        if (file := self._raster_file(source)) is None:
            if not (data := self._stored(source)):
                return data, digest_of(data)
            cleaned = self._cleaned(file_of(source), data)
            if file_of(source) == source and not RASTER_START.match(data):
                return cleaned, digest_of(cleaned)
            return self._blank(source, data), digest_of(cleaned)
        digest = digest_of_file(file)
        return self._blank(source, file), digest

    def is_raster(self, source: str) -> bool:
        """Whether its file is a PNG, JPEG, GIF, WebP or TIFF, all of which any audience is served alike."""
        return self._raster_file(source) is not None

    def fault(self, source: str) -> "PictureFault | None":
        """Why a file that is there cannot be used as a picture."""
        return self._survey(source).fault

    def profile_problems(self, source: str, span: Span) -> list[Diagnostic]:
        """Warnings of the colour profiles in a picture that cannot be used."""

        def profiles_of(path: str) -> Profiles:
            return (
                profiles_in(self._stored(path) or b"") if is_data_url(path) else self._survey(path).profiles
            )

        return list(profile_problems(file_of(source), span, profiles_of))

    def links(self, source: str) -> "list[SvgLink]":
        """Those within an SVG, less any that are left out."""
        if not self._survey(source).may_have_links:
            return []
        from dicepress.assets.svg.links import links_in

        return links_in(self._stored(source) or b"", self.left_out)

    def table_map(self, source: str) -> "TableMap | None":
        """An SVG with and without its labels, less anything that is left out. None for any other picture."""
        from dicepress.assets.svg.table_maps import table_map

        if self.is_raster(source):
            return None
        return table_map(self._stored(source) or b"", self.left_out, self._cleaned_data_url)

    def size(self, source: str) -> tuple[float, float] | None:
        """A picture's width and height in pixels, upright. None if it cannot be read."""
        from dicepress.assets.decoding import raster_size
        from dicepress.assets.picture_size import picture_size

        if self.fault(source):
            return None
        if file := self._raster_file(source):
            return raster_size(file)
        return picture_size(self._stored(source) or b"", PictureAddress.parse(source).page)

    def has(self, path: str) -> bool:
        return self._file(path) is not None

    def digest(self, source: str, cache: Cache) -> str:
        """It changes whenever what is served does. The cache saves cleaning a file only to learn that."""
        if file := self._raster_file(source):
            return digest_of_file(file)
        data = self._stored(source)
        if not data:
            return digest_of(data)
        key = cache.key("served", type(self).__name__, source, data)
        return cache.kept(key, lambda: digest_of(self._cleaned(file_of(source), data)))

    def left_out(self, svg: Element) -> Iterable[Element]:
        """The elements of a picture that are not served, though they are visible."""
        return ()

    def without_layers(self, pdf: bytes) -> bytes:
        """A PDF whose page is to be shown, with the layers hidden that are not served."""
        return pdf

    def consult(self, source: str) -> None:
        """Notes that the build depends on a file that a worker, or an earlier build, has read."""
        if not is_data_url(source):
            consult(self.root / file_of(source))

    def required(self, path: str, span: Span) -> bytes:
        """A file that is no picture. If it cannot be read, raises `ProblemError` at the setting's `span`."""
        data, problems = read_bytes(self.root, path)
        if problems:
            raise ProblemError(*(error(each.code, each.message, span, *each.hints) for each in problems))
        return data

    def line_naming(self, path: str, publication: Span) -> Span:
        """The line of the settings that has this path, within the publication if it is there."""
        lines = enumerate(self.style_sheet(publication.file).split("\n"), 1)
        found = [number for number, line in lines if path in line] or [publication.line or 1]
        return Span(publication.file, next((at for at in found if at >= (publication.line or 0)), found[0]))

    def style_sheet(self, path: str) -> str:
        """Its text, which is empty if it cannot be read."""
        return read_text(self.root, path)[0]

    def fonts(self) -> dict[str, Path]:
        """Each of the author's font files: its path in the project, and its place on the disk."""
        paths = (
            f"{top}/{file.relative_to(folder).as_posix()}"
            for top in _FONT_FOLDERS
            if (folder := inside(self.root, top))
            for file in in_order(folder.rglob("*"))
            if file.suffix.lower() in SUFFIXES
        )
        return {path: real for path in paths if (real := inside(self.root, path)) and real.is_file()}

    def pictures_in(self, folder: str) -> list[str]:
        """Their paths, in the order of their names."""
        return pictures_in(self.root, folder)

    def is_in_output_folder(self, path: str) -> bool:
        folder = (self.root / path).parent
        return (
            folder.name == "build"
            or (folder / ".dicepress-cache").exists()
            or (folder.parent / ".dicepress").exists()
        )

    def _made(self, source: str, stored: RasterFile, *, is_blank: bool = False) -> bytes:
        """A mask is seeded by the stored file, so that it has one shape for every audience."""
        from dicepress.assets.made_pictures import made_picture

        address, seed, file = PictureAddress.parse(source), 0, stored
        with stream_of(stored) as stream:
            while piece := stream.read(1 << 20):
                seed = zlib.crc32(piece, seed)
        if isinstance(stored, bytes):
            file = self._cleaned(address.path, stored)
            file = self.without_layers(file) if not is_blank and is_pdf(file) else file
        return made_picture(file, address, seed + (address.page or 0), is_blank=is_blank)

    def _blank(self, source: str, stored: RasterFile) -> bytes:
        """What a layout needs of a picture: its size, and its outline."""
        from dicepress.assets.layout_stand_ins import stand_in

        return self._made(source, stored, is_blank=True) if file_of(source) != source else stand_in(stored)

    def _survey(self, source: str) -> "_Survey":
        address = PictureAddress.parse(source)
        try:
            if file := None if is_data_url(source) else self._file(address.path):
                return _survey(file, address.page, _version_of(file))
        except (OSError, ValueError):
            pass
        return _Survey(None, False)

    def _cleaned(self, source: str, data: bytes) -> bytes:
        """The bytes decide what kind of file it is, as they do for WeasyPrint."""
        if XML_START.match(data):
            from dicepress.assets.svg.cleaning import cleaned_svg, parse_svg

            if (svg := parse_svg(data)) is not None:
                return cleaned_svg(svg, self.left_out(svg), self._cleaned_data_url)
        elif (raster := without_metadata(data)) is not data:
            return raster
        return b"" if _SVG_NAME.match(source) else data

    def _cleaned_data_url(self, url: str) -> str:
        return encode_data_url(re.split("[;,]", url[5:], maxsplit=1)[0], self.read(url) or b"")

    def _stored(self, source: str) -> bytes | None:
        try:
            if is_data_url(source):
                return decode_data_url(file_of(source))
            file = self._file(file_of(source))
            return file.read_bytes() if file else None
        except (OSError, ValueError):
            return None

    def _raster_file(self, source: str) -> Path | None:
        """The place of a raster picture, which is then read only as far as is needed."""
        with suppress(OSError, ValueError):
            file = None if is_data_url(source) else self._file(file_of(source))
            return file if file and RASTER_START.match(start_of(file)) else None
        return None

    def _file(self, path: str) -> Path | None:
        real = inside(self.root, path)
        return real if real and os.path.isfile(real) else built_in_file(path)


class _Survey(NamedTuple):
    fault: "PictureFault | None"
    may_have_links: bool
    profiles: Profiles = Profiles()


@lru_cache(maxsize=4096)
def _survey(file: Path, page: int | None, _version: tuple[int, ...]) -> _Survey:
    """A picture is read once for the checks and for every publication, until it changes."""
    from dicepress.assets.picture_faults import PictureFault, fault_of

    try:
        data = file.read_bytes()
    except OSError as failure:
        return _Survey(PictureFault(str(failure.strerror).lower(), "check that you may open it"), False)
    fault, may_have_links = (
        fault_of(data, file.name, page),
        bool(XML_START.match(data) and _SVG_LINK.search(data)),
    )
    return _Survey(fault, may_have_links, Profiles() if fault or is_pdf(data) else profiles_in(data))


def _kept(cache: Cache, facts: tuple[str, ...], stored: RasterFile, make: Callable[[], _Made]) -> _Made:
    """What is made of a file that is saved again meanwhile is not kept, as it may be of either version."""
    digest = digest_of_file(stored)
    found: tuple[_Made] | None = cache.get(key := cache.key(*facts, digest))
    if found is None:
        found = (make(),)
        if digest_of_file(stored) == digest:
            cache.put(key, found)
    return found[0]


def _version_of(file: Path) -> tuple[int, ...]:
    status = file.stat()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def digest_of_file(file: RasterFile) -> str:
    return digest_of(file) if isinstance(file, bytes) else _digest_on_disk(file, _version_of(file))


@lru_cache(maxsize=4096)
def _digest_on_disk(file: Path, _version: tuple[int, ...]) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def digest_of(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()
