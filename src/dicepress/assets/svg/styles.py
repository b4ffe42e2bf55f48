"""The CSS of an SVG picture: which properties each element is given, and which rules are still needed."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

_SHORTHANDS = {
    "marker": ("marker-start", "marker-mid", "marker-end"),
    "font": ("font-size",),
    "animation": ("animation-name",),
}


class _Declaration(NamedTuple):
    name: str
    value: str
    important: bool


@dataclass
class _Selector:
    tokens: list[Any]
    matches: list[Element] | None
    """None if that depends on more than the picture, as with `:hover`, or cannot be worked out."""


@dataclass
class _Rule:
    source: Any
    selectors: list[_Selector] = field(default_factory=list)
    """Empty for an at-rule, such as `@media`. Those are kept, and decide nothing."""


class Styles:
    def __init__(self, svg: Element) -> None:
        self._matcher = cssselect2.Matcher()
        self._sheets = {
            sheet: [self._add(rule) for rule in _rules(sheet.text or "")]
            for sheet in svg.iter("style")
            if sheet.get("type", "").lower() in ("", "text/css")
        }
        self._from_sheets: dict[Element, list[_Declaration]] = defaultdict(list)
        wrapped = cssselect2.ElementWrapper.from_xml_root(svg)
        for wrapper in wrapped.iter_subtree() if self._sheets else ():
            for *_, (matches, declarations) in self._matcher.match(wrapper):
                matches.append(wrapper.etree_element)
                self._from_sheets[wrapper.etree_element] += declarations

    @property
    def sheets(self) -> Collection[Element]:
        return self._sheets.keys()

    def declared(self, element: Element) -> dict[str, str]:
        """Its attributes, overridden by the style sheets and its `style`. Nothing is inherited."""
        values = dict(element.attrib)
        declarations = [*self._from_sheets.get(element, ()), *_inline(values.pop("style", ""))]
        for name, value, _ in sorted(declarations, key=lambda declaration: declaration.important):
            values[name] = value
        for shorthand in _SHORTHANDS.keys() & element.keys():
            values = dict.fromkeys(_SHORTHANDS[shorthand], values[shorthand]) | values
        return values

    def conditional_references(self) -> Iterator[str]:
        """The ids that rules refer to which may or may not apply."""
        for rules in self._sheets.values():
            for rule in rules:
                if not rule.selectors or any(each.matches is None for each in rule.selectors):
                    yield from _references(rule.source.content or ())

    def keep_rules_for(self, kept: Collection[Element]) -> list[Any]:
        """Rewrites the sheets without comments or needless selectors. Returns the other selectors' tokens."""
        tokens: list[Any] = []
        for sheet, rules in self._sheets.items():
            sheet.text = ""
            for rule in rules:
                needed = [
                    selector.tokens
                    for selector in rule.selectors
                    if selector.matches is None or any(element in kept for element in selector.matches)
                ]
                if not rule.selectors:
                    sheet.text += rule.source.serialize()
                    tokens += rule.source.content or () if rule.source.lower_at_keyword != "font-face" else ()
                elif needed:
                    body = tinycss2.serialize(rule.source.content)
                    sheet.text += ",".join(map(tinycss2.serialize, needed)) + "{" + body + "}"
                    tokens += (token for selector in needed for token in selector)
        return list(_flattened(tokens))

    def _add(self, source: Any) -> _Rule:
        if source.type == "at-rule":
            return _Rule(source)
        declarations = _declarations(source.content)
        listed = groupby(source.prelude, lambda token: token == ",")
        return _Rule(
            source, [self._selector(list(each), declarations) for comma, each in listed if not comma]
        )

    def _selector(self, tokens: list[Any], declarations: tuple[_Declaration, ...]) -> _Selector:
        try:
            (compiled,) = cssselect2.compile_selector_list(tokens)
        except (cssselect2.SelectorError, SyntaxError):  # It compiles a selector to Python.
            return _Selector(tokens, None)
        if compiled.never_matches or compiled.pseudo_element:
            return _Selector(tokens, None)
        matches: list[Element] = []
        self._matcher.add_selector(compiled, (matches, declarations))
        return _Selector(tokens, matches)


def references(value: str) -> Iterator[str]:
    """The id in each `url(#id)` of a property's value."""
    return _references(tinycss2.parse_component_value_list(value) if "#" in value and "(" in value else ())


@lru_cache(maxsize=4096)
def without_notes(style: str) -> str:
    """A `style` attribute without comments or Inkscape's own properties."""
    return ";".join(
        each.serialize()
        for each in tinycss2.parse_blocks_contents(style, skip_comments=True)
        if each.type == "declaration" and not each.lower_name.startswith("-inkscape")
    )


def _rules(sheet: str) -> list[Any]:
    parsed = tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True)
    return [
        rule
        for rule in parsed
        if rule.type == "at-rule"
        or (rule.type == "qualified-rule" and any(each != "," for each in rule.prelude))
    ]


@lru_cache(maxsize=4096)
def _inline(style: str) -> tuple[_Declaration, ...]:
    return _declarations(style)


def _declarations(source: str | list[Any]) -> tuple[_Declaration, ...]:
    return tuple(
        _Declaration(name, tinycss2.serialize(each.value).strip(), each.important)
        for each in tinycss2.parse_blocks_contents(source, skip_comments=True)
        if each.type == "declaration"
        for name in (each.lower_name, *_SHORTHANDS.get(each.lower_name, ()))
    )


def _flattened(tokens: Iterable[Any]) -> Iterator[Any]:
    for token in tokens:
        yield token
        yield from _flattened(getattr(token, "arguments", None) or getattr(token, "content", None) or ())


def _references(tokens: Iterable[Any]) -> Iterator[str]:
    for token in _flattened(tokens):
        if token.type in ("url", "string") and "#" in token.value:
            yield token.value.rpartition("#")[2]
