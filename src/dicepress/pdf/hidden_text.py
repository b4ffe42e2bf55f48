"""Reports text that is covered, or is the colour of its ground. Only pages that are in doubt are rendered."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from math import ceil
from typing import Any, Literal, NamedTuple

from dicepress.assets.cache import Cache
from dicepress.assets.pdf_pages import open_pdf
from dicepress.model.diagnostic import Diagnostic, Span
from dicepress.pdf.job import Page, Part, Rect, overlap, shifted
from dicepress.pdf.join.pagination import BookPage
from dicepress.pdf.text_runs import (
    DOUBTFUL_DIFFERENCE,
    Backdrop,
    TextRun,
    are_alike,
    grey_of,
    unpacked,
    unpacked_if,
)
from dicepress.themes.contrast import WHITE, Colour, as_hex

_MOST_REPORTS = 5
"""For one cause. The last of them says how many more there are."""
_ENOUGH_PAGES = 8
"""Once so many have hidden text, the rest of the book is not looked at."""
_GROUND_SCALE = 0.25
"""Pixels to the point in the picture of a ground."""
_Cause = Literal["ground", "box", "picture", "covered", "furniture", "faint"]
_WORDING: dict[_Cause, tuple[str, str]] = {
    "ground": (
        "is the colour of the page",
        'change "style.ink" or "style.background", or the colour that your style sheet gives it',
    ),
    "box": (
        "is the colour of the box behind it",
        'change "style.tint", "style.accent" or "style.ink", or those colours in your style sheet',
    ),
    "picture": (
        "is lost against a picture or box of its own colour",
        "lighten or move the picture, or give the text another colour or a box of its own",
    ),
    "covered": (
        "is covered by a picture or a box",
        'give the picture a "{place=...}", which text keeps clear of, or put it behind with "z-index: -1"',
    ),
    "furniture": (
        "is covered by what furniture.html draws",
        "move decoration that belongs under the text to templates/ground.html",
    ),
    "faint": ("is too faint to read", "give it a solid colour, or more opacity, in your style sheet"),
}


class _Finding(NamedTuple):
    page: int
    """Its index in the part."""
    block: int
    """-1 for the running head."""
    cause: _Cause
    colours: str


@dataclass
class HiddenText:
    """`furniture` and `grounds` give, by page number, what is stamped over the page and under it."""

    pdf: bytes
    furniture: Mapping[int, Page]
    grounds: Mapping[int, tuple[Part, int]]
    cache: Cache

    def problems(self, book_pages: Sequence[BookPage]) -> list[Diagnostic]:
        with ExitStack() as self._opened:
            return self._problems(book_pages)

    def _problems(self, book_pages: Sequence[BookPage]) -> list[Diagnostic]:
        self._ground_keys: dict[int, str] = {}
        self._ground_pictures: dict[str, Any] = {}
        self._unseen_heads: dict[tuple[object, ...], list[tuple[TextRun, Colour]]] = {}
        """Furniture that nothing on its page meets looks the same wherever it lies on the same ground."""
        found: dict[_Cause, dict[Span, tuple[int, _Finding]]] = {}
        pages: set[int] = set()
        for _, group in groupby(book_pages, lambda book_page: id(book_page.piece)):
            own = list(group)
            for finding in self._findings_in_part(own) if len(pages) < _ENOUGH_PAGES else ():
                piece, number = own[0].piece, own[finding.page].number
                span = piece.spans[finding.block] if finding.block >= 0 else piece.span
                found.setdefault(finding.cause, {}).setdefault(span, (number, finding))
                pages.add(number)
        return [each for alike in found.values() for each in _diagnostics(alike, len(pages) >= _ENOUGH_PAGES)]

    @cached_property
    def _document(self) -> Any:
        return self._opened.enter_context(open_pdf(self.pdf))

    def _findings_in_part(self, own: list[BookPage]) -> list[_Finding]:
        part = own[0].part
        stamps = [
            (each.shift, self._ground_key(each.number), self._furniture_key(each.number)) for each in own
        ]
        key = self.cache.key("hidden text", part.pdf, repr((part.reads, stamps)))
        if (known := self.cache.get(key)) is None:
            known, pages = [], 0
            for book_page in own:
                findings = list(dict.fromkeys(self._findings(book_page))) if pages < _ENOUGH_PAGES else []
                known, pages = known + list(map(tuple, findings)), pages + bool(findings)
            self.cache.put(key, known)
        return [_Finding(*each) for each in known]

    def _furniture_key(self, number: int) -> object:
        page = self.furniture.get(number)
        return page and (page.runs, page.painted)

    def _ground_key(self, number: int) -> str:
        if number not in self.grounds:
            return ""
        part, index = self.grounds[number]
        if id(part) not in self._ground_keys:
            self._ground_keys[id(part)] = self.cache.key("ground", part.pdf, repr(part.reads))
        return f"{self._ground_keys[id(part)]} {index}"

    def _findings(self, book_page: BookPage) -> Iterator[_Finding]:
        number, shift = book_page.number, book_page.shift
        furniture = self.furniture.get(number) or Page("")

        def may_be_hidden(run: TextRun) -> bool:
            return self._is_in_doubt(run, number) or _crosses(run, furniture.painted)

        text = [run for run in unpacked_if(may_be_hidden, book_page.page.runs, shift) if run.block >= 0]
        painted = [shifted(rect, shift) for rect in book_page.page.painted]
        heads = [run._replace(block=-1) for run in unpacked(furniture.runs)]
        crossed = {
            run: _crosses(run, painted if run.block < 0 else furniture.painted) for run in text + heads
        }
        for run in [run for run in crossed if run.backdrop == Backdrop.IRRELEVANT]:
            del crossed[run]
            yield _Finding(book_page.index, run.block, "faint", "It is transparent.")
        doubtful = [run for run in crossed if crossed[run] or self._is_in_doubt(run, number)]
        plain_heads = [run for run in doubtful if run.block < 0 and not crossed[run]]
        others = [run for run in doubtful if run.block >= 0 or crossed[run]]
        if (key := (id(furniture), self._ground_key(number), *plain_heads)) not in self._unseen_heads:
            self._unseen_heads[key] = self._unseen(number, plain_heads)
        for run, seen in self._unseen(number, others) + self._unseen_heads[key]:
            cause = _cause(run, seen, is_crossed=crossed[run])
            colours = f"It is {as_hex(run.colour)} on {as_hex(seen)}." if cause in ("ground", "box") else ""
            yield _Finding(book_page.index, run.block, cause, colours)

    def _unseen(self, number: int, runs: list[TextRun]) -> list[tuple[TextRun, Colour]]:
        if not runs:
            return []
        from dicepress.pdf.rendered_text import unseen

        return list(unseen(self._document, number, runs))

    def _is_in_doubt(self, run: TextRun, number: int) -> bool:
        if run.backdrop != Backdrop.GROUND:
            return run.backdrop != Backdrop.CLEAR
        if number not in self.grounds:
            return are_alike(run.colour, WHITE)
        picture = self._ground_picture(number)
        left, bottom, right, top = (edge * _GROUND_SCALE for edge in run.rect)
        area = int(left), int(picture.height - top), ceil(right) + 1, ceil(picture.height - bottom) + 1
        darkest, lightest = (level / 255 for level in picture.crop(area).getextrema())
        return bool(darkest - DOUBTFUL_DIFFERENCE < grey_of(run.colour) < lightest + DOUBTFUL_DIFFERENCE)

    def _ground_picture(self, number: int) -> Any:
        """The page's ground alone, in grey. It is the first thing that the page draws."""
        if (key := self._ground_key(number)) not in self._ground_pictures:
            from pypdfium2 import raw

            with closing(self._document[number - 1]) as page:
                for drawn in list(page.get_objects(max_depth=1))[1:]:
                    raw.FPDFPageObj_SetIsActive(drawn, False)
                bitmap = page.render(_GROUND_SCALE, may_draw_forms=False, draw_annots=False)
                self._ground_pictures[key] = bitmap.to_pil().convert("L")
        return self._ground_pictures[key]


