"""Moves gradients and hatching with a page's content.

PDF fixes them to the page, so they would stay behind.
"""

import pikepdf
from pikepdf import Dictionary, Matrix


def move_patterns(pdf: pikepdf.Pdf, page: pikepdf.Object, content: bytes, shift: Matrix) -> None:
    """Gives the page moved copies of the patterns that its content names. Other pages may share the old."""
    patterns = page.Resources.get("/Pattern", Dictionary())
    moved = {}
    for name in sorted(patterns.keys()):
        if name.encode() in content:
            pattern = patterns[name]
            about = {key: value for key, value in pattern.items() if key not in ("/Filter", "/Length")}
            copy = Dictionary(about)
            copy.Matrix = (Matrix(pattern.get("/Matrix", Matrix().as_array())) @ shift).as_array()
            is_tile = isinstance(pattern, pikepdf.Stream)
            moved[name] = pdf.make_stream(pattern.read_bytes(), copy) if is_tile else copy
    if moved:
        page.Resources = Dictionary({**dict(page.Resources.items()), "/Pattern": Dictionary(moved)})
