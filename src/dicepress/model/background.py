"""The `style.background` setting."""

from dataclasses import dataclass

NO_BACKGROUND = "none"


@dataclass(frozen=True)
class Background:
    left: str = ""
    """A colour, a picture or "none", for left-hand pages and the backs of cards."""
    right: str = ""
    """The same for right-hand pages and the faces of cards."""
