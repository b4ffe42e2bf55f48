"""Everything read from an author's folder."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Diagnostic, UsageError, did_you_mean
from dicepress.model.document import Document
from dicepress.model.facts import Fact
from dicepress.model.generator import Generator
from dicepress.model.links import LinkStyle
from dicepress.model.publication import Publication
from dicepress.model.reasons import Rejection
from dicepress.model.record import RecordSet
from dicepress.model.table import Table

Rollable = Table | RecordSet | Generator


@dataclass(frozen=True)
class Project:
    root: Path
    title: str = ""
    language: str = "en"
    seed: str = "1"
    configured: bool = False
    """It has a `dicepress.yml`."""
    format: int = 1
    """That of its `dicepress.yml`, or the newest where it has none. Format 1 rolls as release 1 did."""
    paired_dice: str = ""
    """What `d8+d8` means: "add" or "higher". Empty if the settings do not say, which adds them."""
    publications: Mapping[str, Publication] = field(default_factory=dict)
    documents: Mapping[str, Document] = field(default_factory=dict)
    """By path, in reading order; files that are only included come last."""
    tables: Mapping[str, Table] = field(default_factory=dict)
    unlisted_tables: Mapping[str, Table] = field(default_factory=dict, compare=False, repr=False)
    """Lists and tables that only have an id, and that nothing rolls. `find` gives them last."""
    records: Mapping[str, RecordSet] = field(default_factory=dict)
    generators: Mapping[str, Generator] = field(default_factory=dict)
    pins: Mapping[str, Scalar] = field(default_factory=dict)
    problems: tuple[Diagnostic, ...] = ()
    """Those found while reading."""
    parents: Mapping[str, str] = field(default_factory=dict)
    """The document that each is filed under, by a site's menu, `parent` in its front matter or its folder."""
    links: LinkStyle = field(default_factory=LinkStyle)
    is_mkdocs_site: bool = False
    """Its `mkdocs.yml` is written for MkDocs itself, so keys that our site does not use are no fault."""
    parameters: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Generators' parameters from `--set`, by the generator's id."""
    back_covers: Mapping[str, Document] = field(default_factory=dict)
    """The text of each back cover that is not a picture, by its publication's name."""
    lone_file: str = ""
    """The one file that was asked for. Of the others in its folder, only the tables that it uses are here."""
    named_fonts: tuple[Scalar, ...] = ()
    """The families that the settings for paper and the author's themes name."""
    variables: Mapping[str, str] = field(default_factory=dict)
    """Those that have a value here, by the normal form of their names."""
    variable_choices: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Every variable of any publication, with each value that it is given."""
    used_variables: frozenset[str] = frozenset()
    """Those that a slot or a condition names. The rest are for templates alone."""
    variants: Mapping[str, "Project"] = field(default_factory=dict, repr=False)
    """The project as each publication has it, if any has variables or pins. Ask `for_publication`."""
    varying_ids: frozenset[str] = frozenset()
    """The tables, records and generators that cannot be rolled until a publication is chosen."""
    lent_names: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """By id: the variables' names that, in that item, stand for fields of a generator that rolls it."""
    absent_files: frozenset[str] = frozenset()
    """The Markdown files that `only` keeps for other variants."""
    rejected_tables: tuple[Rejection, ...] = field(default=(), compare=False, repr=False)
    """The Markdown tables and lists that were considered as dice tables and rejected."""
    facts: Mapping[str, Fact] = field(default_factory=dict)
    """Those that are declared, by the normal form of their names."""

    @cached_property
    def _by_id_ending(self) -> dict[str, list[Rollable]]:
        return _by_ending(self.unlisted_tables.values()) | _by_ending(self.rollables())

    def for_publication(self, name: str) -> "Project":
        """The project with one publication's variables, text and pins. Raises `UsageError`."""
        if name not in self.publications:
            hint = did_you_mean(name, self.publications) or "there are: " + ", ".join(self.publications)
            raise UsageError(f'there is no publication "{name}"; {hint}')
        variant = self.variants.get(name, self)
        return variant if variant.seed == self.seed else replace(variant, seed=self.seed)

    def variables_in(self, item_id: str) -> Mapping[str, str]:
        """The variables that a name alone may mean in a table, a record list or a generator."""
        lent = self.lent_names.get(item_id, ())
        return {key: value for key, value in self.variables.items() if key not in lent}

    def needs_publication(self, what: str) -> UsageError:
        """For something that was asked of the whole project, and differs between its publications."""
        first = next(iter(self.variants))
        return UsageError(
            f"{what} differs between the publications {', '.join(self.variants)}\n"
            f'hint: choose one with --publication {first}, or in Python with for_publication("{first}")'
        )

    def main_publication(self, site: Publication) -> Publication:
        """The one whose look and cover a site takes, where it has none of its own: the first book."""
        printed = [each for each in self.publications.values() if each.kind in ("book", "zine")]
        return min(printed, key=lambda each: each.kind != "book", default=site)

    def theme_source(self, publication: Publication) -> Publication:
        """The publication whose theme this one has."""
        borrows = publication.kind == "site" and not publication.theme
        return self.main_publication(publication) if borrows else publication

    def rollables(self) -> list[Rollable]:
        return [*self.tables.values(), *self.records.values(), *self.generators.values()]

    def find(self, name: str) -> list[Rollable]:
        """What `name` may mean: the one whose id it is, or else all whose id ends so. Case is ignored."""
        name = name.casefold()
        found = self._by_id_ending.get(name, [])
        return [item for item in found if item.id.casefold() == name] or found


def _by_ending(items: Iterable[Rollable]) -> dict[str, list[Rollable]]:
    endings: dict[str, list[Rollable]] = {}
    for item in items:
        alias = item.alias if isinstance(item, Table) else ""
        steps = max(item.id, alias, key=len).casefold().split("/")
        for start in range(len(steps)):
            endings.setdefault("/".join(steps[start:]), []).append(item)
    return endings
