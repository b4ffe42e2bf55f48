"""An SVG is served with all that is drawn, and nothing else."""

import io

import pytest
from assets.samples import data_url, svg
from browsing import chromium
from PIL import Image, ImageChops

from dicepress.audience.files import files_for, holds_secret

LEAK = '<text y="50">LEAK</text>'
HALL = '<text y="20">Hall</text>'
BOX = '<rect x="20" y="30" width="60" height="40" {}/>'.format

INVISIBLE = {
    "display": f'<g display="none">{LEAK}</g>',
    "display, which a child cannot undo": '<g style="DISPLAY : None"><text display="inline">LEAK</text></g>',
    "visibility": f'<g visibility="hidden">{LEAK}</g>',
    "collapse": f'<g style="visibility:collapse"><g visibility="inherit">{LEAK}</g></g>',
    "a child turns it on": '<text y="70" visibility="hidden">'
    '<tspan visibility="visible">Door</tspan>LEAK</text>',
    "a span": '<text y="70">Door<tspan x="0" dy="9" opacity="0">LEAK</tspan>'
    '<tspan x="0" dy="9">On</tspan></text>',
    "opacity": f'<g opacity="0.0"><g opacity="1">{LEAK}</g></g><g style="opacity:0%">{LEAK}</g>',
    "fill and stroke opacity": f'<g fill-opacity="0" stroke="red" stroke-opacity="0">{LEAK}</g>',
    "no paint": f'<g fill="none">{LEAK}</g><g fill="#0000" stroke="red" stroke-width="0">{LEAK}</g>',
    "no size": f'<g font-size="0">{LEAK}</g>',
    "selectors": f'<style>/* LEAK */ g > .a text, #LEAK {{opacity:0}}</style><g><g class="a">{LEAK}</g></g>',
    "important": '<style>.a{display:none!important}</style><text class="a" style="display:block">LEAK</text>',
    "odd selectors": f"<style>:lang(){{}} a:b(){{}} g{{opacity:0}}</style><g>{LEAK}</g>",
    "specificity": f'<style>#a{{fill:none}} .b{{fill:red}}</style><g id="a" class="b">{LEAK}</g>',
    "a sheet in a layer that is off": f'<g display="none"><style>text{{fill:red}}</style>{LEAK}</g>',
    "counted siblings": f'<style>rect:nth-child(4){{fill:red}}</style><g opacity="0">{LEAK}</g>{BOX("")}',
    "notes": "<!-- LEAK --><?note LEAK?><title>LEAK</title><desc>LEAK</desc><metadata>LEAK</metadata>LEAK",
    "editors": f'<inkscape:note a="LEAK"/><g inkscape:label="LEAK" data-name="LEAK" id="LEAK">{BOX("")}</g>',
    "attributes": BOX('class="LEAK" content="LEAK" aria-label="LEAK" style="/*LEAK*/fill:red"'),
    "unused": f'<defs>{LEAK}<pattern id="p">{LEAK}</pattern></defs><symbol id="s">{LEAK}</symbol>',
    "used only invisibly": f'<defs><g id="a">{LEAK}</g></defs><use href="#a" opacity="0"/>',
    "inherited through use": f'<defs><g id="a">{LEAK}</g></defs><use xlink:href="#a" visibility="hidden"/>',
    "a clone": f'<g display="none">{LEAK}{BOX("""id="a" """)}</g><use xlink:href="#a" fill="red"/>',
    "a circle of clones": f'<defs><g id="a">{LEAK}<use href="#a"/></g></defs>',
    "definitions in use": f"""<defs>{LEAK}<linearGradient id="a"><stop stop-color="red"/><stop offset="1"/>
        </linearGradient><linearGradient id="b" xlink:href="#a"/><path id="c" d="M0 90L200 60" fill="none"/>
        <clipPath id="d"><circle cx="50" cy="50" r="25" opacity="0" fill="none"/></clipPath>
        <marker id="e" overflow="visible"><circle r="5"/></marker>
        <filter id="f"><feFlood flood-color="teal"/></filter></defs><style>.a{{fill:url("#b")}}</style>
        {BOX('class="a" clip-path="url(#d)"')}<text><textPath href="#c">Road</textPath></text>
        <path d="M100 10h20" fill="none" style="marker:url(#e)"/>
        <g filter="url(#f)"><rect x="150" width="20" height="20" fill="none"/><circle cx="151" r="1"/></g>""",
}
SECRET = {
    "class": f'<g class="room SeCreT">{LEAK}</g>',
    "span": '<text y="70">Door <tspan class="secret">LEAK</tspan></text>',
    "use": f'<defs><g id="a">{LEAK}</g></defs><use class="secret" href="#a"/>',
    "used": f'<symbol id="a" class="secret">{LEAK}</symbol><use href="#a"/>',
    "used from within": '<g class="secret"><text id="a" y="9">LEAK</text></g><use href="#a" y="9"/>',
    "pattern": f'<pattern id="a" class="secret" width="1" height="1">{LEAK}</pattern>'
    + BOX('fill="url(#a)"'),
    "Inkscape": f'<g inkscape:groupmode="layer" inkscape:label="Secret">{LEAK}</g>',
    "Illustrator": f'<g id="secret">{LEAK}</g><g id="secret-2" data-name="secret">{LEAK}</g>',
}


