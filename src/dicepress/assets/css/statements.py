"""A style sheet as a flat list of its rules and declarations."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import tinycss2

from dicepress.model.limits import NESTING


@dataclass(frozen=True)
class Statement:
    node: Any
    """A rule, a declaration or an error, from tinycss2."""
    within: tuple[Any, ...]
    """The rules that hold it, from the outermost."""

    @property
    def is_declaration(self) -> bool:
        return bool(self.node.type == "declaration")

    @property
    def name(self) -> str:
        """A declaration's property, or an at-rule's keyword with its `@`. Empty for anything else."""
        if self.is_declaration:
            return str(self.node.name if self.node.name.startswith("--") else self.node.lower_name)
        return f"@{self.node.lower_at_keyword}" if self.node.type == "at-rule" else ""

    @property
    def tokens(self) -> list[Any]:
        """A declaration's value, or what stands before a rule's braces."""
        return list(self.node.value if self.is_declaration else getattr(self.node, "prelude", ()))

    @property
    def value(self) -> str:
        return " ".join(tinycss2.serialize(self.tokens).split())

    @property
    def place(self) -> tuple[int, int]:
        return self.node.source_line, self.node.source_column

    @property
    def holder(self) -> "Statement | None":
        return Statement(self.within[-1], self.within[:-1]) if self.within else None

    def is_in(self, at_rule: str) -> bool:
        return any(Statement(rule, ()).name == at_rule for rule in self.within)


def statements_in(text: str) -> list[Statement]:
    """In the order typed, each rule before what it holds. A sheet nested too deeply to print has none."""
    try:
        rules = tinycss2.parse_stylesheet(text, skip_comments=True, skip_whitespace=True)
        tinycss2.serialize(rule for rule in rules if rule.type != "error")
    except RecursionError:
        return []
    except TypeError:  # tinycss2 cannot print one of its errors.
        pass
    return list(_flattened(rules, ()))


def _flattened(nodes: Iterable[Any], within: tuple[Any, ...]) -> Iterator[Statement]:
    for node in nodes:
        yield Statement(node, within)
        if node.type.endswith("-rule") and node.content and len(within) < NESTING:
            inner = tinycss2.parse_blocks_contents(node.content, skip_comments=True, skip_whitespace=True)
            yield from _flattened(inner, (*within, node))


def all_tokens(tokens: Iterable[Any]) -> Iterator[Any]:
    """With those inside functions."""
    for token in tokens:
        yield token
        if token.type == "function":
            yield from all_tokens(token.arguments)


def addresses_in(statement: Statement) -> Iterator[str]:
    tokens = statement.tokens
    if statement.name == "@import":
        yield from (token.value for token in tokens if token.type == "string")
    for token in all_tokens(tokens):
        if token.type == "url":
            yield token.value
        elif token.type == "function" and token.lower_name == "url":
            yield from (each.value for each in token.arguments if each.type == "string")


def switched_off(text: str, declarations: Iterable[Statement]) -> str:
    """The sheet with these renamed as a browser's own, which WeasyPrint passes over. No other text moves."""
    lines = text.split("\n")
    for line, column in (each.place for each in declarations):
        typed = lines[line - 1]
        mark = "-x" if typed[column : column + 1] not in (":", " ", "") else "-"
        lines[line - 1] = typed[: column - 1] + mark + typed[column - 1 + len(mark) :]
    return "\n".join(lines)
