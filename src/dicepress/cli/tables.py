"""`dicepress tables`: every table that can be rolled."""

import json
from pathlib import Path

import click

from dicepress.cli.report import counted, report
from dicepress.dice import DiceError
from dicepress.model.diagnostic import Diagnostic, error, has_errors
from dicepress.model.project import Project, Rollable
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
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
    problems = list(project.problems)
    if as_json:
        click.echo(_as_json(items, problems))
    else:
        _list(project, items)
    report(problems, project.root)
    context.exit(int(has_errors(problems)))


def _as_json(items: list[Rollable], problems: list[Diagnostic]) -> str:
    """One table a line. One whose odds cannot be counted is left out, with the reason."""
    from dicepress.exchange.json_data import table_json

    lines = []
    for table in (item for item in items if isinstance(item, Table)):
        try:
            lines.append(json.dumps(table_json(table), ensure_ascii=False))
        except DiceError as failure:
            problems.append(error(failure.code, failure.message, table.span, failure.hint))
    return "[\n" + ",\n".join(lines) + "\n]" if lines else "[]"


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
