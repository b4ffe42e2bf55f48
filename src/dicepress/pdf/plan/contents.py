"""The table of contents and the list of tables."""

from collections import Counter
from collections.abc import Iterator

from dicepress.model.document import HEADINGS, Node
from dicepress.model.nodes import Child, classes, element
from dicepress.pdf.plan.outline import Section, anchor_of
from dicepress.pdf.plan.pieces import Workshop

_MOST_ENTRIES = 700
_FORMULA = 6
"""So many chapters that open with the same two headings follow a formula."""


def _line(shop: Workshop, title: str, anchor: str) -> dict[str, object]:
    words = element("span", "words", " ".join(title.split()))
    link = element("a", "line", words, " ", shop.page_of(anchor), data_to=anchor)
    return {"title": title, "line": shop.token(link), "page": shop.token(shop.page_of(anchor)), "entries": []}


def _is_listed(block: Node) -> bool:
    return block.tag in HEADINGS and "id" in block.attrs and not {"unlisted", "no_toc"} & {*classes(block)}


def contents(
    shop: Workshop, sections: list[Section], depth: int | None, *, inline: bool = False
) -> tuple[Child, ...]:
    """`depth` counts the levels of heading; None chooses it."""
    inline = inline and len(sections) == 1  # A lone chapter lists its headings, and not itself.
    sections = [section for section in sections if _is_listed(section.heading)] or sections
    headings = [[block for block in section.blocks if _is_listed(block)] for section in sections]
    if depth is None:
        headings = _unless_formulaic(headings)
        depth = 2 if sum(len(_top(each, 1)) for each in headings) < _MOST_ENTRIES else 1
    chapters = []
    for section, found in zip(sections, headings, strict=True):
        listed = _top(found, depth - 1 + (inline and depth == 1))
        ranks = sorted({block.tag for block in listed})
        entries = [
            {**_line(shop, block.text(), anchor_of(block)), "level": ranks.index(block.tag) + 2}
            for block in listed
        ]
        chapters.append(
            {**_line(shop, section.title, section.anchor), "part": section.is_part, "entries": entries}
        )
    return shop.render("contents", title=shop.labels.contents, chapters=chapters, inline=inline)


def _unless_formulaic(headings: list[list[Node]]) -> list[list[Node]]:
    """To list the same headings under each of many classes or backgrounds would help nobody."""
    openings = [tuple(block.text() for block in _top(found, 1)[:2]) for found in headings]
    counts = Counter(opening for opening in openings if opening[1:])
    return [[] if counts[key] >= _FORMULA else found for key, found in zip(openings, headings, strict=True)]


def _top(headings: list[Node], levels: int) -> list[Node]:
    ranks = sorted({block.tag for block in headings})[:levels]
    return [block for block in headings if block.tag in ranks]


def dice_tables(section: Section) -> Iterator[tuple[str, str]]:
    """The title and anchor of each."""
    for block in section.blocks:
        if block.tag not in ("p", *HEADINGS):
            for node in block.walk():
                if node.attrs.get("data-title") and "id" in node.attrs and "dice" in classes(node):
                    yield node.attrs["data-title"], f"{block.attrs['data-chapter']}#{node.attrs['id']}"


def list_of_tables(shop: Workshop, sections: list[Section]) -> tuple[Child, ...]:
    chapters = [
        {**_line(shop, section.title, section.anchor), "part": False, "entries": entries}
        for section in sections
        if (entries := [{**_line(shop, title, anchor), "level": 2} for title, anchor in dice_tables(section)])
    ]
    return shop.render("list-of-tables", title=shop.labels.tables, chapters=chapters)
