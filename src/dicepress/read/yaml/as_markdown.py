"""Nested YAML, such as a creature's actions, as a flat list of Markdown texts."""

from dicepress.model.data import Data, Entries, Items, Scalar
from dicepress.read.yaml.secret_entries import is_secret_entry, is_secret_flag, marked_secret

_NAMES = ("name", "title")
_DESCRIPTIONS = ("desc", "description", "text", "entries", "effect")


def markdown_items(data: Data) -> list[str]:
    """A text for each item of a list, or for each key of a mapping, as `key: value`."""
    if isinstance(data, Scalar):
        return [data.text.strip()] if data.text.strip() else []
    if isinstance(data, Items):
        if data.typed.startswith("[[") and "," not in data.typed:
            return [data.typed]  # It is a link to a note.
        return [text for item in data.items for text in _item(item)]
    texts = _mapping(data)
    return list(map(marked_secret, texts)) if is_secret_entry(data) else texts


def is_named_entry(data: Data) -> bool:
    """Whether it is a `name` with a `desc`."""
    return isinstance(data, Entries) and bool(_named_entry(data))


def _mapping(data: Entries) -> list[str]:
    data = Entries(tuple(pair for pair in data.entries if not is_secret_flag(*pair)), data.span)
    if entry := _named_entry(data):
        return [entry]
    if data.get("name") and not any(markdown_items(value) for _, value in data.entries):
        return []  # It is a blank to fill in.
    return [text for key, value in data.entries for text in _pair(key, value)]


def _named_entry(data: Entries) -> str:
    """A `name` with a `desc` as `***Name.*** Its description`, and then any other keys. Otherwise ""."""
    name, description = (next(filter(None, map(data.get, keys)), None) for keys in (_NAMES, _DESCRIPTIONS))
    if not isinstance(name, Scalar) or description is None:
        return ""
    others = [(key, value) for key, value in data.entries if value is not name and value is not description]
    rest = ", ".join(text for key, value in others for text in _pair(key, value))
    return run_in(name.text, "\n\n".join(markdown_items(description)) + (f" ({rest})" if rest else ""))


def run_in(name: str, description: str) -> str:
    """Markdown for a paragraph that opens with its name."""
    name = name.strip().strip("*")
    if not name:
        return description
    return f"***{name}{'' if name[-1] in '.:!?' else '.'}*** {description}".strip()


def _item(item: Data) -> list[str]:
    match item:
        case Items((Scalar(name), Scalar(description))):
            return [run_in(name, description)]
    return markdown_items(item)


def _pair(key: Scalar, value: Data) -> list[str]:
    if key.text.isdecimal() and is_named_entry(value):
        return markdown_items(value)
    if isinstance(value, Entries) and is_secret_entry(value):
        return [marked_secret(f"{key.text}: {', '.join(_mapping(value))}")]
    words = ", ".join(markdown_items(value))
    return [f"{key.text}: {words}" if words else key.text]
