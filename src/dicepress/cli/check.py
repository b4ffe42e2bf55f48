"""`dicepress check`: every problem in a project, at once."""

from pathlib import Path

import click

from dicepress.check import check_project
from dicepress.cli.options import set_option
from dicepress.cli.progress import showing_progress
from dicepress.cli.report import FORMATS, counted, mention_larger_project, report, summary
from dicepress.model.diagnostic import Diagnostic, Span, has_errors, warning
from dicepress.model.project import Project
from dicepress.read.project import load_project


@click.command("check")
@click.argument("path", type=click.Path(path_type=Path), default=".")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--format", type=click.Choice(FORMATS), default="text", help="For people, programs or GitHub.")
@set_option
@click.pass_context
def command(context: click.Context, path: Path, strict: bool, format: str, settings: dict[str, str]) -> None:
    """Report every problem in PATH: a project, a folder or one file."""
    with showing_progress("Reading and checking", in_a_log=format == "text"):
        project = load_project(path, overrides=settings)
        problems = [*check_project(project), *_site_problems(project)]
    problems = problems or _nothing_read(project)
    report(problems, project.root, format, err=False)
    if format != "json":
        click.echo(f"Checked {_contents(project)}: {summary(problems) or 'no problems'}.", err=True)
        if problems:
            mention_larger_project(project.root, "check")
    context.exit(int(has_errors(problems) or (strict and bool(problems))))


def _nothing_read(project: Project) -> list[Diagnostic]:
    """A sheet may be a template and nothing else."""
    variants = [project, *project.variants.values()]
    has_template = any(each.template for each in project.publications.values())
    if project.lone_file or has_template or any(each.documents or each.rollables() for each in variants):
        return []
    hint = 'put the Markdown in content/, or say where it is, as in "content: [rules.md]"'
    return [warning("no-content", "there is no Markdown here, and no tables", Span("."), hint)]


def _site_problems(project: Project) -> list[Diagnostic]:
    """The problems in mkdocs.yml.

    In a plain folder it belongs to another site, so only a build reports them.
    """
    has_site = any(each.kind == "site" for each in project.publications.values())
    if not (project.configured and has_site) or project.is_mkdocs_site:
        return []
    from dicepress.read.site_settings import read_site_settings
    from dicepress.site.material import material_folder

    return read_site_settings(project.root, material_folder()).problems


def _contents(project: Project) -> str:
    variants = [project, *project.variants.values()]
    counts = {
        "Markdown file": len(
            {path for each in variants for path, it in each.documents.items() if it.is_file}
        ),
        "table": len({id_ for each in variants for id_ in each.tables}),
        "record list": len({id_ for each in variants for id_ in each.records}),
        "generator": len({id_ for each in variants for id_ in each.generators}),
    }
    return ", ".join(counted(count, noun) for noun, count in counts.items() if count) or "0 tables"
