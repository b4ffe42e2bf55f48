"""A margin note in a browser."""

from browsing import PHONE


def test_a_note_is_beside_its_text_on_a_wide_screen_and_above_it_on_a_phone(site_of, visit, tmp_path):
    site_of({"index.md": f"# Barrow\n\n:::margin\nTorches last an hour.\n:::\n\n{'Dark steps. ' * 40}\n"})
    address = (tmp_path / "project/build/site/index.html").as_uri()

    def boxes(**options):
        page = visit(address, **options)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        return (page.locator(each).bounding_box() for each in (".box.margin", ".box.margin + p"))

    note, text = boxes(viewport={"width": 1400, "height": 900})
    assert note["x"] > text["x"] + text["width"]
    assert abs(note["y"] - text["y"]) < 10
    note, text = boxes(**PHONE)
    assert note["y"] + note["height"] <= text["y"]
