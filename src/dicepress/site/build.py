"""Builds the site, and beside it the folder from which MkDocs or Zensical would build the same."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import quote

from dicepress.assets.cache import Cache
from dicepress.book.book import Book
from dicepress.disk import suffix
from dicepress.model.diagnostic import Diagnostic
from dicepress.model.editions import EDITIONS, file_name
from dicepress.model.nodes import element
from dicepress.model.printing import Output
from dicepress.model.publication import Publication
from dicepress.model.site_settings import SiteSettings
from dicepress.progress import counted, tell
from dicepress.site import added_pages, config, material, style_sheets
from dicepress.site.addresses import HOME, Addresses, href
from dicepress.site.browser_rolling import BrowserRolling
from dicepress.site.interface_words import words_for
from dicepress.site.navigation import MenuItem, mkdocs_nav, outline
from dicepress.site.page import Page
from dicepress.site.page_maker import PageMaker
from dicepress.site.search import search_files
from dicepress.site.site_files import SiteFiles

Downloads = Sequence[tuple[Publication, Output]]


@dataclass(frozen=True)
class Site:
    folders: dict[str, Path]
    """Each finished folder, by its name in the output folder."""
    pages: int
    problems: tuple[Diagnostic, ...]


def build_site(book: Book, settings: SiteSettings, downloads: Downloads, scratch: Path, cache: Cache) -> Site:
    """Writes both folders in `scratch`. `settings` are the author's, from `mkdocs.yml`."""
    site, words = book.publication, words_for(book.publication.language)
    files = SiteFiles(book.files, set(book.withheld_files), _output_addresses(book, downloads), cache)
    addresses = Addresses([chapter.path for chapter in book.chapters], site.glossary)
    page_maker = PageMaker(book, addresses, files, words)
    chapters = [
        page_maker.page(chapter, addresses.pages[chapter.path])
        for chapter in counted("making pages", book.chapters)
    ]
    tell("compiling tables")
    rolling = BrowserRolling(book, chapters, page_maker, addresses, files, words, cache)

    added = rolling.pages()
    if downloads:
        added.append(added_pages.downloads(addresses.claim("downloads"), downloads, words))
    parts = {
        chapter.path for chapter in book.chapters if chapter.front.get("part", "").lower() in ("true", "yes")
    }
    opening = next((page for page in chapters if page.name == HOME), None)
    chapters = [page for page in chapters if page is not opening]
    menu = outline(chapters, book.parents, parts, site.glossary)
    chapters = [_with_pages_below(page, chapters, book.parents) for page in chapters]
    masthead = _masthead(book, downloads, files)
    home = added_pages.home(masthead, opening, menu, added, words)
    menu = [MenuItem(home.title, HOME), *menu, *(MenuItem(page.title, page.name) for page in added)]
    pages = [home, *chapters, *added]

    shared = {
        **style_sheets.style_files(book, files),
        **rolling.scripts(),
        **search_files([home, *chapters, *(page for page in added if page.name != rolling.tables_page)]),
        **{f"downloads/{file.name}": file.data for _, file in downloads},
        **_named_files(settings, files),
    }
    shared |= files.contents
    defaults = config.default_settings(site, masthead.title, mkdocs_nav(menu), len(pages), words)
    sources = {f"{page.name}.md": page.markdown() for page in pages}
    tell("running MkDocs")
    rendered = material.render(
        sources, config.merged(defaults, config.escaped(settings.values)), cache, scratch
    )
    source_folder = {
        "mkdocs.yml": config.inherited_file(defaults, site.name),
        **_docs_folder(shared, {path: source.fill(source.outline) for path, source in sources.items()}),
        **material.theme_files(),
    }
    folders = {
        site.name: _write_folder(scratch / "site", {**material.material_assets(), **shared, **rendered}),
        f"{site.name}-source": _write_folder(scratch / "source", source_folder),
    }
    return Site(folders, len(pages), tuple(dict.fromkeys((*settings.problems, *files.problems))))


def _docs_folder(files: Mapping[str, bytes], pages: Mapping[str, str]) -> dict[str, bytes]:
    """MkDocs would make a page of the text edition, so there it has a suffix that MkDocs leaves alone."""
    texts = [path for path in files if suffix(path) == ".md"]
    for address in map(quote, texts):
        pages = {path: page.replace(f'{address}"', f'{address}.txt"') for path, page in pages.items()}
    return {
        **{f"docs/{path}{'.txt' * (path in texts)}": data for path, data in files.items()},
        **{f"docs/{path}": page.encode() for path, page in pages.items()},
    }


def _with_pages_below(page: Page, pages: Sequence[Page], parents: Mapping[str, str]) -> Page:
    """A page that is only a title lists those that are filed under it."""
    below = (
        [each for each in pages if parents.get(each.source) == page.source] if len(page.blocks) == 1 else []
    )
    links = [element("a", "", each.title, href=href(page.name, f"{each.name}.html")) for each in below]
    listing = element("ul", "", *(element("li", "", link) for link in links))
    return replace(page, blocks=(*page.blocks, listing)) if links else page


def _masthead(book: Book, downloads: Downloads, files: SiteFiles) -> added_pages.Masthead:
    """The cover is the site's own, or else that of the first book, if its audience may have that book."""
    site, printed = book.publication, book.project.main_publication(book.publication)
    offered = next((each for each, _ in downloads if each.name == printed.name), printed)
    cover = site.cover or offered.cover
    picture = files.picture(cover.image) if cover and cover.image else ""
    title = site.title or book.project.title or site.name
    return added_pages.Masthead(title, site.subtitle, site.authors, picture)


def _output_addresses(book: Book, downloads: Downloads) -> dict[str, str]:
    """A link to one of the project's own editions leads to this build's copy, if the audience may have it."""
    withheld = {file_name(name, edition): "" for name in book.project.publications for edition in EDITIONS}
    return withheld | {file.name: f"downloads/{file.name}" for _, file in downloads}


def _named_files(settings: SiteSettings, files: SiteFiles) -> dict[str, bytes]:
    """The logo and style sheets go where `mkdocs.yml` says that they are."""
    return {
        typed: style_sheets.own_css(path, files, typed).encode()
        if suffix(path) == ".css"
        else files.contents.get(files.picture(path, whole=True), b"")
        for typed, path in settings.files.items()
    }


def _write_folder(folder: Path, contents: Mapping[str, bytes]) -> Path:
    for parent in sorted({(folder / path).parent for path in contents}):
        parent.mkdir(parents=True, exist_ok=True)
    for path, data in contents.items():
        (folder / path).write_bytes(data)
    return folder
