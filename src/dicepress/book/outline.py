"""Works out a book's parts and chapters from its files and headings."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from statistics import median

from dicepress.book.fitted_runs import FITTED_WITH, with_file_fitted, with_fits_marked
from dicepress.compose.composition import Chapter
from dicepress.model.document import HEADINGS, IN_MENU, Node
from dicepress.model.fits import front_matter_fit
from dicepress.model.nodes import UNBOXED, classes, element, with_class, without_white_space
from dicepress.model.slugs import slug

_SHORT_SECTION = 2500
"""Characters in a section that would not fill a page."""
_RUN_ON_SHARE = 0.6
"""Files that mostly take less than this share of a page do not get a page each."""
_LINE_ENDS = frozenset(("p", "li", "tr", *HEADINGS))
_PART_PAGE = 1200
"""The most characters on a page that opens a part."""
_LONGEST_NEST = 60_000
"""The most characters in the pages under one page of a site's menu, if they are to be its sections."""
_LONG_FILE = 24_000
"""Characters from which a lone file's sections are chapters."""


@dataclass
class Section:
    """A part or chapter as it is printed. Each block, the heading too, has `data-chapter` and `data-file`."""

    path: str
    heading: Node
    blocks: list[Node]
    is_part: bool = False
    in_part: bool = False
    size: int = field(init=False)

    def __post_init__(self) -> None:
        self.size = sum(len(block.text()) for block in self.blocks)

    @property
    def title(self) -> str:
        return " ".join(self.heading.text().split())

    @property
    def anchor(self) -> str:
        return anchor_of(self.heading)

    def holds(self, path: str) -> bool:
        return any(block.attrs["data-chapter"] == path for block in (self.heading, *self.blocks))

    @property
    def has_fit(self) -> bool:
        return any(FITTED_WITH in block.attrs for block in (self.heading, *self.blocks))


def anchor_of(block: Node) -> str:
    return f"{block.attrs['data-chapter']}#{block.attrs['id']}"


def blocks_of(chapter: Chapter) -> list[Node]:
    """The chapter's blocks, each with `data-chapter` and `data-file`."""
    return list(_unwrapped(chapter.tree, chapter.path, chapter.path))


def _unwrapped(parent: Node, file: str, chapter: str) -> Iterator[Node]:
    """`:::keep` and `:::wide` are not boxes, so one that holds a heading is replaced by its blocks."""
    for child in without_white_space(parent.children):
        block = element("p", "", child) if isinstance(child, str) else child
        own, kind = block.attrs.get("data-file", file), block.attrs.get("class")
        is_wrapper = block.tag == "div" and kind in ("keep", "wide") and "id" not in block.attrs
        if is_wrapper and any(each.tag in HEADINGS for each in block.nodes()):
            *first, last = _unwrapped(block, own, chapter)
            yield from (with_class(each, "keep with-next" if kind == "keep" else "wide") for each in first)
            yield with_class(last, "keep" if kind == "keep" else "wide")
        else:
            yield block.having({"data-file": own, "data-chapter": chapter})


def outline(
    chapters: Sequence[Chapter],
    parents: Mapping[str, str],
    title: str,
    page_capacity: float,
    *,
    every_h1: bool = False,
) -> list[Section]:
    """The book's parts and chapters, in order. `page_capacity` is the number of characters on a full page.

    With `every_h1`, each `#` heading starts a chapter, however short.
    """
    if len(chapters) == 1:
        return _sections_of_lone_file(chapters[0], every_h1)
    outliner = _Outliner(chapters, parents, title, page_capacity)
    for parent, group in groupby(chapters, outliner.parent_or_folder):
        own = list(group)
        outliner.add(parent, own, [_sections(chapter, every_h1) for chapter in own])
    _mark_chapters_in_parts(outliner.sections, parents)
    return outliner.sections


