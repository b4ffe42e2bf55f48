"""The site's copy of a picture holds what is seen, and no more."""

import io

from PIL import Image, PngImagePlugin

from dicepress.assets.rasters import for_web


def saved(picture, form, **options):
    file = io.BytesIO()
    picture.save(file, form, **options)
    return file.getvalue()


def shown(data, whole=False):
    return Image.open(io.BytesIO(for_web(data, whole=whole)[0]))


def test_a_cameras_notes_are_dropped_and_its_turn_is_made():
    notes = Image.Exif()
    notes[0x010E], notes[0x0112] = "Under the mill", 6
    data = saved(Image.new("RGB", (40, 20)), "JPEG", exif=notes, comment="Under the mill")
    assert b"mill" not in for_web(data, whole=False)[0]
    assert shown(data).size == (20, 40)


def test_what_was_erased_cannot_be_brought_back():
    picture, notes = Image.new("RGBA", (2, 1), (200, 10, 10, 0)), PngImagePlugin.PngInfo()
    picture.putpixel((1, 0), (1, 2, 3, 128))
    notes.add_text("Comment", "The vault")
    copy = shown(saved(picture, "PNG", pnginfo=notes))
    assert (copy.tobytes(), copy.info) == (bytes([0, 0, 0, 0, 1, 2, 3, 128]), {})


def test_a_large_picture_is_scaled_down_unless_it_is_a_download():
    data = saved(Image.new("1", (4000, 4000)), "PNG")
    assert (shown(data).size, shown(data, whole=True).size) == ((2000, 2000), (4000, 4000))


def test_an_svg_loses_its_hidden_layers_and_keeps_its_linked_picture(site_of, folder):
    svg = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
      <style>.off, .other { display: none } @media print { .on { display: none } }</style>
      <g style="display:none"><text>Trap</text><path id="door" d="M0 0h1"/></g>
      <g class="off"><text>Trap</text></g><text display="none">Trap</text>
      <text class="on">Hall</text><use href="#door"/><image href="floor.png"/></svg>"""
    root = folder({"a.md": "# A\n\n![Plan](art/plan.svg)\n", "art/plan.svg": svg})
    Image.new("RGB", (2, 2)).save(root / "art" / "floor.png")
    (plan,) = (data for name, data in site_of({})[1].items() if name.startswith("files/"))
    assert b"Trap" not in plan
    assert all(part in plan for part in (b"Hall", b'id="door"', b"data:image/png;base64,"))


def test_a_damaged_picture_is_reported_at_its_line(site_of):
    result, site = site_of({"a.md": "# A\n\n![The ford](ford.png)\n", "ford.png": "not a picture"})
    assert '"ford.png" cannot be read' in result.output and "a.md:3" in result.output
    assert b"The ford" in site["index.html"]
