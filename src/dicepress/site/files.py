"""The site's files other than its pages. Only those that a page uses are copied."""

import hashlib
import io
import posixpath
from collections.abc import Mapping
from pathlib import Path

from dicepress.compose.html import to_html
from dicepress.model.diagnostic import Diagnostic, Span, warning
from dicepress.pdf.sources import read_source
from dicepress.read.sources import suffix
from dicepress.site import safe
from dicepress.site.addresses import file_name

_SHOWN = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".ico")
_FONTS = (".ttf", ".otf", ".woff", ".woff2")
_OFFERED = (
    *(".pdf", ".epub", ".zip", ".txt", ".rtf", ".odt", ".docx", ".tif", ".tiff", ".bmp", ".stl"),
    *(".mp3", ".ogg", ".wav", ".flac", ".m4a", ".mp4", ".webm", ".dd2vtt", ".uvtt"),
)
_DATA = (".csv", ".tsv", ".xlsx", ".ods", ".json", ".yml", ".yaml")


class Files:
    def __init__(self, root: Path, sources: set[str], outputs: Mapping[str, str]) -> None:
        """`sources` may not be copied. `outputs` gives each of our PDFs its address, or "" if withheld."""
        self._root, self._sources, self._outputs = root, sources, outputs
        self._known: dict[str, str] = {}
        self.contents: dict[str, bytes] = {}
        self.problems: list[Diagnostic] = []

    def picture(self, path: str) -> str:
        """Its address on the site, or "" if it is no picture."""
        if path not in self._known:
            data, kind = read_source(self._root, path), suffix(path)
            if data and kind == ".svg":
                drawn = safe.read_svg(data)
                named = drawn and drawn.having({"xmlns": "http://www.w3.org/2000/svg"})
                data = to_html([named]).encode() if named else None
            elif data and kind not in _SHOWN:
                data, kind = _as_png(data), ".png"
            self._known[path] = self._keep(path, kind, data) if data else ""
        return self._known[path]

    def resource(self, path: str) -> str:
        """A picture or a font that a style sheet names."""
        if suffix(path) not in _FONTS:
            return self.picture(path)
        data = read_source(self._root, path)
        return self._keep(path, suffix(path), data) if data else ""

    def download(self, path: str, span: Span) -> str:
        """The address of a file that a page links to, or "" if it could run or give away a secret."""
        kind = suffix(path)
        if (name := posixpath.basename(path)) in self._outputs and self._is_output(path):
            address, why = self._outputs[name], "it was not built with the site, or is not for its audience"
        elif path in self._sources:
            address, why = "", "it is a source, and may hold secrets"
        elif kind in (*_SHOWN, ".svg"):
            address, why = self.picture(path), "it cannot be read as a picture"
        else:
            data = read_source(self._root, path) if kind in (*_OFFERED, *_DATA, *_FONTS) else None
            address, why = self._keep(path, kind, data) if data else "", "a site offers no file of this kind"
        if not address:
            message = f'the site prints this link to "{path}" as plain text, since {why}'
            hint = "link to a PDF, a picture or a zip file that is meant for readers"
            self.problems.append(warning("not-on-site", message, span, hint))
        return address

    def _is_output(self, path: str) -> bool:
        folder = (self._root / path).parent
        return (
            folder.name == "build"
            or (folder / ".dicepress-cache").exists()
            or (folder.parent / ".dicepress").exists()
        )

    def _keep(self, path: str, kind: str, data: bytes) -> str:
        """The digest tells files of one name apart, and keeps a browser from showing an old one."""
        stem = file_name(posixpath.splitext(posixpath.basename(path))[0])
        address = f"files/{stem}-{hashlib.sha256(data).hexdigest()[:8]}{kind}"
        self.contents[address] = data
        return address


def _as_png(data: bytes) -> bytes | None:
    from PIL import Image

    converted = io.BytesIO()
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP", "TIFF", "BMP")) as image:
            image.convert("RGBA" if image.has_transparency_data else "RGB").save(converted, "PNG")
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    return converted.getvalue()
