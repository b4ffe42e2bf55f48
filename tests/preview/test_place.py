"""The reader's place in the preview: through edits, zooming, a reload and a restart."""

import io
import re
from contextlib import ExitStack

import pytest
from browsing import serious_faults
from PIL import Image
from playwright.sync_api import expect
from previewing import serving, write_files

SETTINGS = "title: Fen\npublications:\n  book: {paper: a6, theme: plain, chapters: page, contents: 2}\n"
TREES = ("Alder", "Birch", "Cedar", "Damson", "Elder", "Fir", "Gorse", "Hazel", "Ivy", "Juniper")
FILES = {
    "dicepress.yml": SETTINGS,
    **{f"content/{tree}.md": f"# {tree}\n\nThe {tree} grows here.\n\nIt is old.\n" for tree in TREES},
}
MANY_HEADINGS = "# Yew\n\nThe Yew grows here.\n\n" + "".join(
    f"## The bough that is number {n}\n\nIt is old.\n\n" for n in range(70)
)


@pytest.fixture(scope="module")
def running():
    """Closing it stops the server."""
    with ExitStack() as stack:
        yield stack


@pytest.fixture(scope="module")
def server(tmp_path_factory, running):
    return running.enter_context(serving(write_files(tmp_path_factory.mktemp("fen"), FILES)))


def picture(page, number):
    return page.get_by_alt_text(f"Page {number}", exact=True)


def turn_to(page, number):
    page.locator("#page").fill(str(number))
    page.keyboard.press("Enter")


def save(page, preview, name, text):
    """Writes the file, or deletes it, and waits until the browser has the new pages."""
    before = preview.until(lambda state: not state["busy"])["books"][0]["version"]
    path = preview.root / "content" / name
    path.unlink() if text is None else path.write_text(text)
    state = preview.until(lambda state: not state["busy"] and state["books"][0]["version"] != before)
    expect(page.locator(f'#sheets img[src*="{state["books"][0]["version"]}"]').first).to_be_attached()
    expect(page.get_by_role("status")).to_have_text("Up to date")


def on_screen(page, preview, words):
    """Where the words are in the window, which must be within the pane."""
    number, x, y = preview.middle_of(words)
    box, pane = picture(page, number).bounding_box(), page.locator("#pages").bounding_box()
    x, y = box["x"] + x * box["width"], box["y"] + y * box["height"]
    assert pane["x"] < x < pane["x"] + pane["width"] and pane["y"] < y < pane["y"] + pane["height"]
    return x, y


def expect_drawn(page, number):
    """Gives the pixels across the page's picture, once it has come."""
    expect(picture(page, number)).to_have_attribute("src", re.compile("version"))
    return picture(page, number).evaluate("(picture) => picture.decode().then(() => picture.naturalWidth)")


def test_the_text_stays_in_view_as_chapters_come_and_go(page, preview):
    first = preview.page_of("Elder grows")
    turn_to(page, first)
    height = on_screen(page, preview, "Elder grows")[1]

    def expect_place_kept_and_offered(number):
        assert on_screen(page, preview, "Elder grows")[1] == pytest.approx(height, abs=2)
        expect(page.locator("#page")).to_have_value(str(preview.page_of("Elder grows")))
        expect(page.locator("figure.changed img")).to_have_attribute("alt", f"Page {number}")
        expect(page.locator("#visit")).to_have_text(f"Go to page {number}")

    save(page, preview, "Yew.md", MANY_HEADINGS)
    assert preview.page_of("Elder grows") > first, "the contents has grown"
    expect_place_kept_and_offered(preview.page_of("Yew grows"))
    save(page, preview, "Yew.md", None)
    assert preview.page_of("Elder grows") == first
    expect_place_kept_and_offered(preview.page_of("Juniper grows"))

    growth = "".join(f"Ring {n} was a wet year.\n\n" for n in range(100))
    save(page, preview, "Birch.md", FILES["content/Birch.md"] + "\n" + growth)
    assert preview.page_of("Elder grows") > first + 1
    expect_place_kept_and_offered(preview.page_of("Ring 0 "))
    save(page, preview, "Birch.md", FILES["content/Birch.md"])
    expect_place_kept_and_offered(preview.page_of("Birch grows"))


def test_a_reader_whose_chapter_is_deleted_gets_the_next(page, preview):
    turn_to(page, preview.page_of("Gorse grows"))
    save(page, preview, "Gorse.md", None)
    expect(page.locator("#page")).to_have_value(str(preview.page_of("Hazel grows")))
    expect(page.locator("figure.changed img")).to_have_attribute(
        "alt", f"Page {preview.page_of('Hazel grows')}"
    )
    expect(page.locator("#changed")).to_be_hidden()


