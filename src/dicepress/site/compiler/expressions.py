"""Slots as JSON. Tagged text stands for itself, and any other expression is `[kind, detail, *operands]`.

The kinds are those of `dicepress.slots.tree`, with these details in place of its `text`:

| Kind | Detail |
| --- | --- |
| `text`, `secret` | Tagged text and the indexes of operands, or the index of the only operand |
| `name` | The name as typed, its key, and the id that it would otherwise mean |
| `dice`, `notation` | The notation and its tree. A `notation` follows `with`, which throws it. |
| `id`, `call` | The id |
| `draw` | Its clauses, by word |
| `pick` | For an id that is worked out from the operands: the id for each spelling |
| `one`, `several` | Its `text`, and the label of its stream |
| `blank` | The names that it remembers |

A `blank` stands for all that players may not see, and whatever is sure to be worked out from it. Its
operands are the open rolls within it, which later rolls of the same dice must still count.
"""

import re
from collections.abc import Iterable
from typing import Any

from dicepress.model.generator import Generator
from dicepress.model.project import Project, Rollable
from dicepress.roll.evaluate import prints_nothing
from dicepress.roll.repeated_draws import list_label
from dicepress.site.compiler.dice import compile_dice
from dicepress.site.compiler.markup import Markup
from dicepress.site.compiler.secrecy import Secrecy, marks_secret
from dicepress.slots import Expr, name_key
from dicepress.slots.resolve import resolve, spellings

Json = Any

SECRET_NAME = "~"
"""In place of a secret id or name."""

_BLOCK = re.compile(r"(?:#{1,6} |[-*+>] |::+)\S")


class NotPortableError(Exception):
    """It has a fault, or needs more than a browser is given."""


def is_blank(compiled: Json) -> bool:
    return isinstance(compiled, list) and compiled[0] == "blank"


