"""Tries on a tree's elements only the selectors that name nothing which the tree lacks."""

from collections.abc import Iterator, Sequence
from typing import Any

from cssselect2 import Matcher, parser
from cssselect2.compiler import CompiledSelector

_TABLES = {
    "id_selectors": None,
    "class_selectors": ".",
    "lower_local_name_selectors": "",
    "namespace_selectors": None,
}
"""A matcher's tables of selectors, each with the mark that makes a key one of a tree's names, if any does."""


def compile_selector_list(prelude: Any, namespaces: Any = None) -> list[Any]:
    """Each selector's test has the names that it `needs`."""
    selectors = []
    for parsed in parser.parse(prelude, namespaces):
        selectors.append(selector := CompiledSelector(parsed))
        selector.test.needs = frozenset(_names_needed(parsed.parsed_tree))
    return selectors


def _names_needed(selector: Any) -> Iterator[str]:
    """Those within `:is()`, `:not()` and the like are left out, as it may match without them."""
    if isinstance(selector, parser.CombinedSelector):
        yield from _names_needed(selector.left)
        yield from _names_needed(selector.right)
    elif isinstance(selector, parser.CompoundSelector):
        for simple in selector.simple_selectors:
            yield from _names_needed(simple)
    elif isinstance(selector, parser.LocalNameSelector):
        yield selector.local_name.lower()
    elif isinstance(selector, parser.ClassSelector):
        yield f".{selector.class_name}".lower()
    elif isinstance(selector, parser.AttributeSelector) and selector.namespace == "":
        yield f"[{selector.name}".lower()


def _names_in(elements: Sequence[Any]) -> set[str]:
    tags, classes, attributes = set[str](), set[str](), set[str]()
    for element in elements:
        tags.add(element.local_name)
        classes |= element.classes
        attributes.update(element.etree_element.attrib)
    marked = ("", tags), (".", classes), ("[", attributes)
    return {f"{mark}{name}".lower() for mark, names in marked for name in names}


def matcher_for(elements: Sequence[Any], sheets: Sequence[Any]) -> Any:
    """One matcher for all the sheets. A match's specificity is a pair: its sheet's index, and its own."""
    names, merged = _names_in(elements), Matcher()

    def possible(index: int, entries: list[Any]) -> list[Any]:
        return [
            (test, (index, specificity), *rest)
            for test, specificity, *rest in entries
            if names.issuperset(getattr(test, "needs", ()))
        ]

    for index, sheet in enumerate(sheets):
        for table, mark in _TABLES.items():
            for key, entries in getattr(sheet.matcher, table).items():
                may_be_met = mark is None or f"{mark}{key}".lower() in names
                if may_be_met and (kept := possible(index, entries)):
                    getattr(merged, table).setdefault(key, []).extend(kept)
        merged.lang_attr_selectors += possible(index, sheet.matcher.lang_attr_selectors)
        merged.other_selectors += possible(index, sheet.matcher.other_selectors)
    return merged


def entries_of(matcher: Any) -> Iterator[Any]:
    """One for each of its selectors. The last of an entry's items is what the selector was added with."""
    for table in _TABLES:
        for entries in getattr(matcher, table).values():
            yield from entries
    yield from (*matcher.lang_attr_selectors, *matcher.other_selectors)
