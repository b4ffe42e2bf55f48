"""`::records`: records as a table, or each through a template such as the stat block."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from dicepress.compose.anchors import ROLLABLE, record_keys
from dicepress.compose.directive_targets import check_id, target
from dicepress.compose.expand import Expander, Origin
from dicepress.compose.number_columns import with_number_columns
from dicepress.compose.record_pictures import record_picture
from dicepress.compose.record_views import as_text, name_of, record_context
from dicepress.compose.templates import Templates
from dicepress.model.diagnostic import Diagnostic, ProblemError, Span, did_you_mean, error
from dicepress.model.document import Node
from dicepress.model.node_types import (
    Directive,
    IndexEntry,
)
from dicepress.model.nodes import Child, element
from dicepress.model.project import Project
from dicepress.model.record import Field, Record, RecordSet
from dicepress.model.slugs import slug
from dicepress.model.source_map import Passage
from dicepress.model.text import NO_TEXT
from dicepress.slots import name_key
from dicepress.slots.resolve import resolve


def check(project: Project, node: Directive, span: Span) -> Iterator[Diagnostic]:
    yield from check_id(project, node, span, RecordSet)
    found = resolve(project, node.target, span.file)
    if len(found) == 1 and isinstance(found[0], RecordSet):
        yield from _unknown_fields(node, found[0], span, name_key)


def expand(expander: Expander, node: Directive) -> Iterable[Child]:
    found = target(expander, node, RecordSet, "set of records")
    where, sort = node.attrs.get("where", ""), node.attrs.get("sort", "")
    rows = expander.view.records_where(found, where, sort, expander.span(node))
    fields = _chosen_fields(expander, node, found)
    if not rows or not fields:
        return
    anchor = expander.anchors.claim(node.attrs.get("id") or f"records-{slug(found.id)}", (ROLLABLE, found.id))
    template = node.attrs.get("template", "table")
    printed = (
        with_number_columns(_table(expander, node, found, rows, fields))
        if template == "table"
        else _through_template(expander, node, found, rows, fields)
    )
    kind = "records wide" if node.is_on("wide") else "records"
    yield printed.having(
        {"class": kind, "id": anchor, "data-records": found.id, "data-file": found.span.file}
    )


def _named_fields(node: Directive) -> list[str]:
    return [name.strip() for name in node.attrs.get("fields", "").split(",") if name.strip()]


def _unknown_fields(
    node: Directive, found: RecordSet, span: Span, key: Callable[[str], str]
) -> list[Diagnostic]:
    known = [key(field.name) for field in found.fields]
    return [
        error(
            "unknown-reference",
            f'"{found.id}" has no field "{name}"',
            span,
            did_you_mean(name, known) or f"its fields are {', '.join(known)}",
        )
        for name in _named_fields(node)
        if key(name) not in known
    ]


def _chosen_fields(expander: Expander, node: Directive, found: RecordSet) -> list[Field]:
    if "fields" not in node.attrs:
        return found.printed_fields
    if problems := _unknown_fields(node, found, expander.span(node), slug):
        raise ProblemError(problems[0])
    printed = {slug(field.name): field for field in found.printed_fields}
    return [printed[slug(name)] for name in _named_fields(node) if slug(name) in printed]


def _table(
    expander: Expander, node: Directive, found: RecordSet, rows: list[Record], fields: list[Field]
) -> Node:
    fields = [field for field in fields if any(field.name in row.printed for row in rows)]

    def kind(field: Field) -> str:
        return "number" if field.type in ("integer", "number") else ""

    def cell(row: Record, field: Field) -> Node:
        value = row.printed.get(field.name, NO_TEXT)
        if field.type == "picture" and value:
            origin = Origin(row.span.file, row.span_of(field.name).line)
            art = record_picture(expander, str(value), name_of(expander.labels, found, row), origin)
            return element("td", "picture", *art)
        words = expander.cell(as_text(expander.labels, value), found, row.span)
        if field.type == "dice" and field.name in row.values and value:
            words = (element("span", "dice", *words, data_dice=str(value)),)
        printed = element("td", kind(field), *words)
        return (
            printed.having({"data-sort": str(value)})
            if kind(field) and field.name not in row.unread
            else printed
        )

    head = element("tr", "", *(element("th", kind(field), field.label) for field in fields))
    body = [
        element(
            "tr",
            "",
            *(cell(row, field) for field in fields),
            line=row.span.line,
            id=_row_anchor(expander, found, row),
        )
        for row in rows
    ]
    return element(
        "table",
        "",
        *expander.caption(node),
        element("thead", "", head),
        element("tbody", "", *body),
        line=found.span.line,
    )


def _row_anchor(expander: Expander, found: RecordSet, row: Record) -> str:
    return expander.anchors.claim(
        f"record-{slug(name_of(expander.labels, found, row))}", record_keys(found, row)[1]
    )


def _through_template(
    expander: Expander, node: Directive, found: RecordSet, rows: list[Record], fields: list[Field]
) -> Node:
    templates = Templates(expander)
    level = expander.number(node, "level")
    blocks = []
    for row in rows:
        name = as_text(expander.labels, row.values.get(found.fields[0].name, NO_TEXT)).plain
        anchor = expander.anchors.claim(
            slug(name) or "record", (expander.origin.path, slug(name)), record_keys(found, row)[0]
        )
        context = {
            **record_context(templates, found, row, fields),
            "level": level,
            "wide": node.is_on("wide"),
            "anchor": f"{anchor}-name",
        }
        span = expander.span(node)
        passages = Passage.at("record", row.span), Passage.at("placed", span)
        maps = len(expander.map_origins)
        content = templates.render(node.attrs["template"], context, span, *passages)
        if len(expander.map_origins) == maps:  # A rolled map is paired with its key by their line.
            content = tuple(_at_line(child, row.span.line) for child in content)
        entry = IndexEntry(
            "span", {"class": "entry", "id": expander.anchors.claim(f"entry-{anchor}"), "data-term": name}
        )
        if "index" not in node.attrs or node.is_on("index"):
            content = _with_index_entry(entry, content)
        blocks.append(element("div", "record", *content, line=row.span.line, id=anchor, data_name=name))
    return element("div", "", *blocks)


def _at_line(child: Child, line: int | None) -> Child:
    """A template's blocks have the directive's line, but lie in a node that names the records' file."""
    if isinstance(child, str) or "data-file" in child.attrs:
        return child
    children = tuple(_at_line(each, line) for each in child.children)
    return replace(child, children=children, line=child.line and line)


def _with_index_entry(entry: Node, content: tuple[Child, ...]) -> tuple[Child, ...]:
    """The content with the index entry beside its first words, so that both fall on one page."""
    for at, child in enumerate(content):
        if isinstance(child, str) and child.strip():
            return (*content[:at], entry, *content[at:])
        if isinstance(child, Node) and child.tag != "svg" and child.text().strip():
            return (
                *content[:at],
                child.holding(*_with_index_entry(entry, child.children)),
                *content[at + 1 :],
            )
    return content
