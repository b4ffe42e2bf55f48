"""The grammar of one slot, from the loosest binding to the tightest.

No word is reserved: `count`, `x` or `title` is a name unless something follows for it to work on.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from dicepress import dice
from dicepress.dice.tree import COMPARISONS
from dicepress.model.diagnostic import did_you_mean
from dicepress.model.limits import NESTING
from dicepress.slots.tokens import Token, tokens
from dicepress.slots.tree import MEASURES, MODIFIERS, SYNONYMS, WORDINGS, Expr, SlotError, name_key

_JOINERS = {"and", "or", "then", "else", "has", "in", "x", "of", "different", "for", "sorted"}
_JOINERS |= {"plus", "minus", "with", "at", "by", "where"}
_ENDINGS = ("more", "apart", "together")
_BOOLEANS = ("true", "false", "yes", "no")


def too_deep() -> SlotError:
    return SlotError(f"this slot is nested more than {NESTING} deep", "split it into fields", "too-large")


def dice_in(source: str) -> Expr | None:
    """The source as dice, if it reads wholly as dice."""
    try:
        return (
            Expr("dice", "".join(source.lower().split()))
            if dice.tree.count_dice(dice.parse(source)) or "0d" in source.lower()
            else None
        )
    except dice.NotDiceError:
        return None
    except dice.DiceError as fault:
        raise SlotError(fault.message, fault.hint, fault.code) from None


class Grammar:
    def __init__(self, source: str, read_text: Callable[[str], Expr], testing: bool) -> None:
        self.source, self.read_text = source, read_text
        self.tokens = list(tokens(source))
        self.at = self.depth = 0
        self.testing = testing
        """Whether this is a condition, in which `=` compares and does not assign."""
        self.clauses = True
        """Whether a clause that follows belongs to this operand, and not to the draw around it."""

    def whole(self) -> Expr:
        is_let = self.peek(1).kind == "word" and self.word(2) == "=" and self.take("let")
        expr = self.expression()
        if (token := self.peek()).kind != "end":
            near = did_you_mean(self.word(-1), MODIFIERS) or did_you_mean(token.text, sorted(_JOINERS))
            near = "" if token.text[:1].isupper() else near  # Our own words are typed in small letters.
            hint = f"if this is one id, write ${{[{self.source}]}}; if it is text, put it in double quotes"
            if self.at == 1 and self.tokens[0].kind == "figure":
                count, rest = self.tokens[0].text, self.source[token.start :]
                near = f"write ${{{count} of {rest}}} for several rolls, or ${{{count}}} {rest} for a number"
            raise SlotError(f'"{token.text}" is out of place in this slot', near or hint)
        return Expr("let", expr.text, expr.parts) if is_let and expr.kind == "remember" else expr

    def peek(self, ahead: int = 0) -> Token:
        return self.tokens[min(self.at + ahead, len(self.tokens) - 1)]

    def word(self, ahead: int = 0) -> str:
        token = self.peek(ahead)
        return token.text.lower() if token.kind in ("word", "sign") else ""

    def take(self, *words: str) -> str:
        if (word := self.word()) not in words:
            return ""
        self.at += 1
        return word

    def expect(self, word: str, hint: str) -> None:
        if not self.take(word):
            raise SlotError(f'"{word}" is missing from this slot', hint)

    def starts_operand(self, ahead: int) -> bool:
        """Whether an operand begins `ahead` tokens from here."""
        token, word = self.peek(ahead), self.word(ahead)
        if word == "-":
            return self.peek(ahead - 1).end < token.start and self.peek(ahead + 1).start == token.end
        if token.kind == "sign":
            return word == "("
        joins = word in _JOINERS and (self.peek(ahead + 1).kind != "sign" or self.word(ahead + 1) in "(-")
        return (
            token.kind != "end"
            and word not in _ENDINGS
            and not (joins and self.peek(ahead + 1).kind != "end")
        )

    def prefix(self, *words: str) -> str:
        """Takes one of these words, if it has something to work on."""
        word = SYNONYMS.get(self.word(), self.word())
        if word not in words or not self.starts_operand(1):
            return ""
        self.at += 1
        return word

    @contextmanager
    def inner(self, testing: bool | None = None, clauses: bool | None = None) -> Iterator[None]:
        before = self.testing, self.clauses, self.depth
        self.testing = self.testing if testing is None else testing
        self.clauses = self.clauses if clauses is None else clauses
        self.depth += 1
        if self.depth > NESTING:
            raise too_deep()
        yield
        self.testing, self.clauses, self.depth = before

    def expression(self) -> Expr:
        if not self.prefix("if"):
            return self.logic("or")
        with self.inner(testing=True):
            parts = [self.logic("or")]
        self.expect("then", 'write it as ${if level > 2 then "dire" else "common"}')
        with self.inner():
            parts.append(self.expression())
            if self.take("else"):
                parts.append(self.expression())
        return Expr("if", "", tuple(parts))

    def logic(self, word: str) -> Expr:
        parts: list[Expr] = []
        while not parts or self.take(word):
            parts.append(self.logic("and") if word == "or" else self.comparison())
        return Expr(word, "", tuple(parts)) if len(parts) > 1 else parts[0]

    def comparison(self) -> Expr:
        if self.prefix("not"):
            with self.inner(testing=True):
                return Expr("not", "", (self.comparison(),))
        left = self.phrase()
        negated = self.word(1) == "in" and self.take("not")
        if not (sign := self.take(*COMPARISONS, "has", "in")):
            return left
        expr = Expr("sign", sign, (left, self.phrase()))
        return Expr("not", "", (expr,)) if negated else expr

    def phrase(self) -> Expr:
        with self.inner():
            if not self.testing and self.peek().kind == "word" and self.word(1) == "=":
                name = name_key(self.word())
                self.at += 2
                return Expr("remember", name, (self.expression(),))
            if self.word() == "if" and self.starts_operand(1):
                return self.expression()
            if self.word() not in MEASURES and (modifier := self.prefix(*MODIFIERS)):
                operand = self.phrase()
                number = (self.sum(),) if modifier == "plural" and self.take("for") else ()
                return Expr("modify", modifier, (operand, *number))
            if (self.word(), self.word(1)) == ("one", "of"):
                self.at += 2
                options = [self.phrase()]
                while self.word(2) != "=" and self.take(","):
                    options.append(self.phrase())
                return Expr("choice" if len(options) > 1 else "one", "", tuple(options))
            expr = self.sum()
            return Expr("sign", "x", (expr, self.phrase())) if self.take("x") else self.counted(expr)

    def counted(self, number: Expr) -> Expr:
        if self.take("more"):
            return Expr("more", "", (number,))
        how = self.take("of", "different")
        return _several(how, number, self.phrase()) if how else number

    def sum(self) -> Expr:
        start = self.at
        expr = self.product()
        while sign := self.take("+", "-"):
            expr = Expr("sign", sign, (expr, self.product()))
        if expr.kind == "sign" and all(
            token.kind in ("figure", "sign") for token in self.tokens[start : self.at]
        ):
            return dice_in(self.source[self.tokens[start].start : self.peek(-1).end]) or expr
        return expr

    def product(self) -> Expr:
        expr = self.unary()
        while sign := self.take("*", "/"):
            expr = Expr("sign", sign, (expr, self.unary()))
        return expr

    def unary(self) -> Expr:
        if sign := self.take("-", "+"):
            with self.inner():
                return Expr("sign", sign, (Expr("words", "0"), self.unary()))
        if measure := self.prefix(*MEASURES):
            with self.inner():
                counts = measure not in ("count", "roll") or self.peek().kind == "figure"
                operand = self.unary()
                return Expr("modify", measure, (self.counted(operand) if counts else operand,))
        worded = SYNONYMS.get(self.word(), self.word()) in MODIFIERS and self.starts_operand(1)
        return self.phrase() if worded or (self.word(), self.word(1)) == ("one", "of") else self.draw()

    def draw(self) -> Expr:
        found = [Expr("clause", "all")] if self.prefix("all") else []
        source = self.members()
        while (self.clauses or found) and (clause := self.clause()):
            if any(earlier.text == clause.text for earlier in found):
                raise SlotError(f'"{clause.text}" is given twice in this slot', 'join conditions with "and"')
            found.append(clause)
        return Expr("draw", "", (source, *found)) if found else source

    def clause(self) -> Expr | None:
        if word := self.take("apart", "together"):
            return Expr("clause", word)
        if not (word := self.take("plus", "minus", "with", "at", "by", "where", "sorted")):
            return None
        if word == "sorted":
            self.expect("by", "write it as ${places sorted by cost}")
        with self.inner(testing=True, clauses=False):
            return Expr("clause", word, (self.logic("or") if word == "where" else self.sum(),))

    def members(self) -> Expr:
        expr = self.atom()
        while self.take("."):
            if self.peek().kind != "word":
                raise SlotError('a field\'s name is missing after "."', "put full stops outside the slot")
            expr = Expr("member", name_key(self.word()), (expr,))
            self.at += 1
        return expr

    def atom(self) -> Expr:
        token = self.peek()
        if token.kind == "end" or (token.kind == "sign" and token.text != "("):
            where = f'before "{token.text}"' if token.text else f'after "{self.peek(-1).text}"'
            turned = self.word(-1) == "=" and token.text in ("<", ">")
            hint = (
                f"write {token.text}= in place of ={token.text}" if turned else "add a name, a number or dice"
            )
            raise SlotError(f"something is missing {where} in this slot", hint)
        self.at += 1
        if token.kind == "figure":
            return dice_in(token.text) or Expr("words", token.text)
        if token.kind == "quote":
            return self.read_text(token.text)
        if token.kind == "id":
            return Expr("id", "", (self.read_text(token.text.strip()),))
        if token.kind == "sign":
            items = self.bracketed(self.expression)
            return items[0] if len(items) == 1 else Expr("list", "", items)
        if self.peek().start == token.end and self.take("("):
            return Expr("call", token.text, self.bracketed(self.argument))
        return Expr("words" if token.text.lower() in _BOOLEANS else "name", token.text)

    def bracketed(self, read: Callable[[], Expr]) -> tuple[Expr, ...]:
        items: list[Expr] = []
        with self.inner(clauses=True):
            while self.word() != ")" and (not items or self.take(",")):
                items.append(read())
        self.expect(")", "close the bracket, and part its items with commas")
        return tuple(items)

    def argument(self) -> Expr:
        name = name_key(self.word())
        if self.peek().kind != "word" or self.word(1) != "=":
            raise SlotError("a parameter in this slot has no name", 'write it as ${npc(job = "priest")}')
        self.at += 2
        return Expr("argument", name, (self.expression(),))


def _several(how: str, number: Expr, what: Expr) -> Expr:
    """`3 different a omen` is read as `a 3 different omen`, so that it is the rows that must differ."""
    if what.kind == "modify" and what.text in WORDINGS:
        return Expr("modify", what.text, (_several(how, number, what.parts[0]), *what.parts[1:]))
    if what.kind == "choice" and how == "different":
        what = Expr("list", "", what.parts)
    return Expr("several", how, (number, what))
