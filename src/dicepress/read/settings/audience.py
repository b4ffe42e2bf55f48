"""Keeps secrets from players when a publication's audience is mistyped or misplaced.

A site whose audience is in doubt is for players. Any other such publication is not built: made for the
referee it might be handed to players, and made for players it would be offered on their site.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Diagnostic, Span, warning
from dicepress.model.publication import Audience
from dicepress.read.secret_keys import marked_lines, suggests_secret
from dicepress.read.settings.draft import Draft
from dicepress.read.values import key_name, resembles

_KEY_AND_WORD = re.compile(r"""([\w-]+)["']?(?=\s*([:=]?)\s*["'\[]?(\w*))""")
_AUDIENCES: tuple[Audience, ...] = ("players", "referee")


def settle_audiences(
    drafts: Sequence[Draft], text: str, file: str, problems: list[Diagnostic]
) -> list[Draft]:
    """The drafts that are safe to build. `text` is the settings file, and `problems` are its own."""
    settled = {draft.publication.name: _with_nearest_audience(draft) for draft in drafts}
    read = {given.span.line for draft in drafts if _nearest(given := draft.given.get("audience")) and given}
    for number, line in enumerate(text.split("\n"), 1):
        errors = [p for p in problems if p.span.line == number and p.severity == "error"]
        is_read = number in read and all(problem.code == "bad-value" for problem in errors)
        line = re.split(r"(?:^|\s)#", line)[0]
        if is_read or not _may_restrict(line, errors):
            continue
        owners = _owners(number, line, drafts)
        if errors:
            _withhold(owners, line, errors[0], settled, problems)
        elif owners := [draft for draft in owners if "audience" not in draft.given]:
            _give_to_players(owners, Span(file, number), settled, problems)
    return list(settled.values())


def _nearest(given: object) -> Audience | None:
    """The audience that a value names, even misspelt."""
    text = given.text if isinstance(given, Scalar) else ""
    return next((audience for audience in _AUDIENCES if resembles(text, audience)), None)


def _with_nearest_audience(draft: Draft) -> Draft:
    """A site is for the referee only if it says exactly that."""
    given = draft.given.get("audience")
    is_referee = isinstance(given, Scalar) and key_name(given.text) == "referee"
    if _nearest(given) == "players" or (draft.publication.kind == "site" and not is_referee):
        return _for_players(draft)
    return draft


def _for_players(draft: Draft) -> Draft:
    return replace(draft, publication=replace(draft.publication, audience="players"))


def _may_restrict(line: str, errors: list[Diagnostic]) -> bool:
    """Whether the line says `audience: players`, or has an error and a key like `audience` or `secret`."""
    keys = _KEY_AND_WORD.findall(line)
    if any(resembles(key, "audience") and resembles(word, "players") for key, _, word in keys):
        return bool(errors) or bool(re.match(r"\s*\w+\s*[:=]?\s*\w+\s*$", line)) or "{" in line
    names = [key for key, sign, _ in keys if sign] or [key for key, _, _ in keys[:1]]
    for_players = any(sign and resembles(word, "players") for _, sign, word in keys)
    return bool(errors) and (
        for_players or any(resembles(n, "audience") or suggests_secret(n) for n in names)
    )


def _owners(number: int, line: str, drafts: Sequence[Draft]) -> list[Draft]:
    """The publication that the line is indented under, or else all of them."""
    above = [d for d in drafts if d.declared and (d.publication.span.line or 1) <= number]
    if above:
        span = above[-1].publication.span
        if span.line == number or len(line) - len(line.lstrip()) >= (span.column or 1):
            return [draft for draft in above if draft.publication.span.line == span.line]
    return list(drafts)


def _withhold(
    owners: list[Draft], line: str, error: Diagnostic, settled: dict[str, Draft], problems: list[Diagnostic]
) -> None:
    for draft in owners:
        name = draft.publication.name
        if name in settled and draft.publication.kind == "site" and not any(marked_lines(line)):
            settled[name] = _for_players(draft)
        else:
            settled.pop(name, None)
    names = [draft.publication.name for draft in owners]
    outcomes = [f'"{name}" is {"for players" if name in settled else "not built"}' for name in names]
    detail = f"{error.detail} Until this is mended, {', and '.join(outcomes)}.".strip()
    problems[problems.index(error)] = replace(error, detail=detail)


def _give_to_players(
    owners: list[Draft], span: Span, settled: dict[str, Draft], problems: list[Diagnostic]
) -> None:
    names = [
        d.publication.name
        for d in owners
        if d.publication.name in settled and d.publication.audience != "players"
    ]
    settled.update({name: _for_players(settled[name]) for name in names})
    if names:
        message = 'this looks like "audience: players", but does not stand where it can be read'
        detail = f"Until this is mended, secrets are left out of: {', '.join(names)}."
        hints = "line it up with the publication's other keys", 'or give the publication its own "audience"'
        problems.append(warning("mistyped-secret", message, span, *hints, detail=detail))
