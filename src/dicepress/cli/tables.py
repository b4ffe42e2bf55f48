"""`dicepress tables`: every table that can be rolled."""

import json
from pathlib import Path

import click

from dicepress.cli.report import counted, report
from dicepress.model.diagnostic import has_errors
from dicepress.model.project import Project, Rollable
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.markdown import plain_text
from dicepress.read.project import load_project

_WIDEST_ID = 60


@click.command("tables")
@click.argument("path", type=click.Path(path_type=Path), default=".")
@click.option("--json", "as_json", is_flag=True, help="Give every row and its chance, as JSON.")
@click.pass_context
def command(context: click.Context, path: Path, as_json: bool) -> None:
    """List the tables in PATH: a project, a folder or one file."""
    project = load_project(path)
    items = [item for item in project.rollables() if project.lone_file in ("", item.span.file)]
    if as_json:
        tables = [json.dumps(_as_json(item), ensure_ascii=False) for item in items if isinstance(item, Table)]
        click.echo("[\n" + ",\n".join(tables) + "\n]" if tables else "[]")
    else:
        _list(project, items)
    report(project.problems, project.root)
    context.exit(int(has_errors(project.problems)))


def _as_json(table: Table) -> dict[str, object]:
    from dicepress.roll.chances import row_chances

    rows = [
        {
            "ranges": row.ranges,
            **({"keys": [row.ranges, row.second]} if table.second_dice else {}),
            "cells": row.cells,
            "text": " – ".join(filter(None, map(plain_text, row.cells))),
            "chance": None if chance is None else str(chance),
        }
        for row, chance in zip(table.rows, row_chances(table), strict=True)
    ]
    return {
        "id": table.id,
        "title": table.title,
        "file": table.span.file,
        "line": table.span.line,
        "dice": table.dice,
        **({"second_dice": table.second_dice} if table.second_dice else {}),
        "columns": table.columns,
        "rows": rows,
    }


def _list(project: Project, items: list[Rollable]) -> None:
    lines = [(_shortest_name(project, item), *_size(item), str(item.span)) for item in items]
    widths = [min(max((len(line[n]) for line in lines), default=0), _WIDEST_ID) for n in range(3)]
    for name, kind, rows, place in lines:
        name = click.style(name.ljust(widths[0]), bold=True)
        click.echo(f"{name}  {kind:{widths[1]}}  {rows:>{widths[2]}}  {click.style(place, dim=True)}")
    advice = " Roll one with: dicepress roll NAME" if items else ""
    click.echo(f"{counted(sum(isinstance(item, Table) for item in items), 'table')}.{advice}", err=True)


def _size(item: Rollable) -> tuple[str, str]:
    if isinstance(item, Table):
        return ", ".join(filter(None, [item.dice, item.second_dice])), counted(len(item.rows), "row")
    return ("records", counted(len(item.rows), "row")) if isinstance(item, RecordSet) else ("generator", "")


def _shortest_name(project: Project, item: Rollable) -> str:
    """The file's name and the heading, or as much more of the id as tells it from the rest."""
    steps = item.id.split("/")
    tails = ("/".join(steps[start:]) for start in range(len(steps) - 2, 0, -1))
    return next((tail for tail in tails if len(project.find(tail)) == 1), item.id)
