"""Sets paragraphs in WeasyPrint's place: shapes their words, breaks each as a whole, and draws the lines."""

from dicepress.pdf.layout.paragraphs.setting import (
    iter_line_boxes,
    max_content_width,
    min_content_width,
    other_lengths,
)
from dicepress.pdf.layout.paragraphs.text_drawing import draw_text

__all__ = ["draw_text", "iter_line_boxes", "max_content_width", "min_content_width", "other_lengths"]