class _Outliner:
    def __init__(
        self, chapters: Sequence[Chapter], parents: Mapping[str, str], title: str, page_capacity: float
    ) -> None:
        self._fronts = {chapter.path: chapter.front for chapter in chapters}
        self._parents, self._title, self._page_capacity = parents, title, page_capacity
        self._top_folder = posixpath.commonpath([posixpath.dirname(path) for path in self._fronts] or [""])
        self.sections: list[Section] = []
        self._chapters = chapters
        self._levels: dict[str, int] = {}
        """For each page of a menu that is a subsection, how many levels it lies below its chapter."""
        self._nests: dict[str, bool] = {}

    def parent_or_folder(self, chapter: Chapter) -> str:
        """The file that it is filed under, or else its folder."""
        parent = self._parents.get(chapter.path, "")
        if parent in self._fronts:
            return parent
        return self._top_folder if IN_MENU in chapter.front else posixpath.dirname(chapter.path)

    def add(self, parent: str, group: list[Chapter], files: list[list[Section]]) -> None:
        """Adds consecutive files that share one parent file or folder. `files` has the sections of each."""
        sections = self.sections
        follows_parent = bool(sections) and sections[-1].path == parent
        front = self._fronts.get(parent, {})
        if IN_MENU in front and self._holds_sections(parent, group, files):
            self._nest(parent, group, files)
            return
        if IN_MENU not in front and front_flag(
            front, "run_on", default=self._are_many_and_short(parent, group, files)
        ):
            if not follows_parent:
                name = self._title if parent == self._top_folder else _folder_title(parent)
                sections.append(Section(group[0].path, _heading(name, group[0].path, "-folder"), []))
            for file in files:
                _append_as_subsections(sections[-1], file)
            return
        is_short = follows_parent and sections[-1].size < _PART_PAGE and not sections[-1].has_fit
        if follows_parent and front_flag(front, "part", default=is_short):
            sections[-1].is_part = True
        for chapter, file in zip(group, files, strict=True):
            self._add_file(chapter, file)

    def _holds_sections(self, parent: str, group: list[Chapter], files: list[list[Section]]) -> bool:
        """Whether the pages under one in a menu are its sections. Otherwise they are chapters."""
        if parent not in self._nests:
            front, last = self._fronts[parent], self.sections[-1] if self.sections else None
            may_be_part = parent not in self._parents and last is not None and last.size < _PART_PAGE
            usual = not front_flag(front, "part", default=False) and (
                self._are_many_and_short(parent, group, files)
                or (not may_be_part and self._size_under(parent) < _LONGEST_NEST)
            )
            self._nests[parent] = last is not None and (
                parent in self._levels or front_flag(front, "run_on", default=usual)
            )
        return self._nests[parent]

    def _size_under(self, parent: str) -> int:
        under = {parent}
        for chapter in self._chapters:
            under.update([chapter.path] if self._parents.get(chapter.path) in under else [])
        return sum(len(each.tree.text()) for each in self._chapters if each.path in under - {parent})

    def _nest(self, parent: str, group: list[Chapter], files: list[list[Section]]) -> None:
        for chapter, file in zip(group, files, strict=True):
            if FITTED_WITH in file[0].heading.attrs:
                self._add_file(chapter, file)
            else:
                self._levels[chapter.path] = self._levels.get(parent, 0) + 1
                _append_as_subsections(self.sections[-1], file, self._levels[chapter.path])

    def _are_many_and_short(self, parent: str, group: list[Chapter], files: list[list[Section]]) -> bool:
        is_top = parent == self._top_folder
        if is_top and any(self._parents.get(path) == group[-1].path for path in self._fronts):
            return False
        if any(FITTED_WITH in file[0].heading.attrs for file in files):
            return False
        are_many = len(group) >= (12 if is_top else 5)
        return are_many and median(map(_estimated_length, files)) < max(
            _RUN_ON_SHARE * self._page_capacity, 1500
        )

    def _add_file(self, chapter: Chapter, file: list[Section]) -> None:
        runs_on = (
            front_flag(chapter.front, "run_on", default=False) and chapter.path not in self._parents.values()
        )
        if self.sections and runs_on:
            _append_as_subsections(self.sections[-1], file)
        else:
            file[0].is_part = front_flag(chapter.front, "part", default=False)
            self.sections += file


def _estimated_length(file: list[Section]) -> int:
    """The room that it takes, in characters: each paragraph or row wastes about a line."""
    blocks = [block for section in file for block in section.blocks]
    lines = len([node for block in blocks for node in block.walk() if node.tag in _LINE_ENDS])
    return sum(section.size for section in file) + 45 * lines


def _mark_chapters_in_parts(sections: list[Section], parents: Mapping[str, str]) -> None:
    """Sets `in_part`. A part holds the files under it, or if it has none, all up to the next part."""
    part = ""
    for section in sections:
        if section.is_part:
            part = section.path
        elif part:
            ancestors, step = set[str](), section.path
            while step and step not in ancestors:
                ancestors.add(step)
                step = parents.get(step, "")
            section.in_part = part in ancestors or part not in parents.values()


