"""Parses the expressions that rules are written in."""

import re

from dicepress.dice import is_dice
from dicepress.model.diagnostic import ProblemError, Span, error
from dicepress.model.limits import NESTING
from dicepress.model.rule import Term
from dicepress.read.values import shorten

_TOKEN = re.compile(
    r"""\s*(?:"(?P<text>[^"]*)"|'(?P<single>[^']*)'|(?P<number>\d{1,18}(?:\.\d{1,18})?(?!\w))"""
    r"|(?P<sign>not\s+in\b|[<>!=]=|[-+*/<>=()\[\],.]|(?:and|or|not|in)(?![\w-]))"
    r"|(?P<dice>\d*[dD](?:\d+|%|F)(?:k[hl]\d*|!)*(?![\w=]))|(?P<name>\w+(?:-\w+)*))"
)
_COMPARISONS = ("=", "!=", "<", "<=", ">", ">=", "in", "not in")
_BINDING = {"or": 1, "and": 2, **dict.fromkeys(_COMPARISONS, 4), "+": 5, "-": 5, "*": 6, "/": 6}
_NOT, _MINUS = 3, 7
_END = Term("end")


def parse_expression(source: str, span: Span) -> Term:
    """Raises ProblemError."""
    parser = _Parser(source, span)
    term = parser.expression(0, 1)
    if parser.next is not _END:
        raise parser.failure(f'"{parser.next.text}" has no operator before it')
    return term


class _Parser:
    def __init__(self, source: str, span: Span) -> None:
        self.source, self.span, self.place = source.strip(), span, 0
        self.next = self._scan()

    def failure(self, cause: str) -> ProblemError:
        message = f'"{shorten(self.source)}" cannot be read: {cause}'
        hint = 'write it as in: level <= 3 and size = "small"'
        return ProblemError(error("bad-rule", message, self.span, hint))

    def _scan(self) -> Term:
        if self.place == len(self.source):
            return _END
        found = _TOKEN.match(self.source, self.place)
        if not found or not found.lastgroup:
            raise self.failure(f"{self.source[self.place :].lstrip()[0]} does not belong, or is never closed")
        self.place, kind, text = found.end(), found.lastgroup, found[found.lastgroup]
        if kind == "sign":
            text = " ".join(text.replace("==", "=").split())
        elif kind == "dice" and not is_dice(text):
            raise self.failure(f"{text} cannot be rolled")
        return Term("text" if kind == "single" else kind, text)

    def _take(self) -> Term:
        token, self.next = self.next, self._scan()
        return token

    def _accept(self, sign: str) -> bool:
        return self.next == Term("sign", sign) and bool(self._take())

    def _deeper(self, depth: int) -> int:
        if depth >= NESTING:
            message = f"this expression is more than {NESTING} deep, which is the limit"
            raise ProblemError(error("too-deep", message, self.span, "split it into several rules"))
        return depth + 1

    def expression(self, floor: int, depth: int) -> Term:
        """`1 <= level <= 3` compares each with the next."""
        left = self._operand(self._deeper(depth))
        compared = None
        while self.next.kind == "sign" and _BINDING.get(self.next.text, 0) > floor:
            sign, depth = self._take().text, self._deeper(depth)
            right = self.expression(_BINDING[sign], depth)
            if sign in _COMPARISONS and compared:
                left = Term("and", parts=(left, Term(sign, parts=(compared, right))))
            else:
                left = Term(sign, parts=(left, right))
            compared = right if sign in _COMPARISONS else None
        return left

    def _operand(self, depth: int) -> Term:
        if self._accept("not"):
            return Term("not", parts=(self.expression(_NOT, depth),))
        if self._accept("-"):
            return Term("-", parts=(Term("number", "0"), self.expression(_MINUS, depth)))
        term = self._atom(depth)
        while self._accept("."):
            if self.next.kind not in ("name", "dice"):
                raise self.failure('the name of a field must follow "."')
            term, depth = Term("field", self._take().text, (term,)), self._deeper(depth)
        return term

    def _atom(self, depth: int) -> Term:
        if self._accept("("):
            return self._one(")", depth)
        if self._accept("["):
            return Term("list", parts=self._several("]", depth))
        if self.next.kind in ("sign", "end"):
            raise self.failure(
                f'a value is missing before "{self.next.text}"' if self.next.text else "it stops short"
            )
        token = self._take()
        if token.kind != "name":
            return token
        if token.text.casefold() in ("true", "false"):
            return Term("truth", token.text.casefold())
        if self._accept("("):
            return Term("call", token.text.casefold(), self._several(")", depth))
        return Term("lookup", token.text, (self._one("]", depth),)) if self._accept("[") else token

    def _one(self, closer: str, depth: int) -> Term:
        term = self.expression(0, depth)
        if not self._accept(closer):
            raise self.failure(f'a "{closer}" is missing')
        return term

    def _several(self, closer: str, depth: int) -> tuple[Term, ...]:
        terms: list[Term] = []
        while not self._accept(closer):
            if terms and not self._accept(","):
                raise self.failure(f'a "," or a "{closer}" is missing')
            terms.append(self.expression(0, depth))
        return tuple(terms)
