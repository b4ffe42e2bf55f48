"""One YAML file or spreadsheet, into the tables, records and generators that it holds."""

import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from dicepress.dice import is_dice
from dicepress.model.data import Data, Entries, Items, Scalar
from dicepress.model.diagnostic import Diagnostic, Span, error, warning
from dicepress.model.project import Rollable
from dicepress.read.catalogue import Catalogue
from dicepress.read.files import read_text
from dicepress.read.generators import read_generator
from dicepress.read.ranges import parse_ranges
from dicepress.read.records import read_records
from dicepress.read.sheets import read_sheets
from dicepress.read.sources import OTHER_SHEETS, SHEETS, suffix
from dicepress.read.tables import read_table
from dicepress.read.values import entries_of, key_name, shorten, unknown_key
from dicepress.read.yaml import parse_documents

_READERS: dict[str, Callable[[Scalar, Data, list[Diagnostic]], Rollable | None]] = {
    "tables": read_table,
    "records": read_records,
    "generators": read_generator,
}
_OUR_KEYS = re.compile(
    r"""(?:^|[{,])[^\S\n]*+["']?(?:tables|records|generators|rows)["']?\s*:""", re.I | re.M
)
_AT_THE_TOP = re.compile(r"^(?:tables|records|generators|rows) *:", re.I | re.M)
_SET_ASIDE = ("x-", ".", "_", "$")
"""Top-level keys that are there only to hold anchors, or for other tools."""
_ID = re.compile(r"[^\[\]{}|\"\n]{1,200}")


def read_data_file(root: Path, path: str, catalogue: Catalogue, expected: bool, filed: bool) -> None:
    """YAML with none of our keys is passed over, unless it is `expected`. `filed` means in tables/."""
    problems = catalogue.problems
    name = Scalar(PurePosixPath(path).stem, Span(path, 1))
    if suffix(path) in OTHER_SHEETS:
        message = f"{suffix(path)} files cannot be read"
        problems.append(warning("unreadable-file", message, Span(path), "save the sheet as .xlsx or .csv"))
    elif suffix(path) in SHEETS:
        for item in read_sheets(root, path, problems):
            _add(item, catalogue)
    else:
        text, faults = read_text(root, path)
        if not (expected or _OUR_KEYS.search(text) or (faults and not text)):
            return
        documents, slips = parse_documents(text, path)
        ours = [data for data in documents if expected or _has_our_keys(data)]
        if ours or (not documents and (expected or filed or not text or _AT_THE_TOP.search(text))):
            problems += faults + slips
        for data in ours:
            _read_document(name, data, catalogue)


def _has_our_keys(data: Data) -> bool:
    if not isinstance(data, Entries):
        return False
    sections = any(isinstance(data.get(key), Entries) for key in _READERS)
    rows, tables = data.get("rows"), data.get("tables")
    # Mistyped rows run together into one text, where another tool's "rows" is a number.
    mistyped = isinstance(rows, Scalar) and " " in rows.text.strip()
    listed = isinstance(tables, Items) and any(
        isinstance(table, Entries) and isinstance(table.get("rows"), Entries | Items)
        for table in tables.items
    )
    return sections or mistyped or listed or isinstance(rows, Entries | Items)


def _read_document(name: Scalar, data: Data, catalogue: Catalogue) -> None:
    problems = catalogue.problems
    if isinstance(data, Scalar):
        hint = 'start with "rows:", and put each row below it as "- text"'
        problems.append(error("bad-value", "this file is plain text, with no tables in it", data.span, hint))
    elif isinstance(data, Items) or _is_one_item(data):
        reader = read_records if isinstance(data, Entries) and data.get("fields") else read_table
        _add(reader(Scalar(name.text, data.span), data, problems), catalogue)
    else:
        for key, section in data.entries:
            _read_section(key, section, catalogue)


def _is_one_item(data: Entries) -> bool:
    """It has "rows" at its top level, or is nothing but numbered rows."""
    numbered = bool(data.entries) and all(parse_ranges(key.text) for key, _ in data.entries)
    return numbered or (data.get("rows") is not None and not any(map(data.get, _READERS)))


def _read_section(key: Scalar, section: Data, catalogue: Catalogue) -> None:
    """A second `tables:` in a file loses nothing here, but would in any other program."""
    problems = catalogue.problems
    kind = key_name(key.text)
    if kind in _READERS:
        for name, data in entries_of(section, kind, problems):
            _add(_READERS[kind](Scalar(name.text.strip(), name.span), data, problems), catalogue)
    elif key.text.startswith(_SET_ASIDE):
        return
    elif isinstance(section, Entries) and section.get("rows") is not None:
        home = "records" if section.get("fields") else "tables"
        message = f'"{shorten(key.text)}" has rows, but is not under "{home}:"'
        problems.append(error("unknown-key", message, key.span, f'indent it under a line "{home}:"'))
        _add(_READERS[home](key, section, problems), catalogue)
    else:
        problems.append(unknown_key(key, section, "a file of tables", [*_READERS, "rows"]))


def _add(item: Rollable | None, catalogue: Catalogue) -> None:
    if item is not None and is_dice(item.id):
        message = f'"{item.id}" reads as dice, so it cannot be an id'
        catalogue.problems.append(error("bad-id", message, item.span, f'rename it, say to "{item.id}-table"'))
    elif item is not None and not _ID.fullmatch(item.id):
        message = f'"{shorten(item.id)}" cannot be an id'
        catalogue.problems.append(error("bad-id", message, item.span, "use letters, digits and dashes"))
    catalogue.add(item)
