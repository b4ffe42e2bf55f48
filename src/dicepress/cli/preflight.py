"""`dicepress preflight`: check any PDF against a printer's figures."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

import click

from dicepress.cli.options import pairs
from dicepress.cli.progress import showing_progress
from dicepress.cli.report import FORMATS, report, summary
from dicepress.model.diagnostic import ProblemError, Span, UsageError, has_errors
from dicepress.model.paper import parse_paper
from dicepress.model.printers.catalogue import PRINTERS
from dicepress.model.printers.choice import not_made, wrong_stock
from dicepress.model.printers.overrides import read_figures, with_figures
from dicepress.model.printers.printer import BINDINGS, CASE_FIGURES, PRODUCT_NAMES, Printer, Product
from dicepress.press.geometry import view_of
from dicepress.press.order_record import stored_order
from dicepress.press.pdf_files import open_pdf
from dicepress.press.preflight import preflight
from dicepress.press.preflight.guessing import likely_paper, likely_product

_SET = Span("--set")


@dataclass(frozen=True)
class _Order:
    """What is known of the thing to be printed."""

    edition: str
    cover: bool
    product: Product | None
    paper: tuple[float, float] | None
    figures: dict[str, str]


@click.command("preflight")
@click.argument("file", metavar="FILE.pdf", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--printer", type=click.Choice(list(PRINTERS), case_sensitive=False), required=True)
@click.option("--format", type=click.Choice(FORMATS), default="text", show_default=True)
@click.option(
    "--cover/--interior",
    default=None,
    help='What the file is. [default: a cover if its name ends in "cover"]',
)
@click.option("--binding", type=click.Choice(BINDINGS, case_sensitive=False), help="How the book is bound.")
@click.option("--kind", type=click.Choice(["cards", "sheet"]), help="What it is, if it is not a book.")
@click.option("--paper", metavar="PAPER", help="The size that the pages should trim to, such as 6x9.")
@click.option("--pages", type=click.IntRange(1, 9999), metavar="N", help="For a cover, the book's pages.")
@click.option("--set", "figures", metavar="FIGURE=VALUE", multiple=True, help="Replace a printer's figure.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def command(
    file: Path,
    printer: str,
    format: str,
    cover: bool | None,
    binding: Product | None,
    kind: Product | None,
    paper: str | None,
    pages: int | None,
    figures: tuple[str, ...],
    strict: bool,
) -> None:
    """Check a PDF's size, bleed, pages, fonts, pictures, colour, ink and margins before you upload it."""
    if cover is None:
        cover = not kind and re.search(r"(?<![a-z])cover$", file.stem.lower()) is not None
    if kind and (binding or cover):
        raise UsageError(f"{PRODUCT_NAMES[kind]} have no binding or cover: leave out --kind, or the other")
    if pages and not cover:
        raise UsageError("--pages gives the length of the book inside a cover: add --cover, or leave it out")
    settings = {key.removeprefix("printer."): value for key, value in pairs("--set", figures).items()}
    order = _Order(printer, cover, kind or binding, _paper(paper), settings)
    house, data, name = _printer(order, order.paper), file.read_bytes(), file.as_posix()
    try:
        order, size = _completed(order, data, name)
        house = _printer(order, size)
        _need_wrap(order, house)
        with showing_progress(f"Checking {file.name}", in_a_log=format == "text"):
            problems = preflight(data, name, house, cover=cover, paper=order.paper, book_pages=pages)
    except ProblemError as refusal:
        problems = list(refusal.problems)
    root = next((folder for folder in file.resolve().parents if (folder / "dicepress.yml").is_file()), None)
    report(problems, root, format, err=False)
    if format == "text":
        verdict = "does not meet" if has_errors(problems) else "meets"
        found = f": {summary(problems)}" if problems else ""
        click.echo(f"{file} {verdict} our figures for {house.name}{found}.")
        click.echo(f"Source of the figures for {PRODUCT_NAMES[house.product]}: {house.source}.")
    if has_errors(problems) or (strict and problems):
        click.get_current_context().exit(1)


def _paper(typed: str | None) -> tuple[float, float] | None:
    size = parse_paper(typed) if typed else None
    if typed and not size:
        raise UsageError(f'"{typed}" is not a paper: write a5, letter, 6x9, or "170mm x 240mm"')
    return size


def _completed(order: _Order, data: bytes, name: str) -> tuple[_Order, tuple[float, float] | None]:
    """With what the file itself tells, and the size of the book's pages if that is known or can be seen."""
    with open_pdf(data, name) as pdf:
        stored, view = stored_order(pdf, order.edition), view_of(pdf.pages[0])
    made = next((each for each in PRINTERS[order.edition] if each == stored.get("product")), None)
    paper = order.paper or parse_paper(stored.get("paper", ""))
    product = made or likely_product(view, order.edition, cover=order.cover)
    if product not in PRINTERS[order.edition] and not order.product:
        raise ProblemError(not_made(order.edition, product, Span(name)))
    figures = {key: stored[key] for key in CASE_FIGURES if key in stored} | order.figures
    if not any(key.endswith("binding") for key in figures):
        order = replace(order, product=order.product or product)
    size = paper or (None if order.cover else likely_paper(view, order.edition))
    return replace(order, paper=paper, figures=figures), size


def _printer(order: _Order, paper: tuple[float, float] | None) -> Printer:
    try:
        figures, _ = read_figures(order.edition, order.figures, lambda _: _SET)
    except ProblemError as refusal:
        raise UsageError("\n".join(f"{one.message}: {one.hints[0]}" for one in refusal.problems)) from None
    product = order.product or figures.get("binding", "paperback")
    if product not in PRINTERS[order.edition]:
        offered = " and ".join(PRODUCT_NAMES[each] for each in PRINTERS[order.edition])
        raise UsageError(f"{not_made(order.edition, product, _SET).message}: it makes {offered}")
    printer = with_figures(PRINTERS[order.edition][product], figures, paper)
    if problem := wrong_stock(printer, _SET):
        raise UsageError(f"{problem.message}: {problem.hints[0]}")
    return printer


def _need_wrap(order: _Order, printer: Printer) -> None:
    if order.cover and printer.wrap is None:
        raise UsageError(
            f"the size of a hardcover's case is in the template from {printer.name}: "
            f"measure it, and give {', '.join(f'--set {figure}=LENGTH' for figure in CASE_FIGURES)}"
        )
