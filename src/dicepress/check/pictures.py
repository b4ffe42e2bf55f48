"""Pictures that are there but cannot be used, their `mask` and `page`, and the links within an SVG."""

from collections.abc import Iterator
from dataclasses import replace

from dicepress.assets.project_files import ProjectFiles
from dicepress.check.links import check_link, references
from dicepress.model.cover import names_picture
from dicepress.model.diagnostic import Diagnostic, Span, did_you_mean, error, warning
from dicepress.model.document import Node
from dicepress.model.node_types import Link
from dicepress.model.picture_address import MASK, MASKS, PAGE, as_picture, file_of, with_page
from dicepress.model.project import Project
from dicepress.read.links import link_from_picture, resolve_link


def check(project: Project) -> Iterator[Diagnostic]:
    files = ProjectFiles(project.root)
    for node, span in references(project):
        if node.tag == "img":
            yield from _mask_problems(node, span)
            yield from _file_problems(project, files, node, span)
    for publication in project.publications.values():
        cover, folder = publication.cover, publication.style.tailpieces
        typed = [
            *((cover.image, cover.back) if cover else ()),
            *(files.pictures_in(folder) if folder else ()),
        ]
        for path in (each for each in typed if names_picture(each) or (cover and each == cover.image)):
            if fault := files.fault(as_picture(path)):
                yield fault.reported(file_of(as_picture(path)), _line_naming(path, publication.span, files))


def _line_naming(path: str, publication: Span, files: ProjectFiles) -> Span:
    """The line of the settings that has this path, within the publication if it is there."""
    lines = enumerate(files.style_sheet(publication.file).split("\n"), 1)
    found = [number for number, line in lines if path in line] or [publication.line or 1]
    return Span(publication.file, next((at for at in found if at >= (publication.line or 0)), found[0]))


def _mask_problems(node: Node, span: Span) -> Iterator[Diagnostic]:
    if (mask := node.attrs.get(MASK, MASKS[0]).strip().lower()) not in MASKS:
        message = f'"mask" must be {", ".join(MASKS[:-1])} or {MASKS[-1]}, and here it is "{mask}"'
        yield error("bad-art", message, span, did_you_mean(mask, MASKS) or 'write "mask=brush"')


def _file_problems(project: Project, files: ProjectFiles, node: Node, span: Span) -> Iterator[Diagnostic]:
    typed, page = node.attrs.get("src", ""), node.attrs.get(PAGE, "")
    target = resolve_link(project, span.file, typed)
    if target.kind != "file":
        return
    address = with_page(target.path, typed, page)
    if page and address == target.path:
        yield warning(
            "bad-art", 'this "page" is passed over, since the picture is no PDF', span, "take it out"
        )
    if fault := files.fault(address):
        yield fault.reported(target.path, span)
        return
    for link in files.links(address):
        href = link_from_picture(project, target.path, link.address)
        if problem := check_link(project, Link("a", {"href": href}), span, with_hint=True):
            yield replace(problem, message=f'in "{target.path}", {problem.message}')
