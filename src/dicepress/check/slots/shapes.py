"""Which fields a value will have, as far as that is known before it is rolled."""

from dataclasses import dataclass, field

from dicepress.model.generator import Generator
from dicepress.model.project import Project, Rollable
from dicepress.model.record import RecordSet
from dicepress.slots import name_key
from dicepress.slots.columns import field_keys


@dataclass
class Shape:
    """The fields of a value, or of a list's items. None in place of a shape means that nothing is known."""

    what: str
    fields: dict[str, "Shape | None"] = field(default_factory=dict)
    complete: bool = True
    """It has no other fields."""


class Shapes:
    """The shape of each table, record list and generator.

    A generator's is filled in as its fields are read.
    """

    def __init__(self, project: Project) -> None:
        self._project = project
        self._known: dict[str, Shape] = {}
        self.field_names = {name for generator in project.generators.values() for name in names_in(generator)}
        """In a row, any of these may be a caller's name, even where it is also an id."""

    def of(self, item: Rollable) -> Shape:
        if item.id in self._known:
            return self._known[item.id]
        shape = self._known[item.id] = Shape(item.id)
        if isinstance(item, Generator):
            names = [part.name for part in (*item.parameters, *item.fields)]
            shape.fields = dict.fromkeys(map(name_key, [*names, *(item.map.offers() if item.map else ())]))
        elif isinstance(item, RecordSet):
            for key, declared in zip(field_keys(item), item.fields, strict=True):
                other = self._project.find(declared.refers_to)
                shape.fields[key] = self.of(other[0]) if len(other) == 1 else None
        else:
            shape.fields = dict.fromkeys(field_keys(item))
            passes_on = len(shape.fields) == 1 and any(
                "${" in cell for row in item.rows for cell in row.cells
            )
            shape.complete = not (passes_on or (item.allow_overlaps and not item.columns))
        return shape


def names_in(generator: Generator) -> set[str]:
    """Every name that a generator's own fields and its map give, at any depth."""
    lent = list(generator.map.parts()) if generator.map else []
    tops = [*generator.parameters, *generator.fields, *(part for part, _ in lent)]
    parts = [part for top in tops for part in top.walk()]
    names = [part.name for part in parts] + [part.alias for part in parts if part.over]
    names += ["index"] if any(part.over or part.repeat for part in parts) else []
    names += [name for _, given in lent for name in given]
    return set(map(name_key, [*names, *(generator.map.offers() if generator.map else ())]))
