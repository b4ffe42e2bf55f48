"""File names and ids, made from titles."""

import re
import unicodedata
from collections.abc import Iterable

_LONGEST = 60
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def file_name(title: str, fallback: str) -> str:
    """A name that every file system takes: lower-case words joined by hyphens."""
    text = re.sub("['’]", "", unicodedata.normalize("NFKC", title).lower())
    kept = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in text)
    name = "-".join(kept.split())[:_LONGEST].strip("-") or fallback
    return f"{name}-{fallback}" if _DEVICES.fullmatch(name) else name


class Names:
    """Hands out each name once, numbering repeats. Letter case is ignored."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = {name.casefold() for name in taken}
        self._repeats: dict[str, int] = {}

    def claim(self, wanted: str) -> str:
        name = wanted
        while name.casefold() in self._taken:
            self._repeats[wanted] = self._repeats.get(wanted, 1) + 1
            name = f"{wanted}-{self._repeats[wanted]}"
        self._taken.add(name.casefold())
        return name
