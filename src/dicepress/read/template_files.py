"""Where an author's Jinja templates are kept, and what both checking and filling them need to know."""

from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Diagnostic, Span, did_you_mean, error

FOLDER = "templates/"
EXTENSIONS = ("jinja2.ext.loopcontrols", "jinja2.ext.do")
SYNTAX_HINT = "check its {{ }} and {% %}, and that each block is ended"


def template_name(template: Scalar) -> str:
    """Its path within the templates' folder."""
    name = template.text.strip().removeprefix(FOLDER)
    return name if "." in name else f"{name}.md"


def missing_template(name: str, span: Span, known: list[str]) -> Diagnostic:
    hint = did_you_mean(name, known) or f"put it in the project's {FOLDER} folder"
    return error("missing-template", f'there is no template "{name}"', span, hint)
