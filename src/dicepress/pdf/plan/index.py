"""The index. It is made once the rest is laid out, because its ranges of pages vary in length."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby

from dicepress.model.nodes import Child, element
from dicepress.pdf.plan.outline import Section
from dicepress.pdf.plan.pieces import Workshop

_AFTER_Z = {"sv": "åäö", "fi": "åäö", "da": "æøå", "nb": "æøå", "no": "æøå", "nn": "æøå"}
_OWN_LETTERS = {"es": "ñ", "pl": "ąćęłńóśźż", "cs": "čřšž", "ru": "й", "uk": "їй"}


@dataclass
class Term:
    words: str
    anchors: list[str] = field(default_factory=list)
    see: dict[str, None] = field(default_factory=dict)
    see_also: dict[str, None] = field(default_factory=dict)
    under: dict[str, "Term"] = field(default_factory=dict)


def terms_of(sections: list[Section]) -> dict[str, Term]:
    terms: dict[str, Term] = {}
    for section in sections:
        for block in (section.heading, *section.blocks):
            for node in block.walk():
                if words := node.attrs.get("data-term"):
                    level = terms
                    if above := node.attrs.get("data-under"):
                        level = terms.setdefault(above.casefold(), Term(above)).under
                    term = level.setdefault(words.casefold(), Term(words))
                    if see := node.attrs.get("data-see"):
                        term.see[see] = None
                    else:
                        term.anchors.append(f"{block.attrs['data-chapter']}#{node.attrs['id']}")
                    if see_also := node.attrs.get("data-see-also"):
                        term.see_also[see_also] = None
    return terms


def _sort_key(words: str, language: str) -> list[tuple[str, str]]:
    """Each letter with its accent dropped, unless the language's alphabet has it as a letter of its own."""
    language = language.partition("-")[0].lower()
    late, own = _AFTER_Z.get(language, ""), _OWN_LETTERS.get(language, "")
    key = []
    for letter in words.casefold():
        base = {"ł": "l", "ø": "o", "æ": "a"}.get(letter) or unicodedata.normalize("NFD", letter)[0]
        if letter in late:
            key.append(("z", f"{late.index(letter)}{letter}"))
        elif letter.isalnum() or (letter == " " and key):
            key.append((base, letter if letter in own else ""))
    return key


def index(shop: Workshop, terms: dict[str, Term], pages: Mapping[str, int]) -> tuple[Child, ...]:
    language = shop.publication.language

    def ordered(level: dict[str, Term]) -> list[Term]:
        return sorted(level.values(), key=lambda term: (_sort_key(term.words, language), term.words))

    def view(term: Term) -> dict[str, object]:
        first_on = {pages[anchor]: anchor for anchor in reversed(term.anchors) if anchor in pages}
        links = []
        for _, pairs in groupby(enumerate(sorted(first_on)), lambda pair: pair[1] - pair[0]):
            run = [page for _, page in pairs]
            label = str(run[0]) if len(run) == 1 else f"{run[0]}–{run[-1]}"
            links.append(shop.token(element("a", "", label, data_to=first_on[run[0]])))
        return {
            "term": term.words,
            "pages": links,
            "see": list(term.see),
            "see_also": list(term.see_also),
            "entries": [view(below) for below in ordered(term.under)],
        }

    def initial(term: Term) -> str:
        base, own = next(iter(_sort_key(term.words, language)), ("", ""))
        return (own[-1:] or base).upper() if base.isalpha() else "#"

    groups = [
        {"letter": letter, "entries": [view(term) for term in group]}
        for letter, group in groupby(ordered(terms), initial)
    ]
    return shop.render("index", groups=groups)
