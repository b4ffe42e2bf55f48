"""Finds whether the author's `@page` rules set side margins, which must then be printed as they are given."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, Literal
from urllib.parse import quote, urljoin

import tinycss2

from dicepress.assets.project_files import ProjectFiles
from dicepress.pdf.job import source_at

_SETS = {"margin": {"left", "right"}, "margin-left": {"left"}, "margin-right": {"right"}}


def author_margins(css: Iterable[tuple[str, str]], files: ProjectFiles) -> Literal["none", "some", "all"]:
    """Gives "all" if they set both margins of every page, so that none is left for the theme to give."""
    on_any_page, on_every_page, seen = set[str](), set[str](), set[str]()
    for path, text in css:
        for rule in _page_rules(text, f"file:///{quote(path)}", files, seen):
            for declaration in tinycss2.parse_blocks_contents(rule.content):
                margins = _SETS.get(declaration.lower_name, ()) if declaration.type == "declaration" else ()
                on_any_page.update(margins)
                if not tinycss2.serialize(rule.prelude).strip():
                    on_every_page.update(margins)
    return "all" if len(on_every_page) == 2 else "some" if on_any_page else "none"


def _page_rules(sheet: Any, address: str, files: ProjectFiles, seen: set[str]) -> Iterator[Any]:
    """The `@page` rules in a sheet's text or tokens, with those that it imports or holds in other rules."""
    for rule in _at_rules_in_text(sheet) if isinstance(sheet, str) else _at_rules(sheet):
        if rule.lower_at_keyword == "import":
            imported = urljoin(address, _address_in(rule.prelude))
            if imported.startswith("file:///") and imported not in seen:
                seen.add(imported)
                yield from _page_rules(files.style_sheet(source_at(imported)), imported, files, seen)
        elif rule.content and rule.lower_at_keyword == "page":
            yield rule
        elif rule.content:
            yield from _page_rules(rule.content, address, files, seen)


def _at_rules(sheet: Any) -> list[Any]:
    rules = tinycss2.parse_stylesheet(sheet)
    return [rule for rule in rules if rule.type == "at-rule" and not _is_for_screens(rule)]


_at_rules_in_text = lru_cache(maxsize=64)(_at_rules)
"""Every piece of a book has the same sheets."""


def _is_for_screens(rule: Any) -> bool:
    media = {token.lower_value for token in rule.prelude if token.type == "ident"}
    return rule.lower_at_keyword != "page" and "screen" in media and not media & {"print", "all"}


def _address_in(tokens: Iterable[Any]) -> str:
    for token in tokens:
        if token.type in ("string", "url"):
            return str(token.value)
        if token.type == "function":
            return _address_in(token.arguments)
    return ""