def _crosses(run: TextRun, painted: list[Rect]) -> bool:
    return any(overlap(run.rect, each) for each in painted)


def _cause(run: TextRun, seen: Colour, *, is_crossed: bool) -> _Cause:
    """`is_crossed` if text meets what the furniture paints, or a running head meets what the page does."""
    if is_crossed and run.block >= 0:
        return "furniture"
    if run.backdrop == Backdrop.OVERLAPPED or is_crossed:
        return "picture" if are_alike(run.colour, seen) else "covered"
    if not are_alike(run.colour, seen):
        return "faint"
    return "ground" if run.backdrop == Backdrop.GROUND else "box"


def _diagnostics(alike: Mapping[Span, tuple[int, _Finding]], stopped_early: bool) -> Iterator[Diagnostic]:
    """The first few findings of one cause. A running head's fault is told once."""
    heads = [span for span, (_, finding) in alike.items() if finding.block < 0]
    spans = [span for span in alike if span not in heads[1:]]
    for at, span in enumerate(spans[:_MOST_REPORTS], 1):
        number, finding = alike[span]
        what, hint = _WORDING[finding.cause]
        detail, more = finding.colours, len(spans) - at
        if at == _MOST_REPORTS and more:
            detail += f" So {'is 1 more block' if more == 1 else f'are {more} more blocks'}"
            detail += " on the pages that were looked at." if stopped_early else "."
        subject = "this text" if finding.block >= 0 else "the running head or page number"
        yield Diagnostic("warning", "hidden-text", f"{subject} {what}", span, detail.strip(), (hint,), number)
