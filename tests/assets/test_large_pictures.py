"""Large pictures are decoded in bands, to the same pixels as Pillow gives for the whole."""

import io
import struct
import subprocess
import sys
import zlib

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageOps

from dicepress.assets import bands
from dicepress.assets.decoding import decode, raster_size
from dicepress.assets.raster_files import opened
from dicepress.assets.rasters import for_web
from dicepress.assets.strip_metadata import PNG_START, png_chunk
from dicepress.model.printing import Setup
from dicepress.pdf.join.raster_scales import scale_for

ADAM7 = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2))


@pytest.fixture(autouse=True)
def _small_bands(monkeypatch):
    monkeypatch.setattr(bands, "_BAND_PIXELS", 2000)


def noise(mode="RGB", size=(101, 75)):
    return Image.frombytes(mode, size, np.random.default_rng(1).bytes(size[0] * size[1] * len(mode)))


def saved(picture, format_, **options):
    picture.save(file := io.BytesIO(), format_, **options)
    return file.getvalue()


def png(size, bits, colour_type, is_interlaced, pixels):
    header = struct.pack(">II5B", *size, bits, colour_type, 0, 0, is_interlaced)
    chunks = (b"IHDR", header), (b"IDAT", pixels), (b"IEND", b"")
    return PNG_START + b"".join(png_chunk(*chunk) for chunk in chunks)


def rare_png(bits, colour_type, is_interlaced):
    """Pillow cannot write these. Any bytes are a picture, and its rows take each filter in turn."""
    pixel, rows = bits // 8 * {2: 3, 6: 4}[colour_type], []
    for left, top, across, down in ADAM7 if is_interlaced else [(0, 0, 1, 1)]:
        for y in range(top, 75, down):
            length = pixel * len(range(left, 101, across))
            rows.append(bytes([len(rows) % 5]) + np.random.default_rng(y).bytes(length))
    return png((101, 75), bits, colour_type, is_interlaced, zlib.compress(b"".join(rows)))


FILES = {
    **{f"{mode} PNG": saved(noise(mode), "PNG") for mode in ("RGB", "RGBA", "LA", "L")},
    "PNG with a clear colour": saved(noise(), "PNG", transparency=noise().getpixel((5, 50))),
    "16-bit PNG": rare_png(16, 2, 0),
    "interlaced PNG": rare_png(8, 6, 1),
    "both": rare_png(16, 6, 1),
    "plain TIFF": saved(noise("CMYK"), "TIFF"),
    **{
        f"TIFF with {name}": saved(noise(mode), "TIFF", compression=name, strip_size=2500)
        for name, mode in (("tiff_lzw", "RGBA"), ("jpeg", "RGB"), ("packbits", "L"))
    },
}


@pytest.mark.parametrize("name", FILES)
def test_bands_have_the_pixels_of_the_whole(name):
    with opened(FILES[name]) as file:
        parts = [band.convert("RGBA") for band in bands.decoded_bands(file)]
    assert len(parts) > 3
    assert bands.stacked(parts, 75).tobytes() == Image.open(io.BytesIO(FILES[name])).convert("RGBA").tobytes()


@pytest.mark.parametrize("scale", [0.9, 0.5, 0.31])
def test_scaling_in_bands_leaves_no_seam(scale):
    pixels = decode(FILES["RGB PNG"], scale).pixels
    whole = noise().resize(pixels.size, Image.Resampling.LANCZOS)
    assert np.abs(np.asarray(pixels, int) - np.asarray(whole)).max() <= 1


@pytest.mark.parametrize("orientation", range(2, 9))
@pytest.mark.parametrize("format_", ["PNG", "TIFF"])
def test_a_scaled_picture_is_turned_upright(format_, orientation):
    (exif := Image.Exif())[0x0112] = orientation
    data = saved(noise().resize((4, 3)).resize((120, 80)), format_, exif=exif)
    upright, pixels = ImageOps.exif_transpose(Image.open(io.BytesIO(data))), decode(data, 0.5).pixels
    assert raster_size(data) == upright.size
    assert np.abs(np.asarray(pixels, int) - np.asarray(upright.reduce(2))).max() <= 2


def test_a_truncated_picture_is_not_scaled():
    assert decode(FILES["RGB PNG"][:-2000], 0.5) is None


def test_what_is_erased_in_a_late_band_is_not_published():
    picture = noise("RGBA")
    picture.putalpha(255)
    picture.putpixel((50, 70), (200, 10, 10, 0))
    assert (
        Image.open(io.BytesIO(for_web(saved(picture, "PNG"), whole=True)[0])).getpixel((50, 70)) == (0,) * 4
    )


BUILD = """
import resource, sys
from dicepress.cli.main import main
resource.setrlimit(resource.RLIMIT_DATA, (800_000_000, resource.getrlimit(resource.RLIMIT_DATA)[1]))
main()
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's memory")
def test_a_battle_map_prints_in_less_memory_than_its_pixels_would_take(folder, monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    deflater, row = zlib.compressobj(1), b"\0" + (b"\x20\x90\x40" * 140 + b"\0" * 30) * 120
    pixels = b"".join(deflater.compress(row * 100) for _ in range(120)) + deflater.flush()
    root = folder(
        {"a.md": "# Map\n\n![A field](map.png)\n", "map.png": png((18_000, 12_000), 8, 2, 0, pixels)}
    )
    done = subprocess.run(
        [sys.executable, "-c", BUILD, "build", root / "a.md"], capture_output=True, text=True
    )
    assert (done.returncode, "arning" in done.stderr) == (0, False), done.stderr
    with pikepdf.open(*(root / "build").glob("*.pdf")) as pdf:
        (picture,) = (each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Width" in each)
        assert pikepdf.PdfImage(picture).as_pil_image().resize((1, 1)).getpixel((0, 0))[1] in range(130, 140)


def test_a_picture_past_the_limit_is_refused_at_its_line(folder, run):
    root = folder({"a.md": "# Map\n\n![A field](map.png)\n", "map.png": png((21_000, 15_000), 8, 2, 0, b"x")})
    said = run("check", root).output
    assert "over 300 million" in said and "a.md:3" in said and "scale it down" in said


@pytest.mark.parametrize(
    ("own_dpi", "picture_dpi", "scale"),
    [(310, 150, 0.5), (640, 150, 0.25), (290, 150, 0.517), (400, 150, 0.375), (1250, 600, 0.48)],
)
def test_a_picture_is_halved_if_that_leaves_it_a_little_too_fine_but_not_for_a_press(
    own_dpi, picture_dpi, scale
):
    assert scale_for(own_dpi, 10**7, Setup(picture_dpi=picture_dpi)) == scale
