"""Values as a template sees them: numbers, lists, and text with fields. Players' views hold no secret."""

from collections.abc import Callable, Iterable, Mapping

from dicepress.model.publication import Audience
from dicepress.slots import name_key
from dicepress.values.value import EMPTY, Numeral, Value, group_of, list_of, value_of

Follow = Callable[[Value], Value]
"""Gives the record that a value refers to, or else the value."""


class View:
    """Something whose fields are its attributes. The sandbox hides names that begin with `_`."""

    _value: Value
    _audience: Audience
    _follow: Follow


class Text(View, str):
    def __bool__(self) -> bool:
        return bool(len(self)) and (bool(self._value.fields) or self.lower() not in ("no", "false"))


class Whole(View, int):
    pass


class Listed(View, list[object]):
    def __str__(self) -> str:
        return self._value.read_by(self._audience)


def view_of(value: Value, audience: Audience, follow: Follow) -> object:
    text, number = value.read_by(audience), value.number
    view: View
    if value.items is not None:
        kept = [item for item in value.each() if audience == "referee" or not item.secret]
        view = Listed(view_of(item, audience, follow) for item in kept)
    elif number is not None and text == value_of(number).text and not isinstance(text, Numeral):
        if isinstance(number, float):
            return number
        view = Whole(number)
    else:
        view = Text(text)
    view._value, view._audience, view._follow = value, audience, follow
    return view


def field_of(view: View, name: str) -> object | None:
    """None if there is no such field. An empty value has every field, and each is empty too."""
    owner, key = view._follow(view._value), name_key(name)
    if key in owner.fields:
        return view_of(owner.get(key), view._audience, view._follow)
    blank = not owner.fields and owner.items is None and not owner.read_by(view._audience)
    return view_of(EMPTY, view._audience, view._follow) if blank and not hasattr(view, name) else None


def field_names(view: View) -> list[str]:
    return [key.replace("-", "_") for key in view._value.fields]


def value_in(thing: object) -> Value:
    """Whatever a template hands to a filter, in the wording that its audience may read."""
    if isinstance(thing, View) and not isinstance(thing, Listed):
        own = field_of(thing, "plural")
        return group_of({"plural": str(own)} if own else {}, str(thing))
    if isinstance(thing, Mapping):
        return group_of({str(key): str(field or "") for key, field in thing.items()})
    if isinstance(thing, Iterable) and not isinstance(thing, str):
        return list_of(map(value_in, thing))
    return value_of(str(thing))
