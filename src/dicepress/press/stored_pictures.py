"""Reads and writes the pixels of a PDF's pictures, and keeps what is made of them in the cache."""

import hashlib
import io
from collections.abc import Callable, Iterator

import pikepdf
from pikepdf import Name
from PIL import Image, ImageChops

from dicepress.assets.bands import Inflater, bands_of, deflated, stacked
from dicepress.assets.cache import Cache
from dicepress.assets.raster_files import opened
from dicepress.press.geometry import numbers
from dicepress.press.pdf_files import filters

Stored = tuple[int, int, str, bool, bytes]
"""Width, height, Pillow's mode, whether it is a JPEG, and the compressed pixels."""
MODES_OF_SPACES = {"/DeviceGray": "L", "/DeviceRGB": "RGB", "/DeviceCMYK": "CMYK"}
_SPACES = {mode: Name(space) for space, mode in MODES_OF_SPACES.items()}
_MOST_PACKED = 8_000_000
"""The pixels up to which a JPEG is packed more tightly, with no loss. That takes 8 bytes for each."""
_ROWS = 128
"""Those that are inflated at once."""


def is_jpeg(stream: pikepdf.Object) -> bool:
    return filters(stream) == ["/DCTDecode"]


def size_of(stream: pikepdf.Object) -> tuple[int, int]:
    return int(stream.Width), int(stream.Height)


def decoded(stream: pikepdf.Object, mode: str) -> Image.Image:
    is_inverted = numbers(stream.get("/Decode"))[:2] == [1, 0]
    if is_jpeg(stream):
        with opened(stream.read_raw_bytes()) as file:
            file.load()
        picture: Image.Image = file if file.mode == mode else file.convert(mode)
        # Pillow takes every CMYK JPEG to be stored inverted, as Photoshop's are.
        is_inverted ^= mode == "CMYK"
    elif filters(stream) == ["/FlateDecode"] and "/DecodeParms" not in stream:
        picture = stacked(_inflated(stream, mode), int(stream.Height))
    else:
        picture = Image.frombytes(mode, size_of(stream), stream.read_bytes())
    return ImageChops.invert(picture) if is_inverted else picture


def encoded(picture: Image.Image, quality: int | None) -> Stored:
    """As a JPEG of that quality, or else without loss."""
    is_packed = picture.width * picture.height <= _MOST_PACKED
    data = as_jpeg(picture, quality, is_packed=is_packed) if quality else deflated(bands_of(picture), 4)
    return *picture.size, picture.mode, bool(quality), data


def as_jpeg(picture: Image.Image, quality: int, *, is_packed: bool = False) -> bytes:
    """Every channel keeps all its pixels, so each block of 8 by 8 is compressed on its own."""
    picture.save(saved := io.BytesIO(), "JPEG", quality=quality, subsampling=0, optimize=is_packed)
    return saved.getvalue()


def store(stream: pikepdf.Object, stored: Stored) -> None:
    """Makes these the stream's pixels."""
    stream.Width, stream.Height, mode, as_a_jpeg, data = stored
    stream.write(data, filter=Name.DCTDecode if as_a_jpeg else Name.FlateDecode)
    stream.ColorSpace = _SPACES[mode]
    if as_a_jpeg and mode == "CMYK":
        stream.Decode = [1, 0] * 4
    elif "/Decode" in stream:
        del stream["/Decode"]


def copy_of(pdf: pikepdf.Pdf, stream: pikepdf.Object, stored: Stored) -> pikepdf.Object:
    """A picture that is like this one, but for its pixels."""
    kept = {key: value for key, value in stream.items() if key != "/Length"}
    store(copy := pdf.make_stream(b"", pikepdf.Dictionary(kept)), stored)
    return copy


def digest_of(stream: pikepdf.Object) -> str:
    """Of its pixels, and of all that says how to read them but a colour profile."""
    about = [stream.get(key) for key in ("/Width", "/Height", "/BitsPerComponent", "/Filter", "/Decode")]
    space = stream.get("/ColorSpace")
    about += [stream.get("/DecodeParms"), space if isinstance(space, Name) else None]
    digest = hashlib.sha256(pikepdf.Array(about).unparse(resolved=True))
    digest.update(memoryview(stream.get_raw_stream_buffer()))
    return digest.hexdigest()


def remade(stream: pikepdf.Object, cache: Cache, make: Callable[[], Stored], *facts: str | bytes) -> Stored:
    """What `make` makes of a picture. `facts` are all else that the result depends on."""
    return cache.kept(cache.key(digest_of(stream), *facts), make)


def _inflated(stream: pikepdf.Object, mode: str) -> Iterator[Image.Image]:
    (width, height), source = size_of(stream), io.BytesIO(stream.read_raw_bytes())
    inflater = Inflater(iter(lambda: source.read(1 << 20), b""))
    for top in range(0, height, _ROWS):
        rows = min(_ROWS, height - top)
        yield Image.frombytes(mode, (width, rows), inflater.read(rows * width * len(mode)))
