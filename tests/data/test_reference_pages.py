"""The pages that list codes and keys, and the schemas, agree with the source."""

import ast
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

import dicepress
from dicepress.model.cover import Cover
from dicepress.model.publication import Style
from dicepress.read.schemas import schemas
from dicepress.read.settings import KEYS
from dicepress.read.typed import annotations

RENAMED = {
    "bad-picture",
    "blurb-too-long",
    "card-too-full",
    "fatal-style",
    "oversized-picture",
    "text-losing-style",
}
"""Faults of layout that reach the author under another code."""


def listed(page):
    """The names in the first column of the page's tables."""
    cells = re.findall(r"^\| (`.*?) \|", page.read_text(encoding="utf-8"), re.M)
    return {name for cell in cells for name in re.findall(r"`([\w.-]+)`", cell)}


def parameters(definition):
    if isinstance(definition, ast.FunctionDef):
        return [argument.arg for argument in definition.args.args if argument.arg != "self"]
    makers = [node for node in definition.body if getattr(node, "name", "") == "__init__"]
    fields = [ast.unparse(node.target) for node in definition.body if isinstance(node, ast.AnnAssign)]
    return parameters(makers[0]) if makers else fields


def codes_in_source():
    """Each text that is given for a parameter or a field called `code`."""
    files = Path(dicepress.__file__).parent.rglob("*.py")
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]
    places, given = {}, []
    for node in nodes:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and "code" in (names := parameters(node)):
            places.setdefault(node.name, set()).add(names.index("code"))
        if isinstance(node, ast.FunctionDef):
            defaults = zip(reversed(node.args.args), reversed(node.args.defaults), strict=False)
            given += [value for argument, value in defaults if argument.arg == "code"]
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        name = ast.unparse(call.func).rpartition(".")[2]
        given += [call.args[place] for place in places.get(name, ()) if place < len(call.args)]
        given += [keyword.value for keyword in call.keywords if keyword.arg == "code"]
    given = [
        part
        for value in given
        for part in ((value.body, value.orelse) if isinstance(value, ast.IfExp) else (value,))
    ]
    assigned = {ast.unparse(node.targets[0]): node.value for node in nodes if isinstance(node, ast.Assign)}
    given = [assigned.get(it.id, it) if isinstance(it, ast.Name) and it.id.isupper() else it for it in given]
    texts = {
        value.value for value in given if isinstance(value, ast.Constant) and isinstance(value.value, str)
    }
    return {text for text in texts if re.fullmatch(r"[a-z]+(-[a-z]+)*", text)}


def test_every_code_is_listed(handbook):
    assert listed(handbook / "docs/diagnostics.md") == codes_in_source() - RENAMED


def test_every_setting_is_listed(handbook):
    nested = {f"{form.__name__.lower()}.{key}" for form in (Style, Cover) for key in annotations(form)}
    own = {"format", "seed", "paired_dice", "publications", "pins"}
    assert listed(handbook / "docs/settings.md") == {*KEYS, *nested, *own} - {"style", "cover"}


def faults(schema, text):
    validator = jsonschema.Draft7Validator(schemas()[f"{schema}.schema.json"])
    validator.check_schema(validator.schema)
    return [
        fault.message for data in yaml.safe_load_all(text) for fault in validator.iter_errors(as_json(data))
    ]


def as_json(data):
    if isinstance(data, dict):
        return {str(key): as_json(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(as_json, data))
    return data if isinstance(data, int | float | None) else str(data)


def test_the_schemas_accept_the_handbook_and_the_starters(handbook):
    projects = [handbook, *(path.parent for path in (handbook / "src").rglob("dicepress.yml"))]
    for project in projects:
        assert faults("dicepress", (project / "dicepress.yml").read_text(encoding="utf-8")) == []
        for file in (project / "tables").rglob("*.yml"):
            assert faults("tables", file.read_text(encoding="utf-8")) == [], file


@pytest.mark.parametrize(
    ("schema", "text"),
    [
        ("dicepress", "publications: {book: {papr: a4}}"),
        ("dicepress", "publications: {book: {editions: [lullu]}}"),
        ("tables", "tables: {a: {rwos: [x]}}"),
        ("tables", "records: {a: {fields: {n: {optional: maybe}}}}"),
        ("tables", "generators: {a: {kind: maze}}"),
    ],
)
def test_the_schemas_refuse_slips(schema, text):
    assert len(faults(schema, text)) == 1
