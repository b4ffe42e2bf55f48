"""A players' site holds no secret, in any file or any file's name."""

import io
import re

import pypdfium2
import pytest

pytestmark = pytest.mark.slow

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><!-- HUSH1 --><text>{}</text></svg>'
FILES = {
    "dicepress.yml": """
        title: Open Book
        publications:
          keeper: {title: HUSH2, content: [content/short.md], cover: {image: content/hush3.svg}}
          handout: {audience: players, content: [content/short.md]}
          site: {kind: site}
          desk: {kind: site, audience: referee}
        pins:
          person.motive: HUSH4
        """,
    "content/short.md": "# Short\n\nOpen words. :secret[HUSH5]\n",
    "content/a.md": """
        # Village

        <!-- HUSH6 -->

        ## The well :secret[HUSH7]

        | d2 | Sound |
        | --- | --- |
        | 1 | Drips :secret[HUSH8] |
        | 2 | Silence |

        ![Square](open.svg) [The plot](hush9.md) [Data](../tables/t.yml) [Book](../build/keeper.pdf)
        [Handout](../build/handout.pdf)

        :::secret
        ## HUSH10

        ![](hush3.svg) HUSH11[^a] [file](hush12.txt)

        | d2 | Truth |
        | --- | --- |
        | 1 | HUSH13 |
        | 2 | HUSH14 |
        :::

        [^a]: HUSH15

        ::table[rumours]

        ::table[hush16]

        ::odds[rumours]

        ::records[folk]

        ::records[folk]{template=statblock}

        ::roll[person]

        ::roll[vault]
        """,
    "content/hush9.md": "---\nsecret: true\n---\n# HUSH17\n\n"
    "| d2 | X |\n| - | - |\n| 1 | HUSH18 |\n| 2 | b |\n",
    "content/hush12.txt": "HUSH19",
    "content/hush3.svg": SVG.format("HUSH20"),
    "content/open.svg": SVG.format("Square"),
    "tables/t.yml": """
        tables:
          rumours:
            rows:
              - The mill is for sale :secret[HUSH21]
              - {text: HUSH22, secret: true}
              - Ask about ${hush16}
          hush16: {secret: true, title: HUSH23, rows: [HUSH24, HUSH25]}
        records:
          folk:
            fields:
              name: text
              job: text
              hush26: {type: text, secret: true}
            rows:
              - {name: Ida, job: "Cook :secret[HUSH27]", hush26: HUSH28}
              - {name: "Bo :secret[HUSH29]", job: Smith, hush26: HUSH30}
              - {name: HUSH31, job: Spy, hush26: HUSH32, secret: true}
        generators:
          person:
            description: Anybody :secret[HUSH33]
            fields:
              who: ${folk}
              motive: {text: HUSH34, secret: true}
            text: ${who.name} wants ${motive}.
          hush35: {secret: true, text: HUSH36}
          vault:
            kind: dungeon
            map:
              size: 4
              rooms:
                hall: Dust. :secret[HUSH37]
        """,
}


def test_no_secret_reaches_a_players_site(site_of, folder, run):
    root = folder(FILES)
    assert run("build", root, "--only", "keeper,handout").exit_code == 0
    result, site = site_of({}, "--only", "keeper,handout,site,desk")
    assert result.exit_code == 0, result.output

    def words(path):
        if path.suffix != ".pdf":
            return path.read_bytes().decode("latin-1") if path.suffix != ".ttf" else ""
        return " ".join(
            page.get_textpage().get_text_bounded()
            for page in pypdfium2.PdfDocument(io.BytesIO(path.read_bytes()))
        )

    def secrets(*folders):
        files = [path for name in folders for path in (root / "build" / name).rglob("*") if path.is_file()]
        return {
            (path.name, found.lower())
            for path in files
            for found in re.findall(r"(?i)hush\d+", f"{path.name} {words(path)}")
        }

    assert secrets("site", "site-source") == set()
    assert len({found for _, found in secrets("desk")}) > 25
    assert [name for name in site if name.endswith(".pdf")] == ["downloads/handout.pdf"]
    assert b'href="downloads/handout.pdf"' in site["a.html"] and b"handout.pdf" in site["downloads.html"]
    assert result.output.count("warning[not-on-site]") == 2


