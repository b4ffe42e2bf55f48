"""The site's files other than its pages. Only those that a page uses are copied."""

import hashlib
import posixpath
from collections.abc import Mapping

from dicepress.assets import sanitise
from dicepress.assets.cache import Cache
from dicepress.assets.data_urls import is_data_url
from dicepress.assets.fonts import WEB_SUFFIXES
from dicepress.assets.project_files import ProjectFiles
from dicepress.assets.rasters import WebPicture, for_download
from dicepress.assets.sanitise import beside
from dicepress.assets.svg.vocabulary import NAMESPACE
from dicepress.disk import suffix
from dicepress.model.diagnostic import Diagnostic, Span, warning
from dicepress.model.html import to_html
from dicepress.model.picture_address import as_picture, file_of
from dicepress.model.slugs import address_slug

_SHOWN = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".avif", ".ico")
_OFFERED_PICTURES = (".tif", ".tiff", ".bmp")
_OFFERED = (
    *(".pdf", ".epub", ".zip", ".txt", ".rtf", ".odt", ".docx", ".stl"),
    *(".mp3", ".ogg", ".wav", ".flac", ".m4a", ".mp4", ".webm", ".dd2vtt", ".uvtt"),
)
_DATA = (".csv", ".tsv", ".xlsx", ".ods", ".json", ".yml", ".yaml")


class SiteFiles:
    def __init__(
        self, served: ProjectFiles, sources: set[str], outputs: Mapping[str, str], cache: Cache
    ) -> None:
        """`sources` may not be copied. `outputs` gives each edition its address, or "" if withheld."""
        self.served, self._sources, self._outputs, self._cache = served, sources, outputs, cache
        self._known: dict[tuple[str, bool], str] = {}
        self.contents: dict[str, bytes] = {}
        self.problems: list[Diagnostic] = []

    def picture(self, path: str, *, whole: bool = False) -> str:
        """Its address on the site, or "" if it is no picture. One that is `whole` is not scaled down."""
        if (path, whole) not in self._known:
            source = as_picture(path)
            made = self._drawing(source) if suffix(file_of(source)) == ".svg" else self._raster(source, whole)
            name = "picture" if is_data_url(source) else file_of(source)
            self._known[path, whole] = self._add_file(name, made[1], made[0]) if made else ""
        return self._known[path, whole]

    def embedded_picture(self, url: str, span: Span) -> str:
        """A `data:` picture as the site shows it, or "" with a warning if it is damaged."""
        if not (cleaned := sanitise.embedded(url)):
            self.problems.append(_unreadable(url.partition(",")[0], span))
        return cleaned

    def note_unreadable(self, path: str, span: Span) -> None:
        """Warns of a damaged picture. One that is not there at all has been reported by the checks."""
        if self.served.read(path) is not None:
            self.problems.append(_unreadable(file_of(path), span))

    def _raster(self, source: str, whole: bool) -> WebPicture | None:
        return self.served.for_web(source, self._cache, whole=whole)

    def _drawing(self, source: str, *, is_nested: bool = False) -> WebPicture | None:
        def embed(address: str) -> str:
            """A browser fetches nothing for an SVG picture, so its own pictures go inside it."""
            inner = address if is_data_url(address) else beside(source, address)
            made = self._raster(inner, whole=False)
            made = made or (None if is_nested else self._drawing(inner, is_nested=True))
            return sanitise.as_data_url(made) if made else ""

        drawn = sanitise.read_svg(self.served.read(source, self._cache) or b"", embed)
        return (to_html([drawn.having({"xmlns": NAMESPACE})]).encode(), ".svg") if drawn else None

    def resource(self, path: str) -> str:
        """A picture or a font that a style sheet names."""
        if suffix(path) not in WEB_SUFFIXES:
            return self.picture(path)
        data = self.served.read(path)
        return self._add_file(path, suffix(path), data) if data else ""

    def download(self, path: str, span: Span) -> str:
        """The address of a file that a page links to, or "" if it could run or give away a secret."""
        kind = suffix(path)
        if (name := posixpath.basename(path)) in self._outputs and self.served.is_in_output_folder(path):
            address, why = self._outputs[name], "it was not built with the site, or is not for its audience"
        elif path in self._sources:
            address, why = "", "it is a source, and may hold secrets"
        elif kind in _SHOWN:
            address, why = self.picture(path, whole=True), "it cannot be read as a picture"
        elif kind in _OFFERED_PICTURES:
            data = for_download(self.served.read(path) or b"")
            address, why = self._add_file(path, kind, data) if data else "", "it cannot be read as a picture"
        else:
            data = self.served.read(path) if kind in (*_OFFERED, *_DATA, *WEB_SUFFIXES) else None
            address, why = (
                self._add_file(path, kind, data) if data else "",
                "a site offers no file of this kind",
            )
        if not address:
            message = f'the site prints this link to "{path}" as plain text, since {why}'
            hint = "link to a PDF, a picture or a zip file that is meant for readers"
            self.problems.append(warning("not-on-site", message, span, hint))
        return address

    def _add_file(self, path: str, kind: str, data: bytes) -> str:
        """The digest tells files of one name apart, and keeps a browser from showing an old one."""
        stem = address_slug(posixpath.splitext(posixpath.basename(path))[0])
        address = f"files/{stem}-{hashlib.sha256(data).hexdigest()[:8]}{kind}"
        self.contents[address] = data
        return address


def _unreadable(name: str, span: Span) -> Diagnostic:
    hint = "save it again as PNG, JPEG or SVG"
    return warning("missing-image", f'the picture "{name}" cannot be read', span, hint)
