"""The site's files other than its pages. Only those that a page uses are copied."""

import base64
import hashlib
import posixpath
from collections.abc import Mapping
from urllib.parse import unquote

from dicepress.assets.cache import Cache
from dicepress.assets.project_files import ProjectFiles
from dicepress.model.diagnostic import Diagnostic, Span, warning
from dicepress.model.html import to_html
from dicepress.model.slugs import address_slug
from dicepress.read.sources import suffix
from dicepress.site import safe
from dicepress.site.pictures import web_picture

_COPIED = (".avif", ".ico")
_SHOWN = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", *_COPIED)
_FONTS = (".ttf", ".otf", ".woff", ".woff2")
_OFFERED = (
    *(".pdf", ".epub", ".zip", ".txt", ".rtf", ".odt", ".docx", ".tif", ".tiff", ".bmp", ".stl"),
    *(".mp3", ".ogg", ".wav", ".flac", ".m4a", ".mp4", ".webm", ".dd2vtt", ".uvtt"),
)
_DATA = (".csv", ".tsv", ".xlsx", ".ods", ".json", ".yml", ".yaml")


class Files:
    def __init__(
        self, served: ProjectFiles, sources: set[str], outputs: Mapping[str, str], cache: Cache
    ) -> None:
        """`sources` may not be copied. `outputs` gives each of our PDFs its address, or "" if withheld."""
        self.served, self._sources, self._outputs, self._cache = served, sources, outputs, cache
        self._known: dict[tuple[str, bool], str] = {}
        self.contents: dict[str, bytes] = {}
        self.problems: list[Diagnostic] = []

    def picture(self, path: str, *, whole: bool = False) -> str:
        """Its address on the site, or "" if it is no picture. One that is `whole` is not scaled down."""
        if (path, whole) not in self._known:
            made = self._drawing(path) if suffix(path) == ".svg" else self._raster(path, whole)
            self._known[path, whole] = self._keep(path, made[1], made[0]) if made else ""
        return self._known[path, whole]

    def note_unreadable(self, path: str, span: Span) -> None:
        """Warns of a damaged picture. One that is not there at all has been reported by the checks."""
        if self.served.read(path) is not None:
            hint = "save it again as PNG, JPEG or SVG"
            self.problems.append(warning("missing-image", f'the picture "{path}" cannot be read', span, hint))

    def _raster(self, path: str, whole: bool) -> tuple[bytes, str] | None:
        data = self.served.read(path)
        if not data or suffix(path) in _COPIED:
            return (data, suffix(path)) if data else None
        key = self._cache.key("web picture", data, str(whole))
        made: tuple[bytes, str] | None = self._cache.get(key)
        if made is None:
            self._cache.put(key, made := web_picture(data, whole=whole))
        return made

    def _drawing(self, path: str) -> tuple[bytes, str] | None:
        def embedded(address: str) -> str:
            """A browser fetches nothing for an SVG picture, so its own pictures go inside it."""
            made = self._raster(beside(path, address), whole=False)
            kind = made and made[1][1:].replace("jpg", "jpeg")
            return f"data:image/{kind};base64,{base64.b64encode(made[0]).decode()}" if made else ""

        drawn = safe.read_svg(self.served.read(path) or b"", embedded)
        named = drawn and drawn.having({"xmlns": "http://www.w3.org/2000/svg"})
        return (to_html([named]).encode(), ".svg") if named else None

    def resource(self, path: str) -> str:
        """A picture or a font that a style sheet names."""
        if suffix(path) not in _FONTS:
            return self.picture(path)
        data = self.served.read(path)
        return self._keep(path, suffix(path), data) if data else ""

    def download(self, path: str, span: Span) -> str:
        """The address of a file that a page links to, or "" if it could run or give away a secret."""
        kind = suffix(path)
        if (name := posixpath.basename(path)) in self._outputs and self.served.is_in_output_folder(path):
            address, why = self._outputs[name], "it was not built with the site, or is not for its audience"
        elif path in self._sources:
            address, why = "", "it is a source, and may hold secrets"
        elif kind in _SHOWN:
            address, why = self.picture(path, whole=True), "it cannot be read as a picture"
        else:
            data = self.served.read(path) if kind in (*_OFFERED, *_DATA, *_FONTS) else None
            address, why = self._keep(path, kind, data) if data else "", "a site offers no file of this kind"
        if not address:
            message = f'the site prints this link to "{path}" as plain text, since {why}'
            hint = "link to a PDF, a picture or a zip file that is meant for readers"
            self.problems.append(warning("not-on-site", message, span, hint))
        return address

    def _keep(self, path: str, kind: str, data: bytes) -> str:
        """The digest tells files of one name apart, and keeps a browser from showing an old one."""
        stem = address_slug(posixpath.splitext(posixpath.basename(path))[0])
        address = f"files/{stem}-{hashlib.sha256(data).hexdigest()[:8]}{kind}"
        self.contents[address] = data
        return address


def beside(path: str, address: str) -> str:
    """The file that an address names, in the file at `path`."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(address)))
