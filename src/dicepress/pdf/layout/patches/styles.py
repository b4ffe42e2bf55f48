"""Quicker ways to the same computed styles."""

from collections.abc import Iterator
from math import inf
from typing import Any

from weasyprint import css
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES

from dicepress.pdf.layout.patches.cascade import declaration_precedence
from dicepress.pdf.layout.patches.selectors import matcher_for

_original_missing = css.ComputedStyle.__missing__
_original_find_stylesheets = css.find_stylesheets

_WORKED_OUT = {"float", "display", "position", "page", *INITIAL_NOT_COMPUTED}
_PLAIN = {
    name: tuple({logical(block="ttb", inline=way) for way in ("ltr", "rtl")} if logical else ())
    for name in INITIAL_VALUES
    if name not in _WORKED_OUT and not name.startswith("text_decoration_")
    for logical in [PHYSICAL_FUNCTIONS.get(name)]
}
"""The properties that are only inherited or initial if no rule sets them, each with its logical names."""
_STYLING_ATTRIBUTES = frozenset(("style", "lang", "id", "name", "width", "height"))


def missing_value(style: Any, name: str) -> Any:
    cascaded, logical = style.cascaded, _PLAIN.get(name)
    if logical is None or name in cascaded or (logical and not cascaded.keys().isdisjoint(logical)):
        return _original_missing(style, name)
    is_inherited = name in INHERITED and style.parent_style is not None
    value = style[name] = style.parent_style[name] if is_inherited else INITIAL_VALUES[name]
    return value


def find_stylesheets(wrapper: Any, *rest: Any) -> Any:
    tree = wrapper.etree_element
    has_any = any(element.tag.endswith(("style", "link")) for element in tree.iter())
    return _original_find_stylesheets(wrapper, *rest) if has_any else ()


def style_elements(
    styles: Any, html: Any, sheets: list[Any], hints: bool, fonts: Any, target_collector: Any
) -> None:
    """Runs the cascade once for all the elements that match the same rules under parents of one style."""
    cascaded = styles._cascaded_styles = dict[Any, Any]()
    computed = styles._computed_styles = dict[Any, Any]()
    styles.initial_page_sizes = {"box": None, "area": None}
    styles._sheets, styles.font_config = sheets, fonts
    root = html.etree_element
    about = {"root": root, "base_url": html.base_url, "target_collector": target_collector}
    known: dict[object, dict[str | None, Any]] = {}
    wrappers = list(html.wrapper_element.iter_subtree())
    matcher = matcher_for(wrappers, [sheet for sheet, _, _ in sheets])
    for wrapper in wrappers:
        element, parent = wrapper.etree_element, wrapper.parent and wrapper.parent.etree_element
        matches = matcher.match(wrapper)
        key = (
            id(computed.get((parent, None))),
            None if _STYLING_ATTRIBUTES.isdisjoint(element.attrib) else _own_styling(element),
            # Its sheet and its place there tell a selector from all others.
            *[match[:2] for match in matches],
        )
        if key not in known:
            by_pseudo = _cascade(element, html.base_url, hints, sheets, matches)
            for pseudo, declared in by_pseudo.items():
                cascaded[element, pseudo] = declared
                styles.set_computed_styles(
                    element, element if pseudo else parent, pseudo_type=pseudo, **about
                )
            known[key] = {pseudo: computed[element, pseudo] for pseudo in by_pseudo}
        for pseudo, style in known[key].items():
            computed[element, pseudo] = style
    cascaded.clear()


def _own_styling(element: Any) -> object:
    """Equal for elements whose attributes give them the same declarations."""
    attributes = element.attrib
    return attributes["style"] if attributes.keys() & _STYLING_ATTRIBUTES == {"style"} else element


def _cascade(
    element: Any, base_url: str, hints: bool, sheets: list[Any], matches: list[Any]
) -> dict[str | None, dict[str, Any]]:
    """The winning declarations for the element, and then for each of its pseudo-elements."""
    by_pseudo: dict[str | None, dict[str, Any]] = {None: {}}
    rules = list(_own_rules(element, base_url, hints))
    for (index, specificity), _, pseudo, (declarations, layer) in matches:
        sheet, origin, given = sheets[index]
        order = inf if layer is None else sheet.layers.index(layer)
        rules.append((pseudo, origin, order, given or specificity, declarations))
    for pseudo, origin, order, specificity, declarations in rules:
        declared = by_pseudo.setdefault(pseudo, {})
        for name, values, importance in declarations:
            weight = declaration_precedence(origin, importance), order, specificity
            if name not in declared or declared[name][1] <= weight:
                declared[name] = values, weight
    return by_pseudo


class _Alone:
    """A tree of one element."""

    def __init__(self, element: Any) -> None:
        self.iter = [element].__iter__


def _own_rules(element: Any, base_url: str, hints: bool) -> Iterator[tuple[Any, ...]]:
    for specificity, _, declarations, url in css.find_style_attributes(_Alone(element), hints, base_url):
        yield None, "author", inf, specificity, css.preprocess_declarations(url, declarations)
