"""Records as templates see them."""

from collections.abc import Callable, Sequence
from functools import cache

from dicepress.compose.expand import Origin
from dicepress.compose.record_pictures import picture_view
from dicepress.compose.statblocks.creature import creature_from
from dicepress.compose.statblocks.creature_view import creature_view
from dicepress.compose.statblocks.one_line import is_statistic, separator, short_label
from dicepress.compose.statblocks.stats import Stat, are_sentences, stats_of
from dicepress.compose.templates import Templates
from dicepress.model.labels import Labels
from dicepress.model.record import Field, Record, RecordSet, Value
from dicepress.model.stat_labels import stat_labels_for
from dicepress.model.text import NO_TEXT, Text

_LONGEST_SHORT_VALUE = 18
_UNLABELLED = ("description", "text")


def as_text(labels: Labels, value: Value) -> Text:
    if isinstance(value, bool):
        return Text(labels.yes if value else labels.no)
    if isinstance(value, tuple):
        return Text.joined(" " if are_sentences(value) else ", ", value)
    if isinstance(value, Text):
        return value
    return Text((f"{value:.10g}" if isinstance(value, float) else str(value)).replace("-", "−"))


def name_of(labels: Labels, found: RecordSet, row: Record) -> str:
    return as_text(labels, row.printed.get(found.fields[0].name, NO_TEXT)).plain


def record_values(templates: Templates, found: RecordSet, row: Record) -> dict[str, object]:
    """Each field, also under a name that needs no quotes in a template."""
    values: dict[str, object] = {}
    for field in found.fields:
        value = row.values.get(field.name, NO_TEXT)
        shown: object = value
        if isinstance(value, tuple) or field.type == "list":
            items = value if isinstance(value, tuple) else ()
            shown = [templates.words(item, found, row.span) for item in items]
        elif field.type == "picture" and value:
            origin = Origin(row.span.file, row.span_of(field.name).line)
            shown = picture_view(
                templates, str(value), name_of(templates.expander.labels, found, row), origin
            )
        elif isinstance(value, Text):
            shown = templates.words(value, found, row.span) if field.type == "text" else str(value)
        values[field.name] = values[field.name.replace("-", "_").replace(" ", "_")] = shown
    return values


def _short_fields(labels: Labels, found: RecordSet) -> set[str]:
    """Those whose every value is short enough to share a line with others."""
    return {
        field.name
        for field in found.fields
        if field.type not in ("text", "list", "picture")
        or (
            field.type != "picture"
            and all(
                len(as_text(labels, row.values.get(field.name, NO_TEXT))) <= _LONGEST_SHORT_VALUE
                for row in found.rows
            )
        )
    }


def record_context(
    templates: Templates, found: RecordSet, row: Record, fields: Sequence[Field]
) -> dict[str, object]:
    """What a stat block or card is made from. `fields` leaves out the name and whatever is empty."""
    labels = templates.expander.labels

    def text_of(field: Field) -> Text:
        return as_text(labels, row.printed.get(field.name, NO_TEXT))

    short = templates.short_fields.get(found.id)
    if short is None:
        short = templates.short_fields[found.id] = _short_fields(labels, found)
    values = record_values(templates, found, row)
    paragraphs = {field.name: values[field.name] for field in fields if _lists_sentences(row, field)}
    listed = [
        {
            "name": field.name,
            "label": field.label,
            "type": field.type,
            "value": values[field.name]
            if field.type == "picture"
            else templates.words(text_of(field), found, row.span),
            "paragraphs": paragraphs.get(field.name, []),
            "short": field.name in short and field.name not in paragraphs,
            "prose": field.name.casefold() in _UNLABELLED,
        }
        for field in fields
        if field != found.fields[0] and text_of(field)
    ]
    stats = list(
        stats_of(row, [field for field in fields if field != found.fields[0]], labels.yes, labels.no)
    )
    return {
        "record": values,
        "fields": listed,
        "name": templates.words(text_of(found.fields[0]).capitalised(), found, row.span),
        "set": {"id": found.id, "title": found.title},
        "creature": _Lazy(lambda: _creature(templates, found, row, stats)),
        "line": _Lazy(lambda: _line(templates, found, row, stats)),
        "level": None,
        "wide": False,
    }


class _Lazy:
    """A mapping that is made only if a template reads it."""

    def __init__(self, make: Callable[[], dict[str, object]]) -> None:
        self._made = cache(make)

    def __getitem__(self, key: str) -> object:
        return self._made()[key]


def _lists_sentences(row: Record, field: Field) -> bool:
    value = row.values.get(field.name)
    if not isinstance(value, tuple) or len(value) < 2 or field.name in row.split_at_commas:
        return False
    return are_sentences(value) or all(item.startswith("***") for item in value)


def _creature(templates: Templates, found: RecordSet, row: Record, stats: list[Stat]) -> dict[str, object]:
    expander = templates.expander
    creature = creature_from(stats, stat_labels_for(expander.publication.language))
    origin = Origin(row.span.file, row.span.line, found.id)
    return creature_view(templates, creature, name_of(expander.labels, found, row), origin)


def _line(templates: Templates, found: RecordSet, row: Record, stats: list[Stat]) -> dict[str, object]:
    """The `statistics` for one line, each with the punctuation `after` it, and the `notes` that follow."""
    brief = list(filter(is_statistic, stats))
    between = separator(stat.text for stat in brief)
    statistics = [
        {
            "label": short_label(stat),
            "value": templates.words(stat.text, found, row.span),
            "after": between if stat is not brief[-1] else "" if stat.text.endswith(".") else ".",
        }
        for stat in brief
    ]
    notes = [
        {
            "label": "" if stat.usual_name == "description" else stat.label,
            "value": templates.words(
                Text.joined(" " if are_sentences(stat.items) else "; ", stat.items), found, row.span
            ),
        }
        for stat in stats
        if stat not in brief and not stat.is_picture
    ]
    return {"statistics": statistics, "notes": notes}
