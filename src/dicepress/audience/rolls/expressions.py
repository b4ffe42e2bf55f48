"""Turns slots into code for the browser.

For players, a blank replaces each secret and everything that is worked out from it.
"""

import re
from collections.abc import Iterable

from dicepress import dice
from dicepress.audience.rolls.passages import PassageParser, holes_in
from dicepress.audience.rolls.secret_names import Secrecy
from dicepress.dice.spellings import foreign_dice, with_pairs
from dicepress.model.facts import FACTS
from dicepress.model.generator import Generator
from dicepress.model.programs import SECRET_NAME, Code, Notation, Operation, Passage
from dicepress.model.project import Project, Rollable
from dicepress.read.slots import parse_text
from dicepress.read.variants.variant import GROUP, as_markdown, variable_named
from dicepress.roll.repeated_draws import list_label
from dicepress.slots import Expr, name_key
from dicepress.slots.labels import stream_label
from dicepress.slots.resolve import resolve, spellings

_BLOCK_START = re.compile(r"(?:#{1,6} |[-*+>] |::+)\S")
_EMPTY_BLANK = Operation("blank", ())


class NotPortableError(Exception):
    """A browser cannot roll this: it has a fault, or needs a template, a map or a secret."""


def is_blank(code: Code | None) -> bool:
    return isinstance(code, Operation) and code.kind == "blank"


def checked_notation(text: str) -> Notation:
    """Raises `DiceError`."""
    dice.parse(text)
    return Notation(text)