class ExpressionCompiler:
    def __init__(self, project: Project, secrecy: Secrecy, markup: Markup) -> None:
        self.project, self.secrecy, self.markup = project, secrecy, markup
        self.needs: set[str] = set()
        """The ids that it may roll."""
        self.reads_dice = False
        """Whether it may roll dice whose notation is known only during the roll."""
        self.file = ""
        self.names: dict[str, bool] = {}
        """The names that are sure to have a value here, and whether each is sure to be secret."""

    def text(self, expr: Expr, *, blocks: bool | None = None) -> Json:
        """A `text` or a `secret`. One line is inline, unless `blocks` or its own start says otherwise."""
        operands = [part for part in expr.parts if part.kind != "words"]
        holes = iter(range(len(operands)))
        pieces = [part.text if part.kind == "words" else next(holes) for part in expr.parts]
        telling = [piece for piece, part in zip(pieces, expr.parts, strict=True) if not prints_nothing(part)]
        if len(telling) == 1 and isinstance(telling[0], int):
            values = [self.compile(part) for part in operands]
            return (
                self.blank((), values)
                if is_blank(values[telling[0]])
                else [expr.text or expr.kind, telling[0], *values]
            )
        outline = "".join(map(str, pieces))
        blocks = bool(_BLOCK.match(outline)) if blocks is None else blocks
        template = self.markup.template(pieces, self.file, blocks=blocks or "\n" in outline.strip())
        if not operands and expr.kind == "text":
            return "".join(map(str, template))
        # A hole is lost with a secret that the parser alone knows of, such as `<td class="secret">`.
        may_be_secret = self.secrecy.hides("secret" in outline.lower())
        values = [
            self.blank([part]) if may_be_secret and at not in template else self.compile(part)
            for at, part in enumerate(operands)
        ]
        return [expr.text or expr.kind, template, *values]

    def blank(self, dropped: Iterable[Expr], effects: Iterable[Json] = ()) -> Json:
        names = {e.text for expr in dropped for e in expr.walk() if e.kind in ("remember", "let")}
        self.names.update(dict.fromkeys(names, True))
        told = sorted(name for name in names if not self.secrecy.is_secret_name(name))
        rolls = [effect for effect in effects if not isinstance(effect, str) and effect != ["blank", []]]
        return ["blank", told, *rolls]

    def compile(self, expr: Expr) -> Json:
        if self.secrecy.hides(marks_secret(expr)):
            return self.blank([expr])
        if expr.kind == "fault" or self.secrecy.hides((expr.kind, expr.text) == ("modify", "reveal")):
            raise NotPortableError
        match expr.kind:
            case "words":
                return expr.text
            case "text" | "secret":
                return self.text(expr)
            case "slot":
                return self.compile(expr.parts[0])
            case "dice":
                return ["dice", compile_dice(expr.text)]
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
        operands = [self.compile(part) for part in expr.parts]
        tainted = expr.kind not in ("list", "choice") and any(map(is_blank, operands))
        if tainted or (expr.kind == "member" and self.secrecy.is_secret_name(expr.text)):
            return self.blank((), operands)
        self.reads_dice |= (expr.kind, expr.text) == ("modify", "roll")
        return [expr.kind, expr.text, *operands]

    def find(self, name: str) -> Rollable | None:
        found = resolve(self.project, name, self.file)
        if len(found) > 1:
            raise NotPortableError
        return found[0] if found else None

    def need(self, item: Rollable) -> str:
        if self.secrecy.hides(item.secret):
            return SECRET_NAME
        self.needs.add(item.id)
        return item.id

    def _name(self, name: str) -> Json:
        key = name_key(name)
        if key in self.names:
            return self.blank(()) if self.names[key] else ["name", [name, key]]
        item = self.find(name)
        hidden = self.secrecy.hides(item.secret) if item else self.secrecy.is_secret_name(key)
        if hidden and not self.secrecy.is_open(key):
            return self.blank(())
        return ["name", [name, key, self.need(item)] if item else [name, key]]

    def _reference(self, expr: Expr) -> Json:
        name = expr.literal() if expr.kind == "id" else expr.text
        if name is None:
            return self._worked_out(expr.parts[0].parts)
        if (item := self.find(name)) is None:
            raise NotPortableError
        given = [(part.text, self.compile(part.parts[0])) for part in expr.parts if part.kind == "argument"]
        if self.secrecy.hides(item.secret):
            return self.blank((), (value for _, value in given))
        parameters = item.parameters if isinstance(item, Generator) else ()
        hidden = {name_key(part.name) for part in parameters if self.secrecy.hides(part.secret)}
        arguments = [
            ["argument", SECRET_NAME, self.blank((), [value])] if key in hidden else ["argument", key, value]
            for key, value in given
        ]
        return [expr.kind, self.need(item), *arguments]

    def _worked_out(self, parts: tuple[Expr, ...]) -> Json:
        operands = [part.text if part.kind == "words" else self.compile(part) for part in parts]
        meant = {} if any(map(is_blank, operands)) else spellings(self.project, parts, self.file)
        picks = {tail: self.need(item) for tail, item in meant.items() if not self.secrecy.hides(item.secret)}
        if not picks and self.secrecy.hides(True):
            return self.blank((), operands)
        return ["pick", picks, *operands]

    def _draw(self, expr: Expr) -> Json:
        core, clauses = self.compile(expr.parts[0]), expr.clauses()
        tests = [clauses[word] for word in ("where", "sorted") if word in clauses]
        compiled: dict[str, Json] = {}
        for word, operand in clauses.items():
            if operand.kind == "clause":
                compiled[word] = operand.text
            elif (word, operand.kind) == ("with", "dice"):
                compiled[word] = ["notation", compile_dice(operand.text)]
            elif word == "with" or operand not in tests:
                self.reads_dice |= word == "with"
                compiled[word] = self.compile(operand)
            elif not is_blank(core):
                # A candidate's own field comes before any name.
                outer, self.names = self.names, dict.fromkeys(self.names, False)
                compiled[word], self.names = self.compile(operand), outer
        if is_blank(core):
            return self.blank((), [core, *compiled.values()])
        draw = ["draw", compiled, core]
        return self.blank((), [draw]) if any(map(is_blank, compiled.values())) else draw

    def _conditional(self, expr: Expr) -> Json:
        """What follows a secret condition is never seen."""
        operands = []
        for at, part in enumerate(expr.parts):
            operands.append(self.compile(part))
            if is_blank(operands[-1]) and (at == 0 or expr.kind != "if"):
                operands[-1] = self.blank(expr.parts[at + 1 :], operands[-1:])
                break
        return operands[0] if is_blank(operands[0]) else [expr.kind, "", *operands]

    def _remember(self, expr: Expr) -> Json:
        value = self.compile(expr.parts[0])
        self.names.pop(expr.text, None)
        if not is_blank(value):
            return [expr.kind, expr.text, value]
        self.names[expr.text] = True
        remembered = [expr.kind, expr.text, value]
        return remembered if expr.kind == "let" else self.blank((), [remembered])

    def _several(self, expr: Expr) -> Json:
        count = [self.compile(expr.parts[0])] if expr.kind == "several" else []
        if any(map(is_blank, count)):
            return self.blank(expr.parts[1:], count)
        what = self.compile(expr.parts[-1])
        if is_blank(what) and not what[2:]:
            return self.blank((), [*count, what])
        label = list_label(expr.parts[-1])
        if label != "of list" and is_blank(self._name(label.removeprefix("of "))):
            label = SECRET_NAME
        return [expr.kind, [expr.text, label], *count, what]
