"""`::records`: records as a table, or each through a template such as the stat block."""

from collections.abc import Iterable

from dicepress.compose.anchors import ROLLABLE
from dicepress.compose.expand import Expander
from dicepress.compose.options import target, whole_number
from dicepress.compose.record_views import as_text, record_context, visible_fields
from dicepress.compose.templates import Templates
from dicepress.model.diagnostic import ProblemError, did_you_mean, error
from dicepress.model.document import Node
from dicepress.model.nodes import Child, element, is_on
from dicepress.model.record import Field, Record, RecordSet
from dicepress.model.slugs import slug
from dicepress.read.markdown import plain_text
from dicepress.roll.selection import select_records


def records(expander: Expander, node: Node) -> Iterable[Child]:
    found = target(expander, node, RecordSet, "set of records")
    if expander.hides(found.secret):
        return
    span = expander.span(node)
    chosen = select_records(
        expander.project, found, node.attrs.get("where", ""), node.attrs.get("sort", ""), span
    )
    rows = [row for row in chosen if not expander.hides(row.secret)]
    fields = _chosen_fields(expander, node, found)
    if not rows or not fields:
        return
    anchor = expander.anchors.claim(node.attrs.get("id") or f"records-{slug(found.id)}", (ROLLABLE, found.id))
    template = node.attrs.get("template", "table")
    printed = (
        _table(expander, node, found, rows, fields)
        if template == "table"
        else _one_by_one(expander, node, found, rows, fields)
    )
    kind = "records wide" if is_on(node, "wide") else "records"
    yield printed.having(
        {"class": kind, "id": anchor, "data-records": found.id, "data-file": found.span.file}
    )


def _chosen_fields(expander: Expander, node: Node, found: RecordSet) -> list[Field]:
    visible = visible_fields(expander, found)
    if "fields" not in node.attrs:
        return visible
    known = {slug(field.name): field for field in found.fields}
    names = [name.strip() for name in node.attrs["fields"].split(",") if name.strip()]
    for name in names:
        if slug(name) not in known:
            hint = did_you_mean(name, known) or "its fields are " + ", ".join(known)
            message = f'"{found.id}" has no field "{name}"'
            raise ProblemError(error("unknown-reference", message, expander.span(node), hint))
    return [known[slug(name)] for name in names if known[slug(name)] in visible]


def _table(expander: Expander, node: Node, found: RecordSet, rows: list[Record], fields: list[Field]) -> Node:
    fields = [field for field in fields if any(field.name in row.printed for row in rows)]

    def kind(field: Field) -> str:
        return "number" if field.type in ("integer", "number") else ""

    def cell(row: Record, field: Field) -> Node:
        value = row.printed.get(field.name, "")
        words = expander.cell(as_text(expander, value), found, row.span)
        if field.type == "dice" and field.name in row.values and value:
            words = (element("span", "dice", *words, data_dice=str(value)),)
        printed = element("td", kind(field), *words)
        return (
            printed.having({"data-sort": str(value)})
            if kind(field) and field.name not in row.unread
            else printed
        )

    title = node.attrs.get("title", "")
    head = element("tr", "", *(element("th", kind(field), field.label) for field in fields))
    body = [element("tr", "", *(cell(row, field) for field in fields), line=row.span.line) for row in rows]
    return element(
        "table",
        "",
        *([element("caption", "", *expander.markdown(title, node.line))] if title else []),
        element("thead", "", head),
        element("tbody", "", *body),
        line=found.span.line,
    )


def _one_by_one(
    expander: Expander, node: Node, found: RecordSet, rows: list[Record], fields: list[Field]
) -> Node:
    templates = Templates(expander)
    level = whole_number(expander, node, "level")
    blocks = []
    for row in rows:
        name = plain_text(as_text(expander, row.values.get(found.fields[0].name, "")))
        anchor = expander.anchors.claim(slug(name) or "record", (expander.origin.path, slug(name)))
        context = {
            **record_context(templates, found, row, fields),
            "level": level,
            "anchor": f"{anchor}-name",
        }
        content = templates.render(node.attrs["template"], context, expander.span(node))
        entry = element("span", "entry", id=expander.anchors.claim(f"entry-{anchor}"), data_term=name)
        if "index" not in node.attrs or is_on(node, "index"):
            content = _opened_with(entry, content)
        blocks.append(element("div", "record", *content, line=row.span.line, id=anchor, data_name=name))
    return element("div", "", *blocks)


def _opened_with(entry: Node, content: tuple[Child, ...]) -> tuple[Child, ...]:
    """The content with the index entry beside its first words, so that both fall on one page."""
    for at, child in enumerate(content):
        if isinstance(child, str) and child.strip():
            return (*content[:at], entry, *content[at:])
        if isinstance(child, Node) and child.tag != "svg" and child.text().strip():
            return (*content[:at], child.holding(*_opened_with(entry, child.children)), *content[at + 1 :])
    return content
