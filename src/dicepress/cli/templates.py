"""`dicepress templates`: lists the built-in themes and templates, prints one, or copies one to edit."""

import json
from pathlib import Path

import click

from dicepress.disk import suffix
from dicepress.exchange.writing import write_files
from dicepress.model.diagnostic import UsageError, did_you_mean
from dicepress.model.project import Project
from dicepress.model.publication import Publication
from dicepress.read.files import inside
from dicepress.read.own_themes import with_own_themes
from dicepress.read.settings import read_settings
from dicepress.read.sources import settings_file
from dicepress.themes import theme_for, usual_theme
from dicepress.themes.catalogue import Entry, entries

_TEXT_FILES = (".toml", ".css", ".html")


@click.command("templates")
@click.argument("name", required=False)
@click.option("--copy", is_flag=True, help="Copy it into the project's templates/, to edit.")
@click.option(
    "-p",
    "--project",
    "path",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    help="The project's folder.",
)
@click.option("--json", "as_json", is_flag=True, help="Give the same as JSON.")
def command(name: str | None, copy: bool, path: Path, as_json: bool) -> None:
    """List the built-in themes and templates, or print or copy the one called NAME."""
    if copy and not name:
        raise UsageError(
            "--copy needs the name of a theme or a template\nhint: dicepress templates lists them"
        )
    project = _settings_alone(path)
    known = entries(_template_files(project))
    if not name:
        _list(known, project.root, as_json)
    elif copy:
        _copy(_named(name, known), project, as_json)
    else:
        _print(_named(name, known), project.root, as_json)


def _settings_alone(root: Path) -> Project:
    """The project without its text, which in a folder that is no project might be very long."""
    drafts = read_settings(root, settings_file(root), {}, []).drafts
    return with_own_themes(Project(root, publications={name: it.publication for name, it in drafts.items()}))


def _template_files(project: Project) -> list[Path]:
    """Those of the book's theme, each before any that it takes the place of."""
    book = project.main_publication(next(iter(project.publications.values())))
    built_in = [file for folder in theme_for(book).template_folders for file in sorted(folder.glob("*.html"))]
    paths = [folder + file.name for folder in book.template_folders[1:] for file in built_in]
    own = [project.root / path for path in paths if (real := inside(project.root, path)) and real.is_file()]
    return [*own, *built_in]


def _named(typed: str, known: list[Entry]) -> Entry:
    names = {entry.name: entry for entry in known}
    name = typed.casefold().rstrip("/").rpartition("/")[2].removesuffix(".html").replace("_", "-")
    if name not in names:
        hint = did_you_mean(name, names) or "the names are " + ", ".join(names)
        raise UsageError(f'there is no built-in theme or template "{typed}"\nhint: {hint}')
    return names[name]


def _facts(entry: Entry, root: Path) -> dict[str, object]:
    return {
        "name": entry.name,
        "kind": entry.kind,
        "description": entry.description,
        "path": entry.path,
        "in_project": (root / entry.path).exists(),
    }


def _echo_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2, ensure_ascii=False))


def _list(known: list[Entry], root: Path, as_json: bool) -> None:
    if as_json:
        _echo_json([_facts(entry, root) for entry in known])
        return
    width = max(len(entry.name) for entry in known)
    for kind in ("theme", "template"):
        click.echo(f"{kind.capitalize()}s:")
        for entry in (entry for entry in known if entry.kind == kind):
            own = click.style(f" (yours is {entry.path})", dim=True) if (root / entry.path).exists() else ""
            click.echo(f"  {click.style(entry.name.ljust(width), bold=True)}  {entry.description}{own}")
    click.echo("Print one with: dicepress templates NAME. Add --copy to get a copy to edit.", err=True)


def _print(entry: Entry, root: Path, as_json: bool) -> None:
    files = {
        path: data.decode(errors="replace") if suffix(path) in _TEXT_FILES else None
        for path, data in entry.files().items()
    }
    if as_json:
        _echo_json({**_facts(entry, root), "files": files})
        return
    for path, text in files.items():
        if entry.kind == "theme":
            click.echo(click.style(f"==> {path} <==", bold=True))
        click.echo("(a picture)\n" if text is None else text, nl=entry.kind == "theme")


def _copy(entry: Entry, project: Project, as_json: bool) -> None:
    files = entry.files()
    write_files(project.root, files, replace=False, hint="edit what is there, or move it away and copy again")
    if as_json:
        _echo_json({**_facts(entry, project.root), "copied": list(files)})
        return
    click.echo(f"Copied the {entry.kind} {entry.name}:")
    for path in files:
        click.echo(f"  {path}")
    click.echo(f"Next: {_next_step(entry, list(project.publications.values()))}", err=True)


def _next_step(entry: Entry, publications: list[Publication]) -> str:
    if entry.kind == "template":
        return "edit it and build. It takes the built-in one's place, until you delete it."
    if any(
        (each.theme or usual_theme(each.kind)) == entry.name for each in publications if each.kind != "site"
    ):
        return "edit its files and build. They take the built-in theme's place, until you delete them."
    return f'edit its files, and put "theme: {entry.name}" in dicepress.yml. The folder may have any name.'
