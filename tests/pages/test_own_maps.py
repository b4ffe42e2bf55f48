"""The author's own maps, and the links and labels within an SVG, on paper."""

from itertools import combinations

import pytest
from pages.books import build, png, prose, settings
from press import judges

from dicepress import check_project, load_project
from dicepress.model.map_keys import Entry, label_for, maps_of_headings
from dicepress.model.overlays import Rect, spread_out

slow = pytest.mark.slow
PICTURES = {"content/crypt.png": png("teal", (900, 600)), "content/open.png": png("yellow", (600, 400))}


def book_of(folder, text, files=(), **keys):
    return build(folder({"dicepress.yml": settings(**keys), "content/a.md": text, **PICTURES, **dict(files)}))


def links(book, page):
    """The rectangle of each, from the top left, and its address, or its page and the height on that."""
    numbers = {each.obj.objgen: number for number, each in enumerate(book.pdf.pages, 1)}
    height, found = float(book.pdf.pages[0].MediaBox[3]), []
    for link in book.pdf.pages[page - 1].get("/Annots", []):
        left, bottom, right, top = map(float, link.Rect)
        to = str(link.A.URI) if "/A" in link else (numbers[link.Dest[0].objgen], height - float(link.Dest[3]))
        found.append((Rect(left, height - top, right - left, top - bottom), to))
    return found


def patch_of(book, page, colour):
    rows, columns = (abs(judges.picture(book.data, page) - colour).max(axis=2) < 6).nonzero()
    return len(rows) > 999 and Rect(
        columns.min(), rows.min(), *(it.max() - it.min() + 1 for it in (columns, rows))
    )


def label(book, page, text):
    (word,) = (each for each in book.words[page - 1] if each.text == text)
    return Rect(word.left, word.top, word.right - word.left, word.bottom - word.top)


@pytest.mark.parametrize(
    ("heading", "text"),
    [
        *[
            ("3. Ossuary", "3"),
            ("12a Crypt", "12a"),
            ("B2: Well", "B2"),
            ("C. Yard", "C"),
            ("IV. Nave", "IV"),
        ],
        *[("Room 7: Vault", "7"), ("Vault (7)", "7"), ("2.4 Stair", "2.4"), ("A Dark Room", "A Dark Room")],
        *[("The Mill, ruined", "Mill"), ("10-foot Pit", "10-foot Pit"), ("3rd Gate", "3rd Gate")],
        ("The Black Altar of Mourning Souls", "Black Altar…"),
    ],
)
def test_a_label_is_the_key_or_a_short_name(heading, text):
    assert label_for(heading) == text


@pytest.mark.parametrize(
    ("outline", "pairs"),
    [
        ("2 map 3* 3* 2 3*", {2: 1, 3: 1}),
        ("2 3* 3* map 2 3* map", {1: 3, 2: 3, 5: 6}),
        ("2 map 3* map 3*", {2: 1, 4: 3}),
        ("2 3* map 3* map", {1: 2, 3: 4}),
        ("1 2 map 2 3* 3*", {4: 2, 5: 2}),
        ("1 map 2* map 3* 2*", {2: 1, 4: 3, 5: 1}),
    ],
)
def test_which_map_a_heading_is_on(outline, pairs):
    entries = [Entry() if each == "map" else Entry(int(each[0]), "*" in each) for each in outline.split()]
    assert maps_of_headings(entries) == pairs


