"""Each theme's pages look as their baselines do, and the comparison sees what it should and no more."""

import io
import shutil
import subprocess
from functools import cache

import pytest
from baselines.comparing import changed_pixels
from baselines.drawing import (
    DPI,
    OVERSAMPLING,
    PAGES,
    PICTURES,
    SPECIMEN,
    draw,
    page_numbers,
    picture_name,
    themes,
    typeset,
)
from baselines.review import review
from PIL import Image


@pytest.fixture(scope="module")
def specimen(tmp_path_factory):
    """Gives the PDF of the specimen in a theme."""
    return cache(lambda theme: typeset(theme, tmp_path_factory.mktemp(theme)))


def test_every_theme_matches_its_baselines(specimen):
    lines = [line for theme in themes() for line in review(theme, draw(specimen(theme)))]
    assert not lines, "\n".join([*lines, "If the pages are right, run: scripts/baselines --accept"])


def test_every_baseline_is_of_a_theme():
    wanted = {picture_name(theme, page) for theme in themes() for page in PAGES}
    assert {path.name for path in PICTURES.iterdir()} - wanted == set(), "delete these"


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["classic", "zine", "panel"])
def test_another_renderer_makes_no_change(theme, specimen):
    """Poppler shares no drawing code with pdfium, so it differs more than another machine would."""
    ours = draw(specimen(theme))
    for page, number in page_numbers(specimen(theme)).items():
        options = ["-r", DPI * OVERSAMPLING, "-f", number + 1, "-l", number + 1]
        drawn = subprocess.check_output(["pdftoppm", *map(str, options), specimen(theme)])
        theirs = Image.open(io.BytesIO(drawn)).reduce(OVERSAMPLING)
        inside = (0, 0, theirs.width - 1, theirs.height - 1)  # They round the page's size differently.
        assert not changed_pixels(ours[page].crop(inside), theirs.crop(inside)).getbbox(), page


@pytest.mark.slow
@pytest.mark.parametrize(
    ("css", "changed"),
    [
        ("h3 { position: relative; top: 1pt }", ["opener"]),
        ("h3 { font-family: Vollkorn }", ["opener"]),
        (".note { background: #f0eee9 }", ["boxes"]),
        (":root { --ink: #444 }", ["opener", "tables", "boxes"]),
    ],
)
def test_a_small_change_is_found_on_its_pages(css, changed, specimen, tmp_path):
    project = shutil.copytree(SPECIMEN, tmp_path / "specimen")
    (project / "templates").mkdir()
    (project / "templates" / "style.css").write_text(css)
    before, after = draw(specimen("classic")), draw(typeset("classic", tmp_path / "out", project))
    assert [page for page in PAGES if changed_pixels(before[page], after[page]).getbbox()] == changed


def test_a_change_is_shown_until_it_is_accepted(tmp_path):
    def lines(page, accept=False):
        return review("ink", {"cover": page}, accept=accept, baselines=tmp_path, changes=tmp_path / "changes")

    blank = Image.new("RGB", (DPI * 2, DPI * 2), "white")
    ruled = blank.copy()
    ruled.paste("black", (0, DPI, DPI, DPI + 1))
    assert lines(blank)[0].startswith("ink, cover: has no baseline")
    assert lines(blank, accept=True)
    assert lines(blank) == []
    assert "changed 22 to 29 mm from the top, 0 to 25 mm from the left" in lines(ruled)[0]
    assert Image.open(tmp_path / "changes" / "ink-cover.png").width > 3 * blank.width
    assert lines(ruled, accept=True)
    assert lines(ruled) == []
