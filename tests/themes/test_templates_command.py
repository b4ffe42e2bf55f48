"""`dicepress templates`, and what templates are given."""

import json
from dataclasses import replace

import pytest
from pages.books import build, pipe_table, png, prose, settings

from dicepress import load_project
from dicepress.book.book import Book
from dicepress.pdf.typesetter import jobs_of
from dicepress.themes import theme_names

BOOK = {
    "content/a.md": "# Bogs\n\n## Reeds\n\n"
    + prose(8)
    + ":::note\nMind the gap.\n:::\n\n"
    + pipe_table(["d2", "Sound"], [[1, "Bell"], [2, "Bittern"]]),
}


def listed(run, root):
    return json.loads(run("templates", "--json", "-p", root).stdout)


def test_the_list_has_a_line_on_every_theme_and_template(folder, run):
    root = folder({"a.md": "# A\n", "templates/cover.html": "mine"})
    entries = listed(run, root)
    assert [it["name"] for it in entries if it["kind"] == "theme"] == list(theme_names())
    assert [it["name"] for it in entries if not it["description"]] == []
    assert [it["path"] for it in entries if it["in_project"]] == ["templates/cover.html"]
    assert "The running head and the page number." in run("templates", "-p", root).stdout


def test_one_is_printed_or_copied_and_nothing_is_replaced(folder, run):
    root = folder({"a.md": "# A\n"})
    printed = run("templates", "chapter.html", "-p", root).stdout
    assert "{{ heading }}" in printed and "[colours]" in run("templates", "Zine", "-p", root).stdout
    assert run("templates", "chapter", "--copy", "-p", root).exit_code == 0
    assert (root / "templates/chapter.html").read_text() == printed
    (root / "templates/chapter.html").write_text("mine")
    again = run("templates", "chapter", "--copy", "-p", root)
    assert again.exit_code == 2 and (root / "templates/chapter.html").read_text() == "mine"
    assert '"theme: zine"' in run("templates", "zine", "--copy", "-p", root).output


@pytest.mark.parametrize(
    ("words", "hint"), [(["chaptre"], 'did you mean "chapter"'), (["--copy"], "lists them")]
)
def test_wrong_usage_gets_a_hint(folder, run, words, hint):
    result = run("templates", *words, "-p", folder({"a.md": "# A\n"}))
    assert result.exit_code == 2 and hint in result.output


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["panel", "tome"])
def test_a_copied_theme_and_copied_templates_build_the_same_pages(folder, run, theme):
    keys = {"theme": theme, "title_page": "yes", "credits": "By us", "editions": "[screen, home]"}
    root = folder({"dicepress.yml": settings(**keys), **BOOK})
    before = build(root).data, (root / "build/book-home.pdf").read_bytes()
    for name in [theme, *(it["name"] for it in listed(run, root) if it["kind"] == "template")]:
        assert run("templates", name, "--copy", "-p", root).exit_code == 0
    assert (build(root).data, (root / "build/book-home.pdf").read_bytes()) == before


def widths_of_pictures(page):
    return sorted(int(picture.Width) for picture in page.get_images().values())


@pytest.mark.slow
def test_an_opener_gets_front_matter_without_secrets_and_its_pictures(folder):
    front = "---\nbanner: art.png\nTag-Line: Wet :secret[and cursed]\n---\n"
    opener = (
        '{{ heading }}{{ picture(front.banner, "Art") }}<p>{{ front.tag_line }}!</p>{{ picture("logo.png") }}'
    )
    root = folder(
        {
            "dicepress.yml": settings(audience="players", title_page="no", chapters="page"),
            "content/a/a.md": front + "# Bogs\n\nText.\n",
            "content/a/art.png": png(size=(30, 20)),
            "art.png": png(size=(40, 20)),
            "content/b.md": "# Fens\n\nText.\n",
            "templates/logo.png": png(size=(10, 10)),
            "templates/chapter.html": opener,
        }
    )
    book = build(root)
    assert "Wet!" in book.text and "cursed" not in book.text
    (bogs,), (fens,) = book.pages_with("Wet!"), set(book.pages_with("Fens"))
    assert widths_of_pictures(book.pdf.pages[bogs - 1]) == [10, 30]
    assert widths_of_pictures(book.pdf.pages[fens - 1]) == [10]


@pytest.mark.slow
def test_every_template_can_place_a_picture_and_a_missing_one_is_reported(folder):
    names = ("cover", "title-page", "furniture", "statblock")
    files = {f"templates/themes/mine/{name}.png": png(size=(11 + n, 9)) for n, name in enumerate(names)}
    for name in names:
        files[f"templates/themes/mine/templates/{name}.html"] = f'<p>{{{{ picture("{name}.png") }}}}</p>'
    files["templates/chapter.html"] = '{{ heading }}\n{{ picture("lost.png") }}'
    files["tables/m.yml"] = "records:\n  m:\n    - {name: Eel}\n"
    files["content/a.md"] = "# Bogs\n\n::records[m]{template=statblock}\n\n" + prose(12)
    root = folder({"dicepress.yml": settings(theme="mine", title_page="yes"), **files})
    book = build(root, warnings=True)
    assert {width for page in book.pdf.pages for width in widths_of_pictures(page)} == {11, 12, 13, 14}
    assert 'there is no picture "lost.png"' in book.messages and "templates/chapter.html:2" in book.messages


@pytest.mark.slow
def test_running_heads_the_ground_and_parts_get_their_own_files_front_matter(folder):
    files = {
        "dicepress.yml": settings(title_page="no", chapters="page"),
        "content/1.md": "---\npart: true\nmotto: Onward\n---\n# Wilds\n",
        "content/2.md": "---\nregion: North\n---\n# Bogs\n\n" + prose(14),
        "content/3.md": "---\nregion: South\n---\n# Bogs\n\n" + prose(2),
        "templates/part.html": "{{ heading }}<p>{{ front.motto }}</p>",
        "templates/ground.html": "<p>{{ front.region | upper }}</p>",
        "templates/furniture.html": '<div class="furniture foot left">{{ front.region }}</div>',
    }
    book = build(folder(files))
    last = len(book.pages)
    assert book.pages_with("Onward") == [1] and book.pages_with("South") == [last]
    assert book.pages_with("SOUTH") == [last] and book.pages_with("NORTH") == book.pages_with("North")
    assert book.pages_with("North")[-2:] == [last - 2, last - 1]


@pytest.mark.parametrize("key", ["tab", "region", "unprinted"])
def test_a_secret_in_front_matter_that_is_printed_tells_the_two_editions_apart(folder, key):
    """That is how a players' site knows not to offer the referee's PDF."""
    files = {
        "dicepress.yml": settings(style="{tabs: true}", chapters="page"),
        "content/a.md": f"---\n{key}: Fen :secret[cult]\n---\n# Bogs\n\nText.\n",
        "content/b.md": "# Hills\n\nText.\n",
        "templates/ground.html": "<p>{{ front.region }}</p>",
    }
    project = load_project(folder(files))
    book = project.publications["book"]
    referee, players = (jobs_of(Book(project, replace(book, audience=who))) for who in ("referee", "players"))
    assert (referee == players) == (key == "unprinted")
