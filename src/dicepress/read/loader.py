"""Reads the sources of one variant, and gathers them into a project."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath

from dicepress.disk import suffix
from dicepress.model.cover import names_picture
from dicepress.model.diagnostic import Diagnostic, Span
from dicepress.model.document import Document, Node
from dicepress.model.node_types import Directive
from dicepress.model.project import Project
from dicepress.model.publication import Publication
from dicepress.model.reasons import Rejection
from dicepress.read import markdown
from dicepress.read.catalogue import Catalogue
from dicepress.read.content import Group, find_content, leave_out, names_file, with_inside_covers
from dicepress.read.files import read_text
from dicepress.read.glossary import glossary_documents, with_glossary_last
from dicepress.read.links import resolve_link
from dicepress.read.markdown.conflicts import without_conflicts
from dicepress.read.mentions import Mentions
from dicepress.read.order import reading_order
from dicepress.read.settings import Draft, Settings
from dicepress.read.settings.glossary import glossary_path
from dicepress.read.settings.validity import named_fonts
from dicepress.read.shapes.ids import with_suffix_in_ids
from dicepress.read.sites import find_site
from dicepress.read.sites.page import Snippet
from dicepress.read.sites.reader import SiteReader, Translated, not_run_problems
from dicepress.read.sites.source import Source
from dicepress.read.sources import (
    MARKDOWN,
    OTHER_SHEETS,
    PAGES,
    SHEETS,
    YAML,
    Finder,
    is_filed,
    is_settings,
    locate,
)
from dicepress.read.titles import book_title
from dicepress.read.unread import unread_problems
from dicepress.read.variants.chapters import DocumentReader, read_for_variant, without_absent_includes
from dicepress.read.variants.only_text import for_variant
from dicepress.read.variants.variant import Variant


def _has_twin(root: Path, path: str) -> bool:
    """Whether it is MDX or Quarto's, and a file of a kind that is listed before its own has the same name."""
    earlier = PAGES[: PAGES.index(suffix(path))] if suffix(path) in PAGES[len(MARKDOWN) :] else ()
    return any((root / path).with_suffix(ending).is_file() for ending in earlier)