@pytest.mark.parametrize(("text", "offered"), [("Open.", True), ("Open. :secret[Shut.]", False)])
def test_a_plain_folder_offers_its_book_only_if_it_has_no_secret(site_of, text, offered):
    _, site = site_of({"a.md": f"# A\n\n{text}\n"}, "--jobs", "1")
    assert ("downloads/book.pdf" in site) is offered


def test_what_becomes_secret_leaves_the_site(site_of):
    files = {"a.md": "# A\n", "b.md": "# Lair\n\n![](m.svg)\n", "m.svg": SVG.format("Lair")}
    assert "b.html" in site_of(files)[1]
    _, site = site_of({"b.md": "---\nsecret: true\n---\n" + files["b.md"]})
    assert not [name for name, data in site.items() if b"Lair" in data]


@pytest.mark.parametrize(
    ("book", "site", "text", "offered"),
    [
        ("", "", "Open.", True),
        ("", "", "Open. :secret[Shut.]", False),
        ("", "exclude: [content/b.md]", "Open.", False),
        ("credits: 'By :secret[the mayor]'", "", "Open.", False),
        ("subtitle: 'By :secret[the mayor]'", "", "Open.", False),
        ("authors: ['Us :secret[and the mayor]']", "", "Open.", False),
        ("kind: sheet, template: own.html", "", "Open.", False),
    ],
)
def test_a_referee_s_pdf_is_offered_if_it_tells_players_nothing_new(site_of, book, site, text, offered):
    files = {
        "dicepress.yml": f"publications:\n  book: {{{book}}}\n  site: {{kind: site, {site}}}\n",
        "content/a.md": "# A\n\nWords.\n",
        "content/b.md": f"# B\n\n{text}\n",
        "templates/own.html": "<p>The mayor did it.</p>{{ content }}",
    }
    result, built = site_of(files, "--only", "book,site", "--jobs", "1")
    assert result.exit_code == 0, result.output
    assert ("downloads/book.pdf" in built) is offered


def test_a_secret_in_a_title_stays_out_of_the_rollers_data(site_of):
    table = "title: Wells :secret[Poisoned]\nrows: [dry, sweet]\n"
    _, site = site_of({"a.md": "# A\n\n::table[wells]\n", "tables/wells.yml": table})
    assert b"sweet" in site["assets/rolls.js"]
    assert not [name for name, data in site.items() if b"Poisoned" in data]


def test_a_generator_that_only_secrets_roll_is_not_offered(site_of):
    names = ("boxed", "filed", "helper", "tabled", "shared", "loose")
    files = {
        "a.md": "# A\n\n${shared}\n\n:::secret\n::roll[boxed]\n\n::table[plots]\n\n${shared}\n:::\n",
        "b.md": "---\nsecret: true\n---\n# B\n\n${filed}\n",
        "tables/t.yml": "tables:\n  plots: {rows: ['${tabled}', none]}\ngenerators:\n"
        "  villain: {secret: true, text: '${helper}'}\n"
        + "".join(f"  {name}: {{text: Said-{name}}}\n" for name in names),
    }
    everything = b"".join(site_of(files)[1].values())
    assert [name for name in names if f"Said-{name}".encode() in everything] == ["shared", "loose"]


@pytest.mark.parametrize(("text", "shown"), [("Open.", True), ("Open. :secret[Shut.]", False)])
def test_a_site_shows_the_cover_of_a_book_that_it_offers(site_of, text, shown):
    files = {
        "dicepress.yml": "publications: {book: {cover: content/front.svg}, site: {kind: site}}\n",
        "content/a.md": f"# A\n\n{text}\n",
        "content/front.svg": SVG.format("Front"),
    }
    assert (b"files/front-" in site_of(files, "--jobs", "1")[1]["index.html"]) is shown
