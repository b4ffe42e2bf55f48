"""Content that strains a page still comes out whole, and inside the text block."""

import pytest
from pages.books import build, pipe_table, png, prose, settings

pytestmark = pytest.mark.slow

LINE = prose(1, words=12).strip()
LONG = prose(1, words=1500).strip()
WIDE = pipe_table([f"Column{n}" for n in range(9)], [["underground lanterns"] * 9] * 4)
AWKWARD = {
    "a row taller than a page": pipe_table(["d2", "Tale"], [[1, LONG], [2, "Finis"]]),
    "thirty columns": pipe_table(
        [f"C{n}" for n in range(30)], [[f"word{n}" for n in range(29)] + ["Finis"]] * 3
    ),
    "an endless word": f"{'abc' * 200} <https://example.org/{'path' * 60}> `{'x' * 300}`\n\n"
    + pipe_table(["a", "b"], [["y" * 300, "Finis"]]),
    "deep lists": "".join(f"{'  ' * n}- {LINE}\n" for n in range(24)) + "\nFinis",
    "deep quotes": "".join(f"{'> ' * n}{LINE}\n\n" for n in range(1, 24)) + "Finis",
    "a long note": f"Cited[^a] {prose(4)}[^a]: {LONG} Finis",
    "many notes": "".join(f"{LINE}[^{n}]\n\n[^{n}]: {LINE} {LINE}\n\n" for n in range(40)) + "Finis",
    "notes in a table and a heading": "## Head[^a]\n\n"
    + pipe_table(["a[^c]", "b"], [[LINE, "two"]] * 50 + [["one[^b]", "two"]])
    + "[^a]: One.\n[^b]: Finis\n[^c]: Three.",
    "a long heading": f"## {prose(1, words=90).strip()}\n\nFinis",
    "headings alone": "".join(f"### Heading {n}\n\n" for n in range(90)) + "Finis",
    "a long box with a wide table": f":::note\n{prose(12)}{WIDE}Finis\n:::",
    "a kept block taller than a page": f":::keep\n{prose(22)}Finis\n:::",
    "pictures in cells": pipe_table(["a", "b"], [["![p](p.png)", "![p](p.png) Finis"]] * 3),
    "tall pictures": "![p](tall.png)\n\n![p](tall.png){.wide}\n\n![p](tall.png){.left}\n\nFinis",
    "floats in a row": "![p](p.png){.left}\n\n![p](p.png){.right}\n\nText.\n\n" * 12 + "Finis",
    "nested tables": f"<table><tr><td rowspan=3>{LINE}</td>"
    f"<td><table><tr><td>{LINE}</td></tr></table></td></tr>"
    "<tr><td colspan=9>b</td></tr><tr></tr><tfoot><tr><td>Finis</td></tr></tfoot></table>",
    "a cell that spans pages": f"<table><tr><td rowspan=80>{LINE}</td><td>a</td></tr>"
    + f"<tr><td>{LINE}</td></tr>" * 79
    + "</table>\n\nFinis",
    "empty things": "##\n\n|  |\n|--|\n\n-\n\n>\n\n:::note\n:::\n\n"
    "::page\n\n::page\n\n::column\n\nFinis\n\n::page",
    "a list that starts high": f"1986. {LINE}\n\nFinis",
    "long code": "```\n" + f"{LINE} {LINE}\t{LINE}\n" * 60 + "Finis\n```",
    "a long list of short items": "".join(f"{n}. rope\n" for n in range(1, 400)) + "\nFinis",
}


@pytest.mark.parametrize("keys", [{"paper": "a5"}, {"paper": "letter", "columns": 2}], ids=["a5", "letter"])
@pytest.mark.parametrize("name", AWKWARD)
def test_it_is_printed_with_no_warning(folder, name, keys):
    files = {"content/p.png": png(size=(900, 600)), "content/tall.png": png(size=(900, 4000))}
    text = f"# Title\n\n{AWKWARD[name]}\n"
    book = build(folder({"dicepress.yml": settings(title_page="no", **keys), "content/a.md": text, **files}))
    assert "Finis" in book.text
    assert len(book.pages[0].split()) > 2 or "picture" in name or name == "empty things"
