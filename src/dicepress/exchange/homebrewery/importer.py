"""Imports each brew as a folder of chapters, and a book in the settings."""

import posixpath
import re
from pathlib import PurePosixPath
from urllib.parse import unquote

from dicepress.exchange.conversion import Conversion, Request, Source
from dicepress.exchange.homebrewery.blocks import TooDeep, read_blocks
from dicepress.exchange.homebrewery.chapters import Chapter, cut, mend_links
from dicepress.exchange.homebrewery.covers import Covers
from dicepress.exchange.homebrewery.index import mark_entries, take_index
from dicepress.exchange.homebrewery.pieces import CONTENTS, Mark, Piece, Verbatim, shows
from dicepress.exchange.homebrewery.rejoin import joined
from dicepress.exchange.homebrewery.source import read_brew
from dicepress.exchange.homebrewery.variables import TooMuchText, fill_variables
from dicepress.exchange.losses import NOTES, Loss
from dicepress.exchange.names import Names
from dicepress.model.diagnostic import Span, error
from dicepress.model.limits import FILE_BYTES, NESTING
from dicepress.model.slugs import file_slug
from dicepress.read.files import read_bytes

_PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp")
_PAGE_WIDTHS = {"210mm": "a4", "148mm": "a5"}


def import_brews(sources: list[Source], request: Request, result: Conversion) -> None:
    names = Names(["site"])
    for source in sources:
        stem = re.sub(r"^HB\s*-\s*", "", PurePosixPath(source.name).stem)
        try:
            _Import(source, stem, names.claim(file_slug(stem, "brew")), request, result).run()
        except TooDeep as failure:
            message = f"blocks are nested more than {NESTING} deep"
            span = Span(source.name, failure.args[0])
            result.problems.append(error("too-deep", message, span, 'close each block with "}}"'))
        except TooMuchText:
            message = f"the variables come to more than {FILE_BYTES // 10**6} MB of text"
            hint = "look for variables that repeat each other"
            result.problems.append(error("too-large", message, Span(source.name), hint))


class _Import:
    def __init__(self, source: Source, stem: str, name: str, request: Request, result: Conversion) -> None:
        self.source, self.stem, self.name, self.request, self.result = source, stem, name, request, result
        self.brew = read_brew(source.text)
        self.covers = Covers(request.fresh, self.lose)
        self.copies: dict[str, str] = {}
        self.copy_names = Names()

    def lose(self, kind: str, what: str, line: int) -> None:
        self.result.losses.append(Loss(kind, what, Span(self.source.name, line or None)))

    def run(self) -> None:
        chapters = cut(self._pieces())
        if not chapters:
            return
        mend_links(chapters, self._picture, self.lose)
        titles = (self.covers.title, self.brew.setting("title"), *map(Chapter.title, chapters), self.stem)
        title = next(filter(None, titles), self.name)
        for chapter in chapters:
            if self.request.keep_breaks:
                chapter.pieces = _with_breaks(chapter.pieces)
            self.result.files[f"content/{self.name}/{chapter.file}"] = chapter.markdown(title)
        self.result.done["chapter"] += len(chapters)
        self.result.books[self.name] = self._book(title)
        if self.covers.wanted and len(chapters) > 1 and Mark("back") in chapters[-1].pieces:
            back = f"content/{self.name}/{chapters[-1].file}"
            self.result.books[self.name] |= {"title_page": True, "exclude": [back], "cover": {"back": back}}
        if self.brew.css:
            self.result.files[f"{NOTES}/{self.name}.css"] = self.brew.css + "\n"
            self.lose("The style sheet is saved but not applied", f"{NOTES}/{self.name}.css", 0)

    def _pieces(self) -> list[Piece]:
        legacy = self.brew.setting("renderer").lower() == "legacy"
        blocks = [read_blocks(page, legacy=legacy) for page in fill_variables(self.brew.pages, self.lose)]
        entries = [entry for page in blocks for entry in take_index(page)]
        pages = [self.covers.convert_page(page) for page in blocks]
        for term in mark_entries(entries, pages):
            self.lose("Index entries with no text on their page are left out", term, 0)
        pieces: list[Piece] = []
        listed = False
        for number, page in enumerate(pages, 1):
            pieces.append(Mark("page", f"p{number}"))
            for piece in page:  # Contents that ran over several pages were pasted on each.
                if not listed or not (piece == Verbatim(CONTENTS) or getattr(piece, "unlisted", False)):
                    pieces.append(piece)
                listed = listed or piece == Verbatim(CONTENTS)
        return pieces if self.request.keep_breaks else joined(pieces)

    def _picture(self, address: str, line: int) -> str:
        """A picture that lies beside the brew is copied."""
        path = posixpath.normpath(posixpath.join(posixpath.dirname(self.source.name), unquote(address)))
        stem, suffix = posixpath.splitext(posixpath.basename(path))
        if path not in self.copies and "//" not in address and suffix.lower() in _PICTURES:
            content, problems = read_bytes(self.source.folder, path)
            if not problems:
                self.copies[path] = self.copy_names.claim(file_slug(stem, "picture")) + suffix.lower()
                self.result.files[f"content/{self.name}/{self.copies[path]}"] = content
        if path not in self.copies:
            self.lose(
                "Pictures are not fetched; save each beside its chapter and change its address", address, line
            )
        return self.copies.get(path, address)

    def _book(self, title: str) -> dict[str, object]:
        width = re.search(r"\.(?:page|phb)\s*\{[^{}]*?(?<![-\w])width\s*:\s*(\w+)", self.brew.css)
        paper = _PAGE_WIDTHS.get(width[1] if width else "", "letter")
        language = self.brew.setting("lang")
        credits = dict.fromkeys(filter(None, [*self.covers.credits, self.brew.setting("description")]))
        book: dict[str, object] = {
            "kind": "book",
            "title": title,
            "subtitle": self.covers.subtitle,
            "authors": self.brew.metadata.get("authors"),
            "language": language if re.fullmatch(r"[a-z]{2,3}(-\w+)*", language) else "",
            "credits": "<br>".join(credits),
            "title_page": bool(self.covers.title or credits),
            "content": [f"content/{self.name}/"],
            "paper": paper,
            "columns": 1 if paper == "a5" else 2,
        }
        return {key: value for key, value in book.items() if value}


def _with_breaks(pieces: list[Piece]) -> list[Piece]:
    """A chapter starts on a new page anyway, so a break at either end would leave a page empty."""
    shown = [at for at, piece in enumerate(pieces) if shows(piece)]
    return [
        Verbatim(f"::{piece.kind}")
        if isinstance(piece, Mark) and piece.kind in ("page", "column") and shown[0] < at < shown[-1]
        else piece
        for at, piece in enumerate(pieces)
    ]
