"""The author's own maps, and the links within an SVG, on the site."""

from itertools import combinations

import pytest
from browsing import PHONE
from pages.books import png

from dicepress.model.overlays import Rect

CRYPT = {
    "crypt.md": (
        '# Crypt\n\n::map[hoard.png]{players=plan.png caption="The crypt"}\n\n'
        '## 1. Porch {at="25% 50%"}\n\nWet.\n\n'
        + "".join(f'## {number}. Cell {{at="99% 2%"}}\n\nDamp.\n\n' for number in range(10, 16))
        + '## 99. Vault {at="70% 70%" .secret}\n\nGold.\n'
    ),
    "road.md": "# Road\n\n![The road](art/road.svg)\n",
    "art/road.svg": """<svg viewBox="0 0 400 200"><rect width="400" height="200" fill="tan"/>
        <a href="../crypt.md#1-porch"><rect x="200" width="200" height="100"/></a>
        <a href="../crypt.md#99-vault"><rect width="9" height="9"/></a></svg>""",
    "hoard.png": png("gold", (900, 600)),
    "plan.png": png("teal", (900, 600)),
}


def test_players_get_no_trace_of_the_referees_map(site_of):
    result, site = site_of(CRYPT)
    assert result.exit_code == 0 and any(name.startswith("files/plan-") for name in site), result.output
    own = {name: data for name, data in site.items() if not name.startswith("assets/")}
    assert not [
        name for name, data in own.items() for word in ("hoard", "vault") if word in f"{name}{data}".lower()
    ]


@pytest.mark.parametrize("window", [PHONE, {}], ids=["phone", "desktop"])
def test_labels_are_apart_within_the_map_and_linked_both_ways(site_of, tmp_path, visit, window):
    site_of(CRYPT)
    page = visit((tmp_path / "project/build/site/road.html").as_uri(), **window)
    picture = Rect(**page.locator("figure img").bounding_box())
    page.mouse.click(picture.x + 0.75 * picture.width, picture.y + 0.25 * picture.height)
    page.wait_for_url("**/crypt.html#1-porch")
    page.click("h2 .to-map >> nth=0")
    page.wait_for_url("**/crypt.html#map")
    shown, *labels = (
        Rect(*box)
        for box in page.eval_on_selector_all(
            "figure img, .map-label",
            "all => all.map(it => it.getBoundingClientRect()).map(it => [it.x, it.y, it.width, it.height])",
        )
    )
    assert len(labels) == 7 and not any(one.meets(other, 0) for one, other in combinations(labels, 2))
    assert all(each == pytest.approx(each.moved_into(shown), abs=0.5) for each in labels)
    assert labels[0].middle == pytest.approx((shown.x + shown.width / 4, shown.y + shown.height / 2), abs=1)
    page.click(".map-label >> text=12")
    page.wait_for_url("**/crypt.html#12-cell")
