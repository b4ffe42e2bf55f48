"""Cuts a slot's source into words, numbers, quotations and signs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from dicepress.dice.notation import POOL, SPELLINGS
from dicepress.slots.scan import slot_end
from dicepress.slots.tree import SlotError

_LETTER = r"[\w\u0300-\u036f\u0900-\u0dff\u0e00-\u0eff]"
_WORD = re.compile(rf"{_LETTER}+(?:[-/]+{_LETTER}+)*")
_TERM = rf"(?:{POOL.pattern}|[0-9]+(?:\.[0-9]+)?)"
_FIGURE = re.compile(rf"({_TERM})(?=(?:[-/]{_TERM})*(?![-/]*{_LETTER}))", re.IGNORECASE)
_SIGN = re.compile(r"[<>!=]=|[-+*/()<>=,.×÷−–≠≤≥]")
_ADVICE = {
    "'": 'put text in double quotes, as "text"',
    "“": 'put text in straight double quotes, as "text"',
    "|": 'write a choice as ${one of "red", "grey"}, and put modifiers in front, as ${plural foe}',
    "$": "inside a slot, leave out the ${ and the }",
    "&": 'write "and"',
}


@dataclass(frozen=True, slots=True)
class Token:
    kind: str
    """word, figure (a number or dice), quote, id, sign or end."""
    text: str
    start: int
    end: int


def tokens(source: str) -> Iterator[Token]:
    at, after_dot = 0, False
    while at < len(source):
        if source[at].isspace():
            at += 1
            continue
        token = _token(source, at, after_dot)
        yield token
        at, after_dot = token.end, (token.kind, token.text) == ("sign", ".")
    yield Token("end", "", at, at)


def _token(source: str, at: int, after_dot: bool) -> Token:
    if source[at] in '"[':
        end = _closer(source, at + 1, '"' if source[at] == '"' else "]")
        return Token("quote" if source[at] == '"' else "id", source[at + 1 : end], at, end + 1)
    if not after_dot and (match := _FIGURE.match(source, at)):
        return Token("figure", match[0], at, match.end())
    if match := _WORD.match(source, at):
        return Token("word", match[0], at, match.end())
    if match := _SIGN.match(source, at):
        return Token("sign", SPELLINGS.get(match[0], match[0]), at, match.end())
    advice = _ADVICE.get(source[at], "put text in double quotes, or type \\${ to print the slot as it is")
    raise SlotError(f'"{source[at]}" cannot stand in a slot', advice)


def _closer(source: str, at: int, closer: str) -> int:
    while at < len(source) and source[at] != closer:
        if source.startswith("${", at):
            at = slot_end(source, at) or len(source)
        else:
            at += 2 if source[at] == "\\" else 1
    if at >= len(source):
        what = "quotation" if closer == '"' else "id"
        raise SlotError(f"the {what} in this slot is never closed", f"add the missing {closer}")
    return at
