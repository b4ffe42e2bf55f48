"""Fills a generator's Jinja template with what was rolled."""

from collections.abc import Iterator, Mapping
from functools import partial

from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Span
from dicepress.model.facts import FACTS
from dicepress.model.generator import Generator
from dicepress.model.project import Project
from dicepress.model.publication import Audience
from dicepress.read.template_files import template_name
from dicepress.read.variants.only_text import written_for_variant
from dicepress.read.variants.variant import Variant
from dicepress.roll.describe import described_value
from dicepress.roll.frame import Frame
from dicepress.roll.jinja_sandbox import render
from dicepress.roll.library import Library
from dicepress.roll.row_facts import stated_facts
from dicepress.roll.template_values import view_of
from dicepress.slots import name_key
from dicepress.values.value import Value, list_of, value_of


def fill_template(generator: Generator, template: Scalar, fields: Mapping[str, Value], frame: Frame) -> Value:
    run, title = frame.run, value_of(str(generator.title))

    def filled(audience: Audience) -> str:
        context: dict[str, object] = {
            "seed": run.seed,
            "audience": audience,
            "title": title.read_by(audience),
        }
        context["records"] = _Records(run.library, audience)
        context["variables"] = _Variables(run.library, audience)
        if run.library.project.facts:
            context[FACTS] = view(run.library, stated_facts(frame), audience)
        context |= {
            key.replace("-", "_"): view(run.library, value, audience) for key, value in fields.items()
        }
        text = render(run.library.templates, template_name(template), context, template.span)
        return _for_variant(text, run.library.project, template.span).strip()

    if len(frame.trail) == 1:
        text = filled(run.audience)
        # Nothing reads the players' wording of a whole roll for the referee, and a long one is slow to find.
        return Value(text, text) if run.audience == "referee" and not run.printed else value_of(text)
    return Value(filled("referee"), value_of(filled("players")).open_text)


def _for_variant(text: str, project: Project, span: Span) -> str:
    """What a template wrote, with its `only` carried out. `span` is where the template is asked for."""
    variant = Variant.of(project)
    text = written_for_variant(text, variant, span)
    if project.variants and (undecided := variant.consulted - project.variables.keys()):
        raise project.needs_publication(f'the variable "{min(undecided)}"')
    return text


def view(library: Library, value: Value, audience: Audience) -> object:
    """The value as a template sees it."""
    return view_of(value, audience, partial(_follow, library))


def _follow(library: Library, value: Value) -> Value:
    row_set = None if value.fields else library.row_set_with_id(value.source)
    row = row_set.named(value.plain) if row_set else None
    if row_set is None or row is None:
        return value
    return row_set.unrolled(row, partial(described_value, library.project, row_set.item.id)).as_secret(
        value.secret or row_set.item.secret
    )


class _Variables(Mapping[str, object]):
    def __init__(self, library: Library, audience: Audience) -> None:
        self._library, self._audience = library, audience

    def __getitem__(self, name: str) -> object:
        value = self._library.variable(name_key(str(name)))
        if value is None:
            raise KeyError(name)
        return view(self._library, value, self._audience)

    def __iter__(self) -> Iterator[str]:
        return iter(self._library.project.variables)

    def __len__(self) -> int:
        return len(self._library.project.variables)


class _Records(Mapping[str, object]):
    """Every record list, by id, with its slots described and not rolled."""

    def __init__(self, library: Library, audience: Audience) -> None:
        self._library, self._audience = library, audience
        self._sets = {name_key(id_): records for id_, records in library.project.records.items()}

    def __getitem__(self, id_: str) -> object:
        records = self._sets[name_key(str(id_))]
        row_set, read = (
            self._library.row_set(records),
            partial(described_value, self._library.project, records.id),
        )
        rows = list_of(row_set.unrolled(row, read) for row in range(len(records.rows)))
        return view(self._library, rows.as_secret(records.secret), self._audience)

    def __iter__(self) -> Iterator[str]:
        return (
            records.id for records in self._sets.values() if self._audience == "referee" or not records.secret
        )

    def __len__(self) -> int:
        return len(list(iter(self)))
