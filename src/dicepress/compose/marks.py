"""The `:name[label]{options}` marks within a line."""

import re
from collections.abc import Iterable

from dicepress.compose.chances import as_percent, odds_of
from dicepress.compose.expand import Expander, Rule
from dicepress.compose.options import whole_number
from dicepress.model.diagnostic import ProblemError, error
from dicepress.model.document import Node
from dicepress.model.nodes import Child, element, is_on
from dicepress.model.slugs import slug

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Where each face has pips, on a grid of nine read like a page."""


def mark(expander: Expander, node: Node) -> Iterable[Child]:
    return _MARKS.get(node.attrs["name"], _label)(expander, node)


def _label(expander: Expander, node: Node) -> Iterable[Child]:
    return expander.children(node.children)


def _secret(expander: Expander, node: Node) -> Iterable[Child]:
    if not expander.hides(True) and (words := expander.children(node.children)):
        yield element("span", "secret", *words, line=expander.line(node))


def _index(expander: Expander, node: Node) -> Iterable[Child]:
    shown = element("span", "entry", *expander.children(node.children), line=expander.line(node))
    term = node.attrs.get("term") or shown.text().strip()
    if not term:
        return
    attrs = {f"data-{key}": node.attrs[key] for key in ("under", "see", "see-also") if node.attrs.get(key)}
    entry = shown.having({"id": expander.anchors.claim(f"entry-{slug(term)}"), "data-term": term, **attrs})
    yield entry.holding() if is_on(node, "hidden") else entry


def _odds(expander: Expander, node: Node) -> Iterable[Child]:
    expression = node.attrs["target"]
    outcomes = odds_of(expression, expander.span(node))
    if not set(outcomes) <= {"true", "false"}:
        hint = f'compare it with something, as in ":odds[{expression} >= 4]", or chart it with "::odds"'
        raise ProblemError(
            error("bad-directive", f'"{expression}" has no one chance', expander.span(node), hint)
        )
    chance = 1 - outcomes["false"] if "false" in outcomes else outcomes["true"]
    words = as_percent(chance) if node.attrs.get("as", "").casefold() == "percent" else str(chance)
    yield element("span", "chance", expander.quotes.passing(words))


def _die(expander: Expander, node: Node) -> Iterable[Child]:
    face = node.attrs["target"].strip()
    if face not in tuple("123456"):
        yield element("span", "die-number", face)
        return
    outline = {"x": "1", "y": "1", "width": "22", "height": "22", "rx": "4", "fill": "none"}
    shapes = [Node("rect", {**outline, "stroke": "currentColor", "stroke-width": "1.8"})]
    for place in map(int, _PIPS[int(face)]):
        centre = {"cx": str(6.8 + place % 3 * 5.2), "cy": str(6.8 + place // 3 * 5.2)}
        shapes.append(Node("circle", {**centre, "r": "2.1", "fill": "currentColor"}))
    yield element("svg", "die-face", *shapes, viewBox="0 0 24 24", role="img", aria_label=face)


def _field(expander: Expander, node: Node) -> Iterable[Child]:
    lines = whole_number(expander, node, "lines") or 1
    style = f"height:{lines * 1.5:g}em;" if lines > 1 else ""
    if width := re.fullmatch(r"(\d+(?:\.\d+)?)\s*(%|mm|cm|in|pt|em)?", node.attrs.get("width", "")):
        style += f"width:{width[1]}{width[2] or 'em'}"
    kind = "field lines" if lines > 1 else "field"
    yield element("span", kind, line=expander.line(node), data_field=node.attrs["target"], style=style)


def _checkbox(expander: Expander, node: Node) -> Iterable[Child]:
    count = whole_number(expander, node, "count") or 1
    for number in range(1, count + 1):
        name = node.attrs["target"] + (f" {number}" if count > 1 else "")
        kind = "checkbox checked" if is_on(node, "checked") else "checkbox"
        yield element("span", kind, line=expander.line(node), data_field=name)


_MARKS: dict[str, Rule] = {
    "secret": _secret,
    "index": _index,
    "odds": _odds,
    "die": _die,
    "field": _field,
    "checkbox": _checkbox,
}
