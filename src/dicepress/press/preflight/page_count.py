"""Checks the number of pages."""

from collections.abc import Iterator

from dicepress.press.preflight.proof import PAPER_WHITE, Finding, Proof
from dicepress.press.printers import Printer


def page_count(proof: Proof) -> Iterator[Finding]:
    count, printer = len(proof.pages), proof.printer
    if proof.cover:
        if count > 1:
            hint = "put the back, spine and front on one page; if this is the inside, add --interior"
            yield Finding(
                "error", "page-count", f"a wrap-around cover is one page, and this has {count}", hint
            )
    elif finding := out_of_range(count, printer):
        yield finding
    elif extra := -count % printer.multiple:
        rule = "an even number of" if printer.multiple == 2 else f"a multiple of {printer.multiple}"
        message = f"{printer.name} needs {rule} pages, and this has {count}"
        hint = f"add {_pages(extra, 'blank ')} at the end"
        yield Finding("error", "page-count", message, hint + ("; for a cover, add --cover" * (count == 1)))


def out_of_range(count: int, printer: Printer) -> Finding | None:
    """A finding if the printer cannot bind so few pages, or so many."""
    if count < printer.min_pages:
        message = f"{printer.name} needs at least {printer.min_pages} pages, and this has {count}"
        hint = (
            f"add {_pages(printer.min_pages - count)} or choose a smaller paper; "
            "a book this short suits the booklet or mixam edition"
        )
        return Finding("error", "page-count", message, "for a cover, add --cover" if count == 1 else hint)
    if 0 < printer.max_pages < count:
        message = f"{printer.name} binds at most {printer.max_pages} pages, and this has {count}"
        return Finding("error", "page-count", message, "choose a larger paper, or split it into volumes")
    return None


def last_page(proof: Proof) -> Iterator[Finding]:
    page = proof.pages[-1]
    if proof.printer.last_blank and not proof.cover and page.shades().min() < PAPER_WHITE:
        message = f"{proof.printer.name} needs the last page blank"
        extra = proof.printer.padded(page.number) - page.number
        yield Finding("error", "last-page", message, f"add {_pages(extra, 'blank ')} at the end", page.number)


def _pages(count: int, kind: str = "") -> str:
    return f"{count} {kind}page{'s' * (count != 1)}"