def served(folder, data, audience):
    return files_for(folder({"map.svg": data}), audience).read("map.svg")


@pytest.mark.parametrize("body", INVISIBLE.values(), ids=INVISIBLE)
def test_what_is_invisible_is_served_to_nobody(folder, body):
    clean = served(folder, svg(HALL + body), "referee")
    assert b"Hall" in clean and b"LEAK" not in clean
    assert not holds_secret(folder({}), "map.svg")


@pytest.mark.parametrize("body", SECRET.values(), ids=SECRET)
def test_what_is_marked_secret_is_served_only_to_the_referee(folder, body):
    assert b"LEAK" in served(folder, svg(HALL + body), "referee")
    for_players = served(folder, svg(HALL + body), "players")
    assert b"Hall" in for_players and b"LEAK" not in for_players
    assert holds_secret(folder({}), "map.svg")


def test_names_that_only_look_like_the_mark_are_not_secret(folder):
    body = f'<symbol id="secret">{HALL}</symbol><use href="#secret" class="secret-door"/>'
    assert b"Hall" in served(folder, svg(body), "players")


def test_a_secret_that_is_switched_off_makes_no_difference_between_audiences(folder):
    root = folder({"map.svg": svg(f'{HALL}<g class="secret" display="none">{LEAK}</g>')})
    assert not holds_secret(root, "map.svg")


@pytest.mark.parametrize(("mark", "expected"), [("secret", True), ("room", False)])
def test_a_picture_written_out_in_a_style_sheet_may_hold_a_secret(folder, mark, expected):
    picture = svg(f'<g class="{mark}">{LEAK}</g>')
    urls = data_url("svg+xml", picture), "data:image/svg+xml," + picture.decode()
    for url in urls:
        assert holds_secret(folder({"a.css": f"p {{ background: url('{url}') }}"}), "a.css") is expected


@pytest.mark.parametrize(
    "data", [svg(LEAK)[:-3], b"<html>LEAK</html>", svg("<g>" * 900 + LEAK + "</g>" * 900)]
)
def test_nothing_is_served_of_an_svg_that_cannot_be_parsed(folder, data):
    assert served(folder, data, "players") == b""


def test_clones_of_clones_are_not_multiplied_out(folder):
    levels = "".join(f'<g id="n{n + 1}">' + f'<use href="#n{n}"/>' * 9 + "</g>" for n in range(30))
    body = f'<defs><text id="n0">Hall</text>{levels}</defs><use href="#n30"/>'
    assert served(folder, svg(body), "players").count(b"<use") == 271


@pytest.mark.slow
def test_a_browser_draws_each_cleaned_picture_as_it_drew_the_original(folder):
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 220, "height": 120})

        def drawn(data):
            page.set_content(f'<img src="{data_url("svg+xml", data)}">')
            return Image.open(io.BytesIO(page.screenshot())).convert("RGB")

        for name, body in (INVISIBLE | SECRET).items():
            before, after = drawn(svg(HALL + body)), drawn(served(folder, svg(HALL + body), "referee"))
            assert ImageChops.difference(before, after).getbbox() is None, name
