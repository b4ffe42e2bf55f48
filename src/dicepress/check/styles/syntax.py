"""CSS that cannot be parsed as it was meant."""

import re
from collections.abc import Iterator

from dicepress.assets.css.sheets import TEMPLATED, Sheet
from dicepress.assets.css.statements import Statement, all_tokens
from dicepress.model.diagnostic import Diagnostic, Span, warning

_MARKS = re.compile(
    r"""/\*.*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|url\([^)"'\n]*\)|\\.|//|[{}()]""", re.S
)
_OPENER_OF = {"}": "{", ")": "("}


def syntax_problems(sheet: Sheet) -> Iterator[Diagnostic]:
    """Whatever is left open upsets all that follows, so it is reported alone."""
    if unbalanced := _unbalanced(sheet.text):
        offset, message, hint = unbalanced
        yield warning("bad-style", message, Span(sheet.file, sheet.text.count("\n", 0, offset) + 1), hint)
        return
    for statement in sheet.statements:
        if (mistake := _mistake(statement)) and TEMPLATED not in sheet.text:
            yield warning("bad-style", mistake[0], sheet.span(statement), mistake[1])


def _unbalanced(text: str) -> tuple[int, str, str] | None:
    """The offset, the message and the hint."""
    waiting: list[re.Match[str]] = []
    for found in _MARKS.finditer(text):
        mark = found[0]
        if mark.startswith("/*") and not mark[2:].endswith("*/"):
            return found.start(), "this comment is never closed", 'end it with "*/"'
        if mark[0] in "\"'" and not mark[1:].endswith(mark[0]):
            return found.start(), "these quotes are never closed", f"add the other {mark[0]} on this line"
        if mark == "//":
            return found.start(), 'CSS has no comments that start with "//"', "write it as /* comment */"
        if mark in ("{", "("):
            waiting.append(found)
        elif mark == "}" and waiting and waiting[-1][0] == "(":
            break
        elif mark in _OPENER_OF and not (waiting and waiting.pop()[0] == _OPENER_OF[mark]):
            return (
                found.start(),
                f'this "{mark}" closes nothing',
                f'take it out, or add its "{_OPENER_OF[mark]}"',
            )
    if not waiting:
        return None
    opener, closer = waiting[-1][0], "}" if waiting[-1][0] == "{" else ")"
    return waiting[-1].start(), f'this "{opener}" is never closed', f'add a "{closer}" where it should end'


def _mistake(statement: Statement) -> tuple[str, str] | None:
    """The message and the hint."""
    if statement.node.type == "error":
        form = "name: value;" if statement.within else "selector { name: value; }"
        return "this cannot be read as CSS", f'write it as "{form}"'
    tokens = statement.tokens
    if statement.is_declaration and ":" in tokens and not statement.name.startswith("--"):
        return f'"{statement.name}" runs on into the next declaration', 'end each one with ";"'
    if any(token.type == "error" for token in all_tokens(tokens)):
        return "this cannot be read as CSS", 'put quotes round an address that has spaces: url("my map.png")'
    if statement.node.type == "qualified-rule" and ";" in tokens:
        return 'a ";" before this rule stops it from being read', 'take out the ";" between the rules'
    return None
