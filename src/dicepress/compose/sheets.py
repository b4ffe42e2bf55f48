"""What a publication's own template makes: a sheet, or a face and a back for each card."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from markupsafe import Markup

from dicepress.compose.composition import Chapter
from dicepress.compose.directives.roll import rolled_for
from dicepress.compose.directives.table import row_label
from dicepress.compose.expand import Expander, Origin
from dicepress.compose.options import target
from dicepress.compose.pictures import keep_rolled
from dicepress.compose.record_views import record_context, record_values, visible_fields
from dicepress.compose.templates import Templates
from dicepress.model.diagnostic import ProblemError, error
from dicepress.model.document import Node
from dicepress.model.nodes import element
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.markdown import parse_blocks
from dicepress.roll.rolled import Rolled


def sheet(expander: Expander, content: list[Chapter]) -> Chapter:
    publication = expander.publication
    path = "templates/" + publication.template.removeprefix("templates/")
    templates = Templates(expander)
    blocks = [
        block
        if isinstance(block, str)
        else block.having({"data-file": block.attrs.get("data-file", chapter.path)})
        for chapter in content
        for block in chapter.tree.children
    ]
    context = {**_tools(templates), "content": templates.token(lambda: blocks) if blocks else ""}
    with expander.within(Origin(path)):
        children = templates.render(publication.template, context, publication.span)
    return Chapter(path, publication.title, Node("root", {}, children))


def cards(expander: Expander) -> Chapter:
    """A `div.card` for each record, which holds its `div.face` and perhaps a `div.back`."""
    publication = expander.publication
    names = publication.records or tuple(expander.project.records)
    templates = Templates(expander)
    tools = _tools(templates)
    sides = {"face": publication.template or "card", "back": publication.back_template or "card-back"}
    deck = []
    with expander.within(Origin(publication.span.file, publication.span.line)):
        for name in names:
            found = target(expander, Node("directive", {"target": name}), RecordSet, "set of records")
            for row in found.rows:
                if expander.hides(found.secret or row.secret):
                    continue
                context = {**tools, **record_context(templates, found, row, visible_fields(expander, found))}
                faces = [
                    element("div", side, *templates.render(template, context, row.span))
                    for side, template in sides.items()
                    if template != "none"
                ]
                deck.append(element("div", "card", *faces, line=row.span.line, data_file=row.span.file))
    if not deck:
        hint = 'name some records, as in "records: [monsters]"'
        raise ProblemError(
            error("nothing-to-print", f'"{publication.name}" has no cards', publication.span, hint)
        )
    return Chapter(publication.span.file, publication.title, Node("root", {}, tuple(deck)))


class _Lookup(Mapping[str, object]):
    """A mapping whose values are made when asked for. A hidden one may be asked for, but is not listed."""

    def __init__(self, hidden: Mapping[str, bool], make: Callable[[str], object]) -> None:
        self._names, self._make = list(hidden), make
        self._listed = [name for name in hidden if not hidden[name]]

    def __getitem__(self, name: str) -> object:
        for known in self._names:
            if name in (known, known.replace("-", "_")):
                return self._make(known)
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._listed)

    def __len__(self) -> int:
        return len(self._listed)


class _Roll:
    """A roll in a template: it prints as its text, and has `value`, `pictures`, `text` and `seed`."""

    def __init__(self, templates: Templates, rolled: Rolled) -> None:
        self._templates, self._rolled = templates, rolled
        self.value, self.text, self.seed = rolled.value, rolled.text, rolled.seed
        self.pictures = {name: keep_rolled(templates.expander, svg) for name, svg in rolled.pictures.items()}

    def __str__(self) -> str:
        return self._rolled.markdown

    def __html__(self) -> Markup:
        expander, markdown = self._templates.expander, self._rolled.markdown

        def make() -> tuple[Node | str, ...]:
            blocks = parse_blocks(markdown)
            alone = blocks[0] if len(blocks) == 1 else ""
            with expander.within(replace(expander.origin, pictures=self._rolled.pictures)):
                return expander.children(
                    alone.children if isinstance(alone, Node) and alone.tag == "p" else blocks
                )

        return self._templates.token(make, self.text)


def _tools(templates: Templates) -> dict[str, object]:
    expander = templates.expander
    project = expander.project
    rolled_pictures: dict[str, str] = {}

    def node(tag: str, name: str, what: object, options: Mapping[str, object]) -> Node:
        given = {
            "option-name" if key == "name" else key.strip("_").replace("_", "-"): (
                ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
            )
            for key, value in options.items()
        }
        return Node(tag, {**given, "name": name, "target": str(what)})

    def tool(tag: str, name: str) -> Callable[..., Markup]:
        return lambda what="", **options: templates.token(
            lambda: expander.children([node(tag, name, what, options)])
        )

    def roll(what: str, **options: object) -> _Roll | str:
        rolled = rolled_for(expander, node("directive", "roll", what, options), str(options.get("name", "")))
        if rolled is None:
            return ""
        result = _Roll(templates, rolled)
        rolled_pictures.update(result.pictures)
        return result

    def picture(name: str, alt: str = "", **options: object) -> Markup:
        attrs = {key.strip("_"): str(value) for key, value in options.items()}
        image = Node("img", {**attrs, "src": rolled_pictures.get(name, name), "alt": alt})
        return templates.token(lambda: expander.children([image]))

    def records(name: str) -> list[dict[str, object]]:
        found = project.records[name]
        shown = [row for row in found.rows if not expander.hides(found.secret or row.secret)]
        return [record_values(templates, found, row) for row in shown]

    def hidden(items: Mapping[str, Table | RecordSet]) -> dict[str, bool]:
        return {name: expander.hides(item.secret) for name, item in items.items()}

    return {
        "table": tool("directive", "table"),
        "list_records": tool("directive", "records"),
        "chart": tool("directive", "odds"),
        "include": tool("directive", "include"),
        "odds": tool("mark", "odds"),
        "die": tool("mark", "die"),
        "field": tool("mark", "field"),
        "checkbox": tool("mark", "checkbox"),
        "roll": roll,
        "picture": picture,
        "seed": expander.roller.seed,
        "records": _Lookup(hidden(project.records), records),
        "tables": _Lookup(hidden(project.tables), lambda name: _table_view(templates, project.tables[name])),
    }


def _table_view(templates: Templates, table: Table) -> dict[str, object]:
    rows = [
        {
            "label": row_label(row),
            "cells": [templates.words(cell, table, row.span) for cell in row.cells],
            "text": templates.words(" — ".join(filter(None, row.cells)), table, row.span),
        }
        for row in table.rows
        if not templates.expander.hides(table.secret or row.secret)
    ]
    if templates.expander.hides(table.secret):
        return {"id": table.id, "title": "", "dice": "", "columns": (), "rows": rows}
    title, *columns = (templates.words(text, table, table.span) for text in (table.title, *table.columns))
    return {"id": table.id, "title": title, "dice": table.dice, "columns": columns, "rows": rows}
