"""The numbers in fifth-edition stat blocks, and the records that `:record[...]` names."""

from collections.abc import Iterator
from dataclasses import replace

from dicepress.check.secrets import texts_outside_chapters
from dicepress.compose.statblocks.creature import creature_from
from dicepress.compose.statblocks.one_line import fifth_edition_figures
from dicepress.compose.statblocks.stats import fence_stats, stats_of
from dicepress.model.diagnostic import Diagnostic, ProblemError, Span, did_you_mean, error, warning
from dicepress.model.document import Node
from dicepress.model.node_types import Directive, Mark, StatFence
from dicepress.model.project import Project
from dicepress.model.record import RecordSet
from dicepress.model.stat_labels import stat_labels_for
from dicepress.read.markdown import read_inline
from dicepress.read.records.lookup import RecordNames, is_secret_record
from dicepress.read.values import key_name
from dicepress.slots.resolve import resolve

_FIFTH = ("5e", "5e.html")


def check(project: Project) -> Iterator[Diagnostic]:
    labels = stat_labels_for("en")
    for records in _printed_as_fifth(project):
        for row in records.rows:
            read = [field for field in records.fields[1:] if field.name in row.values]
            yield from creature_from(stats_of(row, read), labels).problems
    for path, document in project.documents.items():
        for fence in document.find(StatFence):
            creature = creature_from(fence_stats(fence, path, read_inline), labels, is_fifth=fence.is_fifth)
            yield from (replace(problem, severity="warning") for problem in creature.problems)
    if marks := list(_record_marks(project)):
        names = RecordNames(project)
        for mark, span, is_open in marks:
            yield from _check_mark(names, mark, span, is_open)


def _printed_as_fifth(project: Project) -> list[RecordSet]:
    """Those that the built-in template prints. The author's own may read the fields in any way."""
    if (project.root / "templates" / "5e.html").is_file():
        return []
    asked = [
        (node.target, path)
        for path, document in project.documents.items()
        for node in document.find(Directive)
        if node.name == "records" and node.attrs.get("template") in _FIFTH
    ]
    for publication in project.publications.values():
        if publication.kind == "cards" and publication.template in _FIFTH:
            asked += [(name, publication.span.file) for name in publication.records or project.records]
    found = {each.id: each for name, path in asked for each in resolve(project, name, path)[:1]}
    return [each for each in found.values() if isinstance(each, RecordSet)]


def _record_marks(project: Project) -> Iterator[tuple[Mark, Span, bool]]:
    """Each with its place, and whether it is in a chapter's open text."""
    for path, document in project.documents.items():
        if any(mark.name == "record" for mark in document.find(Mark)):
            for mark, is_open in _marks_in(document.tree, not document.secret):
                yield mark, Span(path, mark.line), is_open
    for text, span in texts_outside_chapters(project):
        if ":record[" in text:
            marks = _marks_in(Node("p", {}, read_inline(str(text)).nodes), False)
            yield from ((mark, span, False) for mark, _ in marks if "${" not in mark.target)


def _marks_in(node: Node, is_open: bool) -> Iterator[tuple[Mark, bool]]:
    if isinstance(node, Mark) and node.name == "record":
        yield node, is_open
    for child in node.nodes():
        yield from _marks_in(child, is_open and not child.is_secret())


def _check_mark(names: RecordNames, mark: Mark, span: Span, is_open: bool) -> Iterator[Diagnostic]:
    try:
        records, row = names.find(mark.target, span)
    except ProblemError as failure:
        yield from failure.problems
        return
    if is_open and is_secret_record(records, row):
        yield warning(
            "secret-reference",
            f'open text names the record "{mark.target}", which is secret',
            span,
            'put the sentence in ":secret[...]" or a ":::secret" box',
            detail="Players will read the sentence without it.",
        )
    stats = list(stats_of(row, records.fields[1:]))
    worked_out = fifth_edition_figures(stats, "en") or {}
    known = list(dict.fromkeys([*(field.name for field in records.fields), *worked_out]))
    for name in filter(None, map(str.strip, mark.attrs.get("fields", "").split(","))):
        if key_name(name) not in map(key_name, known):
            hint = did_you_mean(name, known) or f"its fields are {', '.join(known)}"
            yield error("unknown-reference", f'"{records.id}" has no field "{name}"', span, hint)
