"""Fills a generator's Jinja template with what was rolled."""

from collections.abc import Iterator, Mapping
from functools import partial

from dicepress.check.slots.templates import template_name
from dicepress.model.data import Scalar
from dicepress.model.generator import Generator
from dicepress.model.publication import Audience
from dicepress.roll.describe import described
from dicepress.roll.frame import Frame
from dicepress.roll.library import Library
from dicepress.roll.templating import render
from dicepress.roll.value import Value, list_of
from dicepress.roll.views import view_of
from dicepress.slots import name_key


def fill_template(generator: Generator, template: Scalar, fields: Mapping[str, Value], frame: Frame) -> Value:
    run = frame.run

    def filled(audience: Audience) -> str:
        context: dict[str, object] = {"seed": run.seed, "audience": audience, "title": generator.title}
        context["records"] = _Records(run.library, audience)
        context |= {
            key.replace("-", "_"): view(run.library, value, audience) for key, value in fields.items()
        }
        return render(run.library.templates, template_name(template), context, template.span).strip()

    if len(frame.trail) == 1:
        text = filled(run.audience)
        return Value(text, text)
    return Value(filled("referee"), filled("players"))


def view(library: Library, value: Value, audience: Audience) -> object:
    """The value as a template sees it."""
    return view_of(value, audience, partial(_follow, library))


def _follow(library: Library, value: Value) -> Value:
    deck = None if value.fields else library.deck_called(value.source)
    row = deck.named(value.plain) if deck else None
    if deck is None or row is None:
        return value
    return deck.unrolled(row, partial(described, library.project, deck.item.id)).as_secret(
        value.secret or deck.item.secret
    )


class _Records(Mapping[str, object]):
    """Every record list, by id, with its slots described and not rolled."""

    def __init__(self, library: Library, audience: Audience) -> None:
        self._library, self._audience = library, audience
        self._sets = {name_key(id_): records for id_, records in library.project.records.items()}

    def __getitem__(self, id_: str) -> object:
        records = self._sets[name_key(str(id_))]
        deck, read = self._library.deck(records), partial(described, self._library.project, records.id)
        rows = list_of(deck.unrolled(row, read) for row in range(len(records.rows)))
        return view(self._library, rows.as_secret(records.secret), self._audience)

    def __iter__(self) -> Iterator[str]:
        return (
            records.id for records in self._sets.values() if self._audience == "referee" or not records.secret
        )

    def __len__(self) -> int:
        return len(list(iter(self)))
