"""Draws a page number in the room that was left for it."""

import re

from dicepress.pdf.job import OWN_NUMBER, Slot


def draw_page_number(slot: Slot, number: int | None) -> bytes:
    """Operators for the slot's own coordinates. A number longer than its room is narrowed to fit."""
    if number is None:
        return b""
    zeros = OWN_NUMBER if OWN_NUMBER in slot.text else "0+"
    text = re.sub(zeros, str(number), slot.text, count=0 if zeros == OWN_NUMBER else 1)
    glyphs = [slot.glyphs[character] for character in text]
    width = sum(glyph.width for glyph in glyphs) * slot.size
    scale = min(1.0, slot.width / width) if len(glyphs) > len(slot.text) else 1.0
    spare = slot.width - width * scale
    # In a reference such as "(p. 7)", the space inside takes some of the room that a short number leaves.
    inside = min(spare * 0.45, slot.size * 0.2) if "\u00a0" in slot.text else 0
    x = slot.x + (spare - inside) * slot.align
    red, green, blue = slot.colour
    steps = [f"q {red:.4g} {green:.4g} {blue:.4g} rg BT {scale:.4g} 0 0 -1 {x:.2f} {slot.y:.2f} Tm"]
    font = ""
    for glyph in glyphs:
        if inside and glyph is slot.glyphs["\u00a0"]:
            steps.append(f"[{-inside / slot.size * 1000:.0f}] TJ")
        if glyph.font != font:
            font = glyph.font
            steps.append(f"/{font} {slot.size:.3f} Tf")
        steps.append(f"<{glyph.number:04x}> Tj")
    return " ".join([*steps, "ET Q"]).replace("> Tj <", "").encode()
