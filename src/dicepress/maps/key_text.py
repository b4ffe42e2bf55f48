"""Builds the text of a map's default key, for the referee and for players at once."""

from collections.abc import Iterable, Mapping, Sequence

from dicepress.model.generator import Part
from dicepress.read.values import title_from
from dicepress.values.value import EMPTY, Value, group_of, joined, value_of

SHOWN_ELSEWHERE = ("name", "role", "feature")
"""The fields that a map or a key's heading shows, and that the key's text need not repeat."""


def phrase(*pieces: Value | str, between: str = " ") -> Value:
    """Joins the pieces that are not empty."""
    return joined(map(value_of, pieces), between.join)


def wrapped(value: Value, before: str, after: str = "") -> Value:
    """Puts text before and after a value, unless the value is empty."""
    return Value(
        value.text and before + value.text + after, value.open_text and before + value.open_text + after
    )


def sentence(*pieces: Value | str) -> Value:
    """The pieces with a capital and a full stop."""
    value = phrase(*pieces)
    return Value(_as_sentence(value.text), _as_sentence(value.open_text))


def _as_sentence(text: str) -> str:
    text = text.strip()
    if not text or "\n" in text:
        return text
    lead = len(text) - len(text.lstrip("*_"))
    stop = "" if text.rstrip("*_\"'”’)]").endswith((".", "!", "?", "…", "。", ":")) else "."
    return text[:lead] + text[lead : lead + 1].upper() + text[lead + 1 :] + stop


def labelled(label: str, value: Value) -> Value:
    return wrapped(value, f"**{label}:** ")


def field_sentences(parts: Sequence[Part], fields: Mapping[str, Value]) -> Value:
    """Fields as sentences, for an entry that has no text."""
    values = group_of(fields)
    return phrase(
        *(sentence(wrapped(values.get(p.name), f"{p.label or title_from(p.name)}: ")) for p in parts)
    )


def paragraphs(values: Iterable[Value]) -> Value:
    return joined(values, "\n\n".join)


def section(heading: str, entries: Iterable[Value]) -> Value:
    return wrapped(paragraphs(entries), f"### {heading[:1].upper()}{heading[1:]}\n\n")


def _unbolded(text: str) -> str:
    return " ".join(text.replace("**", "").split())


def entry(thing: Value, lead: Value, *rest: Value, aside: Value = EMPTY) -> Value:
    """A paragraph with a bold lead, which the map links to. A text of several lines stands below it."""
    head = phrase(wrapped(lead.reworded(_unbolded), "**", "**{#" + thing.get("anchor").text + "}"), aside)
    text = thing.get("text")
    if "\n" in text.text.strip():
        return paragraphs([head, text.reworded(str.strip), phrase(*rest)]).as_secret(thing.secret)
    return phrase(head, sentence(text), *rest).as_secret(thing.secret)
