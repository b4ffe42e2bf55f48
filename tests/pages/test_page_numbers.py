"""Every number in the contents, the index and the references is the page where its target is."""

import re

import pytest
from pages.books import build, pipe_table, prose, settings

pytestmark = pytest.mark.slow

PLACES = ["Alderwick", "Brackenfold", "Cindermoor", "Dunmarrow"]


def chapters(extra):
    files = {}
    for number, place in enumerate(PLACES):
        other = (number + 2) % len(PLACES)
        files[f"content/{number}.md"] = (
            f"# Chapter {place}\n\nGo to [Link{other}]({other}.md#inn{other}).\n\n"
            + prose(9 + (extra if number == 0 else 0), number)
            + f"## Inn{number}\n\nTarget{number} :index[Term{number}] :index[Common]{{hidden}}\n\n"
            + f"### Table{number}\n\n"
            + pipe_table(["d4", "Guest"], [[face, f"Row{number}{face}"] for face in range(1, 5)])
        )
    return files


@pytest.mark.parametrize("keys", [{"paper": "a5"}, {"paper": "letter", "columns": 2, "chapters": "right"}])
def test_numbers_are_right_before_and_after_pages_are_inserted(folder, keys):
    seen = []
    for extra in (0, 45):
        book = build(folder({"dicepress.yml": settings(list_of_tables="yes", **keys), **chapters(extra)}))
        marks = book.bookmarks()
        contents, tables, index = (book.pages[marks[name] - 1] for name in ("Contents", "Tables", "Index"))
        for number in range(len(PLACES)):
            page = book.find(f"Target{number}")[0]
            assert marks[f"Inn{number}"] == page
            assert re.search(rf"Link{number} \(p\. ?{page}\)", book.text)
            assert f"Term{number}, {page}" in index
            assert beside(book, marks["Contents"], f"Inn{number}") == page, contents
            assert beside(book, marks["Tables"], f"Table{number}") == book.find(f"Row{number}1")[0], tables
            assert str(page) in book.pages[page - 1].split()
        if "chapters" in keys:
            assert all(marks[f"Chapter {place}"] % 2 for place in PLACES)
        seen.append(page)
    assert seen[1] > seen[0]


def beside(book, page, text):
    """The nearest number to the right of a word."""
    words = book.words[page - 1]
    word = next(word for word in words if word.text == text)
    right = [each for each in words if abs(each.bottom - word.bottom) < 3 and each.left > word.right]
    return int(min(right, key=lambda each: each.left).text)


def test_the_index_has_ranges_subentries_and_cross_references(folder):
    pages = [":index[glacier]"] * 3 + ["None."] + [":index[glacier] :index[crevasse]{under=glacier}"]
    text = (
        "# Ice\n\n" + "\n\n::page\n\n".join(pages) + " :index[Äxe]{see-also=rope} :index[ice]{see=glacier}\n"
    )
    book = build(folder({"dicepress.yml": settings(), "content/a.md": text}))
    assert "Äxe, 5; see also rope" in book.pages[-1]
    assert "glacier, 1–3, 5 crevasse, 5" in book.pages[-1]
    assert "ice, see glacier" in book.pages[-1]


def test_links_lead_to_their_targets_page(folder):
    book = build(folder({"dicepress.yml": settings(), **chapters(0)}))
    page = book.pdf.pages[book.find("Link2")[0] - 1]
    wanted = book.pdf.pages[book.find("Target2")[0] - 1].obj.objgen
    assert {link.Dest[0].objgen for link in page.Annots} == {wanted}


def test_margins_mirror_and_heads_run(folder):
    text = {"content/a.md": "# Frost\n\n" + prose(30), "content/b.md": "# Thaw\n\n" + prose(30)}
    book = build(folder({"dicepress.yml": settings(), **text}))
    page = book.bookmarks()["Thaw"] + 1
    page += page % 2
    left, right = (min(word.left for word in book.words[number - 1]) for number in (page, page + 1))
    assert right - left > 8
    assert "trial" in book.pages[page - 1].casefold()
    assert "thaw" in book.pages[page].casefold()


def test_labels_quotes_and_hyphens_follow_the_language(folder):
    long = " ".join("Lawinenverschüttetensuchgerät" + " und" * (number % 7) for number in range(60))
    text = f'# Eins\n\nEr rief "Halt". [Dort](#zwei) :index[Eis]\n\n{long}\n\n## Zwei\n\nEnde.'
    book = build(folder({"dicepress.yml": settings(language="de", title_page="yes"), "content/a.md": text}))
    assert {"Inhalt", "Register"} <= book.bookmarks().keys()
    assert "„Halt“" in book.text
    assert "Dort (S." in book.text
    assert any(word.text.endswith("-") for page in book.words for word in page)
    assert book.pdf.Root.Lang == "de"
    assert book.pdf.docinfo.Title == "Trial"
