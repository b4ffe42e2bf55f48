"""The edited page is shown by itself before the book is ready, and the book is then what `build` makes."""

import re
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from browsing import visits
from pages.books import build, pipe_table, prose, settings
from playwright.sync_api import expect
from previewing import Preview, write_files

from dicepress.model.diagnostic import ProblemError, Span, error
from dicepress.pipeline.request import Request
from dicepress.preview.rebuild import Rebuild
from dicepress.preview.server import listen
from dicepress.preview.state import PreviewState

pytestmark = pytest.mark.slow

LONG = "".join(
    [
        "# Two\n\nA first note.[^1]\n\n",
        prose(1, 1, 420).replace(".", " until dusk."),
        "Cited again.[^2] See [the first](a.md) at noon.\n\n",
        "".join(f"1. Step {n} of the climb is steep.\n" for n in range(1, 41)),
        "\n" + pipe_table(["Find", "Worth"], [[f"Thing {n} lies here", n] for n in range(1, 51)]),
        "\n[^1]: One note.\n[^2]: Another note.\n",
    ]
)
FILES = {
    "dicepress.yml": settings(paper="a6", chapters="page", audience="players", theme="tome"),
    "content/a.md": "# One\n\nA short chapter.\n",
    "content/b.md": LONG,
}
NO_MORE_SAVES = SimpleNamespace(wait=lambda seconds: False)


class Watched(Rebuild):
    """Calls `meanwhile` once the early page has had its chance."""

    def review(self, project, problems):
        self.meanwhile()
        super().review(project, problems)


class Session:
    def __init__(self, root):
        self.root, self.saves = root, 0
        self.state = PreviewState(root, root / "build")
        list(Rebuild(self.state, NO_MORE_SAVES, 0, set(), lambda *_: None).run(Request(root), 2))

    @property
    def pages(self):
        return self.state.books["book"].pages

    def save(self, file, old, new, meanwhile=lambda: None):
        """The early page, or None."""
        path, found = self.root / file, []
        assert old in path.read_text("utf-8")
        path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
        self.saves += 1
        # Vim makes and deletes a file called 4913 as it saves.
        rebuild = Watched(self.state, NO_MORE_SAVES, self.saves, {file, "content/4913"}, lambda *_: None)
        rebuild.meanwhile = lambda: (found.append(self.state.early.get("book")), meanwhile())
        list(rebuild.run(Request(self.root), 2))
        assert not self.state.early
        return found[0]


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    return Session(write_files(tmp_path_factory.mktemp("climb").resolve(), FILES))


def words_on(pages, number):
    return re.findall(r"\w+", pages.text(number).replace("\ufffe", "").replace("\x02", ""))


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("content/a.md", "short", "brief"),
        ("content/b.md", "until dusk", "until dawn"),
        ("content/b.md", "at noon", "at moon"),
        ("content/b.md", "Step 38 of", "Stop 38 of"),
        ("content/b.md", "Thing 45 lies", "Thing 45 lays"),
    ],
    ids=["short chapter", "cut paragraph", "note and reference", "cut list", "cut table"],
)
def test_a_small_edit_shows_early_on_a_page_that_opens_as_the_books_does(session, file, old, new):
    early = session.save(file, old, new)
    assert early.number == session.state.books["book"].changed
    shown, real = words_on(early.page, 1), words_on(session.pages, early.number)
    assert new in " ".join(shown)
    assert sorted(shown) == sorted(real) and shown[:12] == real[:12]
    if file == "content/a.md":
        assert early.page.picture(1, 300) == session.pages.picture(early.number, 300)


def test_an_early_page_holds_no_secret(session):
    early = session.save("content/b.md", "Step 5 of", "Step 5 :secret[by the gold] near")
    assert "Step 5 near" in " ".join(words_on(early.page, 1)) and "gold" not in early.page.text(1)


def test_a_new_paragraph_shows_early_and_the_book_is_then_a_cold_builds(session, tmp_path):
    early = session.save("content/b.md", "Cited again.", "An **ibex** looks on.\n\nCited again.")
    assert "An ibex looks on" in " ".join(words_on(early.page, 1))
    assert session.pages.pdf == build(session.root, out=tmp_path, warnings=True).data


def test_a_save_that_changes_no_page_shows_none_early(session):
    assert session.save("content/a.md", "# One\n", "# One\n\n\n") is None


def test_an_early_page_is_withdrawn_if_the_book_cannot_be_made(session):
    def fail():
        raise ProblemError(error("layout-failed", "it failed", Span("content/a.md")))

    before = session.pages.version
    assert session.save("content/a.md", "A ", "The ", fail)
    assert session.state.as_json()["books"][0]["version"] == before


@contextmanager
def served(state):
    with listen(state, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield Preview(state.root, server.server_address[1])
        server.shutdown()


def test_a_browser_shows_the_early_page_and_the_pdf_waits_for_the_book(session, browser):
    with served(session.state) as preview, visits(browser) as visit:
        page, number, texts = visit(preview.address), preview.page_of("chapter"), []
        picture = page.get_by_alt_text(f"Page {number}", exact=True)
        expect(picture).to_have_attribute("src", re.compile(session.pages.version))
        download = threading.Thread(target=lambda: texts.extend(preview.texts()))

        def meanwhile():
            early = session.state.early["book"].page
            download.start()
            expect(picture).to_have_attribute("src", re.compile(early.version))
            width = int(picture.get_attribute("src").rpartition("=")[2])
            assert preview.get(picture.get_attribute("src"))[1] == early.picture(1, width)

        session.save("content/a.md", "chapter.", "chapter, with a yak.", meanwhile)
        download.join()
        assert "with a yak" in texts[number - 1]
        expect(picture).to_have_attribute("src", re.compile(session.pages.version))
