"""Small readers of YAML values. Each adds what is wrong to `problems`, and gives None."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import lru_cache

from dicepress.model.data import Data, Entries, Items, Scalar
from dicepress.model.diagnostic import Diagnostic, did_you_mean, error
from dicepress.model.facts import FACTS

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE = re.compile(r"[+-]?(?:\d{1,18}(?:\.0{1,2})?|\d{1,3}(?:[ \u00a0\u202f_]\d{3}){1,5})")


_OTHER_WORDS = {
    "rows": ("entries", "results", "items", "options", "values", "list", "table"),
    "dice": ("roll", "formula"),
    "kind": ("type",),
    "title": ("name",),
    "text": ("result", "value", "description"),
    "weight": ("chance", "odds", "frequency"),
    "roll": ("range",),
    "columns": ("headers", "header"),
    "repeat": ("count", "times", "number"),
    "paper": ("size", "page_size", "format"),
    "content": ("files", "chapters", "sources"),
}
"""What other tools call our keys."""
_FACTS_HINT = 'rows may have facts once a file declares them: put "facts:" at the very start of a line'


@lru_cache(maxsize=4096)
def key_name(text: str) -> str:
    """A key in its one spelling: `Body-Font` and `body font` are `body_font`."""
    return "_".join(text.casefold().replace("-", " ").split())


def title_from(name: str) -> str:
    """`upland-weather` as a title: `Upland weather`."""
    words = " ".join(re.split(r"[-_\s]+", name.rpartition("/")[2])).strip()
    return words[:1].upper() + words[1:]


def shorten(text: str, most: int = 40) -> str:
    """The start of an author's text, to quote in a message."""
    text = " ".join(text[: 4 * most].split())
    return text if len(text) <= most else text[: most - 1] + "…"


def is_empty(data: Data | None) -> bool:
    return data is None or (isinstance(data, Scalar) and not data.text.strip())


def parse_whole(text: str) -> int | None:
    text = text.strip().replace("−", "-")
    return int(re.sub(r"\s|_|\.0*$", "", text)) if _WHOLE.fullmatch(text) else None


def wrong_value(data: Data, what: str, wanted: str, *hints: str) -> Diagnostic:
    if isinstance(data, Scalar):
        found = f'"{shorten(data.text)}"' if data.text else "empty"
    else:
        found = "a list" if isinstance(data, Items) else "a set of keys"
    message = f'"{what}" must be {wanted}, and here it is {found}'
    return error("bad-value", message, data.span, *(hints if any(hints) else [f"change it to {wanted}"]))


def text_of(data: Data, what: str, problems: list[Diagnostic]) -> str | None:
    """Text, even where YAML took it for something else: `Trap: a pit`, `[[A link]]`."""
    if isinstance(data, Scalar):
        return data.text.strip()
    if data.typed:
        return data.typed
    problems.append(wrong_value(data, what, "text", "put it on one line, in quotes"))
    return None


def flag_of(data: Data, what: str, problems: list[Diagnostic]) -> bool | None:
    flag = TRUTHS.get(data.text.strip().casefold()) if isinstance(data, Scalar) else None
    if flag is None:
        problems.append(wrong_value(data, what, "true or false"))
    return flag


def resembles(typed: str, word: str) -> bool:
    """Whether `typed` is `word`, give or take a letter or two."""
    return bool(get_close_matches(key_name(typed), [word], cutoff=0.8))


def resembles_secret(key: str) -> bool:
    return resembles(key, "secret")


def whole_of(data: Data, what: str, problems: list[Diagnostic], least: int | None = None) -> int | None:
    number = parse_whole(data.text) if isinstance(data, Scalar) else None
    if number is None or (least is not None and number < least):
        wanted = "a whole number" if least is None else f"a whole number, {least} or more"
        problems.append(wrong_value(data, what, wanted))
        return None
    return number


def entries_of(data: Data, what: str, problems: list[Diagnostic]) -> Iterator[tuple[Scalar, Data]]:
    """The entries of a mapping, but for those that repeat a key."""
    if not isinstance(data, Entries):
        if not is_empty(data):
            hint = f'under "{what}:", write each on an indented line of its own, as "name: value"'
            if listed := _listed_name(data):
                hint = f'in place of "- {listed[0].text}: {listed[1]}", write "{listed[1]}:" as the name'
            problems.append(wrong_value(data, what, "a set of keys", hint))
        return
    seen: dict[str, Scalar] = {}
    for key, value in data.entries:
        if (name := key.text.strip().casefold()) in seen:
            problems.append(duplicate_key(key, seen[name]))
        else:
            seen[name] = key
            yield key, value


def _listed_name(data: Data) -> tuple[Scalar, str] | None:
    """The key and the name in a list that starts `- name: weather`."""
    first = data.items[0] if isinstance(data, Items) and data.items else None
    key, value = first.entries[0] if isinstance(first, Entries) and first.entries else (None, None)
    return (key, value.text) if key and key.text in ("name", "id") and isinstance(value, Scalar) else None


def duplicate_key(key: Scalar, first: Scalar) -> Diagnostic:
    detail = f"It is also on line {first.span.line}."
    return error(
        "duplicate-key", f'"{key.text}" is given twice', key.span, "remove or rename one", detail=detail
    )


def has_rows(data: Data) -> bool:
    return isinstance(data, Entries) and isinstance(data.get("rows"), Entries | Items)


def unknown_key(key: Scalar, value: Data, what: str, known: Collection[str]) -> Diagnostic:
    meant = [name for name, others in _OTHER_WORDS.items() if name in known and key_name(key.text) in others]
    near = did_you_mean(next(iter(meant), key_name(key.text)), known)
    comma = "if this is the rest of the value before it, put that value in quotes" if is_empty(value) else ""
    listed = "" if near else "the keys are " + ", ".join(known)
    message = f'"{shorten(key.text)}" is not a key of {what}'
    if has_rows(value) and not near:
        listed = "it has rows of its own, so line it up with the other names, and move its lines with it"
    if key_name(key.text) == FACTS:
        near, listed = _FACTS_HINT, ""
    return error("unknown-key", message, key.span, near or comma, listed)


def keys_of(data: Data, what: str, known: Collection[str], problems: list[Diagnostic]) -> dict[str, Data]:
    """A mapping's values by the name in `known` that each key spells. `what` is, say, "a table"."""
    names = {key_name(name): name for name in known}
    found: dict[str, Data] = {}
    spelt: dict[str, Scalar] = {}
    for key, value in entries_of(data, what, problems):
        name = names.get(key_name(key.text))
        if name is None:
            problems.append(unknown_key(key, value, what, known))
        elif name in found:
            problems.append(duplicate_key(key, spelt[name]))
        else:
            found[name], spelt[name] = value, key
    return found


def weight_of(data: Data, problems: list[Diagnostic]) -> int | None:
    """`3`, or `30%`."""
    if is_empty(data):
        return None
    if isinstance(data, Scalar):
        data = Scalar(data.text.strip().removesuffix("%"), data.span)
        if re.fullmatch(r"\d*[.,]\d{1,2}", data.text) and parse_whole(data.text) is None:
            hint = "multiply every weight in the table by the same number, such as 10, to make them whole"
            problems.append(wrong_value(data, "weight", "a whole number", hint))
            return None
    return whole_of(data, "weight", problems, least=0)
