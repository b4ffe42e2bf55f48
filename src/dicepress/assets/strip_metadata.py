"""Takes comments, EXIF, XMP, thumbnails and trailing data out of raster files, without decoding them.

Colour profiles and the orientation stay. Of a damaged file, only the part before the damage is kept.
"""

import re
import struct
import zlib
from collections.abc import Iterator

from dicepress.assets.raster_files import DAMAGE, ORIENTATION, opened, orientation_of

_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_JFIF, _EXIF, _ICC, _ADOBE, _SCAN, _END = 0xE0, 0xE1, 0xE2, 0xEE, 0xDA, 0xD9
PNG_START = b"\x89PNG\r\n\x1a\n"
_PNG_CHUNKS = frozenset(b"IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT pHYs acTL fcTL fdAT".split())
_WEBP_CHUNKS = frozenset((b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ANIM", b"ANMF", b"ICCP"))
_WEBP_HAS_EXIF, _WEBP_HAS_XMP = 0x08, 0x04
_GIF_EXTENSIONS = (b"!\xf9", b"!\xff\x0bNETSCAPE2.0", b"!\xff\x0bANIMEXTS1.0", b"!\xff\x0bICCRGBG1012")
"""A frame's timing and transparency, the two ways to loop, and the colour profile."""


def without_metadata(data: bytes) -> bytes:
    """Anything but a JPEG, PNG, GIF or WebP file comes back unchanged."""
    if data.startswith(b"\xff\xd8\xff"):
        return b"".join(_jpeg(data))
    if data.startswith(PNG_START):
        return b"".join(_png(data))
    if data.startswith((b"GIF87a", b"GIF89a")):
        return b"".join(_gif(data))
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return _webp(data)
    return data


def _orientation_exif(data: bytes) -> bytes:
    """EXIF that gives the picture's orientation and nothing else. Empty if it is upright."""
    from PIL import Image

    try:
        with opened(data) as picture:
            orientation = orientation_of(picture)
    except DAMAGE:
        return b""
    if orientation == 1:
        return b""
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    return exif.tobytes().removeprefix(b"Exif\0\0")


def _jpeg(data: bytes) -> Iterator[bytes]:
    def segment(marker: int, body: bytes) -> bytes:
        return struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body

    yield data[:2]
    at, marker, has_exif = 2, 0, False
    while found := _JPEG_MARKER.search(data, at):
        if marker == _SCAN:
            yield data[at : found.start()]
        marker = found[0][1]
        if marker == _END:
            yield found[0]
            return
        at = found.end() + int.from_bytes(data[found.end() : found.end() + 2])
        body = data[found.end() + 2 : at]
        if marker == _EXIF and not has_exif:
            has_exif = True
            if exif := _orientation_exif(data):
                yield segment(_EXIF, b"Exif\0\0" + exif)
        elif kept := _needed_of_segment(marker, body):
            yield segment(marker, kept)
    if marker == _SCAN:
        yield data[at:]


def _needed_of_segment(marker: int, body: bytes) -> bytes:
    if marker == _JFIF and body.startswith(b"JFIF\0"):
        return body[:12] + b"\0\0"  # A thumbnail of no size.
    if marker == _ADOBE and body.startswith(b"Adobe"):
        return body[:12]
    if marker == _ICC and body.startswith(b"ICC_PROFILE\0"):
        return body
    return b"" if marker >= _JFIF else body


def _png(data: bytes) -> Iterator[bytes | memoryview]:
    chunks, at, kind, has_exif = [], len(PNG_START), b"", False
    while at < len(data) and kind != b"IEND":
        kind, end = data[at + 4 : at + 8], at + 12 + int.from_bytes(data[at : at + 4])
        if kind in _PNG_CHUNKS:
            chunks.append(memoryview(data)[at:end])
        has_exif |= kind == b"eXIf" or data.startswith((b"Raw profile type exif", b"XML:"), at + 8)
        at = end
    if has_exif and (exif := _orientation_exif(data)):
        chunks.insert(1, memoryview(png_chunk(b"eXIf", exif)))
    yield PNG_START
    yield from chunks


def png_chunk(kind: bytes, body: bytes) -> bytes:
    return len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)


def _gif(data: bytes) -> Iterator[bytes]:
    def after_palette(flags: int, start: int) -> int:
        """`flags` is the place of the byte that says whether there is a palette, and how long."""
        bits = int.from_bytes(data[flags : flags + 1])
        return start + (3 * (2 << (bits & 7)) if bits & 0x80 else 0)

    at = after_palette(10, 13)
    yield data[:at]
    while at < len(data) and (kind := data[at : at + 1]) != b";":
        if kind not in b",!":  # Decoders pass over stray bytes.
            at += 1
            continue
        end = after_palette(at + 9, at + 10) + 1 if kind == b"," else at + 2
        while end < len(data) and data[end]:
            end += data[end] + 1
        if kind == b"," or data.startswith(_GIF_EXTENSIONS, at):
            yield data[at : end + 1]
        at = end + 1
    yield b";"


def _webp(data: bytes) -> bytes:
    chunks = list(_webp_chunks(data[12 : 8 + int.from_bytes(data[4:8], "little")]))
    if chunks and chunks[0].startswith(b"VP8X") and len(header := bytearray(chunks[0])) > 8:
        exif = _orientation_exif(data) if header[8] & (_WEBP_HAS_EXIF | _WEBP_HAS_XMP) else b""
        header[8] = header[8] & ~(_WEBP_HAS_EXIF | _WEBP_HAS_XMP) | (_WEBP_HAS_EXIF if exif else 0)
        chunks = [bytes(header), *chunks[1:], *([_riff_chunk(b"EXIF", exif)] if exif else [])]
    return _riff_chunk(b"RIFF", b"WEBP" + b"".join(chunks))


def _webp_chunks(data: bytes, *, in_frame: bool = False) -> Iterator[bytes]:
    at = 0
    while at + 8 <= len(data):
        kind, size = data[at : at + 4], int.from_bytes(data[at + 4 : at + 8], "little")
        body = data[at + 8 : at + 8 + size]
        if kind == b"ANMF" and not in_frame:
            body = body[:16] + b"".join(_webp_chunks(body[16:], in_frame=True))
        if kind in _WEBP_CHUNKS:
            yield _riff_chunk(kind, body)
        at += 8 + size + size % 2


def _riff_chunk(kind: bytes, body: bytes) -> bytes:
    return kind + len(body).to_bytes(4, "little") + body + b"\0" * (len(body) % 2)
