"""`::first-line`, such as the small capitals that follow a drop capital."""

from typing import Any

from weasyprint.css.properties import INHERITED
from weasyprint.formatting_structure import boxes


def as_first_line(line: Any, declared: dict[str, Any]) -> Any:
    """A copy of an unlaid line box with all its text in the `declared` style, and of the same length."""
    copy = line.deepcopy()
    copy.breakings = {}
    _restyle(copy, {name: value for name, value in declared.items() if name in INHERITED}, line.style)
    return copy


def _restyle(parent: Any, declared: dict[str, Any], paragraph: Any) -> None:
    for box in parent.children:
        if isinstance(box, boxes.InlineBox):
            _restyle(box, declared, paragraph)
        elif isinstance(box, boxes.TextBox):
            box.style, typed = box.style.copy(), box.text
            for name, value in declared.items():
                if box.style[name] == paragraph[name]:  # Otherwise its own element has set it.
                    box.style[name] = value
            box.process_text_transform()
            box.text = box.text if len(box.text) == len(typed) else typed
