"""The rules that an author sets for records."""

import re
from dataclasses import dataclass

from dicepress.model.data import Data, Items
from dicepress.model.diagnostic import Diagnostic, ProblemError, Severity, Span, error
from dicepress.model.rule import Rule, Term, Wording
from dicepress.read.records.expression import parse_expression
from dicepress.read.typed import read_form
from dicepress.read.values import text_of

_SLOT = re.compile(r"(?<!\\)\$\{([^{}]*)\}")


@dataclass(frozen=True)
class RuleKeys:
    """Something that every record must satisfy."""

    require: Data | None = None
    """A condition that must hold."""
    forbid: Data | None = None
    """A condition that must not hold."""
    when: Data | None = None
    """Test only the records for which this holds."""
    against: str = ""
    """The id of some records. The rule is tested with each of them as `other`."""
    message: Data | None = None
    """Your own words for a failure. `${...}` holds any expression."""
    hint: Data | None = None
    """How to mend it."""
    severity: Severity = "error"
    """error or warning."""


def read_rules(data: Data, problems: list[Diagnostic]) -> tuple[Rule, ...]:
    rules = []
    for item in data.items if isinstance(data, Items) else (data,):
        before = len(problems)
        keys = read_form(RuleKeys, item, "a rule", problems)
        try:
            if len(problems) == before:
                rules.append(_rule(keys, item.span))
        except ProblemError as failure:
            problems += failure.problems
    return tuple(rules)


def _rule(keys: RuleKeys, span: Span) -> Rule:
    test = keys.require or keys.forbid
    if test is None or (keys.require and keys.forbid):
        message = 'a rule needs one of "require" and "forbid"'
        raise ProblemError(error("bad-rule", message, span, 'write, say, "require: level <= 10"'))
    term = parse_expression(_text(test), test.span)
    verb = "must" if keys.require else "must not"
    return Rule(
        span=span,
        require=term if keys.require else Term("not", parts=(term,)),
        message=_wording(keys.message) or (Term("self"), f' {verb} satisfy "{_text(test)}"'),
        hint=_wording(keys.hint),
        when=parse_expression(_text(keys.when), keys.when.span) if keys.when else None,
        against=keys.against,
        severity=keys.severity,
    )


def _text(data: Data) -> str:
    problems: list[Diagnostic] = []
    text = text_of(data, "a rule", problems)
    if text is None:
        raise ProblemError(*problems)
    return text


def _wording(data: Data | None) -> Wording:
    if data is None:
        return ()
    parts = _SLOT.split(_text(data))
    return tuple(
        parse_expression(part, data.span) if n % 2 else part.replace("\\${", "${")
        for n, part in enumerate(parts)
    )
