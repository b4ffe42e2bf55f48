"""The piece that is a printer's cover: back, spine and front on one sheet."""

from dicepress.book import covers
from dicepress.model.printing import CoverSheet
from dicepress.pdf.plan.pieces import Piece, Planner, with_css


def wraparound_size(planner: Planner, sheet: CoverSheet) -> tuple[float, float]:
    frame = planner.frame
    return 2 * (frame.width + sheet.bleed) + sheet.spine, frame.height + 2 * sheet.bleed


def wraparound(planner: Planner, sheet: CoverSheet) -> Piece:
    title = planner.publication.title
    width, height = wraparound_size(planner, sheet)
    lettering = min(sheet.spine * 0.42, 13, planner.frame.height / (len(title) + 30) * 1.5)
    return with_css(
        planner.piece("cover", title, covers.wraparound(planner.templates, sheet)),
        f"@page bare{{size:{width:.3f}pt {height:.3f}pt}}:root{{--spine:{sheet.spine:.3f}pt;"
        f"--bleed:{sheet.bleed:.3f}pt;--safe:{sheet.margin:.2f}pt;--spine-type:{lettering:.1f}pt}}",
    )
