"""Where a link leads."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Target:
    """`path` is the address if external, and otherwise relative to the project.

    In a document, `anchor` is the real id of what the link names, and empty if it names nothing there.
    """

    kind: Literal["external", "document", "file", "missing"]
    path: str
    anchor: str = ""
