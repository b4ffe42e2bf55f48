"""A theme that an author keeps in `templates/themes/NAME/`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class OwnTheme:
    base: str
    """The built-in theme under it. Empty if it starts from only what all themes share."""
    folders: tuple[str, ...]
    """Its own folder last, after those of the author's themes that it extends."""
    values: tuple[Mapping[str, Any], ...]
    """What the `theme.toml` in each of those folders says, less its mistakes."""
    pictures: Mapping[str, str]
    """For a picture of the built-in theme, the path of the author's file that takes its place."""
