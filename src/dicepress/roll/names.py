"""What a name means where it stands, and the fields of values."""

from dicepress.dice.spellings import foreign_dice
from dicepress.model.diagnostic import ProblemError
from dicepress.model.facts import FACTS
from dicepress.model.project import Rollable
from dicepress.roll.frame import Frame
from dicepress.roll.modifiers import roll_dice
from dicepress.roll.row_facts import stated_facts
from dicepress.roll.rows import roll_rows
from dicepress.slots import Expr, name_key
from dicepress.slots.resolve import unknown_reference
from dicepress.values.value import EMPTY, Value, list_of, placeholder


def look_up(expr: Expr, frame: Frame) -> tuple[Value | Rollable, bool]:
    """What a `name`, an `id` or a `call` stands for, and whether that depends on a secret."""
    if expr.kind == "name":
        return _named(expr.text, frame), False
    name, secret = expr.text, False
    if expr.kind == "id":
        pieces = [(part, frame.evaluate(part)) for part in expr.parts[0].parts]
        name = "".join(part.text if part.kind == "words" else value.plain for part, value in pieces)
        secret = any(value.secret for _, value in pieces)
        if any(value.missing for _, value in pieces):
            return placeholder("".join(value.text for _, value in pieces)), secret
    found = frame.run.library.find(name, frame.span)
    if found is None:
        raise ProblemError(unknown_reference(frame.run.library.project, name, frame.span))
    return found, secret


def _named(name: str, frame: Frame) -> Value | Rollable:
    key, candidate = name_key(name), frame.candidate
    if candidate and key == "it":
        return candidate
    if candidate and key in candidate.fields:
        own = frame.value_named(key, callers=True) if frame.own_names_first else None
        return own or candidate.get(key)
    return (
        frame.value_named(key)
        or frame.run.library.find(name, frame.span)
        or frame.value_named(key, callers=True)
        or _variable(key, frame)
        or (stated_facts(frame) if key == FACTS and frame.run.library.project.facts else None)
        or (roll_dice(notation, frame) if (notation := foreign_dice(name)) else placeholder(name))
    )


def _variable(key: str, frame: Frame) -> Value | None:
    library = frame.run.library
    is_lent = bool(frame.trail) and key in library.project.lent_names.get(frame.trail[-1], ())
    return None if is_lent else library.variable(key)


def member(owner: Value, key: str, frame: Frame) -> Value:
    """A field, a numbered item, or that field of every item."""
    if owner.missing:
        return placeholder(f"{owner.text} {key}")
    if key in owner.fields and (owner.items is None or not key.isdecimal()):
        return owner.get(key)
    if key.isdecimal():
        return _numbered(owner, int(key[:9]))
    if owner.items is not None:
        fields = [member(item, key, frame) for item in owner.each()]
        return list_of(each for field in fields if not field.missing for each in field.each()).as_secret(
            owner.secret
        )
    return _member_of_named_row(owner, key, frame)


def _numbered(owner: Value, number: int) -> Value:
    """An item of a list, or a field of anything else, counted from 1."""
    items = owner.each() if owner.items is not None else tuple(owner.fields.values())
    return (items[number - 1] if 0 < number <= len(items) else EMPTY).as_secret(owner.secret)


def _member_of_named_row(owner: Value, key: str, frame: Frame) -> Value:
    """Text that names a record is followed to it, and the record is rolled to give the field."""
    row_set = None if owner.fields else frame.run.library.row_set_with_id(owner.source)
    if row_set and (row := row_set.named(owner.plain)) is not None:
        secret = owner.secret or row_set.item.secret
        inner = frame.in_secret(secret)
        inner = inner.but(stream=inner.next_stream(row_set.item.id.lower()), counts={})
        return member(roll_rows(row_set, (row,), inner), key, frame).as_secret(secret)
    return (placeholder(key) if owner.plain or owner.fields else EMPTY).as_secret(owner.secret)
