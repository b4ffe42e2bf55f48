"""A creature as templates see it."""

import re
from dataclasses import replace

from markupsafe import Markup

from dicepress.compose.expand import Origin
from dicepress.compose.record_pictures import picture_view
from dicepress.compose.statblocks.creature import Creature, Line
from dicepress.compose.templates import Templates
from dicepress.model.nodes import Child, element

_NEW_PARAGRAPH = re.compile(r"(?<=[.:!?)])\n(?=[^\sa-z])|(?<=\S)\n(?=[^\n:|]{1,32}: )")
"""A line's end that is meant as one, and is not just where the YAML was wrapped."""


def creature_view(templates: Templates, creature: Creature, name: str, origin: Origin) -> dict[str, object]:
    """`name` describes its pictures, and `origin` is where its fields were typed."""
    expander = templates.expander

    def composed(text: str, *, as_blocks: bool) -> tuple[Child, ...]:
        expander.quotes.restart()
        with expander.within(origin):
            if as_blocks and "\n" in text:
                return expander.markdown(_NEW_PARAGRAPH.sub("\n\n", text), origin.line, blocks=True)
            words = expander.markdown(text, origin.line)
        return (element("p", "", *words),) if as_blocks and words else words

    def shown(text: str, *, as_blocks: bool = False) -> Markup:
        return templates.placeholder(lambda: composed(text, as_blocks=as_blocks), text) if text else Markup()

    def lines(given: tuple[Line, ...]) -> list[dict[str, object]]:
        return [{"label": line.label, "value": shown(line.value)} for line in given]

    return {
        "kind": shown(creature.kind),
        "vitals": lines(creature.vitals),
        "abilities": lines(creature.abilities),
        "details": lines(creature.details),
        "sections": [
            {"title": section.title, "entries": [shown(entry, as_blocks=True) for entry in section.entries]}
            for section in creature.sections
        ],
        "description": [shown(text, as_blocks=True) for text in creature.description],
        "pictures": [
            picture_view(templates, stat.text, name, replace(origin, line=stat.span.line))
            for stat in creature.pictures
        ],
    }
