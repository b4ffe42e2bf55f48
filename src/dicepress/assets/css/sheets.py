"""Finds all the CSS that an author has written for a publication."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote, urlsplit

from dicepress.assets.css.statements import Statement, addresses_in, statements_in
from dicepress.assets.project_files import ProjectFiles
from dicepress.model.diagnostic import Span
from dicepress.model.publication import Publication
from dicepress.read.sources import names_in

TEMPLATED = "templated-value"
"""Stands for whatever a template's `{{ }}` will write."""
_JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", re.DOTALL)
_IN_HTML = re.compile(r"""<style\b[^>]*>(.*?)</style|\sstyle=(?:"([^"]*)"|'([^']*)')""", re.I | re.S)


@dataclass(frozen=True)
class Sheet:
    file: str
    text: str
    """Its lines have the numbers that they have in the file."""
    folder: str
    """Where its addresses start."""

    @cached_property
    def statements(self) -> list[Statement]:
        return statements_in(self.text)

    def span(self, statement: Statement) -> Span:
        line, column = statement.place
        return Span(self.file, line, column)

    def path_of(self, address: str) -> str | None:
        """The path in the project that an address names. None if it names no file, as one on the web."""
        if re.match(r"[a-z][\w+.-]+:|//|#", address, re.I):
            return None
        path = posixpath.join("/", self.folder, unquote(urlsplit(address).path))
        return posixpath.normpath(path).lstrip("/")


def sheets_for(publication: Publication, files: ProjectFiles, *, templates: bool = True) -> list[Sheet]:
    """Those for paper, with what they import. `templates` adds each one's `<style>` and `style=`."""
    paths = [f"{folder}/print.css" for folder in publication.theme_folders]
    sheets = [sheet_at(path, files) for path in (*paths, "templates/style.css", *publication.css_paths)]
    for folder in publication.template_folders if templates else ():
        for name in (name for name in names_in(files.root / folder) if name.endswith(".html")):
            sheets += _in_template(folder + name, files.style_sheet(folder + name))
    return with_imports([sheet for sheet in sheets if sheet.text], files)


def sheet_at(path: str, files: ProjectFiles) -> Sheet:
    return Sheet(path, files.style_sheet(path), posixpath.dirname(path))


def with_imports(sheets: Iterable[Sheet], files: ProjectFiles) -> list[Sheet]:
    found = list(dict.fromkeys(sheets))
    for sheet in found:
        imports = (each for each in sheet.statements if each.name == "@import")
        for path in (sheet.path_of(address) for each in imports for address in addresses_in(each)):
            if path and (imported := sheet_at(path, files)).text and imported not in found:
                found.append(imported)
    return found


def _in_template(path: str, source: str) -> Iterator[Sheet]:
    html = _JINJA.sub(lambda tag: TEMPLATED * (tag[0][1] == "{") + "\n" * tag[0].count("\n"), source)
    for found in _IN_HTML.finditer(html):
        part = found.lastindex or 1
        css = found[part] if part == 1 else f"*{{{found[part]}}}"
        yield Sheet(path, "\n" * html.count("\n", 0, found.start(part)) + css, "templates" * (part == 1))
