"""Every edition, and what each asks of the typesetter. The heavy ones are imported when asked for."""

from pathlib import Path

from dicepress.model.diagnostic import Diagnostic
from dicepress.model.printing import Output, Setup, Typesetter
from dicepress.model.publication import EditionName, Publication

DESKTOP_EDGE = 18.0
"""How near the paper's edge any desktop printer can print: a quarter of an inch."""

AS_TYPESET = {
    "screen": Setup(),
    "accessible": Setup(tagged=True),
    "home": Setup(margin=DESKTOP_EDGE, save_ink=True, spell_addresses=True, picture_dpi=300),
}
"""The editions that are finished when they leave the typesetter."""


def produce(
    publication: Publication, edition: EditionName, typesetter: Typesetter, root: Path
) -> tuple[list[Output], list[Diagnostic]]:
    """The files of one edition, and its problems."""
    typeset = typesetter.pages(AS_TYPESET[edition])
    name = publication.name if edition == "screen" else f"{publication.name}-{edition}"
    return [Output(f"{name}.pdf", typeset.pdf, typeset.pages)], list(typeset.problems)
