"""The contents, the list of tables and the index, with their page numbers."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from dicepress.book.contents import Entry
from dicepress.book.index import Term, by_initial, in_order
from dicepress.model.nodes import Child, element
from dicepress.pdf.plan.pieces import Planner


def contents(planner: Planner, chapters: Sequence[Entry], *, inline: bool = False) -> tuple[Child, ...]:
    """If it is `inline`, it lists the headings of a lone chapter, and not that chapter."""
    listed = [_chapter(planner, chapter) for chapter in chapters]
    return planner.templates.render("contents", title=planner.labels.contents, chapters=listed, inline=inline)


def list_of_tables(planner: Planner, chapters: Sequence[Entry]) -> tuple[Child, ...]:
    listed = [_chapter(planner, chapter) for chapter in chapters]
    return planner.templates.render("list-of-tables", title=planner.labels.tables, chapters=listed)


def index(planner: Planner, terms: Mapping[str, Term], pages: Mapping[str, int]) -> tuple[Child, ...]:
    """`pages` gives each anchor's page. The index waits for those, as its ranges of pages vary in length."""
    templates, language = planner.templates, planner.publication.language

    def shown(term: Term) -> dict[str, object]:
        return {
            "term": term.words,
            "pages": [templates.placeholder(link) for link in _page_links(term, pages)],
            "see": list(term.see),
            "see_also": list(term.see_also),
            "entries": [shown(below) for below in in_order(term.under, language)],
        }

    groups = [
        {"letter": letter, "entries": list(map(shown, group))}
        for letter, group in by_initial(terms, language)
    ]
    return templates.render("index", groups=groups)


def _chapter(planner: Planner, chapter: Entry) -> dict[str, object]:
    entries = [{**_line(planner, entry), "level": entry.level} for entry in chapter.entries]
    return {**_line(planner, chapter), "part": chapter.is_part, "entries": entries}


def _line(planner: Planner, entry: Entry) -> dict[str, object]:
    words, page = element("span", "words", " ".join(entry.title.split())), planner.page_of(entry.anchor)
    link = element("a", "line", words, " ", page, data_to=entry.anchor)
    placeholder = planner.templates.placeholder
    return {"title": entry.title, "line": placeholder(link), "page": placeholder(page), "entries": []}


def _page_links(term: Term, pages: Mapping[str, int]) -> list[Child]:
    """One for each run of pages that follow one another."""
    first_on = {pages[anchor]: anchor for anchor in reversed(term.anchors) if anchor in pages}
    links: list[Child] = []
    for _, pairs in groupby(enumerate(sorted(first_on)), lambda pair: pair[1] - pair[0]):
        run = [page for _, page in pairs]
        label = str(run[0]) if len(run) == 1 else f"{run[0]}–{run[-1]}"
        links.append(element("a", "", label, data_to=first_on[run[0]]))
    return links