class ExpressionBuilder:
    def __init__(self, project: Project, secrecy: Secrecy, parser: PassageParser) -> None:
        self.project, self.secrecy, self.parser = project, secrecy, parser
        self.needs: set[str] = set()
        """The ids that the code so far may roll."""
        self.reads_dice = False
        """Whether the code so far may roll dice whose notation is known only during the roll."""
        self.file = ""
        """Where the current expression was typed."""
        self.item_id = ""
        """The table, record list or generator that holds it."""
        self.names: dict[str, bool] = {}
        """The names that are certain to have a value here, and whether each is certain to be a blank."""

    def code(self, expr: Expr) -> Code:
        if self.secrecy.removes(expr.marks_secret()):
            return self.blank([expr])
        if expr.kind == "fault" or self.secrecy.removes((expr.kind, expr.text) == ("modify", "reveal")):
            raise NotPortableError
        match expr.kind:
            case "words":
                return expr.text
            case "text" | "secret":
                return self.text(expr)
            case "slot":
                return self._slot(expr)
            case "member" if self._is_variable(expr):
                return self._variable(expr.text)
            case "dice":
                return self._dice(expr.text)
            case "name":
                return self._name(expr.text)
            case "id" | "call":
                return self._reference(expr)
            case "draw":
                return self._draw(expr)
            case "if" | "and" | "or":
                return self._conditional(expr)
            case "remember" | "let":
                return self._remember(expr)
            case "one" | "several":
                return self._several(expr)
        return self._operator(expr)

    def text(self, expr: Expr, *, blocks: bool | None = None) -> Code:
        """A `text` or a `secret`. One line is inline, unless `blocks` or its own start says otherwise."""
        kind = expr.text or expr.kind
        operands = [part for part in expr.parts if part.kind != "words"]
        indexes = iter(range(len(operands)))
        pieces = [part.text if part.kind == "words" else next(indexes) for part in expr.parts]
        printed = [piece for piece, part in zip(pieces, expr.parts, strict=True) if not part.prints_nothing()]
        if len(printed) == 1 and isinstance(only := printed[0], int):
            values = tuple(map(self.code, operands))
            return self.blank((), values) if is_blank(values[only]) else Operation(kind, only, values)
        return self._passage(kind, pieces, operands, blocks)

    def _passage(self, kind: str, pieces: list[str | int], operands: list[Expr], blocks: bool | None) -> Code:
        outline = "".join(map(str, pieces))
        blocks = bool(_BLOCK_START.match(outline)) if blocks is None else blocks
        passage = self.parser.passage(pieces, self.file, blocks=blocks or "\n" in outline.strip())
        if not operands and kind == "text":
            return passage
        secret = self._secret_holes(passage, outline, len(operands))
        values = (self.blank([part]) if at in secret else self.code(part) for at, part in enumerate(operands))
        return Operation(kind, passage, tuple(values))

    def _secret_holes(self, passage: Passage, outline: str, count: int) -> set[int]:
        """An unprinted slot may be in a secret that only the parser saw, or in a comment about one."""
        lost = set(range(count)) - holes_in(passage) if self.secrecy.for_players else set()
        if lost and ("secret" in outline.lower() or self.parser.has_secret(outline, blocks=passage.blocks)):
            return lost
        return set()

    def blank(self, removed: Iterable[Expr], kept: Iterable[Code] = ()) -> Operation:
        """Stands for the `removed` expressions. `kept` is open code whose rolls must still be made."""
        names = {each.text for expr in removed for each in expr.walk() if each.kind in ("remember", "let")}
        self.names.update(dict.fromkeys(names, True))
        open_names = sorted(name for name in names if not self.secrecy.is_secret_name(name))
        rolls = [code for code in kept if isinstance(code, Operation) and code != _EMPTY_BLANK]
        return Operation("blank", tuple(open_names), tuple(rolls))

    def find(self, name: str) -> Rollable | None:
        found = resolve(self.project, name, self.file)
        if len(found) > 1:
            raise NotPortableError
        return found[0] if found else None

    def need(self, item: Rollable) -> str:
        """Notes that the item may be rolled, and gives the id by which the code may refer to it."""
        if self.secrecy.removes(item.secret):
            return SECRET_NAME
        self.needs.add(item.id)
        return item.id

    def _slot(self, expr: Expr) -> Code:
        code = self.code(expr.parts[0])
        if not (label := stream_label(expr.text)):
            return code
        apart = Operation("only", label, (code,))
        return self.blank((), [apart]) if is_blank(code) else apart

    def _is_variable(self, member: Expr) -> bool:
        is_hidden = GROUP in self.names or self.find(GROUP) is not None
        return variable_named(member) in self.project.variables and not is_hidden

    def _variable(self, key: str) -> Code:
        return self.text(parse_text(as_markdown(self.project.variables[key])), blocks=False)

    def _operator(self, expr: Expr) -> Code:
        """Any kind that always evaluates its operands alike. Only a list or a choice can hold a blank."""
        operands = tuple(map(self.code, expr.parts))
        from_blank = expr.kind not in ("list", "choice") and any(map(is_blank, operands))
        if from_blank or (expr.kind == "member" and self.secrecy.is_secret_name(expr.text)):
            return self.blank((), operands)
        rolls = (expr.kind, expr.text) == ("modify", "roll")
        self.reads_dice |= rolls
        is_higher = rolls and self.project.paired_dice == "higher"
        return Operation(expr.kind, "roll higher" if is_higher else expr.text, operands)

    def _dice(self, notation: str) -> Code:
        return Operation("dice", checked_notation(with_pairs(notation, self.project.paired_dice)))

    def _name(self, name: str) -> Code:
        key = name_key(name)
        if key in self.names:
            return _EMPTY_BLANK if self.names[key] else Operation("name", (name, key))
        item = self.find(name)
        if item is None and key in self.project.variables_in(self.item_id):
            return Operation("name", (name, key), (self._variable(key),))
        if item is None and key == FACTS and self.project.facts:
            return Operation("name", (name, key), (Operation("facts", self._fact_names()),))
        secret = self.secrecy.removes(item.secret) if item else self.secrecy.is_secret_name(key)
        if secret and not self.secrecy.is_open_name(key):
            return _EMPTY_BLANK
        if item is None and (notation := foreign_dice(name)):
            return Operation("name", (name, key), (self._dice(notation),))
        return Operation("name", (name, key, self.need(item)) if item else (name, key))

    def _fact_names(self) -> tuple[str, ...]:
        return tuple(
            fact.name if self.secrecy.knows_fact(key) else "" for key, fact in self.project.facts.items()
        )

    def _reference(self, expr: Expr) -> Code:
        name = expr.referenced_name()
        if name is None:
            return self._computed_id(expr.parts[0].parts)
        if (item := self.find(name)) is None:
            raise NotPortableError
        given = [(part.text, self.code(part.parts[0])) for part in expr.parts if part.kind == "argument"]
        if self.secrecy.removes(item.secret):
            return self.blank((), (value for _, value in given))
        parameters = item.parameters if isinstance(item, Generator) else ()
        secret = {name_key(part.name) for part in parameters if self.secrecy.removes(part.secret)}
        arguments = tuple(
            Operation("argument", SECRET_NAME, (self.blank((), [value]),))
            if key in secret
            else Operation("argument", key, (value,))
            for key, value in given
        )
        return Operation(expr.kind, self.need(item), arguments)

    def _computed_id(self, parts: tuple[Expr, ...]) -> Code:
        """An id with slots in it, as in `[${region}-weather]`."""
        operands = tuple(map(self.code, parts))
        meant = {} if any(map(is_blank, operands)) else spellings(self.project, parts, self.file)
        ids = {tail: self.need(item) for tail, item in meant.items() if not self.secrecy.removes(item.secret)}
        if not ids and self.secrecy.for_players:
            return self.blank((), operands)
        return Operation("pick", ids, operands)

    def _draw(self, expr: Expr) -> Code:
        source, clauses = self.code(expr.parts[0]), expr.clauses()
        per_candidate = [clauses[word] for word in ("where", "sorted") if word in clauses]
        built: dict[str, Code] = {}
        for word, operand in clauses.items():
            if operand.kind == "clause":
                built[word] = operand.text
            elif (word, operand.kind) == ("with", "dice"):
                built[word] = Operation("notation", checked_notation(operand.text))
            elif word == "with" or operand not in per_candidate:
                self.reads_dice |= word == "with"
                built[word] = self.code(operand)
            elif not is_blank(source):
                # A candidate's own field comes before any name, so no name is certain to be a blank.
                outer, self.names = self.names, dict.fromkeys(self.names, False)
                built[word], self.names = self.code(operand), outer
        if is_blank(source):
            return self.blank((), [source, *built.values()])
        draw = Operation("draw", built, (source,))
        return self.blank((), [draw]) if any(map(is_blank, built.values())) else draw

    def _conditional(self, expr: Expr) -> Code:
        """Whatever follows a secret condition is secret too."""
        operands: list[Code] = []
        for at, part in enumerate(expr.parts):
            operands.append(self.code(part))
            if is_blank(operands[-1]) and (at == 0 or expr.kind != "if"):
                operands[-1] = self.blank(expr.parts[at + 1 :], operands[-1:])
                break
        return operands[0] if is_blank(operands[0]) else Operation(expr.kind, "", tuple(operands))

    def _remember(self, expr: Expr) -> Code:
        value = self.code(expr.parts[0])
        remembered = Operation(expr.kind, expr.text, (value,))
        self.names.pop(expr.text, None)
        if not is_blank(value):
            return remembered
        self.names[expr.text] = True
        return remembered if expr.kind == "let" else self.blank((), [remembered])

    def _several(self, expr: Expr) -> Code:
        count = [self.code(expr.parts[0])] if expr.kind == "several" else []
        if any(map(is_blank, count)):
            return self.blank(expr.parts[1:], count)
        what = self.code(expr.parts[-1])
        if isinstance(what, Operation) and is_blank(what) and not what.operands:
            return self.blank((), [*count, what])
        label = list_label(expr.parts[-1])
        if label != "of list" and is_blank(self._name(label.removeprefix("of "))):
            label = SECRET_NAME
        return Operation(expr.kind, (expr.text, label), (*count, what))
