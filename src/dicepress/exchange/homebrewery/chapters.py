"""Cuts a brew into a file for each chapter, and points its links at them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from dicepress.exchange.homebrewery.lines import Lose
from dicepress.exchange.homebrewery.pieces import (
    RULE,
    Heading,
    Mark,
    Piece,
    Text,
    Verbatim,
    markdown,
    shows,
    visible,
    walk,
)
from dicepress.exchange.homebrewery.tables import Cell, Table
from dicepress.exchange.yaml_text import yaml_text
from dicepress.model.slugs import file_slug, heading_slug, slug
from dicepress.read.markdown import plain_text

_SITE = "https://homebrewery.naturalcrit.com"
_LINK = re.compile(r"`[^`]*`|(!?)\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\(([^()\s]+)([^()]*)\)")


@dataclass(eq=False)
class Chapter:
    pieces: list[Piece] = field(default_factory=list)
    part: bool = False
    file: str = ""

    def title(self) -> str:
        headings = (piece for piece in self.pieces if isinstance(piece, Heading) and piece.level == 1)
        return next((plain_text(heading.text) for heading in headings), "")

    def markdown(self, book: str) -> str:
        front: dict[str, object] = {} if self.title() else {"title": book}
        front |= {"part": True} if self.part else {}
        return (f"---\n{yaml_text(front)}---\n\n" if front else "") + markdown(self.pieces) + "\n"


def cut(pieces: list[Piece]) -> list[Chapter]:
    """A chapter starts at each first-level heading, and takes the marks just before it."""
    chapters = [Chapter()]
    ended = False
    for piece in _with_kickers(pieces):
        chapter = chapters[-1]
        opens = isinstance(piece, Heading) and piece.level == 1
        if (opens or (ended and shows(piece))) and visible(chapter.pieces):
            start = len(chapter.pieces)
            while isinstance(mark := chapter.pieces[start - 1], Mark) and mark.kind != "id":
                start -= 1
            chapters.append(Chapter(chapter.pieces[start:]))
            del chapter.pieces[start:]
            ended = False
        chapters[-1].pieces.append(piece)
        ended = ended or piece in (Mark("part-end"), Mark("back"))
    for number, chapter in enumerate(chapters, 1):
        _tidy(chapter)
        only_title = bool(chapter.title()) and len(visible(chapter.pieces)) == 1 and number < len(chapters)
        chapter.part = only_title or Mark("part") in chapter.pieces
        chapter.file = f"{number:02}-{file_slug(chapter.title(), 'opening' if number == 1 else 'chapter')}.md"
    return [chapter for chapter in chapters if visible(chapter.pieces)]


def _with_kickers(pieces: list[Piece]) -> list[Piece]:
    """Joins a heading such as "Chapter 1" to the title under it, if it is as large or tops the page."""
    kept: list[Piece] = []
    above: list[Piece] = []
    for piece in pieces:
        names = []
        match [*above[-2:], piece]:
            case [top, Heading() as kicker, Heading(level=1) as title] if kicker.level == 1 or _is_page(top):
                names = [Mark("id", _heading_id(heading)) for heading in (kicker, title)]
                title.text, title.id = f"{kicker.text.rstrip(':.')}: {title.text}", title.id or kicker.id
                kept.remove(kicker)
                above.pop()
        kept += [piece, *names]
        above += [piece] * (shows(piece) or _is_page(piece))
    return kept


def _is_page(piece: Piece) -> bool:
    return isinstance(piece, Mark) and piece.kind == "page"


def _tidy(chapter: Chapter) -> None:
    """Makes contents that stand alone a chapter, and drops the rule under a title, which gets an ornament."""
    match visible(chapter.pieces):
        case [Heading(unlisted=True) as title, Verbatim()]:
            title.level = 1
        case [Heading(level=1), under, *_] if under == RULE:
            chapter.pieces.remove(under)


def mend_links(chapters: list[Chapter], picture: Callable[[str, int], str], lose: Lose) -> None:
    """`#p3` comes to mean the first heading of that page. `picture` gives each picture's new address."""
    targets = _targets(chapters)
    # The Homebrewery leaves a hyphen where a heading starts or ends with a symbol, and our ids do not.
    loose_targets = {slug(name): target for name, target in reversed(targets.items()) if slug(name)}

    def mend(link: re.Match[str], here: Chapter, line: int) -> str:
        bang, words, address, rest = link.groups()
        if address is None:
            return link[0]
        words = _LINK.sub(lambda inner: mend(inner, here, line), words)
        if address.startswith("/"):
            address = "https:" + address if address.startswith("//") else _SITE + address
        if bang:
            address = picture(address, line)
        elif address.startswith("#"):
            if not (target := targets.get(address[1:].lower()) or loose_targets.get(slug(address))):
                lose("Links to places that the brew does not have are kept as words", link[0], line)
                return words
            chapter, heading = target
            address = f"{'' if chapter is here else chapter.file}#{_anchor(heading, chapter)}"
        return f"{bang}[{words}]({address}{rest.rstrip()})"

    for chapter in chapters:
        for holder, line in _linking(chapter.pieces):
            holder.text = _LINK.sub(lambda link: mend(link, chapter, line), holder.text)  # noqa: B023


def _linking(pieces: list[Piece]) -> Iterator[tuple[Text | Heading | Cell, int]]:
    for piece in walk(pieces):
        if isinstance(piece, Table):
            yield from ((cell, piece.line) for cell in piece.cells())
        elif isinstance(piece, Text | Heading):
            yield piece, piece.line if isinstance(piece, Text) else 0


def _heading_id(heading: Heading) -> str:
    return heading_slug(plain_text(heading.text))


def _anchor(heading: Heading, chapter: Chapter) -> str:
    """The id to link to. A heading that repeats an earlier one in its file is given an id of its own."""
    own = _heading_id(heading)
    alike = [
        piece for piece in walk(chapter.pieces) if isinstance(piece, Heading) and piece.text == heading.text
    ]
    if not heading.id and (alike[0] is not heading or not own):
        heading.id = f"{own or 'place'}-no-{alike.index(heading) + 1}"
    return heading.id or own


def _targets(chapters: list[Chapter]) -> dict[str, tuple[Chapter, Heading]]:
    targets: dict[str, tuple[Chapter, Heading]] = {}
    seen: Counter[str] = Counter()
    last: tuple[Chapter, Heading] | None = None
    page = ""
    for chapter in chapters:
        for piece in walk(chapter.pieces):
            if isinstance(piece, Heading):
                last, own = (chapter, piece), _heading_id(piece)
                for name in (f"{own}-{seen[own]}" if seen[own] else own, piece.id.lower()):
                    targets.setdefault(name, last)
                seen[own] += 1
                targets[page], page = last, ""
            elif isinstance(piece, Mark) and piece.name:
                page = piece.name if piece.kind == "page" else page
                if last:
                    targets.setdefault(piece.name.lower(), last)
    targets.pop("", None)
    return targets
