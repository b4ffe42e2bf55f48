"""Reads roll tables as every version of Foundry writes them, into one shape."""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from dicepress.exchange.conversion import Source
from dicepress.model.data import Data, Items, Scalar
from dicepress.model.diagnostic import Diagnostic, ProblemError, Span, error, has_errors
from dicepress.model.limits import TABLE_ROWS
from dicepress.read.yaml import parse_documents

_AGAIN = 'export the table again: right-click it in Foundry and choose "Export Data"'
_SPACE = re.compile(r"\s*")
_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")
_WORDS = ("name", "text", "description")


@dataclass(frozen=True, slots=True)
class Result:
    range: tuple[int, int] | None
    weight: float
    name: str
    """Plain text: a linked document's name, or from version 13 a result's own."""
    html: str
    link: str
    """What a document result points to, such as `RollTable.ID` or `Compendium.PACK.ID`; else empty."""
    picture: str
    count: str = ""
    """How many, as a formula, where the Better Rolltables module gives one."""


@dataclass(frozen=True, slots=True)
class RollTable:
    id: str
    name: str
    description: str
    formula: str
    replacement: bool
    results: tuple[Result, ...]
    flags: dict[str, Any]
    span: Span
    origin: str = ""
    """The id of the table that this one was exported or copied from, which older links still name."""


def read_tables(source: Source) -> tuple[list[RollTable], list[Diagnostic]]:
    """Every roll table in the file, however deep."""
    try:
        as_json = not source.name.lower().endswith((".yml", ".yaml"))
        documents = _latest(_json(source)) if as_json else _yaml(source)
        found = [(table, span) for document, span in documents for table in _tables_in(document)]
        return [roll_table(table, span) for table, span in found], []
    except ProblemError as failure:
        return [], list(failure.problems)
    except RecursionError:
        return [], [error("too-large", "the file is nested too deeply", Span(source.name), _AGAIN)]


def _json(source: Source) -> Iterator[tuple[Any, Span]]:
    """One document, or a pack's many."""
    text, decoder, start, line = source.text, json.JSONDecoder(strict=False), 0, 1
    end = 0
    while (gap := _SPACE.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        try:
            document, end = decoder.raw_decode(text, start)
        except ValueError as slip:
            span = Span(source.name, getattr(slip, "lineno", line))
            detail = f"{getattr(slip, 'msg', 'A number is too long').removesuffix(' at')} here."
            raise ProblemError(
                error("import-syntax", "this is not whole, valid JSON", span, _AGAIN, detail=detail)
            ) from None
        yield document, Span(source.name, line)


def _latest(documents: Iterator[tuple[Any, Span]]) -> list[tuple[Any, Span]]:
    """A .db pack is a log: a later line replaces or deletes the document with its id."""
    kept: dict[object, tuple[Any, Span]] = {}
    for number, (document, span) in enumerate(documents):
        fields = document if isinstance(document, dict) else {}
        key = _text(fields.get("_id")) or number
        if fields.get("$$deleted"):
            kept.pop(key, None)
        else:
            kept[key] = document, span
    return list(kept.values())


def _yaml(source: Source) -> list[tuple[Any, Span]]:
    documents, problems = parse_documents(source.text, source.name)
    if has_errors(problems):
        raise ProblemError(*problems)
    return [(_plain(document), document.span) for document in documents]


def _plain(data: Data, key: str = "") -> Any:
    if isinstance(data, Scalar):
        return None if data.text in ("null", "~") else data.text
    if data.typed and key in _WORDS:
        return data.typed
    if isinstance(data, Items):
        return [_plain(item) for item in data.items]
    return {name.text: _plain(value, name.text) for name, value in data.entries}


def _tables_in(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        fields = _fields(value)
        if "results" in fields and ("formula" in fields or "name" in fields):
            yield fields
            return
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _tables_in(item)


def roll_table(document: dict[str, Any], span: Span) -> RollTable:
    fields = _fields(document)
    name = _line(fields.get("name"))
    rows = fields["results"] or []
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        message = f'the results of "{name}" are not in this file, or are not a list'
        raise ProblemError(error("import-syntax", message, span, _AGAIN))
    if len(rows) > TABLE_ROWS:
        message = f'"{name}" has {len(rows):,} rows, and the limit is {TABLE_ROWS:,}'
        raise ProblemError(error("too-large", message, span, "split it into smaller tables"))
    # "Export Data" leaves the id out of the document, but puts it in the file's name.
    named = re.search(r"fvtt-RollTable-.*-([A-Za-z0-9]{16})\b[^/]*$", span.file)
    uuid = _within(fields, "_stats", "exportsource", "uuid")
    origin = _within(fields, "_stats", "compendiumsource") or _within(fields, "flags", "core", "sourceid")
    return RollTable(
        _text(fields.get("_id")) or uuid.rpartition(".")[2] or (named[1] if named else ""),
        name,
        _text(fields.get("description")),
        _text(fields.get("formula")),
        _text(fields.get("replacement")).lower() != "false",
        tuple(_result(_fields(row), name, span) for row in rows),
        _fields(fields.get("flags")),
        span,
        origin.rpartition(".")[2],
    )


def _result(fields: dict[str, Any], table: str, span: Span) -> Result:
    name, html = _text(fields.get("name")), _text(fields.get("description"))
    text = _text(fields.get("text"))
    link = ""
    if _text(fields.get("type")).lower() in ("", "0", "text"):
        html = html or text
    else:
        name = name or text
        collection = _text(fields.get("documentcollection") or fields.get("collection"))
        id = _text(fields.get("documentid") or fields.get("resultid"))
        link = _text(fields.get("documentuuid")) or f"{collection}.{id}"
    weight = _number(fields.get("weight"))
    reach = _range(fields.get("range"), f'"{name or html}" in "{table}"', span)
    count = _within(fields, "flags", "better-rolltables", "brt-result-formula", "formula")
    weight = 1 if weight is None else max(weight, 0)
    return Result(reach, weight, name, html, link, _text(fields.get("img")), count)


def _range(value: Any, row: str, span: Span) -> tuple[int, int] | None:
    ends = [end for end in (value if isinstance(value, list) else [value]) if end not in (None, "")]
    numbers = [int(number) for end in ends if (number := _number(end)) is not None and number % 1 == 0]
    if len(numbers) != len(ends) or len(ends) > 2:
        message = f"the range of {row} is {json.dumps(value, ensure_ascii=False)}"
        raise ProblemError(error("import-syntax", message, span, "give two whole numbers, such as [1, 4]"))
    return (numbers[0], numbers[-1]) if numbers else None


def _fields(value: Any) -> dict[str, Any]:
    return {key.strip().lower(): item for key, item in value.items()} if isinstance(value, dict) else {}


def _within(value: Any, *keys: str) -> str:
    for key in keys:
        value = _fields(value).get(key)
    return _text(value)


def _text(value: Any) -> str:
    return "" if value is None or isinstance(value, dict | list) else _CONTROLS.sub("", str(value)).strip()


def _line(value: Any) -> str:
    return re.sub(r"\s*[\r\n\t]\s*", " ", _text(value))


def _number(value: Any) -> float | None:
    try:
        number = float(_text(value))
    except ValueError:
        return None
    return number if math.isfinite(number) else None
