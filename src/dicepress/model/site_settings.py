"""The site's settings from the author's `mkdocs.yml`."""

from dataclasses import dataclass, field
from typing import Any

from dicepress.model.diagnostic import Diagnostic


@dataclass(frozen=True)
class SiteSettings:
    values: dict[str, Any] = field(default_factory=dict)
    """In MkDocs' form. `copyright` is harmless HTML, and the names and descriptions are plain text."""
    files: dict[str, str] = field(default_factory=dict)
    """The path in the project of each file that is named, by the name as typed."""
    problems: list[Diagnostic] = field(default_factory=list)
