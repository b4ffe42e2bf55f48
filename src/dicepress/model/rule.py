"""Rules that records must satisfy, and the expressions that they are written in."""

from dataclasses import dataclass

from dicepress.model.diagnostic import Severity, Span


@dataclass(frozen=True, slots=True)
class Term:
    """One step of an expression.

    `kind` is `number`, `dice`, `text`, `truth` or `name`, with the word in `text`; `field` (`a.text`),
    `lookup` (`text[a]`), `call` (`text(a, b)`) or `list`; or an operator, such as `<=` or `not in`.
    """

    kind: str
    text: str = ""
    parts: tuple["Term", ...] = ()


Wording = tuple[str | Term, ...]
"""An author's sentence, with a term for each `${...}`."""


@dataclass(frozen=True, slots=True)
class Rule:
    """A record breaks the rule when `when` holds and `require` does not."""

    span: Span
    require: Term
    message: Wording
    hint: Wording = ()
    when: Term | None = None
    against: str = ""
    severity: Severity = "error"
