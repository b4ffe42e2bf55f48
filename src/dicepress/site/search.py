"""The search index, in MkDocs' form: an entry for each section, and one for each row of a table."""

import json
from collections.abc import Iterable
from urllib.parse import quote

from dicepress.model.document import HEADINGS, Node
from dicepress.model.nodes import BLOCKS, classes
from dicepress.site.page import Page


def search_files(pages: Iterable[Page]) -> dict[str, bytes]:
    """A page opened from a folder may load a script, but may not fetch the JSON."""
    index = json.dumps({"docs": [entry for page in pages for entry in _entries(page)]}, ensure_ascii=False)
    index = index.replace("<", "\\u003c")
    return {
        "search/search_index.json": index.encode(),
        "search/search_index.js": f"var __index = {index}".encode(),
    }


def _entries(page: Page) -> list[dict[str, str]]:
    found: list[tuple[dict[str, str], list[str]]] = []

    def begin(anchor: str, title: str, kind: str) -> list[str]:
        location = quote(f"{page.name}.html") + (f"#{quote(anchor)}" if anchor else "")
        found.append(({"location": location, "title": title.strip(), "page": page.title, "kind": kind}, []))
        return found[-1][1]

    heading, section = page.title, begin("", page.title, "page")

    def read(node: Node, words: list[str] | None, table: str) -> None:
        nonlocal heading, section
        if node.tag in ("svg", "nav") or "note-call" in classes(node):
            return
        if words is None and node.tag in HEADINGS:
            if node.tag != "h1" or node.text().strip() != page.title:
                heading = node.text()
                section = begin(node.attrs["id"], heading, "section")
            return
        if words is None and "data-name" in node.attrs and "id" in node.attrs:
            words = begin(node.attrs["id"], node.attrs["data-name"], "record")
        elif words is None and _is_row(node):
            words = begin(node.attrs["id"], table or heading, "row")
        elif node.tag == "thead":
            words = section if words is None else words
        for child in node.children:
            if isinstance(child, str):
                (section if words is None else words).append(child)
            else:
                read(child, words, node.attrs.get("data-title", table))
        if node.tag in BLOCKS or node.tag == "br":
            (section if words is None else words).append(
                " · " if node.tag in ("td", "th") and node.text().strip() else " "
            )

    for block in page.blocks:
        read(block, None, "")
    entries = [{**entry, "text": " ".join("".join(words).split()).strip(" ·")} for entry, words in found]
    return [entry for entry in entries if entry["text"] or entry["kind"] != "row"]


def _is_row(node: Node) -> bool:
    return "id" in node.attrs and (node.tag == "tr" or (node.tag == "li" and "data-row" in node.attrs))
