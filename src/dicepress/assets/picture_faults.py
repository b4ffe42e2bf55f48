"""Says why a file cannot be used as a picture. Pixels are decoded only if it does not end properly."""

import re
import struct
from typing import Any, NamedTuple
from xml.parsers import expat

from dicepress.assets import pdf_pages, rasters
from dicepress.assets.raster_files import DAMAGE, RASTER_START, TooManyPixelsError, opened
from dicepress.assets.svg.vocabulary import XML_START
from dicepress.model.diagnostic import Diagnostic, Span, warning
from dicepress.model.limits import PIXELS


class PictureFault(NamedTuple):
    cause: str
    fix: str

    def reported(self, path: str, span: Span) -> Diagnostic:
        return warning("missing-image", f'the picture "{path}" cannot be read: {self.cause}', span, self.fix)


_EXPORT = "export it as PNG, JPEG, TIFF, SVG or PDF"
_AGAIN = "copy, download or export it again"
_EMPTY = PictureFault("the file is empty", _AGAIN)
_DAMAGED = PictureFault("the file is damaged", _AGAIN)
_CUT_SHORT = PictureFault("the file is truncated, so part of it is missing", _AGAIN)
_TOO_LARGE = PictureFault(
    f"it has too many pixels, over {PIXELS // 10**6} million",
    "scale it down to 20,000 x 15,000 or less: 600 dpi at its printed size is enough for any printer",
)
_WEB_PAGE = PictureFault(
    "it is a web page (HTML), and not a picture",
    'open the picture itself in a browser, and use "Save image as"',
)
_BY_START = (
    (
        rb"version https://git-lfs",
        PictureFault("it is a Git LFS pointer, and not the picture itself", 'run "git lfs pull" to fetch it'),
    ),
    (
        rb"(?is)(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?"
        rb"(?>\s*<!--.*?-->)*+\s*<(?:!doctype html|html|head|body)",
        _WEB_PAGE,
    ),
    (
        rb"(?s)....ftyp(?:hei[cxms]|hev[cx]|m[is]f1(?!.{0,24}avi[fs]))",
        PictureFault("it is a HEIC file", _EXPORT),
    ),
    (rb"8BPS", PictureFault("it is a Photoshop (PSD) file", _EXPORT)),
    (rb"%!PS|\xc5\xd0\xd3\xc6", PictureFault("it is an EPS or PostScript file", _EXPORT)),
    (rb"gimp xcf", PictureFault("it is a GIMP (XCF) file", _EXPORT)),
    (rb"\x00\xffKA", PictureFault("it is an Affinity document", _EXPORT)),
    (rb"\xff\x0a|\0\0\0\x0cJXL ", PictureFault("it is a JPEG XL file", _EXPORT)),
    (rb"\x01\0\0\0(?s:.{36}) EMF|\xd7\xcd\xc6\x9a", PictureFault("it is a Windows metafile", _EXPORT)),
    (
        rb"PK\x03\x04",
        PictureFault("it is a zip archive, or an editor's own file", f"unpack it, or {_EXPORT}"),
    ),
    (rb"\x1f\x8b", PictureFault("it is compressed with gzip", "save it as plain SVG")),
)
_ENDINGS = {"PNG": b"IEND\xaeB`\x82", "JPEG": b"\xff\xd9", "MPO": b"\xff\xd9", "GIF": b"\0;"}
_STRIPS, _TILES = (273, 279), (324, 325)
"""The TIFF tags that hold the offsets and the lengths of the pixels."""
_LOCKED = 4
"""pdfium's code for a PDF that needs a password."""


def fault_of(data: bytes, path: str, page: int | None) -> PictureFault | None:
    """`page` is that of a PDF."""
    if not data:
        return _EMPTY
    if known := next((fault for start, fault in _BY_START if re.match(start, data[:2048])), None):
        return known
    if pdf_pages.is_pdf(data):
        return _pdf_fault(data, path, page)
    return _svg_fault(data) if XML_START.match(data) else _raster_fault(data)


