"""The steps that every kind of map shares: reading settings, rolling entries, assembling the result."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NoReturn

from dicepress.maps import key_text
from dicepress.maps.context import MapContext, RolledMap
from dicepress.maps.drawing.map_frame import MapFrame
from dicepress.model.data import Scalar
from dicepress.model.diagnostic import ProblemError, Span, error
from dicepress.model.generator import Part
from dicepress.model.maps import Entry, Sheet
from dicepress.read.maps.forms import CHANCE, parse_chance
from dicepress.read.secrets import find_secrets, without_secrets
from dicepress.read.values import title_from, wrong_value
from dicepress.values.plain_text import plain_line
from dicepress.values.value import EMPTY, PythonValue, Value, group_of, value_of

Path = tuple[str | int, ...]
Names = Mapping[str, PythonValue]


def drawn_text(value: Value, *, players: bool) -> str:
    """A value as plain text for a drawing, with its apostrophes curled."""
    return re.sub(
        r"(?<=\w)'", "’", " ".join(plain_line(value.read_by("players" if players else "referee")).split())
    )


def with_fields(thing: Value, **more: PythonValue) -> Value:
    return replace(thing, fields={**thing.fields, **group_of(more).fields})


def fail_too_large(message: str, span: Span, limit: str, hint: str) -> NoReturn:
    raise ProblemError(error("map-too-large", message, span, hint, detail=limit))


class MapBuilder:
    def __init__(self, sheet: Sheet, context: MapContext, draw: Callable[[bool], str]) -> None:
        """`draw` gives the SVG, for the players if it is given True. It is called after all the rolling."""
        self._sheet, self._context = sheet, context
        self._words = {ours.casefold(): without_secrets(theirs) for ours, theirs in sheet.words.items()}
        self.names: dict[str, PythonValue] = {}
        """The names that every entry's slots can use."""
        self.within_limit = context.within_limit
        self._title = value_of(str(context.generator.title))
        title = self._title.open_text
        self._pictures = {
            "map": context.picture("map", title, lambda: draw(context.audience == "players")),
            "players_map": context.picture("players-map", title, lambda: draw(True)),
        }
        self._scale = self.setting("scale", sheet.scale)

    def translate(self, words: str) -> str:
        """The author's replacement for one of the map's built-in words, if there is one."""
        return self._words.get(words.casefold(), words)

    def anchor(self, thing: str) -> str:
        """The id of an entry in the key, which the drawing links to."""
        return (
            re.sub(r"-map(?=(-\d+)?$)", "", _file_of(self._pictures["map"]).removesuffix(".svg"))
            + "-"
            + thing
        )

    def frame(self, scale: str, *, players: bool) -> MapFrame:
        """`scale` is the caption of the scale bar, unless the author gives one."""
        words = drawn_text(self._scale, players=players) or self.translate(scale)
        sheet, title = self._sheet, plain_line(self._title.read_by("players" if players else "referee"))
        return MapFrame(
            title, sheet.width, sheet.height, scale=words, north=self.translate("N"), legend=sheet.legend
        )

    def secret_picture(self, name: str, alt: str, draw: Callable[[], str]) -> Names:
        """A further picture, as `NAME`, and its file, as `NAME_picture`. Players get neither."""
        picture = self._context.picture(name, alt, draw) if self._context.audience == "referee" else EMPTY
        return {name: picture.as_secret(), f"{name}_picture": value_of(_file_of(picture)).as_secret()}

    def setting(
        self, name: str, typed: Scalar | None, path: Path = ("map",), names: Names | None = None
    ) -> Value:
        """The value of one of the map's settings, rolled if it has slots."""
        if typed is None or not ("${" in typed.text or find_secrets(typed.text).stretches):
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

    def roll_entry(
        self, entry: Entry | None, path: Path, alias: str, own: Names, names: Names | None = None
    ) -> Value:
        """Rolls an entry for a room, hex or agent. Its slots see the map's `own` values as `alias`.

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
            text = key_text.field_sentences(
                [part for part in entry.part.fields if part.name not in key_text.SHOWN_ELSEWHERE], fields
            )
        name = fields.get("name") or self._context.pinned(
            own.get("name", label), *path, "name", secret=secret
        )
        if not entry.part.text:
            text = self._context.pinned(text, *path, "text", secret=secret)
        thing = group_of({**own, "label": label, **fields, "name": name, "text": text})
        return thing.as_secret(secret)

    def finish(
        self,
        values: Names,
        entries: Iterable[Value],
        extra: Mapping[str, object] | None = None,
        figure: Value = EMPTY,
    ) -> RolledMap:
        """`entries` are the paragraphs of the default key, and `figure` is printed between it and the map."""
        parts = self._context.generator.fields
        fields = {part.name: self._context.name(part.name) for part in parts}
        facts = (key_text.labelled(part.label or title_from(part.name), fields[part.name]) for part in parts)
        listed = key_text.paragraphs(entries)
        files = {
            "picture": _file_of(self._pictures["map"]),
            "players_picture": _file_of(self._pictures["players_map"]),
        }
        text = key_text.paragraphs([*facts, self._pictures["map"], figure, listed])
        return RolledMap({**self._pictures, **files, "key": listed, **values}, text, extra or {})


def _file_of(picture: Value) -> str:
    return picture.text.rpartition("](")[2].removesuffix(")")