def test_the_page_box_names_the_page_in_view(page, preview):
    last = len(preview.texts())
    for number in (7, 6, last, last - 1, 1):
        turn_to(page, number)
        page.locator("#pages").focus()
        expect(picture(page, number)).to_be_in_viewport(ratio=0.99)
        expect(page.locator("#page")).to_have_value(str(number))
    turn_to(page, 6)
    row = picture(page, 8).bounding_box()["y"] - picture(page, 6).bounding_box()["y"]
    for share, number in ((0.3, 6), (0.4, 8), (-0.9, 6)):
        page.locator("#pages").evaluate("(pane, down) => pane.scrollBy(0, down)", share * row)
        expect(page.locator("#page")).to_have_value(str(number))


def test_zoom_is_sharp_keeps_the_place_and_is_remembered(page, preview):
    number = preview.page_of("Fir grows")
    turn_to(page, number)
    fitted = picture(page, number).bounding_box()["width"]
    page.get_by_role("button", name="Zoom in").click()
    assert picture(page, number).bounding_box()["width"] > fitted

    page.mouse.click(*on_screen(page, preview, "Fir grows"))
    for _ in range(6):
        page.keyboard.press("+")
    expect(page.locator("#zoom")).to_have_value("300")
    width = picture(page, number).bounding_box()["width"]
    assert width == pytest.approx(3 * 105 / 25.4 * 96, abs=2) and expect_drawn(page, number) >= width
    place = on_screen(page, preview, "Fir grows")
    assert serious_faults(page) == []

    page.reload()
    expect(page.locator("#page")).to_have_value(str(number))
    assert on_screen(page, preview, "Fir grows") == pytest.approx(place, abs=2)
    other_tab = page.context.new_page()
    other_tab.goto(preview.address)
    expect(other_tab.locator("#zoom")).to_have_value("300")

    page.keyboard.press("w")
    assert (
        picture(page, number).bounding_box()["width"] > 0.95 * page.locator("#pages").bounding_box()["width"]
    )
    page.mouse.move(*(place := on_screen(page, preview, "Fir grows")))
    page.keyboard.down("Control")
    page.mouse.wheel(0, 100)
    page.keyboard.up("Control")
    expect(page.locator("#zoom")).not_to_have_value("width")
    assert on_screen(page, preview, "Fir grows")[1] == pytest.approx(place[1], abs=2)
    page.keyboard.press("0")
    expect(picture(page, number)).to_be_in_viewport(ratio=0.99)
    assert picture(page, number).bounding_box()["width"] == fitted
    assert Image.open(io.BytesIO(preview.get("/_/page/book/1.png?width=3600")[1])).width >= 3600


def test_the_place_is_kept_when_the_publication_is_renamed(page, preview):
    number = preview.page_of("Fir grows")
    turn_to(page, number)
    for name in ("trees", "book"):
        # A picture that is still on its way when its publication goes is rightly not found.
        assert expect_drawn(page, number)
        page.wait_for_function("() => [...document.images].every((picture) => picture.complete)")
        write_files(preview.root, {"dicepress.yml": SETTINGS.replace("book:", f"{name}:")})
        expect(page.locator("#pdf")).to_have_attribute("href", f"/{name}.pdf")
        expect(page.locator("#page")).to_have_value(str(number))


def test_pages_come_back_when_the_preview_starts_again(browser, preview, running):
    # A window of its own, since requests that fail are errors in the console.
    with browser.new_context() as window:
        page = window.new_page()
        page.route("**/book/3.png*", lambda route: route.abort(), times=1)
        page.goto(preview.address)
        expect_drawn(page, 1)
        before = preview.page_of("Ivy grows")
        running.close()
        expect(page.get_by_role("status")).to_contain_text("Stopped")
        turn_to(page, before)
        (preview.root / "content/Apple.md").write_text("# Apple\n\nThe Apple grows here.\n")

        running.enter_context(serving(preview.root, preview.port))
        expect(page.get_by_role("status")).to_have_text("Up to date")
        assert preview.page_of("Ivy grows") == before + 1 and expect_drawn(page, before + 1)
        expect(page.locator("#page")).to_have_value(str(before + 1))
        turn_to(page, 3)
        assert expect_drawn(page, 3)