def _svg_fault(data: bytes) -> PictureFault | None:
    parser = expat.ParserCreate(namespace_separator=" ")
    root: list[str] = []

    def note_root(name: str, _: object) -> None:
        root.append(name.rpartition(" ")[2])
        parser.StartElementHandler = None

    parser.StartElementHandler = note_root
    try:
        parser.Parse(data, True)
    except expat.ExpatError as failure:
        cause = f"the SVG is malformed at its line {failure.lineno}: {expat.ErrorString(failure.code)}"
        if failure.code == expat.errors.codes[expat.errors.XML_ERROR_NO_ELEMENTS]:
            return PictureFault(
                f'the SVG is truncated at its line {failure.lineno}, with no "</svg>"', _AGAIN
            )
        return PictureFault(cause, 'mend that line (an "&" is written "&amp;"), or export it again')
    except (ValueError, LookupError):
        return PictureFault("the SVG's text encoding is not known", "save it as UTF-8")
    return (
        None if root == ["svg"] else PictureFault(f"it is XML that starts with <{root[0]}>, not SVG", _EXPORT)
    )


def _pdf_fault(data: bytes, path: str, page: int | None) -> PictureFault | None:
    from pypdfium2 import PdfiumError

    if page is None:
        if path.lower().endswith(".ai"):
            return PictureFault("it is an Illustrator (AI) file", _EXPORT)
        return PictureFault("it is a PDF under another name", 'rename it to end in ".pdf"')
    try:
        with pdf_pages.open_pdf(data) as pdf:
            count = len(pdf)
    except PdfiumError as failure:
        if failure.err_code == _LOCKED:
            return PictureFault("the PDF is locked with a password", "save a copy without the password")
        return PictureFault("the PDF is damaged", _AGAIN) if b"%%EOF" in data[-1024:] else _CUT_SHORT
    if 1 <= page <= count:
        return None
    pages = "has only one page" if count == 1 else f"has {count} pages"
    fix = "write page=1" if count == 1 else f"give a page from 1 to {count}, as in {{page={count}}}"
    return PictureFault(
        f"there is no page {page}, as the PDF {pages}" if page else "it has no such page", fix
    )


def _raster_fault(data: bytes) -> PictureFault | None:
    try:
        with opened(data) as file:
            if not _ends_whole(file, data):
                return None if rasters.is_readable(data) else _CUT_SHORT
            try:
                file.verify()  # A PNG has checksums.
            except DAMAGE:
                return None if rasters.is_readable(data) else _DAMAGED
    except TooManyPixelsError:
        return _TOO_LARGE
    except DAMAGE:
        return None if rasters.is_readable(data) else _unopened(data)
    return None


def _unopened(data: bytes) -> PictureFault:
    if not RASTER_START.match(data):
        kind = "text" if data[:512].isascii() and b"\0" not in data[:512] else "in no format that is known"
        return PictureFault(
            f"it is {kind}, and not a picture" if kind == "text" else f"it is {kind}", _EXPORT
        )
    if data[:2] in (b"II", b"MM") and len(data) > 8:
        (directory,) = struct.unpack_from("<I" if data[:2] == b"II" else ">I", data, 4)
        if directory + 256 < len(data) or data.endswith(b"\0\0"):
            fix = "save it again as a flat RGB, grey or CMYK TIFF, with LZW, ZIP or no compression"
            return PictureFault("the TIFF is damaged, or has channels of a rare kind", fix)
    return _DAMAGED if data.endswith((*_ENDINGS.values(),)) else _CUT_SHORT


def _ends_whole(file: Any, data: bytes) -> bool:
    if file.format == "TIFF":
        offsets, lengths = (file.tag_v2.get(tag, ()) for tag in (_STRIPS if 273 in file.tag_v2 else _TILES))
        return all(start + length <= len(data) for start, length in zip(offsets, lengths, strict=False))
    return file.format == "WEBP" or (file.format in _ENDINGS and _ENDINGS[file.format] in data[-32:])
