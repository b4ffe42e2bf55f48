"""`{players=...}` on a picture that is no `::map`."""

import io

import pytest
from pages.books import build, png
from PIL import Image

SETTINGS = """format: 1
title: Trial
publications:
  book: {kind: book, audience: players, title_page: no}
  site: {kind: site}
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", ["players=open.png", "width=50% player=open.png", "place=top players=open.png"]
)
def test_players_get_their_own_picture_and_no_trace_of_the_other(folder, run, options):
    files = {"content/wolf.png": png("red"), "content/open.png": png("blue")}
    root = folder(
        {"dicepress.yml": SETTINGS, "content/a.md": f"# A\n\n![x](wolf.png){{{options}}}\n\nB", **files}
    )
    book = build(root, warnings=True)
    assert "png" not in book.text and "unknown" not in book.messages
    run("build", root, "--only", "site")
    published = [path for path in (root / "build/site").rglob("*") if path.is_file()]
    assert not [path for path in published if "wolf" in path.name or b"wolf" in path.read_bytes()]
    (shown,) = (path for path in published if path.name.startswith("open"))
    red, _, blue = Image.open(io.BytesIO(shown.read_bytes())).convert("RGB").getpixel((5, 5))
    assert blue > 200 > red
