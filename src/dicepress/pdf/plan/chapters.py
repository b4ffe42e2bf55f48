"""The pieces of a book's parts and chapters."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice

from dicepress.book import covers
from dicepress.book.drop_capitals import with_drop_capital
from dicepress.book.fitted_runs import Run, runs_of
from dicepress.book.outline import Section
from dicepress.book.structure import Structure
from dicepress.model.art import is_placed
from dicepress.model.diagnostic import Span
from dicepress.model.document import HEADINGS, Node
from dicepress.model.labels import roman
from dicepress.model.nodes import Child, element, with_class
from dicepress.model.publication import ChapterStart, Publication
from dicepress.pdf.job import Fit
from dicepress.pdf.plan.art import opening_art, tailpiece, under_art
from dicepress.pdf.plan.fitting import smallest_type
from dicepress.pdf.plan.pieces import Piece, Planner, Role, Start, starting, with_css
from dicepress.themes import theme_for

_LARGEST_PIECE = 260_000
"""Characters past which a chapter is laid out in several pieces, to bound a worker's memory."""
_BRIEF = 0.12
"""The share of a page under which a chapter is too brief for a page of its own."""
_MOST_BRIEF_CHAPTERS = 0.25
"""If more of a book's chapters are brief, that is its form, or it is still a draft."""


class ChapterPlanner:
    def __init__(self, planner: Planner, structure: Structure, *, untitled: bool) -> None:
        """If it is `untitled`, its one chapter's title is on the cover, and is not printed again."""
        self._planner, self._structure, self._untitled = planner, structure, untitled
        self._starts = planner.publication.chapters or _usual_start(planner.publication, structure.has_front)
        folder = "" if planner.setup.save_ink else planner.publication.style.tailpieces
        self._tailpieces = cycle(planner.book.files.pictures_in(folder) if folder else ())

    def pieces(self, file: str = "") -> Iterator[Piece]:
        """All of them, or only the chapters that hold some of a file."""
        sections = self._structure.sections
        if self._starts == "run-on":
            groups = _run_together(sections)
        else:
            least = 0 if self._planner.publication.chapters else _BRIEF * self._planner.frame.capacity
            groups = _with_brief_chapters_together(sections, least)
        has_credits_in_front = self._structure.has_front and self._planner.publication.kind == "book"
        parts = 0
        for group in groups:
            if group[0].is_part:
                parts += 1
                yield from [] if file else [self._part_page(group[0], parts)]
            elif file and not any(section.holds(file) for section in group):
                next(self._tailpieces, None)
            else:
                yield from self._chapters(
                    group, has_colophon=group is groups[-1] and not has_credits_in_front
                )

    def _part_page(self, section: Section, number: int) -> Piece:
        planner = self._planner
        content = planner.templates.placeholder(*(block for block in section.blocks if not is_placed(block)))
        page = opener(planner, section, "part", number=roman(number), content=content)
        art = [with_class(block, "of-part") for block in section.blocks if is_placed(block)]
        if art and not planner.setup.save_ink:
            first, *text = under_art(art[0], page)
            page = planner.flow([first, *art[1:], element("div", "wide of-part", *text)])
        return starting(planner.piece("part", section.title, page, _span_of(section.heading)), "right")

    def _chapters(self, group: list[Section], *, has_colophon: bool) -> Iterator[Piece]:
        """The pieces of one chapter, or of several that run on."""
        by_heading = {id(section.heading): section for section in group}
        blocks = [block for section in group for block in self._blocks_of(section)]
        runs = [each for run in runs_of(blocks) for each in _split_if_long(run)]
        section, footnotes = group[0], 0
        for run, following in zip(runs, [*runs[1:], None], strict=True):
            opens = id(run.blocks[0]) in by_heading
            section = by_heading.get(id(run.blocks[0]), section)
            children = list(self._with_openers(run.blocks, by_heading))
            if has_colophon and run is runs[-1]:
                children += covers.colophon(self._planner.templates)
            if run is runs[-1]:
                children += map(tailpiece, islice(self._tailpieces, 1))
            role: Role = "chapter" if opens and not self._untitled else "continued"
            goes_on = following is not None and not following.pages and not run.pages
            piece = self._piece(
                run, self._planner.flow(children, "goes-on" if goes_on else ""), section, role
            )
            if footnotes:
                piece = with_css(piece, f"body{{counter-reset:footnote {footnotes}}}")
            yield starting(piece, self._start(run, opens=opens))
            footnotes += piece.job.tree.count('"class": "footnote"')

    def _blocks_of(self, section: Section) -> list[Node]:
        publication = self._planner.publication
        usual = theme_for(publication).drop_caps
        has_capital = usual if publication.style.drop_caps is None else publication.style.drop_caps
        return [section.heading, *(with_drop_capital(section.blocks) if has_capital else section.blocks)]

    def _with_openers(self, blocks: list[Node], by_heading: dict[int, Section]) -> Iterator[Child]:
        runs_on = self._starts == "run-on" or len(by_heading) > 1
        shown: Node | None = None
        for block, following in zip(blocks, [*blocks[1:], None], strict=True):
            if id(block) not in by_heading:
                yield from [block] if block is not shown else []
            elif self._untitled:
                yield element("div", id=block.attrs["id"], data_chapter=block.attrs["data-chapter"])
            elif (
                following
                and is_placed(following)
                and opening_art(by_heading[id(block)])
                and not self._planner.setup.save_ink
            ):
                shown = following
                yield from under_art(following, opener(self._planner, by_heading[id(block)], run_on=False))
            else:
                yield from opener(self._planner, by_heading[id(block)], run_on=runs_on)

    def _piece(self, run: Run, flow: list[Node], section: Section, role: Role) -> Piece:
        planner, heading = self._planner, run.fitted or section.heading
        size, columns = planner.frame.font_size, planner.frame.columns
        fit = Fit(run.pages, min(size, smallest_type(planner)), size, (columns,)) if run.pages else None
        title = " ".join(heading.text().split())
        piece = planner.piece(role, title, flow, _span_of(heading), fit)
        return replace(piece, depth=int(section.in_part), least_pages=run.pages)

    def _start(self, run: Run, *, opens: bool) -> Start:
        if run.pages == 2:
            return "left"
        return "" if not opens or self._starts == "page" or self._starts == "run-on" else self._starts