def test_crowded_labels_stay_apart_and_within_the_map():
    placed = spread_out([Rect(-5, 92, 20, 14)] * 30, Rect(0, 0, 200, 100))
    assert not any(one.meets(other, 0) for one, other in combinations(placed, 2))
    assert all(each == each.moved_into(Rect(0, 0, 200, 100)) for each in placed)


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ('## A {at="4% 5%"}', 1, "no map in its section"),
        ('::map[crypt.png]\n## A {at="420 310"}', 2, "off the map"),
        ('::map[crypt.png]\n## A {at="0.4 0.6"}', 2, "two percentages"),
        ("::map[crypt.png]\n## A {at=middle}", 2, "two percentages"),
        ("::map[crpt.png]", 1, 'no picture "crpt.png"'),
        ("::map[crypt.png]{players=gone.png}", 1, 'no picture "gone.png"'),
        ("::map[crypt.png]{players=square.png}", 1, "not the same shape"),
        ("::map[crypt.png]{players}", 1, "names no picture"),
        ("::map[crypt.png]{grid}", 1, "with its grid"),
        ("![a](linked.svg)", 1, 'in "content/linked.svg", there is no heading "#gone"'),
    ],
)
def test_check_reports_a_slip_at_its_line(folder, text, line, said):
    linked = '<svg><a href="#gone"><rect width="9" height="9"/></a></svg>'
    more = {"content/square.png": png(size=(99, 99)), "content/linked.svg": linked}
    (problem,) = check_project(load_project(folder({"content/a.md": text, **PICTURES, **more})))
    assert problem.span.line == line and said in problem.message and problem.hints


@slow
def test_labels_are_text_at_their_places_in_one_size_and_linked_both_ways(folder):
    text = (
        "# Crypt\n\n## Upper\n\n::map[crypt.png]\n\n### 31. Porch {at=25% 50%}\n\n"
        "::page\n\n::include[_more.md]\n\n"
        '## Lower\n\n### 33. Well {at="50 50"}\n\nDeep.\n\n::map[open.png]{width=40mm}\n'
    )
    book = book_of(
        folder, text, {"content/_more.md": '### 32. Hall {at="75%,20%"}\n\nCold.\n'}, content="[content/a.md]"
    )
    shown = patch_of(book, 1, (0, 128, 128))
    for name, x, y in (("31", 0.25, 0.5), ("32", 0.75, 0.2)):
        wanted = shown.x + x * shown.width, shown.y + y * shown.height
        assert label(book, 1, name).middle == pytest.approx(wanted, abs=2)
    assert label(book, 2, "33").middle == pytest.approx(patch_of(book, 2, (255, 255, 0)).middle, abs=2)
    assert label(book, 2, "33").height == pytest.approx(label(book, 1, "31").height, abs=0.01)
    heading = label(book, 2, "32.")
    (there,) = (to for area, to in links(book, 1) if area.holds(*label(book, 1, "32").middle))
    (back,) = (to for area, to in links(book, 2) if area.holds(*heading.middle))
    assert there == pytest.approx((2, heading.y - 12), abs=20) and there[0] == 2
    assert back == pytest.approx((1, shown.y - 12), abs=20) and back[0] == 1


@slow
@pytest.mark.parametrize("option", ["players", "player"])
def test_players_get_their_own_picture_and_no_secret_label(folder, option):
    text = (
        f'# Crypt\n\n::map[crypt.png]{{{option}=open.png}}\n\n## 31. Porch {{at="20 20"}}\n\nWet.\n\n'
        '## 32. Vault {at="40 40" .secret}\n\nGold.\n\n## Below\n\n:::secret\n::map[crypt.png]\n:::\n\n'
        '### 33. Cave {at="60 60"}\n\nDark.\n'
    )
    root = folder({"dicepress.yml": settings(audience="players"), "content/a.md": text, **PICTURES})
    book = build(root, warnings=option != "players")
    words = book.text.split()
    assert "31" in words and "33." in words and not {"32", "32.", "33"} & {*words}
    assert [row[3] for row in judges.listing("pdfimages", book.data, "-list")] == ["600"]


