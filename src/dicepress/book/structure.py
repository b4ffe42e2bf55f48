"""What a book is made of, in order: front matter, parts and chapters, the list of tables and the index."""

from dicepress.book.book import Book
from dicepress.book.contents import list_of_tables
from dicepress.book.index import terms_of
from dicepress.book.outline import Section, anchor_of, outline
from dicepress.model.nodes import element
from dicepress.model.slugs import slug

CONTENTS, TABLES, INDEX = "-contents", "-tables", "-index"
"""The ids of the sections that Dicepress adds."""

_SHORTEST_WITH_COVER = 9000
"""A book of fewer characters gets a cover only if its settings ask for one."""
_FEWEST_TABLES_LISTED = 10
_FEWEST_TERMS_IN_A_ZINE = 41


class Structure:
    def __init__(self, book: Book, page_capacity: float) -> None:
        """`page_capacity` is the number of characters on a full page."""
        self._publication, self._labels = book.publication, book.labels
        publication = book.publication
        self.sections = outline(book.chapters, book.parents, publication.title, page_capacity)
        self.size = sum(section.size for section in self.sections)
        self.terms = terms_of(self.sections) if publication.index else {}
        is_substantial = (
            publication.cover is not None or self.size > _SHORTEST_WITH_COVER or len(self.sections) > 4
        )
        self.has_front = is_substantial if publication.title_page is None else publication.title_page
        self.lists_tables = self._lists_tables()
        # Stat blocks index themselves, which alone is no reason for a short work to have an index.
        self.has_index = len(self.terms) >= (1 if publication.kind == "book" else _FEWEST_TERMS_IN_A_ZINE)

    def _lists_tables(self) -> bool:
        publication = self._publication
        count = sum(len(chapter.entries) for chapter in list_of_tables(self.sections))
        if publication.list_of_tables is not None:
            return publication.list_of_tables and count > 0
        return count >= _FEWEST_TABLES_LISTED and publication.kind == "book" and self.has_front

    @property
    def opens_with_its_title(self) -> bool:
        """Whether the first heading repeats the title page."""
        first = self.sections[0].title if self.sections else None
        return first is not None and self.has_front and slug(first) == slug(self._publication.title)

    def tops_of_files(self) -> dict[str, str]:
        """For a link to the top of each file, the first anchor that is printed of that file."""
        tops: dict[str, str] = {}
        for section in self.sections:
            for block in (section.heading, *section.blocks):
                if "id" in block.attrs and block.attrs["id"] != "-folder":
                    tops.setdefault(block.attrs["data-chapter"] + "#", anchor_of(block))
        return tops

    def added(self, anchor: str) -> Section:
        """One of the sections that Dicepress adds, with its heading alone."""
        labels = self._labels
        title = {CONTENTS: labels.contents, TABLES: labels.tables, INDEX: labels.index_title}[anchor]
        return Section("", element("h1", "", title, id=anchor, data_chapter="-"), [])

    def end_matter(self) -> list[Section]:
        wanted = {TABLES: self.lists_tables, INDEX: self.has_index}
        return [self.added(anchor) for anchor in wanted if wanted[anchor]]