def front_flag(front: Mapping[str, str], key: str, *, default: bool) -> bool:
    typed = front.get(key, front.get(key.replace("_", "-"), "")).casefold()
    return typed in ("true", "yes", "on") if typed else default


def _folder_title(folder: str) -> str:
    words = re.sub(r"^\d+[\W_]+", "", posixpath.splitext(posixpath.basename(folder))[0])
    words = re.sub(r"[-_]+", " ", words).strip()
    return words.title() if words.islower() else words


def _heading(title: str, path: str, anchor: str) -> Node:
    return element("h1", "", title, line=1, id=anchor, data_chapter=path, data_file=path)


def _sections(chapter: Chapter, every_h1: bool) -> list[Section]:
    """A section for each `h1`, or one for the whole file if it is fitted, or if those would be too short."""
    blocks = _headed(with_fits_marked(blocks_of(chapter), chapter.path), chapter)
    if fit := front_matter_fit(chapter.front):
        return [_as_one(_split(chapter.path, with_file_fitted(blocks, fit, chapter.path)))]
    sections = _split(chapter.path, blocks)
    if every_h1 or len(sections) == 1 or any(FITTED_WITH in each.heading.attrs for each in sections):
        return sections
    if median(section.size for section in sections[1:]) >= _SHORT_SECTION * 0.6:
        return sections
    file_title, first_title = slug(chapter.title), slug(sections[0].title)
    if chapter.front.get("title") and file_title not in first_title and first_title not in file_title:
        # The first heading is not the file's title, and so is one of equals.
        sections.insert(0, Section(chapter.path, _heading(chapter.title, chapter.path, "-top"), []))
    return [_as_one(sections)]


def _headed(blocks: list[Node], chapter: Chapter) -> list[Node]:
    """The blocks, with an `h1` first: the heading that opens the file, or else one made of its title."""
    first = next((at for at, block in enumerate(blocks) if block.tag in HEADINGS), None)
    if first is not None and sum(len(block.text()) for block in blocks[:first]) < 400:
        head = blocks[first]
        if head.tag == "h1" or slug(head.text()) == slug(chapter.title):
            top = Node("h1", {"id": "-top", **head.attrs}, head.children, head.line)
            fitted = {FITTED_WITH: head.attrs[FITTED_WITH]} if FITTED_WITH in head.attrs else {}
            return [top, *(block.having(fitted) for block in blocks[:first]), *blocks[first + 1 :]]
    return [_heading(chapter.title, chapter.path, "-top"), *blocks]


def _as_one(sections: list[Section]) -> Section:
    _append_as_subsections(sections[0], sections[1:])
    return sections[0]


def _split(path: str, blocks: list[Node]) -> list[Section]:
    starts = [at for at, block in enumerate(blocks) if block.tag == "h1" and "id" in block.attrs]
    return [
        Section(path, blocks[start], blocks[start + 1 : end])
        for start, end in zip(starts, [*starts[1:], len(blocks)], strict=True)
    ]


def _sections_of_lone_file(chapter: Chapter, every_h1: bool) -> list[Section]:
    sections = _sections(chapter, every_h1)
    whole = sections[0]
    if FITTED_WITH in whole.heading.attrs:
        return sections
    count = sum(block.tag == "h2" for block in whole.blocks)
    if len(sections) > 1 or whole.size < _LONG_FILE or count < 3 or whole.size / count < _SHORT_SECTION:
        return sections
    return _split(chapter.path, [whole.heading, *(_with_level_shifted(block, -1) for block in whole.blocks)])


def _append_as_subsections(chapter: Section, sections: list[Section], levels: int = 1) -> None:
    for section in sections:
        chapter.blocks += [_with_level_shifted(block, levels) for block in (section.heading, *section.blocks)]
        chapter.size += section.size


def _with_level_shifted(block: Node, levels: int) -> Node:
    if UNBOXED in classes(block) or "stat-body" in classes(block):
        return block.holding(*(_with_level_shifted(part, levels) for part in block.nodes()))
    if block.tag not in HEADINGS:
        return block
    return Node(f"h{min(6, max(1, int(block.tag[1]) + levels))}", block.attrs, block.children, block.line)
