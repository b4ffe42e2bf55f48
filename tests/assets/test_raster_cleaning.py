"""A raster picture loses its notes, and keeps its pixels, colour profile, orientation and timing."""

import io

import pytest
from assets.samples import PROFILE, gradient, saved, with_notes
from PIL import Image, ImageOps, ImageSequence

from dicepress.assets.rasters import for_download, for_paper, for_web
from dicepress.assets.strip_metadata import without_metadata

KINDS = [
    ("JPEG", {}),
    ("JPEG", {"progressive": True, "restart_marker_blocks": 2}),
    *((form, {"animated": animated}) for form in ("PNG", "GIF", "WEBP") for animated in (False, True)),
]


def look(data):
    file = Image.open(io.BytesIO(data))
    frames = map(ImageOps.exif_transpose, ImageSequence.Iterator(file))
    shown = [(each.size, each.convert("RGBA").tobytes(), each.info.get("duration")) for each in frames]
    return shown, file.info.get("loop"), Image.open(io.BytesIO(data)).info.get("icc_profile")


@pytest.mark.parametrize("orientation", [1, 6])
@pytest.mark.parametrize(("form", "options"), KINDS)
def test_notes_go_and_nothing_else_changes(form, options, orientation):
    data = with_notes(form, orientation=orientation, **options)
    for clean in (without_metadata(data), for_web(data, whole=True)[0]):
        assert b"LEAK" not in clean
        assert look(clean) == look(data)


def test_a_jpegs_thumbnails_and_second_picture_go():
    data = saved(gradient(), "MPO", save_all=True, append_images=[gradient(turn=90)])
    extension = b"JFXX\0\x10" + saved(gradient(), "JPEG")
    data = data[:2] + b"\xff\xe0" + (len(extension) + 2).to_bytes(2) + extension + data[2:]
    assert (data.count(b"\xff\xd8"), without_metadata(data).count(b"\xff\xd8")) == (3, 1)
    assert look(without_metadata(data))[0] == look(data)[0][:1]


def test_a_jpeg_that_fits_is_not_compressed_again():
    data = with_notes("JPEG")
    assert for_web(data, whole=False)[0] == for_paper(data, 1, 82)[4] == without_metadata(data)


def test_a_picture_that_is_saved_again_keeps_its_colour_profile():
    assert look(for_web(with_notes("JPEG", orientation=6), whole=False)[0])[2] == PROFILE


@pytest.mark.parametrize(("form", "options"), KINDS)
def test_a_file_cut_short_anywhere_gives_no_note_and_no_traceback(form, options):
    data = with_notes(form, **options)
    for length in range(12, len(data), 23):
        assert b"LEAK" not in without_metadata(data[:length])
        assert b"LEAK" not in (for_web(data[:length], whole=True) or [b""])[0]


def test_what_was_erased_from_an_animation_cannot_be_brought_back():
    frames = [Image.new("RGBA", (2, 1), (200, 10, 10, 0)) for _ in range(2)]
    for number, frame in enumerate(frames):
        frame.putpixel((1, 0), (number, 2, 3, 255))
    data = saved(frames[0], "PNG", save_all=True, append_images=frames[1:], duration=[70, 200])
    assert look(for_web(data, whole=False)[0])[0] == [
        ((2, 1), bytes([0, 0, 0, 0, 0, 2, 3, 255]), 70),
        ((2, 1), bytes([0, 0, 0, 0, 1, 2, 3, 255]), 200),
    ]


@pytest.mark.parametrize("form", ["TIFF", "BMP"])
def test_a_download_keeps_its_format_and_pixels(form):
    clean = for_download(data := with_notes(form))
    assert b"LEAK" not in clean
    assert (Image.open(io.BytesIO(clean)).format, look(clean)) == (form, look(data))


def test_an_icon_keeps_its_sizes():
    data = saved(Image.new("RGBA", (32, 32), "red"), "ICO", sizes=[(16, 16), (32, 32)]) + b"LEAK"
    clean, suffix = for_web(data, whole=True)
    assert b"LEAK" not in clean
    assert (suffix, Image.open(io.BytesIO(clean)).ico.sizes()) == (".ico", {(16, 16), (32, 32)})
