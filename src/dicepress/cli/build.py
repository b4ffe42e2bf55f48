"""`dicepress build`: check, roll and render."""

import os
import time
from functools import partial
from pathlib import Path

import click

from dicepress.cli.options import as_names, jobs_option, out_option, seed_option, set_option
from dicepress.cli.progress import Display, showing_progress
from dicepress.cli.report import counted, mention_larger_project, report, summary
from dicepress.model.diagnostic import UsageError
from dicepress.model.editions import EDITIONS
from dicepress.pipeline.build import build
from dicepress.pipeline.request import Built, Request
from dicepress.read.sources import settings_file


@click.command("build")
@click.argument("path", type=click.Path(path_type=Path), default=".")
@click.option("--only", multiple=True, metavar="NAME", callback=as_names, help="Build only this publication.")
@click.option(
    "--edition",
    "editions",
    multiple=True,
    type=click.Choice(list(EDITIONS), case_sensitive=False),
    help="Make this edition, in place of those listed.",
)
@out_option
@set_option
@seed_option
@jobs_option
@click.option("--keep-going", is_flag=True, help="Print faulty tables as typed, instead of stopping.")
@click.pass_context
def command(
    context: click.Context,
    path: Path,
    only: tuple[str, ...],
    editions: tuple[str, ...],
    out: Path | None,
    settings: dict[str, str],
    seed: str | None,
    jobs: int | None,
    keep_going: bool,
) -> None:
    """Check, roll and render PATH: a project, a folder of Markdown or one file."""
    started = time.monotonic()
    if not path.exists() and str(path) == path.stem and settings_file(Path()):
        hint = f'to build one publication of this project, type "dicepress build --only {path}"'
        raise UsageError(f'there is no file or folder "{path}"\nhint: {hint}')
    request = Request(path, out, only, tuple(dict.fromkeys(editions)), settings, seed, keep_going)
    context.meta["root"] = request.root
    with showing_progress("Reading and checking") as display:
        built = build(request, jobs, partial(_show_progress, display))
    report(built.problems, built.root)
    _list_outputs(built)
    click.echo(_verdict(built, time.monotonic() - started), err=True)
    if not built.ok:
        mention_larger_project(built.root, "build")
    context.exit(_exit_status(built))


def _exit_status(built: Built) -> int:
    """A file that is in use is a fault of the machine, and not of the sources."""
    errors = {problem.code for problem in built.problems if problem.severity == "error"}
    return 0 if built.ok else 3 if errors == {"file-in-use"} else 1


def _show_progress(display: Display, name: str, done: int, total: int) -> None:
    if total:
        display.show(f"Building {name}", done, total)
    else:
        display.announce(f"Building {name}")


def _list_outputs(built: Built) -> None:
    paths = [
        str(built.folder / made.name) + os.sep * (made.is_site or made.is_folder) for made in built.outputs
    ]
    for path, made in zip(paths, built.outputs, strict=True):
        size = counted(made.pages, "picture" if made.is_folder else "page")
        click.echo(f"{path:<{max(map(len, paths))}}  {size}" if made.pages else path)
        for note in made.notes:
            click.echo(f"  {note}")


def _verdict(built: Built, seconds: float) -> str:
    problems = summary(built.problems)
    if built.stopped:
        return f"Nothing was built: {problems}. Fix them, or build anyway with --keep-going."
    if built.failed:
        return f"Could not finish {', '.join(built.failed)}: {problems}. Any earlier copy is still there."
    return f"Built in {seconds:.1f} s" + (f", with {problems}." if problems else ".")
