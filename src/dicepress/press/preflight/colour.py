"""Checks colour spaces, the ink of small text, and transparency."""

from collections.abc import Iterator

from dicepress.model.diagnostic import Severity
from dicepress.press.content_stream import Colour, entry
from dicepress.press.preflight.proof import Finding, Proof

_MODELS = {"rgb": "RGB", "lab": "Lab colour", "spot": "a spot colour"}
_KINDS = {"text": "text", "shape": "a drawing", "picture": "a picture"}


def colour_spaces(proof: Proof) -> Iterator[Finding]:
    printer = proof.printer
    severity: Severity = "error" if printer.pdfx else "warning"
    unwanted = {"lab", "spot", "rgb"} if printer.colour == "cmyk" else {"lab", "spot"}
    wish = f"{printer.name} {'needs' if printer.pdfx else 'prefers'} {printer.colour.upper()} or grey"
    hint = f"convert every colour to {printer.colour.upper()} when you export"
    for page in proof.pages:
        for mark in page.marks:
            for model in sorted({colour.model for colour in mark.colours} & unwanted):
                message = f"{_KINDS[mark.kind]} is in {_MODELS[model]}, and {wish}"
                yield Finding(
                    severity, "colour-space", message, hint, page.number, mark.box, mark.kind == "picture"
                )


def text_ink(proof: Proof) -> Iterator[Finding]:
    """Finds small type in several inks, which blurs when the plates are out of register."""
    limit = proof.printer.black_text
    hint = "set it to 100% black, with no cyan, magenta or yellow"
    for page in proof.pages:
        for mark in page.marks:
            if mark.kind != "text" or mark.size > limit + 0.05:
                continue
            for colour in filter(_is_mixed, mark.colours):
                if _is_black(colour):
                    message = f"black text of {limit:g} pt or less is mixed from several inks"
                    yield Finding("error", "text-ink", message, hint, page.number, mark.box)
                elif not proof.cover:
                    message = f"text of {limit:g} pt or less is in coloured ink"
                    yield Finding("warning", "text-ink", message, hint, page.number, mark.box)


def _is_mixed(colour: Colour) -> bool:
    return colour.model == "cmyk" and len(colour.values) == 4 and max(colour.values[:3]) > 0.005


def _is_black(colour: Colour) -> bool:
    *inks, black = colour.values
    lights = [(1 - ink) * (1 - black) for ink in inks]
    return max(lights) < 0.15


def transparency(proof: Proof) -> Iterator[Finding]:
    if not proof.printer.flatten:
        return
    hint = "flatten transparency when you export, as PDF/X-1a or PDF 1.3 does"
    for page in proof.pages:
        marks = [mark for mark in page.marks if mark.transparent]
        for mark in marks:
            message = f"{_KINDS[mark.kind]} is transparent, and {proof.printer.name} needs it flattened"
            yield Finding(
                "error", "transparency", message, hint, page.number, mark.box, mark.kind == "picture"
            )
        if proof.printer.pdfx and not marks and entry(page.source.obj, "/Group", "/S") == "/Transparency":
            yield Finding("error", "transparency", "the page is a transparency group", hint, page.number)
