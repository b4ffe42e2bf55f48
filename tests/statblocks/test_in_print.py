"""Stat blocks as the PDF and the site have them."""

import pytest
from pages.books import build, png, prose, settings
from statblocks.test_from_records import HAG, OLD
from statblocks.test_typed import EEL

pytestmark = pytest.mark.slow


def book(folder, text, files=None, **keys):
    keys = {"paper": "letter", "columns": 2, "content": "[a.md]", **keys}
    return build(folder({"dicepress.yml": settings(**keys), "a.md": text, **(files or {})}))


def test_long_blocks_fill_their_pages_and_stay_in_the_contents(folder):
    def monster(number):
        return f"## Eel{number}\n\n{EEL}" + "".join(
            f"***Lash.*** {prose(1, n, 30)}" for n in range(9 + number % 4)
        )

    built = book(folder, "# Eels\n\n" + "".join(map(monster, range(9))), title_page="yes", contents=3)
    first = built.bookmarks()["Eel0"]
    assert "Eel8" in built.pages[first - 2] and built.pages[first - 2].count("Actions") == 9
    assert built.bookmarks()["Eel8"] == built.find("Eel8")[0]
    assert min(len(page) for page in built.pages[first:-1]) > 0.75 * max(map(len, built.pages))


def test_no_block_is_cut_by_the_end_of_a_page(folder):
    def monster(number):
        lashes = "".join(f"***Lash.*** {prose(1, n, 30)}" for n in range(1 + number * 5 % 9))
        return f"## Eel{number}\n\n{EEL}{lashes}***Last{number}.*** It flees.\n\n"

    built = book(folder, "# Eels\n\n" + "".join(map(monster, range(10))), title_page="no")
    assert [built.bookmarks()[f"Eel{n}"] for n in range(10)] == [built.find(f"Last{n}")[0] for n in range(10)]


@pytest.mark.parametrize("actions", [4, 70])
def test_a_wide_block_has_two_columns_however_tall(folder, actions):
    more = "".join(f"      - Lash{n}: {prose(1, n, 30).strip()}\n" for n in range(actions))
    files = {"tables/m.yml": HAG.replace("      - Bite", more + "      - Bite")}
    built = book(folder, "# Hags\n\n::records[m]{template=5e wide}", files)
    assert all(f"Lash{n}." in built.text for n in range(actions))
    lefts = [word.left for page in built.words for word in page if word.text.startswith("Lash")]
    assert built.find("Armor")[1].left < 100 and max(lefts) > 290


def test_a_record_in_a_line_gives_its_page_and_no_seed(folder):
    text = "# Fen\n\nA :record[sg] waits.\n\n::page\n\n::records[m]{template=line}"
    built = book(folder, text, {"tables/m.yml": OLD}, title_page="yes")
    assert f"Bells; p. {built.pages_with('freezes')[0]})" in built.text.replace("\xa0", " ").replace(
        " )", ")"
    )
    assert "Seed" not in built.text


def test_cards_have_their_art(folder):
    files = {"tables/m.yml": HAG + "    image: hag.png\n", "hag.png": png()}
    built = book(folder, "# A", files, kind="cards", template="5e", card="tarot", records="[m]")
    assert "Hit Points 82" in built.text
    assert built.pdf.pages[0].get_images()


def test_a_players_site_links_a_record_and_has_no_secret_one(folder, run):
    files = {
        "dicepress.yml": settings("site", kind="site", audience="players"),
        "content/a.md": "# A\n\n:record[sg]\n\n::table[t]",
        "content/b.md": "# B\n\n::records[m]{template=5e}",
        "tables/m.yml": OLD.replace("${1d4}", "1d4").replace('"9"', "9d8"),
        "tables/t.yml": 'rows: [":record[sg]", "Worse: :record[Drowned king]"]',
    }
    root = folder(files)
    assert run("build", root).exit_code == 0
    texts = [path.read_text() for path in (root / "build/site").rglob("*") if path.suffix in (".html", ".js")]
    assert any('href="b.html#salt-ghoul"' in text for text in texts)
    assert not any("Drowned" in text or "Bells" in text for text in texts)
