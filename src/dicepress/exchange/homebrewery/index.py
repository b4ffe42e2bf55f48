"""Replaces a typed index, whose page numbers would go stale, with index marks on the pages that it names."""

import re

from dicepress.exchange.homebrewery.blocks import Block
from dicepress.exchange.homebrewery.boxes import source_lines
from dicepress.exchange.homebrewery.pieces import Piece, Text, walk
from dicepress.exchange.homebrewery.source import Line
from dicepress.read.markdown import plain_text

_ENTRY = re.compile(r"(\s*)[-*+]\s+(.+?)((?:(?:,\s*|\s+)\d+(?:[-–]\d+)?)*)\s*")
Entry = tuple[str, str, list[int]]
"""A term, the term that it stands under, and its pages."""


def take_index(page: list[Block | Line]) -> list[Entry]:
    """The entries of the page's `{{index` blocks, which are taken off it."""
    entries: list[Entry] = []
    for block in [child for child in page if isinstance(child, Block) and "index" in child.tags.classes]:
        found, top = [], ""
        for line in source_lines(block.children):
            if entry := _ENTRY.fullmatch(re.sub(r"\[(\d+)\]\(#[^()]*\)", r"\1", line.text)):
                term = re.sub(r'[\[\]{}"]', "", plain_text(entry[2])).strip(" ,")
                top = top if entry[1] else term
                found.append(
                    (term, top if entry[1] else "", list(map(int, re.findall(r"(?<![-–\d])\d+", entry[3]))))
                )
        if any(pages for _, _, pages in found):
            page.remove(block)
            entries += found
    return entries


def mark_entries(entries: list[Entry], pages: list[list[Piece]]) -> list[str]:
    """Marks the paragraph that has each term, or else its page's first. Returns the terms left over."""
    parents = {under for _, under, _ in entries}
    unplaced = []
    for term, under, numbers in entries:
        placed = False
        for page in (pages[number - 1] for number in numbers if 0 < number <= len(pages)):
            if texts := [piece for piece in walk(page) if isinstance(piece, Text) and piece.text[-1] != ">"]:
                text = next((text for text in texts if term.casefold() in text.text.casefold()), texts[0])
                options = f'under="{under}" hidden' if under else "hidden"
                text.text = f"{text.text.rstrip()} :index[{term}]{{{options}}}"
                placed = True
        if not placed and term not in parents:
            unplaced.append(term)
    return unplaced
