"""The handbook's loose sheets and zines, built and read back."""

import re

import pikepdf
import pypdfium2
import pytest

from dicepress.read.project import load_project

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def records(handbook):
    found = load_project(handbook).records
    return {name: [row.values for row in found[name].rows] for name in found}


@pytest.fixture
def build(handbook, run, tmp_path):
    """Builds one publication, which must give no warning, and gives the text of each page."""

    def pages(name, *options):
        result = run("build", handbook, "--only", name, "--edition", "screen", "--out", tmp_path, *options)
        assert result.exit_code == 0, result.output
        assert "warning" not in result.output
        with pypdfium2.PdfDocument(tmp_path / f"{name}.pdf") as pdf:
            return [" ".join(page.get_textpage().get_text_range().replace("’", "'").split()) for page in pdf]

    return pages


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_monster_manual_is_one_page_with_every_monster(build, records, paper):
    [page] = build("monster-manual", "--set", f"paper={paper}", "--set", "min_font_size=7pt")
    assert len(records["monsters"]) >= 30
    for monster in records["monsters"]:
        figures = [monster["fc"], monster["hp"] or "–", monster["ip"], monster["armour"] or "–"]
        assert monster["name"].capitalize() in page
        assert " ".join(map(str, [*figures, monster["damage"]])) in page
        assert monster["weakness"] in page
    for size in records["sizes"]:
        assert f"{size['like']} {size['fc']} {size['ip']} {size['damage']}" in page
    assert "65–66 tarn worm a spray of quills granite 3" in page


def test_a_temple_is_a_zine_of_12_to_24_pages_that_prints_its_seed(build):
    pages = build("temple", "--seed", "ember")
    assert 12 <= len(pages) <= 24
    assert "Seed ember" in " ".join(pages)


def test_the_one_page_dungeon_keys_every_room(build):
    [page] = build("one-page-dungeon", "--seed", "2")
    assert {int(number) for number in re.findall(r"\b(\d+)\. [A-Z]", page)} >= set(range(1, 25))
    assert "Wandering monsters" in page


def test_each_panel_of_the_haunted_house_has_its_own_heading(build):
    panels = build("haunted-house")
    assert len(panels) == 8
    assert panels[0].startswith("The House Is Listening")
    assert panels[-1].startswith("Dread and dawn")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_pamphlet_has_its_map_and_whole_key_inside_and_its_creatures_outside(build, paper):
    outside, inside = build("pamphlet", "--set", f"paper={paper}", "--set", "min_font_size=9pt")
    assert re.findall(r"\b(\d)\. The ", inside) == list("1234567")
    assert all(words in outside for words in ("No Shadows", "Loose shadow", "Tall One", "Afterwards"))


def test_the_pamphlet_names_thirty_villagers(handbook):
    register = (handbook / "content/adventures/ennet.md").read_text("utf-8").partition("| Family |")[2]
    families = re.findall(r"^\| \w+ \| (.+) \|$", register, re.MULTILINE)
    assert len({name for family in families for name in family.split(", ")}) == 30


def test_the_character_sheet_has_six_boxes_to_tick_for_each_task(build, records, tmp_path):
    [page] = build("character-sheet")
    assert all(task["name"] in page for task in records["tasks"])
    with pikepdf.open(tmp_path / "character-sheet.pdf") as pdf:
        fields = list(pdf.Root.AcroForm.Fields)
        assert sum(field.FT == "/Btn" for field in fields) == 6 * len(records["tasks"])
        assert len({str(field.T) for field in fields}) == len(fields)


def test_a_recap_has_the_news_of_other_groups_but_not_their_private_business(build):
    [page] = build("recap", "--set", "variables.group=Sunday")
    assert "The bridge was burnt" in page
    assert "the pump was broken" in page
    assert "Ueli picked the lock" not in page
    assert "a night in the stocks" not in page, "that is still in their future"
    assert "letters to the cult" not in page
