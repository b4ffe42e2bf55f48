"""Tests the author's own rules on each record."""

from collections.abc import Iterator

from dicepress.check.rule_compiler import Compiler, Library, Scope, Step
from dicepress.check.rule_operations import MissingValueError, RuleError, as_words
from dicepress.model.diagnostic import Diagnostic, error
from dicepress.model.limits import EXPANSIONS
from dicepress.model.project import Project
from dicepress.model.record import RecordSet
from dicepress.model.rule import Rule, Wording


def check(project: Project) -> Iterator[Diagnostic]:
    library = Library(project)
    for records in project.records.values():
        for rule in records.rules:
            try:
                yield from _apply(rule, records, library)
            except RuleError as fault:
                yield error("bad-rule", fault.message, rule.span, fault.hint)


def _apply(rule: Rule, records: RecordSet, library: Library) -> Iterator[Diagnostic]:
    others = library.records(rule.against) if rule.against else None
    if others and (pairs := len(records.rows) * len(others.rows)) > EXPANSIONS:
        excess = f"this rule compares {pairs:,} pairs of records, and the limit is {EXPANSIONS:,}"
        yield error("too-large", excess, rule.span, "split the records into smaller sets")
        return
    compiler = Compiler(library, records, others)
    applies = compiler.step(rule.when) if rule.when else None
    holds = compiler.step(rule.require)
    message, hint = _wording(rule.message, compiler), _wording(rule.hint, compiler)
    for record in records.rows:
        for other in others.rows if others else (None,):
            scope = Scope(record, other)
            try:
                if other is record or (applies and not applies(scope)) or holds(scope):
                    continue
            except MissingValueError:
                continue
            detail = f"The rule is at {rule.span}" + (
                f", and the other record at {other.span}." if other else "."
            )
            fix = _say(hint, scope) or "change the record, or the rule"
            yield Diagnostic(rule.severity, "record-rule", _say(message, scope), record.span, detail, (fix,))


def _wording(wording: Wording, compiler: Compiler) -> list[str | Step]:
    return [part if isinstance(part, str) else compiler.step(part) for part in wording]


def _say(parts: list[str | Step], scope: Scope) -> str:
    words = []
    for part in parts:
        try:
            words.append(part if isinstance(part, str) else as_words(part(scope)))
        except MissingValueError:
            words.append("nothing")
    return "".join(words)
