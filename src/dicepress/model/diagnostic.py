"""Places in the author's files, the problems found there, and the three ways a command can fail."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Span:
    """A place in a file. `file` is relative to the project, with forward slashes; lines count from 1."""

    file: str
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One problem: `message` is its headline, `detail` its cause, and each hint a way to fix it."""

    severity: Severity
    code: str
    message: str
    span: Span
    detail: str = ""
    hints: tuple[str, ...] = ()
    page: int | None = None


def error(code: str, message: str, span: Span, *hints: str, detail: str = "") -> Diagnostic:
    return Diagnostic("error", code, message, span, detail, tuple(filter(None, hints)))


def warning(code: str, message: str, span: Span, *hints: str, detail: str = "") -> Diagnostic:
    return Diagnostic("warning", code, message, span, detail, tuple(filter(None, hints)))


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A hint naming the nearest of `known`, or "" when none is near. Empty hints are dropped."""
    spellings = {name.casefold(): name for name in known}
    near = get_close_matches(word.casefold(), spellings, n=1)
    return f'did you mean "{spellings[near[0]]}"?' if near else ""


def has_errors(problems: Iterable[Diagnostic]) -> bool:
    return any(problem.severity == "error" for problem in problems)


class ProblemError(Exception):
    """The author's files stop the work (exit status 1)."""

    def __init__(self, *problems: Diagnostic) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "; ".join(f"{problem.span}: {problem.message}" for problem in self.problems)


class UsageError(Exception):
    """The command was given something that it cannot use (exit status 2). The message says what to type."""


class MachineError(Exception):
    """The machine lacks something, or failed (exit status 3). The message says how to mend it."""
