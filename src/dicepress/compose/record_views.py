"""Records as templates see them."""

from collections.abc import Sequence

from dicepress.compose.expand import Expander
from dicepress.compose.templates import Templates
from dicepress.model.record import Field, Record, RecordSet, Value

_SHORT = 18
_UNLABELLED = ("description", "text")


def visible_fields(expander: Expander, found: RecordSet) -> list[Field]:
    return [field for field in found.fields if not expander.hides(field.secret)]


def as_text(expander: Expander, value: Value) -> str:
    """A value as inline Markdown."""
    if isinstance(value, bool):
        return expander.labels.yes if value else expander.labels.no
    if isinstance(value, tuple):
        return ", ".join(filter(None, map(expander.shown, value)))
    if isinstance(value, str):
        return expander.shown(value)
    return (f"{value:.10g}" if isinstance(value, float) else str(value)).replace("-", "−")


def record_values(templates: Templates, found: RecordSet, row: Record) -> dict[str, object]:
    """Each field that the audience may see, also under a name that needs no quotes in a template."""
    values: dict[str, object] = {}
    for field in found.fields:
        value = "" if templates.expander.hides(field.secret) else row.values.get(field.name, "")
        shown: object = value
        if isinstance(value, tuple) or field.type == "list":
            items = value if isinstance(value, tuple) else ()
            shown = [templates.words(item, found, row.span) for item in items]
        elif isinstance(value, str) and field.type == "text":
            shown = templates.words(value, found, row.span)
        values[field.name] = values[field.name.replace("-", "_").replace(" ", "_")] = shown
    return values


def _short_fields(expander: Expander, found: RecordSet) -> set[str]:
    """Those whose every value is short enough to share a line with others."""
    return {
        field.name
        for field in found.fields
        if field.type not in ("text", "list")
        or all(len(as_text(expander, row.values.get(field.name, ""))) <= _SHORT for row in found.rows)
    }


def record_context(
    templates: Templates, found: RecordSet, row: Record, fields: Sequence[Field]
) -> dict[str, object]:
    """What a stat block or card is made from. `fields` leaves out the name and whatever is empty."""

    def words(field: Field) -> str:
        return templates.words(as_text(templates.expander, row.printed.get(field.name, "")), found, row.span)

    short = templates.short_fields.get(found.id)
    if short is None:
        short = templates.short_fields[found.id] = _short_fields(templates.expander, found)
    name = as_text(templates.expander, row.printed.get(found.fields[0].name, ""))
    listed = [
        {
            "name": field.name,
            "label": field.label,
            "type": field.type,
            "value": words(field),
            "short": field.name in short,
            "prose": field.name.casefold() in _UNLABELLED,
        }
        for field in fields
        if field != found.fields[0] and row.printed.get(field.name, "") not in ("", ())
    ]
    return {
        "record": record_values(templates, found, row),
        "fields": listed,
        "name": templates.words(name[:1].upper() + name[1:], found, row.span),
        "set": {"id": found.id, "title": found.title},
    }
