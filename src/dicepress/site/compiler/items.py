"""One table, record list or generator as JSON, with its pins. Keys whose value is empty are left out."""

from collections.abc import Iterable
from contextlib import suppress
from math import isinf

from dicepress import dice
from dicepress.model.data import Scalar
from dicepress.model.diagnostic import ProblemError
from dicepress.model.generator import Generator, Part, Unique
from dicepress.model.project import Rollable
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.slots import parse_bare, parse_text
from dicepress.roll.generators import label_of, takes_list
from dicepress.roll.lookup import Lookup
from dicepress.roll.roller import Roller
from dicepress.roll.row_sets import Cell, RowSet
from dicepress.site.compiler.dice import compile_dice
from dicepress.site.compiler.expressions import (
    SECRET_NAME,
    ExpressionCompiler,
    Json,
    NotPortableError,
    is_blank,
)
from dicepress.slots import SlotError, name_key
from dicepress.slots.pins import parse_pin_key, reroll_number
from dicepress.slots.resolve import resolve

_TRIALS = 100
"""Rolls in which a pin must once be seen by players, or else be taken for a secret."""


class ItemCompiler(ExpressionCompiler):
    def item(self, item: Rollable) -> Json:
        """Raises `NotPortableError`."""
        try:
            body = self._generator(item) if isinstance(item, Generator) else self._row_set(item)
            body["pins"] = self._pins(item)
            return _filled(title=item.title, secret=item.secret, **body, readsDice=self.reads_dice)
        except (SlotError, dice.DiceError):
            raise NotPortableError from None

    def _row_set(self, item: Table | RecordSet) -> dict[str, Json]:
        row_set, indexes = RowSet(item), range(len(item.rows))
        columns = [{"key": key} for key in row_set.keys]
        body: dict[str, Json] = {"kind": "records"}
        if isinstance(item, Table):
            body = self._dice(item)
        else:
            self.file = ""
            for at, field in enumerate(item.fields):
                hidden = self.secrecy.hides(field.secret)
                other = self.find(field.refers_to) if field.refers_to and not hidden else None
                key = (
                    f"{SECRET_NAME}{at}"
                    if hidden and self.secrecy.is_secret_name(row_set.keys[at])
                    else row_set.keys[at]
                )
                columns[at] = _filled(key=key, secret=field.secret, refersTo=other and self.need(other))
        return body | {
            "columns": columns,
            "rows": [self._row(row_set, row) for row in indexes],
            "weights": row_set.weights if len(set(row_set.weights)) != 1 else row_set.weights[:1],
            "secretRows": [row for row in indexes if item.rows[row].secret],
            "moreRows": [row for row in indexes if row_set.rolls_more(row)],
        }

    def _dice(self, table: Table) -> dict[str, Json]:
        return {
            "kind": "table",
            "dice": compile_dice(table.dice),
            "ranges": [row.ranges for row in table.rows],
            "ends": [None if isinf(end) else end for end in Lookup(table).ends],
            "secondDice": table.second_dice and compile_dice(table.second_dice),
            "secondRanges": [row.second for row in table.rows if table.second_dice],
            "gaps": table.allow_gaps,
            "overlaps": table.allow_overlaps,
            "apart": table.apart,
        }

    def _row(self, row_set: RowSet, row: int) -> list[Json]:
        self.file, self.names = row_set.item.rows[row].span.file, {}
        cells = []
        for cell in row_set.cells(row):
            hidden = self.secrecy.hides(row_set.item.rows[row].secret)
            cells.append(self.blank(()) if hidden else self._cell(cell))
            if isinstance(row_set.item, RecordSet):
                self.names[cell.key] = is_blank(cells[-1])
        return cells

    def _cell(self, cell: Cell) -> Json:
        if self.secrecy.hides(cell.secret):
            return self.blank([cell.content])
        if cell.content.kind == "list":
            return ["list", "", *(self.text(part, blocks=False) for part in cell.content.parts)]
        return self.text(cell.content, blocks=False)

    def _generator(self, generator: Generator) -> dict[str, Json]:
        if generator.map or generator.template or generator.kind != "text":
            raise NotPortableError
        self.file = generator.span.file
        settings = {
            name_key(key): value
            for id_, given in self.project.parameters.items()
            for key, value in given.items()
            if [found.id for found in resolve(self.project, id_)] == [generator.id]
        }
        parameters = []
        for at, part in enumerate(generator.parameters):
            key = name_key(part.name)
            parameters.append(self._part(part, at, settable=True) | _filled(list=takes_list(part)))
            if key in settings and not self.secrecy.hides(part.secret):
                parameters[-1]["setting"] = self.text(parse_text(settings[key].strip()))
            self.names[key] = self.secrecy.hides(part.secret)
        return {
            "kind": "generator",
            "unique": self._unique(generator.unique),
            "parameters": parameters,
            "fields": self._parts(generator.fields),
            "text": generator.text and self.text(parse_text(generator.text.text.strip()), blocks=True),
        }

    def _parts(self, parts: Iterable[Part]) -> list[Json]:
        compiled = []
        for at, part in enumerate(parts):
            compiled.append(self._part(part, at))
            self.names[name_key(part.name)] = _is_unseen(compiled[-1])
        return compiled

    def _part(self, part: Part, at: int, *, settable: bool = False) -> Json:
        """A `settable` part stays open though its default is secret, since a caller may give it."""
        key = name_key(part.name)
        if self.secrecy.hides(part.secret):
            key = f"{SECRET_NAME}{at}" if self.secrecy.is_secret_name(key) else key
            return {"key": key, "secret": True, "text": self._dropped(part)}
        outer, self.names = self.names, dict(self.names)
        body = self._body(part)
        self.names = outer
        if _is_unseen(body) and not settable:
            return {"key": key, **body}
        label = self.markup.line(label_of(part), self.file)
        return _filled(key=key, label=label, secret=part.secret, unique=self._unique(part.unique)) | body

    def _body(self, part: Part) -> dict[str, Json]:
        body: dict[str, Json] = {}
        if through := part.over or part.repeat:
            body["over" if part.over else "repeat"] = self.compile(parse_bare(through.text))
            self.names["index"] = False
        if part.over:
            self.names[name_key(part.alias)] = False
        if part.condition:
            body["condition"] = self.compile(parse_bare(part.condition.text, True))
        if any(map(is_blank, body.values())):
            return {"text": self._dropped(part, [*body.values()][:1])}
        if part.over:
            body["alias"] = name_key(part.alias)
        if part.items is not None:
            return body | {"items": [self._part(item, at) for at, item in enumerate(part.items)]}
        if part.fields:
            body["fields"] = self._parts(part.fields)
        if part.text:
            body["text"] = self.text(parse_text(part.text.text.strip()))
        return body

    def _dropped(self, part: Part, effects: Iterable[Json] = ()) -> Json:
        return self.blank((parse_text(below.text.text) for below in part.walk() if below.text), effects)

    def _unique(self, unique: Unique | None) -> Json:
        def ids(names: tuple[Scalar, ...]) -> list[str]:
            found = filter(None, (self.find(name.text) for name in names))
            return [SECRET_NAME if self.secrecy.hides(item.secret) else item.id for item in found]

        return unique and {"all": unique.everything, "only": ids(unique.only), "exempt": ids(unique.exempt)}

    def _pins(self, item: Rollable) -> list[Json]:
        """Each is the roll's name, the path, and a text or the number of a reroll."""
        pins = []
        for typed, value in self.project.pins.items():
            key = parse_pin_key(typed)
            if [found.id for found in resolve(self.project, key.root)] != [item.id]:
                continue
            self.file, self.names = value.span.file, {}
            path, number = ".".join(key.path), reroll_number(value.text)
            if any(map(self.secrecy.is_secret_name, key.path)):
                continue
            if number is not None:
                pins.append([key.name, path, number])
            elif self.secrecy.hides(True) and not self._players_see(item, key.name, path):
                pins.append([key.name, path, self.blank(())])
            else:
                pins.append([key.name, path, self.text(parse_text(value.text.strip()))])
        return pins

    def _players_see(self, item: Rollable, name: str, path: str) -> bool:
        roller = Roller(self.project, self.project.seed, "players")
        for trial in range(_TRIALS):
            with suppress(ProblemError):
                steps: list[Json] = roller.roll(item.id, name=name, seed=str(trial)).trace
                while steps:
                    if any((step["kind"], step["id"]) == ("pin", path) for step in steps):
                        return True
                    steps = [below for step in steps for below in step["trace"]]
        return False


def _is_unseen(part: Json) -> bool:
    """A field that is sure to be secret keeps nothing but its stand-in."""
    return is_blank(part.get("text")) and part.keys() <= {"key", "secret", "text"}


def _filled(**entries: Json) -> dict[str, Json]:
    return {key: value for key, value in entries.items() if value or (key, value) == ("text", "")}
