"""Pictures reach the PDF in their places, no finer than asked, and with nothing hidden in them."""

import io

import pikepdf
from pages.books import build, png, prose, settings
from PIL import Image
from press import judges

FADE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 40">
<linearGradient id="g">
<stop offset="0" stop-color="#f00"/><stop offset="1" stop-color="#00f"/></linearGradient>
<rect width="100" height="40" fill="url(#g)"/></svg>"""


def saved(picture, form, **options):
    picture.save(data := io.BytesIO(), form, **options)
    return data.getvalue()


def book_with(folder, name, data, after="", **keys):
    text = f"# T\n\n![It]({name}){after}\n\n{prose(1)}::page\n\n![It]({name}){after}\n\nEnd\n"
    files = {
        "dicepress.yml": settings(title_page="no", **keys),
        "content/a.md": text,
        f"content/{name}": data,
    }
    return folder(files)


def images(book):
    return [each for each in book.pdf.objects if isinstance(each, pikepdf.Stream) and "/Width" in each]


def test_a_gradient_moves_from_the_spine_with_its_picture(folder):
    book = build(book_with(folder, "fade.svg", FADE, "{.wide}", style="{gutter: 20mm}"))
    for page in (1, 2):
        pixels = judges.picture(book.data, page)
        coloured = (pixels[..., 1] < 10) & (pixels[..., 0] + pixels[..., 2] > 240)
        row = coloured.sum(axis=1).argmax()
        blue = pixels[row][coloured[row]][2:-2, 2]
        assert blue[0] < 12
        assert blue[-1] > 243
        assert list(blue) == sorted(blue)


def test_a_cameras_notes_stay_out(folder):
    notes = Image.Exif()
    notes[0x010E] = "Taken at the hideout"
    photo = saved(Image.new("RGB", (90, 60), "teal"), "JPEG", exif=notes, comment="hideout too")
    book = build(book_with(folder, "photo.jpg", photo))
    (image,) = images(book)
    assert b"hideout" not in image.read_raw_bytes()
    assert pikepdf.PdfImage(image).as_pil_image().tobytes() == Image.open(io.BytesIO(photo)).tobytes()


def test_what_was_erased_stays_out(folder):
    plan = Image.new("RGBA", (90, 60), (0, 128, 0, 255))
    plan.paste((200, 0, 0, 0), (10, 10, 40, 40))
    book = build(book_with(folder, "plan.png", saved(plan, "PNG")))
    (image,) = [each for each in images(book) if "/SMask" in each]
    assert 200 not in image.read_bytes()


def test_a_printer_gets_no_more_than_600_dpi_and_a_coarse_plate_is_traced(folder):
    root = book_with(folder, "fine.png", png(size=(1400, 700)), "{width=50mm}")
    (root / "content/b.md").write_text(f"# U\n\n![Plate](coarse.png){{.bleed}}\n\n{prose(260)}")
    (root / "content/coarse.png").write_bytes(png("navy", (1300, 1850)))
    book = build(root, "--edition", "lulu", name="book-lulu", warnings=True)
    finest = max(int(row[12]) for row in judges.listing("pdfimages", book.data, "-list"))
    assert 590 < finest <= 600
    assert "content/b.md:3" in book.messages.partition("low-resolution")[2]


def test_a_picture_that_was_cut_short_is_reported_at_its_line(folder):
    whole = saved(Image.effect_noise((400, 300), 60), "JPEG")
    book = build(book_with(folder, "cut.jpg", whole[: len(whole) // 2]), warnings=True)
    assert 'the picture "content/cut.jpg" cannot be read: the file is truncated' in book.messages
    assert "\n  content/a.md:3" in book.messages


def printed(book):
    """The page of each picture, and its width in points."""
    rows = judges.listing("pdfimages", book.data, "-list")
    return [(int(row[0]), 72 * int(row[3]) / float(row[12])) for row in rows if row[2] == "image"]


def test_pictures_in_a_paragraph_are_icons_or_stand_in_a_row(folder):
    text = "# T\n\nPay ![coin](coin.png) now.\n\n![a](big.png) ![b](big.png)\n\nEnd"
    files = {"content/coin.png": png(size=(64, 64)), "content/big.png": png("navy", (900, 600))}
    book = build(folder({"dicepress.yml": settings(), "content/a.md": text, **files}))
    coin, first, second = (width for _, width in printed(book))
    assert coin < 14
    assert 140 < first == second < 165
    assert book.find("End")[1].top - book.find("Pay")[1].bottom < 130


def test_a_footnote_does_not_send_a_figure_that_could_shrink_to_the_next_page(folder):
    text = f"# T\n\n{prose(1).strip()}[^1]\n\n![It](tall.png)\n\n{prose(1)}[^1]: {prose(1)}"
    files = {"dicepress.yml": settings(), "content/a.md": text, "content/tall.png": png(size=(900, 1500))}
    assert printed(build(folder(files)))[0][0] == 1


def test_a_folded_list_does_not_run_under_a_floated_picture(folder):
    text = "# T\n\n![It](it.png){.right}\n\nBeside.\n\n" + "".join(f"- Item{n}x\n" for n in range(12))
    book = build(folder({"dicepress.yml": settings(), "content/a.md": text, "content/it.png": png()}))
    ((_, width),) = printed(book)
    assert book.find("Item0x")[1].top > book.find("Beside")[1].top + width * 2 / 3


def test_a_lists_numbers_do_not_print_over_a_floated_picture(folder):
    text = "# T\n\n![It](it.png){.left}\n\nBeside.\n\n1. Firstly\n2. Secondly\n"
    book = build(folder({"dicepress.yml": settings(), "content/a.md": text, "content/it.png": png()}))
    assert 0 < book.find("Firstly")[1].left - book.find("1.")[1].right < 10
