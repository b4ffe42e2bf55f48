"""Records as templates see them."""

from collections.abc import Sequence

from dicepress.compose.templates import Templates
from dicepress.model.labels import Labels
from dicepress.model.record import Field, Record, RecordSet, Value
from dicepress.model.text import NO_TEXT, Text

_LONGEST_SHORT_VALUE = 18
_UNLABELLED = ("description", "text")


def as_text(labels: Labels, value: Value) -> Text:
    if isinstance(value, bool):
        return Text(labels.yes if value else labels.no)
    if isinstance(value, tuple):
        return Text.joined(", ", value)
    if isinstance(value, Text):
        return value
    return Text((f"{value:.10g}" if isinstance(value, float) else str(value)).replace("-", "−"))


def record_values(templates: Templates, found: RecordSet, row: Record) -> dict[str, object]:
    """Each field, also under a name that needs no quotes in a template."""
    values: dict[str, object] = {}
    for field in found.fields:
        value = row.values.get(field.name, NO_TEXT)
        shown: object = value
        if isinstance(value, tuple) or field.type == "list":
            items = value if isinstance(value, tuple) else ()
            shown = [templates.words(item, found, row.span) for item in items]
        elif isinstance(value, Text):
            shown = templates.words(value, found, row.span) if field.type == "text" else str(value)
        values[field.name] = values[field.name.replace("-", "_").replace(" ", "_")] = shown
    return values


def _short_fields(labels: Labels, found: RecordSet) -> set[str]:
    """Those whose every value is short enough to share a line with others."""
    return {
        field.name
        for field in found.fields
        if field.type not in ("text", "list")
        or all(
            len(as_text(labels, row.values.get(field.name, NO_TEXT))) <= _LONGEST_SHORT_VALUE
            for row in found.rows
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
    listed = [
        {
            "name": field.name,
            "label": field.label,
            "type": field.type,
            "value": templates.words(text_of(field), found, row.span),
            "short": field.name in short,
            "prose": field.name.casefold() in _UNLABELLED,
        }
        for field in fields
        if field != found.fields[0] and text_of(field)
    ]
    return {
        "record": record_values(templates, found, row),
        "fields": listed,
        "name": templates.words(text_of(found.fields[0]).capitalised(), found, row.span),
        "set": {"id": found.id, "title": found.title},
    }
