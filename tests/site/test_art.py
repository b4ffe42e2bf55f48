"""Placed art, outlines and drop capitals in a browser."""

from pages.books import prose
from pages.illustrated_books import ART

LINE_STARTS = """(paragraph) => {
  const range = document.createRange();
  range.selectNodeContents(paragraph);
  return [...range.getClientRects()].map((line) => Math.round(line.left));
}"""


def test_text_follows_an_outline_and_art_behind_is_left_out(site_of, visit, tmp_path):
    text = f"# A\n\n![It](peak.png){{.left wrap=outline}}\n\n{prose(1, words=300)}"
    text += "![](wide.png){place=behind}\n"
    site_of({"content/index.md": text, **ART})
    page = visit(
        (tmp_path / "project/build/site/index.html").as_uri(), viewport={"width": 1400, "height": 900}
    )
    starts = page.locator("figure.left + p").evaluate(LINE_STARTS)
    assert starts[0] < starts[1] < starts[2] < starts[3] > starts[-1]
    assert not page.locator("figure.placed").is_visible()


def test_a_chapter_has_its_art_and_its_drop_capital(site_of, visit, tmp_path):
    files = {
        "dicepress.yml": "title: T\nstyle: {drop_caps: true}\n",
        "content/index.md": f"---\nart: wide.png\n---\n# A\n\n{prose(1, words=200)}",
    }
    site_of({**files, **ART})
    page = visit((tmp_path / "project/build/site/index.html").as_uri())
    art, title = (page.locator(each).bounding_box() for each in ("figure.placed img", "article h1"))
    assert 100 < art["height"] <= title["y"] - art["y"]
    *_, second, third, fourth = page.locator("p.drop-cap").evaluate(LINE_STARTS)[:5]
    assert second == third > fourth + 20
