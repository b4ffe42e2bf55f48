"""YAML laid out as an author would type it."""

import re
from collections.abc import Mapping

import yaml

_WIDTH = 1_000_000


class _Dumper(yaml.SafeDumper):
    """Indents lists under their key, and never writes an anchor."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    if re.fullmatch(r"0|-?[1-9][0-9]*", text):  # Dicepress reads it as text, so it needs no quotes.
        return dumper.represent_scalar("tag:yaml.org,2002:int", text)
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


_Dumper.add_representer(str, _text)


def yaml_text(data: Mapping[str, object]) -> str:
    """`data` in the order given, with each value on one line."""
    return yaml.dump(dict(data), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH)
