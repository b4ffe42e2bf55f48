"""A file's front matter, as a template gets it."""

from collections.abc import Mapping

from jinja2 import Undefined


class FrontValue(str):
    """A value that knows its file, so that `picture()` can look beside that."""

    file: str


class FrontMatter(dict[str, FrontValue]):
    """A key that the file lacks prints nothing, as one template serves every chapter."""

    def __init__(self, file: str, values: Mapping[str, str]) -> None:
        super().__init__({key: FrontValue(text) for key, text in values.items()})
        for value in self.values():
            value.file = file

    def __missing__(self, key: str) -> object:
        spellings = (str(key).lower(), str(key).lower().replace("_", "-"))
        return next((self[each] for each in spellings if each in self), Undefined(name=key))
