"""Generators: named fields, each rolled once, and the text that they fill."""

from dataclasses import dataclass

from dicepress.model.diagnostic import Span


@dataclass(frozen=True, slots=True)
class Generator:
    id: str
    title: str
    span: Span
    secret: bool = False
