"""`dicepress serve`: a live preview of the pages and the site."""

import signal
import webbrowser
from pathlib import Path

import click

from dicepress.cli.options import as_names, jobs_option, out_option, seed_option, set_option
from dicepress.cli.progress import showing_progress
from dicepress.cli.report import report, summary
from dicepress.model.diagnostic import Diagnostic
from dicepress.pipeline.request import Request


@click.command("serve")
@click.argument("path", type=click.Path(path_type=Path), default=".")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="Listen here; 0 for any port.  [default: the first free from 8000]",
)
@click.option("--open", "opens", is_flag=True, help="Open the preview in your browser.")
@click.option("--only", multiple=True, metavar="NAME", callback=as_names, help="Show only this publication.")
@out_option
@set_option
@seed_option
@jobs_option
def command(
    path: Path,
    port: int | None,
    opens: bool,
    only: tuple[str, ...],
    out: Path | None,
    settings: dict[str, str],
    seed: str | None,
    jobs: int | None,
) -> None:
    """Show the pages and the site of PATH in a browser, and rebuild them on each save."""
    from dicepress.preview.session import preview

    _stop_as_for_ctrl_c()
    known: tuple[Diagnostic, ...] = ()
    request = Request(path, out, only, (), settings, seed)
    with (
        showing_progress("") as display,
        preview(request, port, jobs, lambda name, *count: display.show(f"Building {name}", *count)) as (
            address,
            builds,
        ),
    ):
        click.echo(f"Preview at {address} (Ctrl-C stops it)")
        if opens:
            webbrowser.open(address)
        for news in builds:
            display.show("")
            report([problem for problem in news.problems if problem not in known], request.root)
            known = news.problems if news.is_last else (*known, *news.problems)
            problems = summary(news.problems)
            click.echo(news.status + (f", with {problems}." if problems else "."), err=True)


def _stop_as_for_ctrl_c() -> None:
    """A terminal that is closed, or a `kill`, would otherwise leave a build's process and its files."""
    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
