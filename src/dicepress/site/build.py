"""Builds the site, and beside it the folder from which MkDocs or Zensical would build the same."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from dicepress.assets.cache import Cache
from dicepress.book.book import Book
from dicepress.model.diagnostic import Diagnostic
from dicepress.model.editions import EDITIONS
from dicepress.model.printing import Output
from dicepress.model.publication import Publication
from dicepress.model.site_settings import SiteSettings
from dicepress.site import added_pages, config, material, style_sheets
from dicepress.site.adapt import Adapter
from dicepress.site.addresses import HOME, Addresses
from dicepress.site.files import Files, suffix
from dicepress.site.navigation import Branch, mkdocs_nav, outline
from dicepress.site.play import Play
from dicepress.site.search import search_files
from dicepress.site.words import words_for

Downloads = Sequence[tuple[Publication, Output]]


@dataclass(frozen=True)
class Site:
    folders: dict[str, Path]
    """Each finished folder, by its name in the output folder."""
    pages: int
    problems: tuple[Diagnostic, ...]


def build_site(book: Book, own: SiteSettings, downloads: Downloads, scratch: Path, cache: Cache) -> Site:
    """`own` holds the author's settings for MkDocs."""
    site, words = book.publication, words_for(book.publication.language)
    files = Files(book.files, set(book.withheld_files), _outputs(book, downloads), cache)
    addresses = Addresses([chapter.path for chapter in book.chapters])
    adapter = Adapter(book, addresses, files, words)
    chapters = [adapter.page(chapter, addresses.pages[chapter.path]) for chapter in book.chapters]
    play = Play(book, adapter, addresses, files, words, cache)

    added = play.pages(chapters)
    if downloads:
        added.append(added_pages.downloads(addresses.claim("downloads"), downloads, words))
    parts = {
        chapter.path for chapter in book.chapters if chapter.front.get("part", "").lower() in ("true", "yes")
    }
    opening = next((page for page in chapters if page.name == HOME), None)
    chapters = [page for page in chapters if page is not opening]
    menu = outline(chapters, book.parents, parts)
    masthead = _masthead(book, downloads, files)
    home = added_pages.home(masthead, opening, menu, added, words)
    menu = [Branch(home.title, HOME), *menu, *(Branch(page.title, page.name) for page in added)]
    pages = [home, *chapters, *added]

    shared = {
        **style_sheets.style_files(book, files),
        **play.scripts(),
        **search_files([home, *chapters, *(page for page in added if page.name == play.generators_page)]),
        **{f"downloads/{file.name}": file.data for _, file in downloads},
        **_named_files(own, files),
    }
    shared |= files.contents
    usual = config.usual_settings(site, masthead.title, mkdocs_nav(menu), len(pages), words)
    sources = {f"{page.name}.md": page.markdown() for page in pages}
    rendered = material.render(sources, config.merged(usual, config.escaped(own.values)), cache, scratch)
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


def _masthead(book: Book, downloads: Downloads, files: Files) -> added_pages.Masthead:
    """The cover is the site's own, or else that of the first book, if its audience may have that book."""
    site, printed = book.publication, style_sheets.model_for(book)
    offered = next((each for each, _ in downloads if each.name == printed.name), printed)
    cover = site.cover or offered.cover
    picture = files.picture(cover.image) if cover and cover.image else ""
    title = site.title or book.project.title or site.name
    return added_pages.Masthead(title, site.subtitle, site.authors, picture)


def _outputs(book: Book, downloads: Downloads) -> dict[str, str]:
    """A link to one of the project's own PDFs leads to this build's copy, if the audience may have it."""
    editions = ("", *(f"-{edition}" for edition in EDITIONS))
    withheld = {f"{name}{edition}.pdf": "" for name in book.project.publications for edition in editions}
    return withheld | {file.name: f"downloads/{file.name}" for _, file in downloads}


def _named_files(own: SiteSettings, files: Files) -> dict[str, bytes]:
    """The logo and style sheets go where `mkdocs.yml` says that they are."""
    return {
        typed: style_sheets.own_css(path, files, typed).encode()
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
