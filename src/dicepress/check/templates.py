"""Templates for pages, sheets, cards and records that are missing, or are not Jinja."""

from collections.abc import Iterator
from dataclasses import replace

from dicepress.check.slots.templates import syntax_problems
from dicepress.model.diagnostic import Diagnostic, Span, did_you_mean
from dicepress.model.node_types import Directive
from dicepress.model.project import Project
from dicepress.model.publication import Publication
from dicepress.read.files import inside
from dicepress.read.sources import Finder
from dicepress.read.template_files import FOLDER, missing_template
from dicepress.themes import theme_for

_OFFERED = ("statblock.html", "5e.html", "line.html", "card.html", "card-back.html")


def check(project: Project) -> Iterator[Diagnostic]:
    publications = [project.theme_source(each) for each in project.publications.values()]
    for publication in project.publications.values():
        for name in (publication.template, publication.back_template):
            if name and name != "none" and publication.kind in ("sheet", "cards"):
                # A name with its extension has been looked for with the settings.
                yield from _problems(project, [publication], name, publication.span, sought="." in name)
        for folder in publication.theme_folders:
            for path in Finder(project.root, (), []).under(f"{folder}/templates", (".html",)):
                yield from syntax_problems(project, path.removeprefix(FOLDER), publication.span)
    for path, document in project.documents.items():
        for node in document.find(Directive):
            if node.attrs["name"] == "records" and (name := node.attrs.get("template", "table")) != "table":
                yield from _problems(project, publications, name, Span(path, node.line), sought=False)


def _built_in_names(publications: list[Publication]) -> set[str]:
    folders = {folder for each in publications for folder in theme_for(each).template_folders}
    return {file.name for folder in folders for file in folder.glob("*.html")}


def _problems(
    project: Project, publications: list[Publication], name: str, span: Span, *, sought: bool
) -> Iterator[Diagnostic]:
    """Those of a template that any of these publications may use."""
    typed = name.removeprefix(FOLDER)
    name = typed if "." in typed else f"{typed}.html"
    folders = dict.fromkeys([FOLDER, *(folder for each in publications for folder in each.template_folders)])
    found = [
        each + name for each in folders if (path := inside(project.root, each + name)) and path.is_file()
    ]
    for own in found:
        yield from syntax_problems(project, own.removeprefix(FOLDER), span)
    if not (found or sought or name in _built_in_names(publications)):
        tops = [project.root / folder for folder in folders]
        known = sorted(file.relative_to(top).as_posix() for top in tops for file in top.rglob("*.html"))
        as_typed = [each if "." in typed else each.removesuffix(".html") for each in (*known, *_OFFERED)]
        hint = did_you_mean(typed, as_typed)
        problem = missing_template(name, span, [])
        yield replace(problem, hints=(hint,)) if hint else problem
