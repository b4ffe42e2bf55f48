"""The modifiers that only change words: articles, plurals, case, and the layouts of a list.

Slots and template filters both use them.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from dicepress.roll import english
from dicepress.roll.join_markdown import markdown_list
from dicepress.slots.tree import CASES
from dicepress.values.value import Value, list_of, series

WORDINGS: dict[str, Callable[[str], str]] = {
    "a": english.with_article,
    "the": english.with_the,
    "plural": english.plural,
    "possessive": english.possessive,
    "title": english.title,
    "capitalise": english.capitalise,
    "lower": english.lower,
    "upper": english.upper,
    "words": english.number_words,
    "ordinal": english.ordinal,
    "signed": english.signed,
}
LAYOUTS: dict[str, Callable[[list[str]], str]] = {
    "list": series,
    "either": partial(series, last=" or "),
    "commas": ", ".join,
    "bullets": markdown_list,
    "numbered": partial(markdown_list, numbered=True),
    "paragraphs": "\n\n".join,
}


def reword(modifier: str, value: Value) -> Value:
    if value.items is not None:
        return list_of(reword(modifier, item) for item in value.items).as_secret(value.secret)
    own = value.fields.get("plural")
    if own and own.text and modifier == "plural":
        return replace(value, text=own.text, open_text="" if value.secret else own.open_text)
    if own and modifier in CASES:
        value = replace(value, fields={**value.fields, "plural": reword(modifier, own)})
    return value.reworded(WORDINGS[modifier])


def agree_with(value: Value, number: Value) -> Value:
    """Singular for one, and otherwise plural."""
    return (value if number.number == 1 else reword("plural", value)).as_secret(number.secret)


def with_count(number: Value, thing: Value) -> Value:
    """`3 x wolf` is "3 wolves"."""
    thing = agree_with(thing, number).reworded(english.without_article)
    return replace(thing.reworded(lambda text: f"{number.text} {text}" if text else ""), items=None)
