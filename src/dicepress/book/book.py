"""A publication, composed for its audience. It is all that a writer is given."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property

from dicepress.audience.view import view_for
from dicepress.book.page_templates import PageTemplates
from dicepress.compose.chapters import compose, compose_again, compose_document
from dicepress.compose.composition import Chapter, Composition
from dicepress.compose.node_rules import expander_for
from dicepress.model.diagnostic import ProblemError
from dicepress.model.document import Document, Node
from dicepress.model.labels import labels_for
from dicepress.model.programs import ProgramSource
from dicepress.model.project import Project
from dicepress.model.publication import Publication
from dicepress.read.content import names_file

__all__ = ["Book", "Chapter"]

_SEEDS_TRIED = 20


class Book:
    """Nothing that it holds or makes has a secret that its audience may not see."""

    def __init__(
        self, project: Project, publication: Publication, edited: "tuple[Book, str] | None" = None
    ) -> None:
        """`edited` is an earlier book and one of its files, of which alone the chapter is composed anew."""
        self._view = view = view_for(project, publication)
        composition = compose_again(view, edited[0]._composition, edited[1]) if edited else compose(view)
        self._composition: Composition = composition
        self.publication = view.publication
        self.chapters = composition.chapters
        self.inside_covers = {
            end: chapter
            for end, typed in self.publication.inside_covers.items()
            for chapter in self.chapters
            if names_file(chapter.path, typed)
        }
        """The chapters that are printed inside the "front" and the "back" cover."""
        self.body = [
            each for each in self.chapters if all(each is not it for it in self.inside_covers.values())
        ]
        """The other chapters."""
        self.pictures = composition.pictures
        """The SVG of each picture that was rolled, by its `src`."""
        self.css = composition.css
        """The `<style>` blocks of the templates that its chapters used."""
        self.seeds = composition.seeds
        self.problems = composition.problems
        self.labels = labels_for(publication.language)
        self.files = view.files
        """Its pictures, fonts, style sheets and downloads."""
        self.withheld_files = view.withheld_files
        """The files that no link may offer."""

    @property
    def project(self) -> Project:
        """Its tables, records and generators, and the other publications. It has no documents."""
        return self._view.project

    @property
    def parents(self) -> Mapping[str, str]:
        """The file that each chapter is filed under."""
        return self._view.project.parents

    @cached_property
    def programs(self) -> ProgramSource:
        """What a browser may roll."""
        return self._view.programs()

    @cached_property
    def title_page_has_credits(self) -> bool:
        """Whether the author's own title page is left to place them. One that prints `imprint` is not."""
        paths = (f"{folder}title-page.html" for folder in self.publication.template_folders)
        own = next((text for path in paths if (text := self.files.read(path)) is not None), None)
        return own is not None and not re.search(rb"\{\{[-\s]*imprint\b", own)

    def page_templates(self) -> PageTemplates:
        """A fresh set for one edition, so that each edition's covers roll the same."""
        return PageTemplates(expander_for(self._view), self.seeds, self.chapters)

    def sample_seed(self, generator: str) -> str:
        """A seed for which a secret row leaves no hole in the generator's text, or else the fewest.

        Empty if the project's own will do.
        """
        roller, holes = expander_for(self._view).roller, {"": 0}
        with suppress(ProblemError):  # Rolling the sample reports it.
            for seed in ("", *map(str, range(1, _SEEDS_TRIED))):
                holes[seed] = roller.roll(generator, seed=seed or None).rows_withheld
                if not holes[seed]:
                    break
        return min(holes, key=holes.__getitem__)

    def added_chapter(self, title: str, blocks: Sequence[Node | str]) -> Chapter:
        """A chapter of the writer's own, which may hold directives."""
        expander = expander_for(self._view)
        tree = Node("root", {}, self._view.admit(tuple(blocks), ""))
        chapter = compose_document(expander, Document("", title, {}, tree))
        expander.anchors.resolve()
        return chapter
