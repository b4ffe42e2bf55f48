"""Large paintings, drawings and cut-outs in a printer's edition, from cold and from the cache."""

import io
import shutil

import numpy as np
import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageDraw

from dicepress import Request, build
from dicepress.press.colour.jpeg_ink import lower_for_jpeg
from dicepress.press.long_paths import unfolded, with_paths_folded
from dicepress.press.stored_pictures import as_jpeg

TEXT = """# Fens

![A marsh](painting.png){width=2in}

![A pen drawing](drawing.png){width=2in}

![A heron](cut-out.png){.right width=3in wrap=outline}

""" + ("The causeway shows at low tide, as a line of black stones. " * 12)


def painting(size, seed):
    washes = np.random.default_rng(seed).integers(0, 200, (40, 60, 3), np.uint8)
    return Image.fromarray(washes).resize(size, Image.Resampling.BICUBIC)


def built(root):
    steps = []
    result = build(Request(root), progress=lambda name, *_: steps.append(name))
    assert result.ok and not result.problems, result.problems
    return (root / "build" / "book-drivethru.pdf").read_bytes(), steps


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    root = tmp_path_factory.mktemp("art")
    (root / "content").mkdir()
    settings = "title: T\npublications:\n  book: {paper: 6x9, editions: [drivethru], contents: 0}\n"
    (root / "dicepress.yml").write_text(settings, "utf-8")
    (root / "content" / "a.md").write_text(TEXT, "utf-8")
    drawing, outline = Image.new("RGB", (1500, 700), "white"), Image.new("L", (1100, 1000))
    for x in range(0, 1500, 30):
        ImageDraw.Draw(drawing).line((x, 0, x + 200, 700), "black", 3)
    ImageDraw.Draw(outline).polygon([(1100, 0), (1100, 1000), (0, 1000)], 255)
    (cut_out := painting(outline.size, 2)).putalpha(outline)
    for name, picture in {
        "painting": painting((1500, 700), 1),
        "drawing": drawing,
        "cut-out": cut_out,
    }.items():
        picture.save(root / "content" / f"{name}.png", compress_level=1)
    return root, *built(root)


@pytest.mark.slow
def test_a_painting_is_a_jpeg_and_a_drawing_keeps_its_lines(book):
    with pikepdf.open(io.BytesIO(book[1])) as pdf:
        pictures = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Width" in each]
        found = {(int(each.Width), str(each.Filter), "/SMask" in each) for each in pictures}
    assert found == {(750, "/DCTDecode", False), (1200, "/FlateDecode", False), (1100, "/DCTDecode", False)}


@pytest.mark.slow
def test_text_within_a_cut_outs_rectangle_is_not_covered(book):
    with pypdfium2.PdfDocument(book[1]) as pdf:
        page = next(page for page in pdf if "causeway" in page.get_textpage().get_text_range())
        text, shades = page.get_textpage(), np.asarray(page.render(2).to_pil().convert("L"))[::-1]
        boxes = (text.get_charbox(at) for at, letter in enumerate(text.get_text_range()) if letter == "w")
        letters = [shades[int(2 * y0) : int(2 * y1), int(2 * x0) : int(2 * x1)] for x0, y0, x1, y1 in boxes]
    assert len(letters) > 30 and all(each.min() < 128 for each in letters)


@pytest.mark.slow
def test_the_cache_gives_the_bytes_of_a_cold_build(book, tmp_path):
    root = shutil.copytree(book[0], tmp_path / "book")
    (root / "content" / "a.md").write_text(TEXT.replace("\n\n", "\n\nOnward.\n\n", 1), "utf-8")
    painting((1500, 700), 3).save(root / "content" / "painting.png", compress_level=1)
    warm, _ = built(root)
    shutil.rmtree(root / "build")
    assert book[1] != warm == built(root)[0]


@pytest.mark.slow
def test_each_long_step_tells_of_its_progress(book):
    steps = ("laying out", "scaling pictures", "flattening transparency", "converting colours", "preflight")
    assert {f"book-drivethru: {step}" for step in steps} <= set(book[2])


def test_only_the_blocks_that_would_pass_the_ink_limit_are_changed():
    inks = np.full((30, 61, 4), 40, np.uint8)
    inks[:, 32:] = np.where(np.random.default_rng(1).random((30, 29, 1)) < 0.5, (150, 150, 150, 140), 0)
    picture = Image.frombytes("CMYK", (61, 30), inks.tobytes())

    def peak():
        return np.asarray(Image.open(io.BytesIO(as_jpeg(picture, 85)))).sum(axis=2).max() / 2.55

    assert peak() > 240
    assert lower_for_jpeg(picture, 240, 85) and 225 < peak() <= 240
    assert (np.asarray(picture)[:, :32] == 40).all()


def test_a_long_path_is_one_instruction_and_comes_back_whole():
    content = b"q\n" + b"".join(b"%d.5 -2 m\n1 2 3 4 5 6 c\nh\n" % x for x in range(3000)) + b"f\nQ"
    with pikepdf.new() as pdf:
        parsed = pikepdf.parse_content_stream(with_paths_folded(pdf.make_stream(content), pdf))
        assert len(parsed) == 7
        assert unfolded(pikepdf.unparse_content_stream(parsed)) == content
