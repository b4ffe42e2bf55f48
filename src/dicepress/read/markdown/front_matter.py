"""Front matter: YAML between `---` lines, or Hugo's TOML between `+++` lines."""

import re
import tomllib
from dataclasses import replace
from difflib import get_close_matches

from dicepress.model.data import Entries, Items, Scalar
from dicepress.model.diagnostic import Diagnostic, Span, error
from dicepress.read.values import TRUTHS, resembles_secret
from dicepress.read.yaml import parse_yaml

_YAML = re.compile(r"\s*?^---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.S | re.M)
_TOML = re.compile(r"\+\+\+[ \t]*\n(.*?)^\+\+\+[ \t]*$", re.S | re.M)
_KEY = re.compile(r"""["']?([\w][\w .-]*?)["']?\s*:(?:\s+(.*)|$)""")


_OPENING = re.compile(r"\s*---[ \t]*\n((?:[ \t]*[\w-]+[ \t]*[:=].*\n|[ \t]+\S.*\n){1,40})")
_FLAG = re.compile(r"^[ \t]*([A-Za-z]{5,7})[ \t]*[:=][ \t]*(\w+)[ \t]*$", re.M)


def says_secret(front: dict[str, str]) -> bool:
    """Any value that is not plainly "no" counts."""
    if front.get("secret", "false").lower() not in ("false", "no", "off", "0", ""):
        return True
    return bool(get_close_matches(front.get("audience", "").casefold(), ["referee"], cutoff=0.8))


def mistyped_secret(path: str, text: str, front: dict[str, str]) -> Diagnostic | None:
    """Front matter that was meant to keep its file from players, and does not say so."""
    opening = None if "secret" in front else _OPENING.match(text)
    for flag in _FLAG.finditer(text, *opening.span(1)) if opening else ():
        if resembles_secret(flag[1]) and TRUTHS.get(flag[2].casefold()):
            hint = 'write "secret: true" on a line of its own, between two lines of "---"'
            span = Span(path, text.count("\n", 0, flag.start()) + 1)
            return error("unknown-key", "this does not mark the file as secret", span, hint)
    return None


def split_front_matter(path: str, text: str) -> tuple[dict[str, str] | None, str, list[Diagnostic]]:
    """The keys (None without front matter), and the text with blank lines in its place.

    A list's items are kept one a line. Prose between two rules is not front matter.
    """
    front: dict[str, str] | None = None
    problems: list[Diagnostic] = []
    if found := _YAML.match(text):
        front, problems = _read_yaml(path, "\n" * text.count("\n", 0, found.start(1)) + found[1])
    elif found := _TOML.match(text):
        front = _read_toml(found[1])
    if found is None or front is None:
        return None, text, []
    return front, "\n" * found[0].count("\n") + text[found.end() :], problems


def _read_yaml(path: str, source: str) -> tuple[dict[str, str] | None, list[Diagnostic]]:
    lines = [line for line in source.splitlines() if line.strip()]
    keyed = [line for line in lines if not line.lstrip().startswith("#")]
    if not keyed:
        return (None if lines else {}), []
    if not _KEY.match(keyed[0].strip()):
        return None, []
    data, problems = parse_yaml(source, path)
    warnings = [replace(problem, severity="warning") for problem in problems]
    if isinstance(data, Entries) and not problems:
        return _values(data), []
    pairs = [_KEY.match(line) for line in keyed if line[0] not in " \t-"]
    if sum(map(bool, pairs)) * 2 <= len(pairs):
        return None, []
    if isinstance(data, Entries):
        return _values(data), warnings
    return {pair[1].lower(): (pair[2] or "").strip("\"' ") for pair in pairs if pair}, warnings


def _values(data: Entries) -> dict[str, str]:
    front = {}
    for key, value in data.entries:
        if isinstance(value, Scalar):
            front[key.text.lower()] = value.text.strip()
        elif isinstance(value, Items):
            items = [item.text for item in value.items if isinstance(item, Scalar)]
            front[key.text.lower()] = "\n".join(items) or value.typed
    return front


def _read_toml(source: str) -> dict[str, str] | None:
    try:
        data = tomllib.loads(source)
    except (tomllib.TOMLDecodeError, RecursionError):
        return None
    return {
        key.lower(): "\n".join(map(str, value)) if isinstance(value, list) else str(value)
        for key, value in data.items()
        if not isinstance(value, dict)
    }
