"""Templates for sheets, cards and records that are missing, or are not Jinja."""

from collections.abc import Iterator

from dicepress.check.slots.templates import syntax_problems
from dicepress.model.diagnostic import Diagnostic, Span
from dicepress.model.node_types import Directive
from dicepress.model.project import Project
from dicepress.read.files import inside
from dicepress.read.template_files import FOLDER, missing_template
from dicepress.themes.theme import SHARED

_BUILT_IN = SHARED / "templates"
_OFFERED = ("statblock.html", "card.html", "card-back.html")


def check(project: Project) -> Iterator[Diagnostic]:
    for publication in project.publications.values():
        for name in (publication.template, publication.back_template):
            if name and name != "none" and publication.kind in ("sheet", "cards"):
                # A name with its extension has been looked for with the settings.
                yield from _problems(project, name, publication.span, sought="." in name)
    for path, document in project.documents.items():
        for node in document.find(Directive):
            if node.attrs["name"] == "records" and (name := node.attrs.get("template", "table")) != "table":
                yield from _problems(project, name, Span(path, node.line), sought=False)


def _problems(project: Project, name: str, span: Span, *, sought: bool) -> Iterator[Diagnostic]:
    name = name.removeprefix(FOLDER)
    name = name if "." in name else f"{name}.html"
    path = inside(project.root, FOLDER + name)
    if path and path.is_file():
        yield from syntax_problems(project, name, span)
    elif not sought and name not in {file.name for file in _BUILT_IN.iterdir()}:
        folder = project.root / FOLDER
        own = sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*.html"))
        yield missing_template(name, span, [*own, *_OFFERED])
