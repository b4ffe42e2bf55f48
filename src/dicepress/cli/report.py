"""Prints problems for a person, for a program, or as GitHub annotations."""

import json
import os
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

import click

from dicepress.model.diagnostic import Diagnostic
from dicepress.read.files import read_text
from dicepress.read.sources import settings_file

FORMATS = ("text", "json", "github")
_COLOURS = {"error": "red", "warning": "yellow"}
_WIDEST = 140
_CONTROLS = dict.fromkeys([*range(32), *range(127, 160)], " ")


def report(
    problems: Iterable[Diagnostic], root: Path | None, format: str = "text", *, err: bool = True
) -> None:
    """Files are named from `root`, or from the current folder if it is None."""
    root = root or Path()
    if format == "json":
        click.echo(json.dumps([as_json(p) for p in problems], indent=2, ensure_ascii=False), err=err)
        return
    source = source_lines(root)
    for problem in problems:
        click.echo(_annotation(problem, root) if format == "github" else as_text(problem, source), err=err)


def summary(problems: Iterable[Diagnostic]) -> str:
    """`2 errors and 1 warning`, or "" for none."""
    severities = [problem.severity for problem in problems]
    return " and ".join(counted(severities.count(name), name) for name in _COLOURS if name in severities)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def as_json(problem: Diagnostic) -> dict[str, object]:
    return {
        "severity": problem.severity,
        "code": problem.code,
        "file": problem.span.file,
        "line": problem.span.line,
        "column": problem.span.column,
        "page": problem.page,
        "message": problem.message,
        "detail": problem.detail,
        "hints": list(problem.hints),
    }


def source_lines(root: Path) -> Callable[[Diagnostic], str]:
    """Gives the line that a problem is on, reading each file once."""

    @cache
    def lines(file: str) -> list[str]:
        return read_text(root, file)[0].split("\n")

    def source(problem: Diagnostic) -> str:
        span = problem.span
        if not span.line or span.line > len(lines(span.file)):
            return ""
        return _excerpt(lines(span.file)[span.line - 1].expandtabs(4).rstrip(), span.column or 1)

    return source


def _excerpt(line: str, column: int) -> str:
    start = column - _WIDEST // 3 if column > 2 * _WIDEST // 3 and len(line) > _WIDEST else 0
    return "…" * (start > 0) + line[start : start + _WIDEST] + "…" * (len(line) > start + _WIDEST)


def as_text(problem: Diagnostic, source: Callable[[Diagnostic], str]) -> str:
    head = click.style(f"{problem.severity}[{problem.code}]", fg=_COLOURS[problem.severity], bold=True)
    lines = [head + click.style(f": {inert(problem.message)}", bold=True)]
    if place := ", ".join(filter(None, [str(problem.span), (problem.page and f"page {problem.page}") or ""])):
        lines.append("  " + click.style(inert(place), fg="cyan"))
    if line := source(problem):
        lines.append(click.style(f"{problem.span.line:>5} | ", dim=True) + inert(line))
    lines += [f"  {inert(part)}" for part in problem.detail.splitlines()]
    for hint in problem.hints:
        lines.append(
            f"  {click.style('hint', fg='green')}: " + "\n        ".join(map(inert, hint.splitlines()))
        )
    return "\n".join(lines) + "\n"


def inert(text: str) -> str:
    """An author's text must not move the terminal's cursor."""
    return text.translate(_CONTROLS)


def _annotation(problem: Diagnostic, root: Path) -> str:
    """GitHub places an annotation by its path from the top of the checkout."""
    top = Path(os.environ.get("GITHUB_WORKSPACE") or ".").resolve()
    folder = root.resolve()
    span = problem.span
    file = (folder.relative_to(top) / span.file).as_posix() if folder.is_relative_to(top) else span.file
    values = {"file": file, "line": span.line, "col": span.column, "title": problem.code}
    properties = ",".join(
        f"{name}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in values.items()
        if value
    )
    parts = [problem.message, problem.detail, *(f"hint: {hint}" for hint in problem.hints)]
    message = "\n".join(filter(None, parts))
    return f"::{problem.severity} {properties}::{_escaped(message)}"


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def mention_larger_project(root: Path, command: str) -> None:
    """Says so if the path is inside a larger project, whose tables may be all that is missing."""
    whole = next((folder for folder in (root, *root.parents) if settings_file(folder)), root)
    if whole != root:
        advice = f'To {command} it all: dicepress {command} "{whole}"'
        click.echo(f"This is part of a larger project. {advice}", err=True)