class Loader:
    def __init__(
        self,
        root: Path,
        variant: Variant,
        read_document: DocumentReader,
        ignore: tuple[Path, ...],
        *,
        is_format_1: bool,
    ) -> None:
        self.root, self.variant, self.read_document, self.ignore = root, variant, read_document, ignore
        self.problems: list[Diagnostic] = []
        self.finder = Finder(root, ignore, self.problems)
        self.quiet_finder = Finder(root, ignore, [])
        """For looking round, where a folder that cannot be read is no fault."""
        self.catalogue = Catalogue(self.problems)
        self.documents: dict[str, Document] = {}
        self.rejected: dict[str, tuple[Rejection, ...]] = {}
        self.tried: set[str] = set()
        self.absent: set[str] = set()
        self.is_format_1 = is_format_1
        self.kinds = MARKDOWN if is_format_1 else PAGES
        self.site = SiteReader(Source(root, "", "", (), ""), None)
        self.translated: list[Translated] = []
        self.menu_parents: dict[str, str] | None = None

    def folder(self, settings: Settings, configured: bool) -> Project:
        self.catalogue.stated_format = settings.format if configured else None
        self._read_data(configured)
        if not self.is_format_1:
            self._find_site(settings, configured)
            settings = self.site.laid_under(settings)
        groups = {name: self._groups(draft, configured) for name, draft in settings.drafts.items()}
        for group in (group for listed in groups.values() for group in listed):
            for path in group.paths:
                self._read_markdown(path, maybe_template=not configured and not group.named)
        files = {name: self._in_order(listed) for name, listed in groups.items()}
        project = self._project(settings, files, configured=configured)
        if self.site.site and not configured and (mentions := Mentions.in_project(project)):
            self._borrow("", mentions)
            project = self._project(settings, files, configured=configured)
        unread = unread_problems(project, self.quiet_finder, self.site, self.tried)
        return replace(project, problems=(*project.problems, *unread))

    def _find_site(self, settings: Settings, configured: bool) -> None:
        """In a project that has a `content` folder, only that can hold the site's pages."""
        folder = locate(self.root, "content") if configured else None
        files = self.quiet_finder.all_under(folder or ".")
        problems: list[Diagnostic] = []
        self.site = find_site(self.root, files, settings.language_given, problems, look_above=not configured)
        self.problems += problems if self.site.site or not configured else []

    def _groups(self, draft: Draft, configured: bool) -> list[Group]:
        found = find_content(draft, self.finder, configured, self.kinds, self.site.chapters)
        return with_inside_covers(leave_out(found, draft, self.root), draft, self.root)

    def _in_order(self, groups: list[Group]) -> tuple[str, ...]:
        """Each group in its reading order, or in that of its site's menu."""
        files: list[str] = []
        for group in groups:
            documents = {path: self.documents[path] for path in group.paths if path in self.documents}
            if not group.is_site:
                files += reading_order(documents.values())[0]
                continue
            arranged = self.site.arrange(documents)
            self.documents |= arranged.documents
            self.menu_parents = (self.menu_parents or {}) | arranged.parents
            self.problems += self.site.unlisted_problems(arranged.unlisted)
            self.problems += self.site.hidden_problems(documents)
            files += arranged.documents
        return tuple(dict.fromkeys(files))

    def lone_file(self, name: str, settings: Settings) -> Project:
        if suffix(name) in PAGES:
            self._read_markdown(name)
        else:
            self._read_data_files([name], expected=True, is_lone=True)
        files = dict.fromkeys(settings.drafts, tuple(self.documents))
        project = self._project(settings, files, configured=False, lone=name)
        if mentions := Mentions.in_project(project):
            self._borrow(name, mentions)
            project = self._project(settings, files, configured=False, lone=name)
        pins = {path: pin for path, pin in project.pins.items() if project.find(re.split("[.@]", path)[0])}
        return replace(project, pins=pins)

    def _borrow(self, lone: str, mentions: Mentions) -> None:
        """Adds what a lone file or a site uses from the folder's other files, and what those use in turn."""
        others = Loader(
            self.root, self.variant, self.read_document, self.ignore, is_format_1=self.is_format_1
        )
        others.tried = {lone, *self.documents}
        if lone:
            others._read_data(configured=False)
        for path in others.finder.under(".", MARKDOWN):
            others._read_markdown(path, maybe_template=True)
        waiting = [item for item in others.catalogue.items() if not self.catalogue.has(item.id)]
        self.catalogue.facts = others.catalogue.facts | self.catalogue.facts
        files = set()
        while used := [item for item in waiting if mentions.name(item.id)]:
            waiting = [item for item in waiting if not mentions.name(item.id)]
            for item in used:
                self.catalogue.add(item)
                mentions.add_item(item, self.root)
                files.add(item.span.file)
        self.problems += [
            problem
            for problem in others.problems
            if suffix(problem.span.file) not in PAGES
            and (problem.span.file in files or problem.span.file.lower().startswith("tables/"))
        ]

    def _read_data(self, configured: bool) -> None:
        folder = locate(self.root, "tables") if configured else "."
        if folder is None or not (self.root / folder).is_dir():
            return
        paths = [
            path
            for path in self.finder.under(folder, YAML + SHEETS + OTHER_SHEETS)
            if (is_filed(self.root, path) or suffix(path) in YAML)
            and not is_settings(PurePosixPath(path).name)
            and self._is_new(path)
        ]
        if paths:
            self._read_data_files(paths, expected=configured)

    def _read_data_files(self, paths: list[str], *, expected: bool, is_lone: bool = False) -> None:
        """Many books are Markdown alone, and start sooner without these readers."""
        from dicepress.read.datafiles import declares_facts, read_data_file

        self.catalogue.uses_facts = declares_facts(self.root, paths)
        for path in paths:
            filed = is_lone or is_filed(self.root, path)
            read_data_file(self.root, path, self.variant, self.catalogue, expected, filed)

    def _is_new(self, path: str) -> bool:
        new = path not in self.tried
        self.tried.add(path)
        return new

    def _read_markdown(self, path: str, maybe_template: bool = False, snippet: Snippet | None = None) -> None:
        if not self._is_new(path):
            return
        text, problems = (snippet.text, []) if snippet else read_text(self.root, path)
        if maybe_template and path.startswith("templates/") and ("{{" in text or "{%" in text):
            return
        text = without_conflicts(text, path, problems)
        self.problems += problems
        if problems and not text:
            return
        is_as_typed = self.is_format_1 and suffix(path) not in PAGES[len(MARKDOWN) :]
        translated = Translated(text, {}, ()) if is_as_typed else self.site.translated(path, text)
        if (read := self._for_variant(path, translated.text)) is None:
            self.absent.add(path)
            return
        self.translated.append(translated)
        document, tables = read.document, read.tables
        if tables and _has_twin(self.root, path):
            document, tables = with_suffix_in_ids(document, tables)
        self.documents[path] = document
        self.rejected[path] = read.rejected
        self.problems += read.problems
        for table in tables:
            self.catalogue.add(table)
        for name, included in translated.snippets.items():
            self._read_markdown(name, snippet=included)

    def _for_variant(self, path: str, text: str) -> markdown.ReadDocument | None:
        return read_for_variant(path, text, self.variant, self.read_document, self.problems)

    def _read_included(self) -> None:
        waiting = list(self.documents)
        while waiting:
            known = Project(self.root, documents=dict(self.documents))
            targets = [
                resolve_link(known, path, node.target)
                for path in waiting
                for node in known.documents[path].find(Directive)
                if node.name == "include"
            ]
            for target in targets:
                if target.kind == "file" and suffix(target.path) in PAGES:
                    self._read_markdown(target.path)
            waiting = [path for path in self.documents if path not in known.documents]
        if self.absent:
            known = Project(self.root, documents=dict(self.documents), absent_files=frozenset(self.absent))
            self.documents = {
                path: without_absent_includes(it, known) for path, it in known.documents.items()
            }

    def _project(
        self, settings: Settings, files: Mapping[str, tuple[str, ...]], configured: bool, lone: str = ""
    ) -> Project:
        glossaries = {
            name: "" if lone else glossary_path(self.root, draft.publication.glossary)
            for name, draft in settings.drafts.items()
        }
        for path in filter(None, glossaries.values()):
            self._read_markdown(path)
        self._read_included()
        self.documents |= glossary_documents(
            Project(self.root, documents=self.documents), glossaries.values()
        )
        listed = {path: self.documents[path] for paths in files.values() for path in paths}
        documents = listed | self.documents
        title = self._title(
            settings, {path: it for path, it in listed.items() if path not in glossaries.values()}
        )
        known = Project(self.root, documents=documents)
        publications = {}
        for name, draft in settings.drafts.items():
            own = replace(draft.publication, files=files[name], glossary=glossaries[name])
            publications[name] = with_glossary_last(replace(own, title=own.title or title), known)
        place = {path: number for number, path in enumerate(documents)}
        tables = sorted(self.catalogue.tables.values(), key=lambda table: place.get(table.span.file, -1))
        back_covers = self._back_covers(publications, documents)
        printed = [draft for draft in settings.drafts.values() if draft.publication.kind != "site"]
        return Project(
            root=self.root,
            title=title,
            language=settings.language,
            seed=settings.seed,
            configured=configured,
            format=settings.format,
            paired_dice=settings.paired_dice,
            publications=publications,
            documents=documents,
            tables={table.id: table for table in tables},
            records=dict(self.catalogue.records),
            generators=dict(self.catalogue.generators),
            facts=dict(self.catalogue.facts),
            pins=settings.pins,
            problems=tuple(dict.fromkeys([*self.problems, *not_run_problems(self.translated)])),
            links=self.site.links,
            is_mkdocs_site=bool(self.site.site and self.site.site.uses_mkdocs_yml),
            parents=reading_order(listed.values())[1] if self.menu_parents is None else self.menu_parents,
            back_covers=back_covers,
            lone_file=lone,
            named_fonts=tuple(font for each in printed for font in named_fonts(each.given)),
            variables=self.variant.values,
            variable_choices=self.variant.choices,
            absent_files=frozenset(self.absent),
            rejected_tables=tuple(each for path in documents for each in self.rejected.get(path, ())),
        )

    def _back_covers(
        self, publications: Mapping[str, Publication], documents: Mapping[str, Document]
    ) -> dict[str, Document]:
        """A back cover's file is no chapter, so its tables are not the project's."""
        covers: dict[str, Document] = {}
        for name, publication in publications.items():
            typed = publication.cover.back if publication.cover else ""
            if typed.lower().endswith((".md", ".markdown")):
                if typed in documents:
                    covers[name] = documents[typed]
                elif read := self._for_variant(
                    typed, without_conflicts(read_text(self.root, typed)[0], typed, self.problems)
                ):
                    covers[name] = read.document
            elif typed and not names_picture(typed):
                covers[name] = Document("", "", {}, Node("root", {}, markdown.parse_blocks(typed)))
        return covers

    def _title(self, settings: Settings, chapters: Mapping[str, Document]) -> str:
        """That in the settings, or that of the only file or of the index, or else the folder's name."""
        if typed := self.variant.filled(for_variant(settings.title, self.variant, Span(""), [])):
            return typed
        covers = [
            path for each in settings.drafts.values() for path in each.publication.inside_covers.values()
        ]
        listed = {
            path: it for path, it in chapters.items() if not any(names_file(path, cover) for cover in covers)
        }
        return book_title(self.root, listed)
