"""Pictures and fonts of every kind come through the conversion to PDF/X-1a."""

import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from press import judges, samples
from press.stand_in import StandIn, address

from dicepress.assets.project_files import ProjectFiles
from dicepress.model.diagnostic import Span
from dicepress.model.publication import Publication
from dicepress.press.editions import produce


def converted(html, **settings):
    judges.need("gs")
    publication = Publication("book", Span("dicepress.yml"), **settings)
    (inside,), problems = produce(publication, "drivethru", StandIn(html), ProjectFiles(Path()))
    assert problems == []
    return inside.data


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "colour", "format", "low", "high"),
    [
        ("RGB", (0, 0, 0), "PNG", (0, 0, 0, 100), (0, 0, 0, 100)),
        ("RGB", (128, 128, 128), "JPEG", (0, 0, 0, 45), (0, 0, 0, 65)),
        ("RGB", (255, 0, 0), "JPEG", (0, 90, 90, 0), (3, 100, 100, 3)),
        ("RGBA", (0, 0, 0, 128), "PNG", (0, 0, 0, 45), (0, 0, 0, 65)),
        ("RGBA", (0, 0, 0, 0), "PNG", (0, 0, 0, 0), (0, 0, 0, 0)),
        ("LA", (0, 255), "PNG", (0, 0, 0, 100), (0, 0, 0, 100)),
        ("L", 0, "JPEG", (0, 0, 0, 100), (0, 0, 0, 100)),
        ("1", 0, "PNG", (0, 0, 0, 100), (0, 0, 0, 100)),
        ("CMYK", (255, 0, 0, 51), "JPEG", (99, 0, 0, 19), (100, 1, 1, 21)),
        ("CMYK", (255, 255, 255, 255), "JPEG", (35, 35, 35, 99), (47, 47, 47, 100)),
    ],
)
def test_a_picture_gets_the_right_inks(mode, colour, format, low, high):
    out = io.BytesIO()
    Image.new(mode, (150, 150), colour).save(out, format)
    data = converted(f"<img src='{address(out.getvalue(), format.lower())}' style='width: 36pt'>")
    inks = judges.inks(data)[80, 72].round()
    assert (low <= inks).all() and (inks <= high).all(), inks


def test_an_opentype_font_is_stored_as_pdf_1_3_knows_it():
    face = f"@font-face {{ font-family: Square; src: url({address(samples.opentype_font(), 'otf')}) }}"
    data = converted(f"<style>{face}</style><div style='font: 100pt Square'>aa</div>")
    assert "/OpenType" not in judges.structure(data)
    assert judges.text(data) == "aa"
    assert (judges.inks(data)[..., 3] > 50).sum() == pytest.approx(2 * 80 * 80, rel=0.06)
    assert (judges.picture(data).min(axis=2) < 128).sum() == pytest.approx(2 * 80 * 80, rel=0.06)


def test_white_text_stays_white():
    data = converted("<div style='background: #7a1f1f; color: white; font: bold 20pt serif'>MMMMMM</div>")
    assert (judges.inks(data)[68:82, 60:150].sum(axis=2) == 0).mean() > 0.2


def test_many_transparent_things_share_patches():
    html = "".join(
        f"<div style='opacity: 0.5'>Faint{n}</div><div style='position: relative'>Firm{n}</div>"
        for n in range(24)
    )
    html += "<style>body { font-size: 8pt }</style>"
    data = converted(html, greyscale=True)
    assert len(judges.listing("pdfimages", data, "-list")) <= 16
    assert {word.text for word in judges.words(data)[0]} == {
        f"{word}{n}" for word in ("Faint", "Firm") for n in range(24)
    }
    before = judges.blurred(StandIn(html).pages(None).pdf, 1)
    assert np.abs(before - judges.blurred(data, 1)[1:-1, :-1]).max() < 30