def opener(
    planner: Planner, section: Section, template: str = "chapter", **context: object
) -> Sequence[Child]:
    """The top of a chapter's first page, or a part's page."""
    heading = planner.templates.placeholder(section.heading)
    front = planner.templates.front_matter(section.path)
    return planner.templates.render(template, heading=heading, front=front, title=section.title, **context)


def _usual_start(publication: Publication, has_front: bool) -> ChapterStart:
    """The theme's way, but a work that is too short for a cover runs on, as a zine does to save paper."""
    usual = theme_for(publication).chapters
    saves_paper = publication.kind == "zine" and usual == "page"
    return usual if has_front and not saves_paper else "run-on"


def _run_together(sections: list[Section]) -> list[list[Section]]:
    """Chapters that run on share a piece, up to a part's page, chapter art, or to half the largest piece."""
    groups: list[list[Section]] = []
    for section in sections:
        follows = groups and not (section.is_part or opening_art(section) or groups[-1][0].is_part)
        if follows and sum(each.size for each in groups[-1]) < _LARGEST_PIECE / 2:
            groups[-1].append(section)
        else:
            groups.append([section])
    return groups


def _with_brief_chapters_together(sections: list[Section], least: float) -> list[list[Section]]:
    """A group for each chapter, but those of fewer characters than `least` share one with their like."""

    def is_brief(section: Section) -> bool:
        has_picture = (node.tag == "img" for block in section.blocks for node in block.walk())
        return section.size < least and not section.is_part and not any(has_picture)

    brief = list(map(is_brief, sections))
    are_few = sum(brief) <= _MOST_BRIEF_CHAPTERS * len(sections)
    groups: list[list[Section]] = []
    for at, section in enumerate(sections):
        if at and are_few and brief[at] and brief[at - 1] and section.in_part == sections[at - 1].in_part:
            groups[-1].append(section)
        else:
            groups.append([section])
    return groups


def _span_of(heading: Node) -> Span:
    return Span(heading.attrs["data-file"], heading.line)


def _split_if_long(run: Run) -> Iterator[Run]:
    """Cuts text that is too long for one piece into runs of about equal size, at headings if it can."""
    blocks = run.blocks
    lengths = [len(block.text()) for block in blocks]
    left = sum(lengths)
    if run.fitted or left <= _LARGEST_PIECE:
        yield run
        return
    share = left / -(-left // _LARGEST_PIECE)
    start = length = 0
    for at, block in enumerate(blocks):
        rank = HEADINGS.index(block.tag) if block.tag in HEADINGS else 12
        follows_heading = blocks[at - 1].tag in HEADINGS
        if length > share * (0.9 + 0.04 * rank) and not follows_heading and left > share / 4:
            yield Run(blocks[start:at])
            start, length = at, 0
        length, left = length + lengths[at], left - lengths[at]
    yield Run(blocks[start:])
