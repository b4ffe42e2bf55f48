"""Lets a style sheet say `initial-letter`."""

from typing import Any

from weasyprint.css.validation.properties import validate_non_shorthand as original_validate

from dicepress.pdf.layout.paragraphs.first_letter import INITIAL_LETTER


def validate_non_shorthand(tokens: Any, name: str, *rest: Any, **named: Any) -> Any:
    return original_validate(tokens, INITIAL_LETTER if name == "initial-letter" else name, *rest, **named)