@slow
def test_a_facing_map_after_its_key_is_on_every_spread_of_the_key(folder):
    rooms = "".join(f'### {40 + at}. Cell {{at="{10 * at} 50"}}\n\n{prose(3, at)}' for at in range(1, 9))
    book = book_of(folder, f"# Crypt\n\n## Cells\n\n{rooms}::map[crypt.png]{{.facing}}\n", paper="a5")
    with_key = {page // 2 for page in book.pages_with("Cell ")}
    with_map = {number // 2 for number, page in enumerate(book.pages, 1) if "48" in page.split()}
    assert len(with_key) > 2 and with_key <= with_map


@slow
def test_links_in_an_svg_work_and_one_to_a_secret_is_gone(folder):
    drawing = """<svg viewBox="0 0 400 200"><rect width="400" height="200" fill="teal"/>
        <g transform="translate(100) scale(2)">
        <a href="#well"><rect width="50" height="50" fill="none"/></a></g>
        <a href="https://example.org/"><g><circle cx="350" cy="150" r="50" fill="red"/></g></a>
        <a href="#vault"><rect width="9" height="9"/></a>
        <a class="secret" href="https://example.org/secret"><rect width="9" height="9"/></a>
        <a href="javascript:void(0)"><rect width="9" height="9"/></a></svg>"""
    text = "# A\n\n![Plan](plan.svg)\n\n::page\n\n## Well\n\nDeep.\n\n## Vault {.secret}\n\nGold.\n"
    book = book_of(folder, text, {"content/plan.svg": drawing}, audience="players")
    (x, y, width, height), ((inner, place), (outer, address)) = (
        patch_of(book, 1, (0, 128, 128)),
        links(book, 1),
    )
    assert outer == pytest.approx(patch_of(book, 1, (255, 0, 0)), abs=2)
    assert (place[0], address) == (2, "https://example.org/")
    assert inner == pytest.approx((x + width / 4, y, width / 4, height / 2), abs=2)
    assert outer == pytest.approx((x + width * 0.75, y + height / 2, width / 4, height / 2), abs=2)


@slow
def test_the_rooms_of_a_rolled_map_link_to_its_key(folder):
    dungeon = "generators:\n  den:\n    kind: dungeon\n    map: {size: 4, rooms: {cave: Rats.}}\n"
    book = book_of(folder, "# A\n\n::roll[den]\n", {"tables/den.yml": dungeon})
    assert len({to for page in range(len(book.pages)) for _, to in links(book, page + 1)}) == 4


@slow
def test_html_labels_and_text_on_a_path_print(folder):
    drawing = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 200">
        <rect width="400" height="200" fill="teal"/>
        <switch><foreignObject width="100%" height="100%">
        <div xmlns="http://www.w3.org/1999/xhtml" style="display:flex;
          align-items:unsafe center;justify-content:unsafe center;
          width:80px;height:1px;padding-top:50px;margin-left:60px">
          <div style="text-align:center">Gatehouse courtyard
          <b class="secret">Trap</b><i style="display:none">Draft</i></div>
        </div></foreignObject><text y="20">Fallback</text></switch>
        <defs><path id="p" d="M200 150H400"/></defs>
        <text text-anchor="middle"><textPath href="#p" startOffset="50%">Sallow</textPath></text></svg>"""
    book = book_of(folder, "# A\n\n![Plan](plan.svg)\n", {"content/plan.svg": drawing}, audience="players")
    assert not {"Trap", "Draft", "Fallback"} & {*book.text.split()}
    shown = patch_of(book, 1, (0, 128, 128))
    for word, x, y in (("Gatehouse", 100, 41), ("courtyard", 100, 60), ("Sallow", 300, 145)):
        wanted = shown.x + x * shown.width / 400, shown.y + y * shown.height / 200
        assert label(book, 1, word).middle == pytest.approx(wanted, abs=3)


@slow
def test_a_label_keeps_its_place_on_a_map_that_is_placed_and_masked(folder):
    text = '# A\n\nText.\n\n::map[tall.svg]{place=bottom mask=torn}\n\n## 31. Well {at="50 60"}\n\nDeep.\n'
    drawing = '<svg viewBox="0 0 100 150"><rect width="100" height="150" fill="tan"/>'
    drawing += '<circle cx="50" cy="90" r="16" fill="teal"/></svg>'
    book = book_of(folder, text, {"content/tall.svg": drawing})
    assert label(book, 1, "31").middle == pytest.approx(patch_of(book, 1, (0, 128, 128)).middle, abs=2)
