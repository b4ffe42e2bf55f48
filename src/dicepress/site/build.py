"""Builds the site, and beside it the folder from which MkDocs or Zensical would build the same."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from dicepress.assets.cache import Cache
from dicepress.compose.audience import seen_by
from dicepress.compose.composition import Composition
from dicepress.model.diagnostic import Diagnostic
from dicepress.model.printing import Output
from dicepress.model.programs import ProgramSource
from dicepress.model.project import Project
from dicepress.model.publication import EditionName, Publication
from dicepress.read.sources import suffix
from dicepress.site import added_pages, config, look, material
from dicepress.site.adapt import Adapter
from dicepress.site.addresses import HOME, Addresses
from dicepress.site.files import Files
from dicepress.site.navigation import Branch, mkdocs_nav, outline
from dicepress.site.play import Play
from dicepress.site.search import search_files
from dicepress.site.settings import Settings, read_settings
from dicepress.site.words import words_for

Downloads = Sequence[tuple[Publication, Output]]


@dataclass(frozen=True)
class Site:
    folders: dict[str, Path]
    """Each finished folder, by its name in the output folder."""
    pages: int
    problems: tuple[Diagnostic, ...]


def build_site(
    project: Project,
    composition: Composition,
    programs: ProgramSource,
    downloads: Downloads,
    scratch: Path,
    cache: Cache | None = None,
) -> Site:
    site, cache = composition.publication, cache or Cache(None)
    project = seen_by(site.audience, project)
    words, own = words_for(site.language), read_settings(project)
    files = Files(composition.files, _sources(project, site), _outputs(project, downloads), cache)
    addresses = Addresses([chapter.path for chapter in composition.chapters])
    adapter = Adapter(project, composition, addresses, files, words)
    chapters = [adapter.page(chapter, addresses.pages[chapter.path]) for chapter in composition.chapters]
    play = Play(project, site, programs, adapter, addresses, files, words, cache)

    added = play.pages(chapters)
    if downloads:
        added.append(added_pages.downloads(addresses.claim("downloads"), downloads, words))
    parts = {
        chapter.path
        for chapter in composition.chapters
        if chapter.front.get("part", "").lower() in ("true", "yes")
    }
    opening = next((page for page in chapters if page.name == HOME), None)
    chapters = [page for page in chapters if page is not opening]
    menu = outline(chapters, project.parents, parts)
    masthead = _masthead(project, site, downloads, files)
    home = added_pages.home(masthead, opening, menu, added, words)
    menu = [Branch(home.title, HOME), *menu, *(Branch(page.title, page.name) for page in added)]
    pages = [home, *chapters, *added]

    shared = {
        **look.look_files(project, composition, files),
        **play.scripts(),
        **search_files([home, *chapters, *(page for page in added if page.name == play.generators_page)]),
        **{f"downloads/{file.name}": file.data for _, file in downloads},
        **_named_files(own, files),
    }
    shared |= files.contents
    usual = config.usual_settings(site, masthead.title, mkdocs_nav(menu), len(pages), words)
    sources = {f"{page.name}.md": page.markdown() for page in pages}
    rendered = material.render(sources, config.merged(usual, own.values), cache, scratch)
    source_folder = {
        "mkdocs.yml": config.inherited_file(usual, site.name),
        **{f"docs/{path}": data for path, data in shared.items()},
        **{f"docs/{path}": source.fill(source.outline).encode() for path, source in sources.items()},
        **material.theme_files(),
    }
    folders = {
        site.name: _written(scratch / "site", {**material.material_assets(), **shared, **rendered}),
        f"{site.name}-source": _written(scratch / "source", source_folder),
    }
    return Site(folders, len(pages), tuple(dict.fromkeys((*own.problems, *files.problems))))


def _masthead(
    project: Project, site: Publication, downloads: Downloads, files: Files
) -> added_pages.Masthead:
    """A book that players may not download lends their site its look, but not its cover."""
    book = look.model_for(project, site)
    lends = site.audience == "referee" or book.audience == "players"
    lends = lends or any(each.name == book.name for each, _ in downloads)
    cover = site.cover or (book.cover if lends else None)
    picture = files.picture(cover.image) if cover and cover.image else ""
    title = site.title or project.title or site.name
    return added_pages.Masthead(title, site.subtitle, site.authors, picture)


def _sources(project: Project, site: Publication) -> set[str]:
    """The files that no link may publish. For players, that is all that tables are read from."""
    if site.audience == "referee":
        return set()
    return {item.span.file for item in project.rollables()} | {"dicepress.yml", "dicepress.yaml"}


def _outputs(project: Project, downloads: Downloads) -> dict[str, str]:
    """A link to one of the project's own PDFs leads to this build's copy, if the audience may have it."""
    editions = ("", *(f"-{edition}" for edition in get_args(EditionName)))
    withheld = {f"{name}{edition}.pdf": "" for name in project.publications for edition in editions}
    return withheld | {file.name: f"downloads/{file.name}" for _, file in downloads}


def _named_files(own: Settings, files: Files) -> dict[str, bytes]:
    """The logo and style sheets go where `mkdocs.yml` says that they are."""
    return {
        typed: look.own_css(path, files, typed).encode()
        if suffix(path) == ".css"
        else files.contents.get(files.picture(path, whole=True), b"")
        for typed, path in own.files.items()
    }


def _written(folder: Path, contents: Mapping[str, bytes]) -> Path:
    for parent in sorted({(folder / path).parent for path in contents}):
        parent.mkdir(parents=True, exist_ok=True)
    for path, data in contents.items():
        (folder / path).write_bytes(data)
    return folder
