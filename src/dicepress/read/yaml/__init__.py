"""Parses YAML as authors type it. Every value stays text, and a syntax error is repaired or explained."""

from dicepress.model.data import Data
from dicepress.model.diagnostic import Diagnostic, ProblemError, error
from dicepress.read.yaml.compose import Composer, NotYamlError
from dicepress.read.yaml.quoting import quote_values
from dicepress.read.yaml.repairs import repair
from dicepress.read.yaml.spacing import prepare

_MOST_REPAIRS = 20


def parse_yaml(text: str, file: str) -> tuple[Data | None, list[Diagnostic]]:
    """The file's one document; None if it is empty or cannot be read."""
    documents, problems = parse_documents(text, file)
    if len(documents) > 1:
        message = "a second YAML document starts here, and this file may hold only one"
        problems.append(error("yaml-syntax", message, documents[1].span, 'remove the "---" line above it'))
    return (documents[0] if documents else None), problems


def parse_documents(text: str, file: str) -> tuple[list[Data], list[Diagnostic]]:
    """Each document that is not empty. After a syntax error, they hold the best reading of the rest."""
    try:
        typed = prepare(text, file)
        try:
            return Composer(file, typed, typed).read()
        except NotYamlError:
            return _parse_with_repairs(typed, file)
    except ProblemError as refusal:
        return [], list(refusal.problems)


def _parse_with_repairs(typed: list[str], file: str) -> tuple[list[Data], list[Diagnostic]]:
    lines, syntax_errors = quote_values(typed, file)
    for _ in range(_MOST_REPAIRS):
        try:
            documents, problems = Composer(file, lines, typed).read()
        except NotYamlError as failure:
            problem, mended = repair(failure, lines, typed, file)
            syntax_errors.append(problem)
            if mended is None:
                break
            lines = mended
        else:
            return documents, syntax_errors + problems
    return [], syntax_errors
