"""Pictures that are too large, cannot be cropped, or use what editors add to SVG."""

import pytest
from pages.books import build, png, prose, settings
from press import judges

pytestmark = pytest.mark.slow


def project(folder, text, files, **keys):
    own = settings(paper="a5", title_page="no", contents=0, **keys)
    return folder({"dicepress.yml": own, "content/a.md": text, **files})


@pytest.mark.parametrize("rule", ["content: url(/tall.png); width: 10mm", 'content: ""; height: 400mm'])
def test_a_block_taller_than_the_page_does_not_scatter_the_text_before_it(folder, rule):
    text = "".join(f"Start{n} {prose(3, n, 30)}End{n}.\n\n## Head\n\n" for n in (1, 2)) + prose(2)
    files = {
        "tall.png": png(size=(900, 1500)),
        "templates/style.css": f"p {{ }}\nh2::after {{ {rule}; display: block }}",
    }
    book = build(project(folder, f"# One\n\n{text}", files, columns=2), warnings=True)
    assert [book.find(f"Start{n}")[0] for n in (1, 2)] == [book.find(f"End{n}")[0] for n in (1, 2)]
    if "url" in rule:
        assert book.messages.count('"tall.png" is larger than the text block\n  templates/style.css:2') == 1


def test_a_full_bleed_map_that_cannot_be_cropped_keeps_out_of_the_spine(folder):
    text = '# Crypt\n\n::map[m.png]{.bleed}\n\n## 1. Stair {at="3% 50%"}\n\nDown.\n'
    book = build(project(folder, text, {"content/m.png": png("blue", (900, 600))}, style="{gutter: 8mm}"))
    pixels = judges.picture(book.data, 2)
    (blue,) = (pixels[len(pixels) // 2 - 50, :, 0] < 30).nonzero()
    gutter = min(word.left for word in book.words[0])
    assert min(blue[0], pixels.shape[1] - blue[-1]) == pytest.approx(gutter, abs=2)


def drawing(folder, inside):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 60">{inside}</svg>'
    return build(project(folder, "![It](d.svg){width=100mm}\n", {"content/d.svg": svg}), warnings=True)


@pytest.mark.parametrize(
    "marked",
    [
        '<text x="50" y="30" font-size="14" text-anchor="middle" {}>Halo</text>',
        '<g {}><text y="30" font-size="14"><tspan x="9">Ha</tspan><tspan>lo</tspan></text></g>',
        '<path id="p" d="M9 40Q50 9 90 40" fill="none"/>'
        '<text font-size="14" {}><textPath href="#p">Halo</textPath></text>',
        '<rect x="9" y="9" width="60" height="2" {}/>',
    ],
)
def test_a_stroke_that_is_painted_first_lies_under_the_fill(folder, marked):
    paint = 'style="fill:blue;stroke:red;stroke-width:3;paint-order:markers stroke fill"'
    pixels = judges.picture(drawing(folder, marked.format(paint)).data, 1, 100).astype(int)
    redness = pixels[..., 0] - pixels[..., 2]
    assert (redness > 200).sum() > (redness < -200).sum() > 300


def test_flowed_text_is_wrapped_in_its_frame(folder):
    book = drawing(
        folder,
        '<flowRoot style="font-size:8px;line-height:125%;fill:blue">'
        '<flowRegion><rect x="50" y="5" width="45" height="50"/>'
        "</flowRegion><flowPara>Sunken <flowSpan>chapel</flowSpan></flowPara>"
        "<flowPara>Well</flowPara></flowRoot>",
    )
    words = [book.find(each)[1] for each in ("Sunken", "chapel", "Well")]
    assert words[0].top < words[1].top < words[2].top
    assert min(word.left for word in words) > 190
    pixels = judges.picture(book.data, 1).astype(int)
    assert (pixels[..., 2] - pixels[..., 0] > 200).any()


def test_a_filter_that_paper_cannot_show_is_reported_at_the_picture(folder):
    blur = '<filter id="b"><feGaussianBlur stdDeviation="2"/></filter><circle r="9" filter="url(#b)"/>'
    said = drawing(folder, blur).messages
    assert 'warning[bad-art]: the picture "content/d.svg" has a filter' in said
    assert "content/a.md:1" in said
