"""`dicepress preflight`: check any PDF against a printer's figures."""

import re
from pathlib import Path

import click

from dicepress.cli.options import pairs
from dicepress.cli.report import FORMATS, report, summary
from dicepress.model.diagnostic import ProblemError, Span, UsageError, has_errors
from dicepress.model.paper import parse_paper
from dicepress.press.preflight import preflight
from dicepress.press.printers import PRINTERS, Printer, printer_for


@click.command("preflight")
@click.argument("file", metavar="FILE.pdf", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--printer", type=click.Choice(list(PRINTERS), case_sensitive=False), required=True)
@click.option("--format", type=click.Choice(FORMATS), default="text", show_default=True)
@click.option(
    "--cover/--interior",
    default=None,
    help='What the file is. [default: a cover if its name ends in "cover"]',
)
@click.option("--paper", metavar="PAPER", help="The size that the pages should trim to, such as 6x9.")
@click.option("--set", "figures", metavar="FIGURE=VALUE", multiple=True, help="Replace a printer's figure.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.pass_context
def command(
    context: click.Context,
    file: Path,
    printer: str,
    format: str,
    cover: bool | None,
    paper: str | None,
    figures: tuple[str, ...],
    strict: bool,
) -> None:
    """Check a PDF's size, bleed, pages, fonts, pictures, colour, ink and margins before you upload it."""
    house = _printer(printer, figures)
    size = parse_paper(paper) if paper else None
    if paper and not size:
        raise UsageError(f'"{paper}" is not a paper: write a5, letter, 6x9, or "170mm x 240mm"')
    if cover is None:
        cover = re.search(r"(?<![a-z])cover$", file.stem.lower()) is not None
    try:
        problems = preflight(file.read_bytes(), file.as_posix(), house, cover=cover, paper=size)
    except ProblemError as refusal:
        problems = list(refusal.problems)
    root = next((folder for folder in file.resolve().parents if (folder / "dicepress.yml").is_file()), None)
    report(problems, root, format, err=False)
    if format == "text":
        verdict = "does not meet" if has_errors(problems) else "meets"
        found = f": {summary(problems)}" if problems else ""
        click.echo(f"{file} {verdict} our figures for {house.name}{found}.")
        click.echo(f"Source of the figures: {house.source}.")
    if has_errors(problems) or (strict and problems):
        context.exit(1)


def _printer(name: str, figures: tuple[str, ...]) -> Printer:
    settings = {key.removeprefix("printer."): value for key, value in pairs("--set", figures).items()}
    try:
        return printer_for(name, settings, Span("--set"))
    except ProblemError as refusal:
        raise UsageError("\n".join(f"{one.message}: {one.hints[0]}" for one in refusal.problems)) from None
