"""Reads one YAML file or spreadsheet into the tables, records and generators that it holds."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath

from dicepress.dice import is_dice
from dicepress.disk import suffix
from dicepress.model.data import Data, Entries, Items, Scalar
from dicepress.model.diagnostic import Diagnostic, Span, error, warning
from dicepress.model.facts import FACTS, Fact
from dicepress.model.project import Rollable
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.catalogue import Catalogue
from dicepress.read.facts import DECLARATION, declared_facts, with_facts_column_read
from dicepress.read.generators import read_generator
from dicepress.read.merge_conflicts import read_source
from dicepress.read.misplaced_secrets import Parsed, apply_misplaced_secrets
from dicepress.read.ranges import parse_ranges
from dicepress.read.records import read_records
from dicepress.read.secret_columns import apply_secret_columns
from dicepress.read.sheets import read_sheets
from dicepress.read.sources import OTHER_SHEETS, SHEETS, YAML, is_filed
from dicepress.read.tables import read_table
from dicepress.read.values import entries_of, has_rows, key_name, shorten, unknown_key
from dicepress.read.variants.only_data import DataCutter
from dicepress.read.variants.slips import resembles_only
from dicepress.read.variants.variant import Variant
from dicepress.read.yaml import parse_documents
from dicepress.read.yaml.slips import mend_slips
from dicepress.read.yaml.walk import value_under

_Reader = Callable[[Scalar, Data, list[Diagnostic]], Rollable | None]

_SECTIONS = ("tables", "records", "generators")
_OUR_KEYS = re.compile(
    r"""(?:^|[{,])[^\S\n]*+["']?(?:tables|records|generators|rows)["']?\s*:""", re.I | re.M
)
_AT_THE_TOP = re.compile(r"^(?:tables|records|generators|rows) *:", re.I | re.M)
_MAY_HAVE_ONLY = re.compile(r"""only["']? *:|: *only""", re.IGNORECASE)
_WORD_BY_COLON = re.compile(r"""\b(\w{3,6})(?=["']? *:)|:(\w{3,6})[\[{ ]""")
_SET_ASIDE = ("x-", ".", "_", "$")
"""Top-level keys that are there only to hold anchors, or for other tools."""
_ID = re.compile(r"[^\[\]{}|\"\n]{1,200}")


def declares_facts(root: Path, paths: Iterable[str]) -> bool:
    """Asked before any row is read. Outside tables/, `facts` is ours only beside another key of ours."""
    for path in paths:
        text = read_source(root, path)[0] if suffix(path) in YAML else ""
        if DECLARATION.search(text) and (is_filed(root, path) or _AT_THE_TOP.search(text)):
            return True
    return False


def read_data_file(
    root: Path, path: str, variant: Variant, catalogue: Catalogue, expected: bool, filed: bool
) -> None:
    """YAML with none of our keys is passed over, unless it is `expected`. `filed` means in tables/."""
    if suffix(path) in OTHER_SHEETS:
        message, hint = f"{suffix(path)} files cannot be read", "save the sheet as .xlsx or .csv"
        catalogue.problems.append(warning("unreadable-file", message, Span(path), hint))
    elif suffix(path) in SHEETS:
        for sheet in read_sheets(root, path, variant, catalogue.stated_format, catalogue.problems):
            _add(
                with_facts_column_read(sheet, catalogue.problems) if catalogue.uses_facts else sheet,
                catalogue,
            )
    else:
        for item in _read_yaml(root, path, variant, expected, filed, catalogue):
            _add(item, catalogue)


def _read_yaml(
    root: Path, path: str, variant: Variant, expected: bool, filed: bool, catalogue: Catalogue
) -> list[Rollable]:
    """Declares the file's facts, and returns its items."""
    text, unreadable = read_source(root, path)
    expected = expected or (filed and catalogue.uses_facts and bool(DECLARATION.search(text)))
    if not (expected or _OUR_KEYS.search(text) or (unreadable and not text)):
        return []
    parsed = parse_documents(text, path)
    documents = parsed[0]
    is_ours = any(expected or _has_our_keys(data) for data in documents)
    if not is_ours and (documents or not (expected or filed or not text or _AT_THE_TOP.search(text))):
        return []

    def read(text: str, parsed: tuple[list[Data], list[Diagnostic]] | None = None) -> _YamlFile:
        documents, syntax_errors = parsed or parse_documents(text, path)
        file = _YamlFile(PurePosixPath(path).stem, syntax_errors, catalogue.uses_facts)
        file.read_documents([data for data in documents if expected or _has_our_keys(data)], text, variant)
        return file

    def problems_in(text: str) -> list[Diagnostic]:
        """A change that leaves nothing to read has mended nothing."""
        return tried.problems if (tried := read(text)).parsed else file.problems

    file = read(text, parsed)
    mended, slips = mend_slips(text, path, file.problems, problems_in)
    if slips:
        file = read(mended)
    found = [*unreadable, *slips, *file.problems]
    items = apply_misplaced_secrets(mended, file.parsed, file.set_aside, found, guessed=[*unreadable, *slips])
    catalogue.problems += found
    for fact in file.facts:
        catalogue.declare(fact)
    return items


def _has_our_keys(data: Data) -> bool:
    if not isinstance(data, Entries):
        return False
    sections = any(isinstance(data.get(key), Entries) for key in _SECTIONS)
    rows, tables = data.get("rows"), data.get("tables")
    # Mistyped rows run together into one text, where another tool's "rows" is a number.
    mistyped = isinstance(rows, Scalar) and " " in rows.text.strip()
    listed = isinstance(tables, Items) and any(
        isinstance(table, Entries) and isinstance(table.get("rows"), Entries | Items)
        for table in tables.items
    )
    return sections or mistyped or listed or isinstance(rows, Entries | Items)


class _YamlFile:
    """Gathers the items in a file's documents. One that is a whole document takes the file's name."""

    def __init__(self, stem: str, problems: list[Diagnostic], uses_facts: bool) -> None:
        self.stem, self.problems = stem, problems
        self.readers: dict[str, _Reader] = {
            "tables": partial(read_table, uses_facts=uses_facts),
            "records": partial(read_records, uses_facts=uses_facts),
            "generators": read_generator,
        }
        self.facts: list[Fact] = []
        self.parsed: list[Parsed] = []
        self.set_aside: list[Data] = []

    def read_documents(self, documents: list[Data], text: str, variant: Variant) -> None:
        """`text` is that from which they were parsed."""
        cutter = DataCutter(variant, self.problems, text.split("\n"))
        keys_and_marks = _WORD_BY_COLON.findall(text) if variant.choices else ()
        may_have_only = _MAY_HAVE_ONLY.search(text) or any(resembles_only(a or b) for a, b in keys_and_marks)
        for data in documents:
            if left := cutter.cut(data, "rows") if may_have_only else data:
                self._read_document(self._without_facts(left))
        self.set_aside += cutter.gone

    def _without_facts(self, document: Data) -> Data:
        """Reads the facts that it declares, and returns the rest."""
        if not isinstance(document, Entries):
            return document
        others = []
        for key, section in document.entries:
            if key_name(key.text) == FACTS and not has_rows(section):
                self.facts += declared_facts(section, self.problems)
            else:
                others.append((key, section))
        return replace(document, entries=tuple(others))

    def _read_document(self, data: Data) -> None:
        if isinstance(data, Scalar):
            message = "this file is plain text, with no tables in it"
            hint = 'start with "rows:", and put each row below it as "- text"'
            self.problems.append(error("bad-value", message, data.span, hint))
        elif isinstance(data, Items) or _is_one_item(data):
            kind = "records" if value_under(data, "fields") else "tables"
            self._read_item(kind, Scalar(self.stem, data.span), data)
        else:
            for key, section in data.entries:
                self._read_section(key, section)

    def _read_section(self, key: Scalar, section: Data) -> None:
        """A second `tables:` in a file is read like the first."""
        kind = key_name(key.text)
        if kind in _SECTIONS:
            for name, data in entries_of(section, kind, self.problems):
                self._read_item(kind, Scalar(name.text.strip(), name.span), data)
        elif key.text.startswith(_SET_ASIDE):
            self.set_aside.append(section)
        elif value_under(section, "rows") is not None:
            home = "records" if value_under(section, "fields") else "tables"
            message = f'"{shorten(key.text)}" has rows, but is not under "{home}:"'
            self.problems.append(error("unknown-key", message, key.span, f'indent it under a line "{home}:"'))
            self._read_unindented(home, key, section)
        else:
            self.problems.append(unknown_key(key, section, "a file of tables", [*_SECTIONS, FACTS, "rows"]))

    def _read_unindented(self, kind: str, name: Scalar, data: Data) -> None:
        """YAML puts the items that follow this one among its keys."""
        entries = data.entries if isinstance(data, Entries) else ()
        later = [
            (key, it) for key, it in entries if has_rows(it) and key_name(key.text) not in ("rows", "fields")
        ]
        own = Entries(tuple(entry for entry in entries if entry not in later), data.span) if later else data
        for key, item in ((name, own), *later):
            self._read_item(kind, key, item)

    def _read_item(self, kind: str, name: Scalar, data: Data) -> None:
        item = self.readers[kind](name, data, self.problems)
        declared = bool(value_under(data, "fields") or value_under(data, "columns"))
        if isinstance(item, Table | RecordSet):
            item = apply_secret_columns(item, self.problems, declared=declared)
        if item is not None:
            self.parsed.append(Parsed(item, data))


def _is_one_item(data: Entries) -> bool:
    """Whether the document is itself one item: it has "rows" at its top level, or only numbered rows."""
    numbered = bool(data.entries) and all(parse_ranges(key.text) for key, _ in data.entries)
    return numbered or (data.get("rows") is not None and not any(map(data.get, _SECTIONS)))


def _add(item: Rollable, catalogue: Catalogue) -> None:
    if is_dice(item.id):
        message = f'"{item.id}" reads as dice, so it cannot be an id'
        catalogue.problems.append(error("bad-id", message, item.span, f'rename it, say to "{item.id}-table"'))
    elif not _ID.fullmatch(item.id):
        message = f'"{shorten(item.id)}" cannot be an id'
        catalogue.problems.append(error("bad-id", message, item.span, "use letters, digits and dashes"))
    catalogue.add(item)
