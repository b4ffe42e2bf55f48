"""Finds text near enough to the trim to be cut off, or to the spine to be lost in the binding."""

import re
from collections.abc import Iterator
from contextlib import closing

import pypdfium2

from dicepress.press.geometry import Box, describe_length
from dicepress.press.preflight.boxes import EDGES
from dicepress.press.preflight.proof import Finding, Page, Proof

_OVERHANG = 2.0
"""How far a letter's tail may cross the line, in points. For large type, a tenth of its height."""


def safe_margin(proof: Proof) -> Iterator[Finding]:
    printer = proof.printer
    for page in proof.pages:
        spine = None if proof.cover else "left" if page.number % 2 else "right"
        wanted = [
            printer.spine_margin(len(proof.pages)) if edge == spine else printer.margin for edge in EDGES
        ]
        with closing(page.drawn.get_textpage()) as text:
            worst = {intrusion[1]: intrusion for intrusion in sorted(_intrusions(text, page, wanted))}
        for depth, side, box, words in worst.values():
            gap = box.insets(page.trim)[side]
            edge = EDGES[side] if proof.cover or side % 2 else "outer"
            line = "the spine" if EDGES[side] == spine else f"the trim at the {edge} edge"
            where = f"is {describe_length(round(gap, 1))} from {line}" if gap > 0 else f"crosses {line}"
            hint = (
                f"keep text {describe_length(wanted[side])} inside it for {printer.name}: "
                "widen the margin, or move the lettering if it is part of a drawing"
            )
            message = f'the text "{words}" {where}'
            yield Finding("error", "safe-margin", message, hint, page.number, box, topic=line, excess=depth)


def _intrusions(
    text: pypdfium2.PdfTextPage, page: Page, wanted: list[float]
) -> Iterator[tuple[float, int, Box, str]]:
    """For each run of text outside the safe area: by how much, at which edge, its box and its words."""
    for index in range(text.count_rects()):
        raw = text.get_rect(index)
        box = Box(*raw).through(page.view.matrix)
        depth, side = max((wanted[side] - gap, side) for side, gap in enumerate(box.insets(page.trim)))
        intrudes = depth > max(_OVERHANG, min(box.width, box.height) / 10) and box.within(page.trim)
        if intrudes and (words := _words_in(text, raw)):
            yield depth, side, box, words if len(words) <= 40 else words[:37].rstrip() + "..."


def _words_in(text: pypdfium2.PdfTextPage, box: tuple[float, float, float, float]) -> str:
    """Where letters are placed one or two at a time, the whole word that they are in."""
    words = str(text.get_text_bounded(*box)).strip()
    middle = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    at = text.get_index(*middle, 1, 1) if words and " " not in words else None
    if at is not None:
        start, end = max(0, at - 20), min(text.count_chars(), at + 20)
        before, after = (
            text.get_text_range(start, at - start) if at else "",
            text.get_text_range(at, end - at),
        )
        words = re.split(r"\s", before)[-1] + re.split(r"\s", after)[0] or words
    return " ".join("".join(filter(str.isprintable, words)).split())
