"""Every edition, and what each asks of the typesetter. The heavy ones are imported when asked for."""

from dicepress.assets.project_files import ProjectFiles
from dicepress.model.diagnostic import Diagnostic, ProblemError, has_errors
from dicepress.model.printing import Output, Setup, Typesetter
from dicepress.model.publication import EditionName, Publication

DESKTOP_EDGE = 18.0
"""How near the paper's edge any desktop printer can print: a quarter of an inch."""

SETUPS = {
    "screen": Setup(),
    "accessible": Setup(tagged=True),
    "home": Setup(margin=DESKTOP_EDGE, save_ink=True, spell_addresses=True, picture_dpi=300),
    "booklet": Setup(margin=DESKTOP_EDGE, links=False, picture_dpi=300),
}
"""The editions that are not for a print-on-demand house, whose setups follow from its figures."""


def produce(
    publication: Publication, edition: EditionName, typesetter: Typesetter, files: ProjectFiles
) -> tuple[list[Output], list[Diagnostic]]:
    """The files of one edition, and its problems. Errors withhold a booklet or a printer's files."""
    try:
        if edition not in SETUPS:
            from dicepress.press.on_demand import for_printer

            return for_printer(publication, edition, typesetter, files)
        typeset = typesetter.pages(SETUPS[edition])
        problems = list(typeset.problems)
        name = f"{publication.name}.pdf" if edition == "screen" else f"{publication.name}-{edition}.pdf"
        if edition != "booklet":
            return [Output(name, typeset.pdf, typeset.pages)], problems
        from dicepress.press.booklet import fold

        return [] if has_errors(problems) else [fold(publication, typeset, name)], problems
    except ProblemError as refusal:
        return [], list(refusal.problems)
