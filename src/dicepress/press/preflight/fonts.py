"""Finds fonts that the PDF uses and does not embed."""

from collections.abc import Iterator

import pikepdf

from dicepress.press.content_stream import entry
from dicepress.press.preflight.proof import Finding, Proof


def embedding(proof: Proof) -> Iterator[Finding]:
    for page in proof.pages:
        seen = set()
        for mark in page.marks:
            if mark.font is None or not isinstance(mark.font, pikepdf.Dictionary):
                continue
            key = mark.font.objgen if mark.font.is_indirect else mark.font.unparse()
            if key not in seen and not _is_embedded(mark.font):
                message = f'the font "{_name(mark.font)}" is not embedded'
                hint = "export again with every font embedded, the standard ones too"
                yield Finding("error", "font-not-embedded", message, hint, page.number, mark.box)
            seen.add(key)


def _is_embedded(font: pikepdf.Object) -> bool:
    if font.get("/Subtype") == "/Type3":
        return True
    descendants = font.get("/DescendantFonts")
    if isinstance(descendants, pikepdf.Array) and len(descendants):
        font = descendants[0]
    files = (entry(font, "/FontDescriptor", key) for key in ("/FontFile", "/FontFile2", "/FontFile3"))
    return any(isinstance(file, pikepdf.Stream) for file in files)


def _name(font: pikepdf.Object) -> str:
    name = font.get("/BaseFont")
    if not isinstance(name, pikepdf.Name):
        return "without a name"
    return name.unparse().decode("latin-1")[1:].replace("#20", " ").rpartition("+")[2]
