"""Works out, without rendering it, an amount of ink that a page cannot pass.

Where nothing is transparent or overprints, each pixel has the ink of one thing that the page paints.
"""

import math

import pikepdf

from dicepress.press.content_stream import entry
from dicepress.press.painted_marks import Mark
from dicepress.press.preflight.proof import Page, Proof

_HARMLESS_SETTINGS = {"/Type", "/LW", "/LC", "/LJ", "/ML", "/D", "/RI", "/FL", "/SA", "/ca", "/CA"}
"""The entries of a graphics state that change no colour, but for opacity, which the marks know of."""


def ink_ceiling(page: Page, proof: Proof) -> float:
    """In levels, of which each ink has 255. Infinite if only rendering can tell."""
    if len(page.source.obj.get("/Annots", ())) or not _is_plain(page.source.obj, set()):
        return math.inf
    return max((_most_ink(mark, proof) for mark in page.marks), default=0)


def _is_plain(owner: pikepdf.Object, seen: set[tuple[int, int]]) -> bool:
    """Whether a page or form has only plain colours, which replace what is under them."""
    seen.add(owner.objgen)

    def used(kind: str) -> list[pikepdf.Object]:
        held = entry(owner, "/Resources", kind)
        return list(held.values()) if isinstance(held, pikepdf.Dictionary) else []

    forms = [each for each in used("/XObject") if entry(each, "/Subtype") != "/Image"]
    return (
        entry(owner, "/Group") is None
        and not (used("/ColorSpace") or used("/Pattern") or used("/Shading"))
        and all(
            isinstance(each, pikepdf.Dictionary) and {*each.keys()} <= _HARMLESS_SETTINGS
            for each in used("/ExtGState")
        )
        and all(entry(font, "/Subtype") != "/Type3" for font in used("/Font"))
        and all(
            isinstance(form, pikepdf.Stream) and (form.objgen in seen or _is_plain(form, seen))
            for form in forms
        )
    )


def _most_ink(mark: Mark, proof: Proof) -> float:
    if mark.transparent or any(colour.model not in ("grey", "cmyk") for colour in mark.colours):
        return math.inf
    if mark.kind == "picture":
        is_smoothed = entry(mark.picture, "/Interpolate") is True
        return math.inf if is_smoothed else proof.surveys.of(mark.picture).most_ink
    inks = (colour.values if colour.model == "cmyk" else (1.0,) for colour in mark.colours)
    return max(255 * sum(max(0, each) for each in values) if values else math.inf for values in inks)
