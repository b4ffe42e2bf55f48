"""What rolling any map takes: its settings, its entries, its words and its pictures."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NoReturn

from dicepress.maps import key
from dicepress.maps.context import MapContext, RolledMap
from dicepress.maps.drawing.frame import Frame
from dicepress.model.data import Scalar
from dicepress.model.diagnostic import ProblemError, Span, error
from dicepress.model.generator import Part
from dicepress.model.maps import Entry, Sheet
from dicepress.read.maps.forms import CHANCE, parse_chance
from dicepress.read.values import title_from, wrong_value
from dicepress.values.plain_text import plain_line
from dicepress.values.value import EMPTY, PythonValue, Value, group_of, value_of

Path = tuple[str | int, ...]
Names = Mapping[str, PythonValue]


def words_of(value: Value, *, players: bool) -> str:
    """Plain words for a picture, with their apostrophes curled."""
    return re.sub(r"(?<=\w)'", "’", " ".join(plain_line(value.open_text if players else value.text).split()))


def having(thing: Value, **more: PythonValue) -> Value:
    return replace(thing, fields={**thing.fields, **group_of(more).fields})


def too_large(message: str, span: Span, limit: str, hint: str) -> NoReturn:
    raise ProblemError(error("map-too-large", message, span, hint, detail=limit))


class Desk:
    def __init__(self, sheet: Sheet, context: MapContext, draw: Callable[[bool], str]) -> None:
        """`draw` gives the SVG, for the players if it is given True. It is called only once all is rolled."""
        self._sheet, self._context = sheet, context
        self._words = {ours.casefold(): theirs for ours, theirs in sheet.words.items()}
        self.names: dict[str, PythonValue] = {}
        """What every entry sees."""
        self.within_limit = context.within_limit
        title = context.generator.title
        self._pictures = {
            "map": context.picture("map", title, lambda: draw(context.audience == "players")),
            "players_map": context.picture("players-map", title, lambda: draw(True)),
        }
        self._scale = self.setting("scale", sheet.scale)

    def say(self, words: str) -> str:
        """The author's word for one of ours."""
        return self._words.get(words.casefold(), words)

    def anchor(self, thing: str) -> str:
        return re.sub(r"-map(?=(-\d+)?$)", "", self._file("map").removesuffix(".svg")) + "-" + thing

    def frame(self, scale: str, *, players: bool) -> Frame:
        """`scale` is what to say where the author says nothing."""
        words = words_of(self._scale, players=players) or self.say(scale)
        sheet, title = self._sheet, plain_line(self._context.generator.title)
        return Frame(title, sheet.width, sheet.height, scale=words, north=self.say("N"), legend=sheet.legend)

    def setting(
        self, name: str, typed: Scalar | None, path: Path = ("map",), names: Names | None = None
    ) -> Value:
        if typed is None or not ("${" in typed.text or ":secret" in typed.text):
            return value_of(typed.text.strip()) if typed else EMPTY
        return self._context.roll(Part(name, typed.span, typed), *path, names=names or {})

    def number(
        self, name: str, typed: Scalar | None, otherwise: int, least: int = 0, path: Path = ("map",)
    ) -> int:
        if typed is None:
            return otherwise
        value = self.setting(name, typed, path)
        if not isinstance(value.number, int) or value.number < least:
            found = Scalar(value.plain, typed.span)
            raise ProblemError(wrong_value(found, name, f"a whole number, {least} or more"))
        return value.number

    def count(self, group: str, entry: Entry, typed: Scalar | None) -> int | None:
        return None if typed is None else self.number("count", typed, 0, path=("map", group, entry.name))

    def odds(self, name: str, typed: Scalar | None, otherwise: Fraction) -> Fraction:
        if typed is None:
            return otherwise
        text = self.setting(name, typed).plain
        if (odds := parse_chance(text)) is None:
            raise ProblemError(wrong_value(Scalar(text, typed.span), name, CHANCE))
        return odds

    def fill(
        self, entry: Entry | None, path: Path, alias: str, own: Names, names: Names | None = None
    ) -> Value:
        """A thing with the entry's fields and text beside its `own` values. The entry sees it as `alias`.

        It is secret if the entry is, or if its own `secret` is True.
        """
        if entry is None:
            return group_of({"name": "", "label": "", "text": "", **own}).as_secret(own.get("secret") is True)
        secret = entry.secret or own.get("secret") is True
        own = {"kind": entry.name, **own, "secret": secret}
        seen: dict[str, PythonValue] = {**self.names, **(names or {}), alias: group_of(own)}
        fields = self._context.roll_fields(entry.part.fields, *path, names=seen, secret=secret)
        seen |= {**fields, alias: group_of({**own, **fields})}
        label = (
            self.setting("label", entry.label, path, seen) if entry.label else own.get("label", entry.name)
        )
        if entry.part.text:
            text = self._context.roll(replace(entry.part, fields=()), *path, names=seen, secret=secret)
        else:
            text = key.listing([part for part in entry.part.fields if part.name not in key.PRINTED], fields)
        name = fields.get("name") or self._context.pinned(
            own.get("name", label), *path, "name", secret=secret
        )
        if not entry.part.text:
            text = self._context.pinned(text, *path, "text", secret=secret)
        thing = group_of({**own, "label": label, **fields, "name": name, "text": text})
        return thing.as_secret(secret)

    def finish(
        self, values: Names, entries: Iterable[Value], extra: Mapping[str, object] | None = None
    ) -> RolledMap:
        """`entries` are the paragraphs of the default key."""
        parts = self._context.generator.fields
        fields = {part.name: self._context.name(part.name) for part in parts}
        facts = (key.labelled(part.label or title_from(part.name), fields[part.name]) for part in parts)
        listed = key.paragraphs(entries)
        files = {"picture": self._file("map"), "players_picture": self._file("players_map")}
        text = key.paragraphs([*facts, self._pictures["map"], listed])
        return RolledMap({**self._pictures, **files, "key": listed, **values}, text, extra or {})

    def _file(self, picture: str) -> str:
        return self._pictures[picture].text.rpartition("](")[2].removesuffix(")")
