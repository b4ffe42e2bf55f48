"""Runs an HTML template, the author's or else the built-in one, and reads its output back as nodes.

Tables, links and other rich content go through the template as numbered placeholders. So they are composed
once, where the template puts them, and skip the filter that the author's HTML must pass.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from markupsafe import Markup, escape

from dicepress.compose.expand import Expander
from dicepress.compose.template_pictures import picture_address
from dicepress.compose.written_from import marked
from dicepress.model.data import Scalar
from dicepress.model.diagnostic import ProblemError, Span, error
from dicepress.model.document import Node
from dicepress.model.limits import FILE_BYTES
from dicepress.model.node_types import Picture
from dicepress.model.nodes import Child
from dicepress.model.project import Rollable
from dicepress.model.source_map import Passage
from dicepress.model.text import Text
from dicepress.read.maps.symbols import symbol_named, unknown_symbol
from dicepress.roll import jinja_sandbox
from dicepress.themes import theme_for

_PLACEHOLDER = re.compile("\U000f0000(\\d+)\U000f0001")
_LEAST_SPLICE = 100
"""The characters that a table, a roll or a picture counts for."""
_STYLE = re.compile(r"<style\b[^>]*>(.*?)</style\s*>", re.IGNORECASE | re.DOTALL)


class Splice(Node):
    """A placeholder in a template's output, as a node."""

    __slots__ = ()


class TemplateText(str):
    """Inline Markdown in a template. It compares as the text that was typed, and prints formatted."""

    html: Callable[[], Markup]

    def __html__(self) -> Markup:
        return self.html()


class Templates:
    def __init__(self, expander: Expander) -> None:
        self.expander = expander
        self.short_fields: dict[str, set[str]] = {}
        """For each set of records, the fields whose values are all short."""
        self.consulted: list[Passage] = []
        """The rows and the rolls that the template in progress has asked for."""
        self._placeholders: list[tuple[Callable[[], Iterable[Child]], str]] = []
        themed = expander.project.theme_source(expander.publication)
        self._jinja = jinja_sandbox.environment(
            expander.project,
            autoescape=True,
            folders=themed.template_folders,
            fallbacks=theme_for(themed).template_folders,
            filters={
                "inline": lambda text: self._markdown(text, blocks=False),
                "markdown": lambda text: self._markdown(text, blocks=True),
                "plain": self._plain,
            },
        )
        self._jinja.globals["picture"] = self.picture  # For macros that a template imports.
        self._jinja.globals["map_symbol"] = self._map_symbol

    def placeholder(self, make: Callable[[], Iterable[Child]], plain: str = "") -> Markup:
        """Text that is later replaced by the nodes from `make`, or by `plain` if it lands in an attribute."""
        self._placeholders.append((make, plain))
        return Markup(f"\U000f0000{len(self._placeholders) - 1}\U000f0001")

    def words(self, text: Text, owner: Rollable, span: Span) -> TemplateText:
        words = TemplateText(text)
        is_plain = all(node == text for node in text.nodes)
        words.html = lambda: (
            escape(str(text))
            if is_plain
            else self.placeholder(lambda: self.expander.cell(text, owner, span), text.plain)
        )
        return words

    def picture(self, path: object, alt: object = "", **options: object) -> Markup:
        """Nothing, if `path` is empty or undefined. The `options` are attributes, such as `class_`."""
        if not path:
            return Markup()
        attrs = {key.strip("_"): str(value) for key, value in options.items()}
        typed = Picture("img", {**attrs, "src": str(path), "alt": str(alt)})
        if not self.for_audience(typed):
            return Markup()
        address = picture_address(self.expander, path if isinstance(path, str) else str(path))
        return self.composed_later(typed.having({"src": address}))

    def _map_symbol(self, name: object) -> Markup:
        """One of a hex map's symbols. Nothing, if `name` is empty or undefined."""
        from dicepress.maps.hexmap.landmarks import standalone

        if not name:
            return Markup()
        if symbol := symbol_named(str(name)):
            return Markup(standalone(symbol))
        span = jinja_sandbox.line_in_progress() or Span(self.expander.origin.path)
        self.expander.problems.append(unknown_symbol(Scalar(str(name), span)))
        return Markup()

    def composed_later(self, node: Node) -> Markup:
        """A placeholder for a node that a template asks for, which its audience may not get."""
        return self.placeholder(lambda: self.expander.children(self.for_audience(node)))

    def for_audience(self, node: Node) -> tuple[Child, ...]:
        return self.expander.view.admit((node,), self.expander.origin.path)

    def render(
        self, name: str, context: Mapping[str, object], span: Span, *passages: Passage
    ) -> tuple[Child, ...]:
        """`span` is the place that asks for the template, and `passages` are where its context was typed."""
        name = name.removeprefix("templates/")
        name = name if "." in name else f"{name}.html"
        expander = self.expander
        shared = {
            "publication": expander.publication,
            "variables": expander.publication.variables,
            "labels": expander.labels._asdict(),
            "picture": self.picture,
        }
        self.consulted = []
        html = jinja_sandbox.render(self._jinja, name, {**shared, **context}, span)
        if self._spliced_length(html) > FILE_BYTES:
            message = f'the template "{name}" fails: it writes more than {FILE_BYTES // 10**6} MB'
            raise ProblemError(error("bad-template", message, span, "look for a text that is repeated"))
        html = expander.view.for_variant(html, span)
        expander.css.update(dict.fromkeys(_STYLE.findall(html)))
        nodes = [self._with_splices(child) for child in expander.view.template_output(_STYLE.sub("", html))]
        with expander.within(replace(expander.origin, line=span.line or 1)):
            expander.splices.append(lambda number: self._placeholders[number][0]())
            try:
                children = expander.children(child for group in nodes for child in group)
            finally:
                expander.splices.pop()
        own = jinja_sandbox.authors_file(self._jinja, name)
        return tuple(
            marked(children, [*passages, *([Passage("template", own)] if own else []), *self.consulted])
        )

    def _spliced_length(self, text: str) -> int:
        """About that of what will replace its placeholders, which are short however long that is."""
        numbers = (
            number for number in map(int, _PLACEHOLDER.findall(text)) if number < len(self._placeholders)
        )
        return sum(max(len(self._placeholders[number][1]), _LEAST_SPLICE) for number in numbers)

    def _markdown(self, text: object, *, blocks: bool) -> Markup:
        if isinstance(text, Markup) or (isinstance(text, TemplateText) and not blocks):
            return Markup(text.__html__())
        view = self.expander.view
        typed = text if isinstance(text, Text) else view.for_variant(str(text), view.publication.span)
        return self.placeholder(
            lambda: self.expander.markdown(typed, None, blocks=blocks), self._plain(typed)
        )

    def _plain(self, text: object) -> str:
        return self.expander.view.text(text if isinstance(text, Text) else str(text)).plain

    def _with_splices(self, child: Child) -> list[Child]:
        """The child, with a `splice` node for each placeholder in it."""
        known = len(self._placeholders)
        if isinstance(child, str):
            return [
                Splice("splice", {"number": piece}) if at % 2 and int(piece) < known else piece
                for at, piece in enumerate(_PLACEHOLDER.split(child))
                if piece
            ]

        def plain(text: str) -> str:
            return _PLACEHOLDER.sub(
                lambda found: self._placeholders[int(found[1])][1] if int(found[1]) < known else "", text
            )

        if child.tag == "svg":
            from dicepress.assets.svg.inline import without_invisible

            child = without_invisible(child)
        attrs = {name: plain(value) for name, value in child.attrs.items()}
        below = [
            plain(inner) if child.tag in ("text", "tspan", "code") and isinstance(inner, str) else inner
            for inner in child.children
        ]
        return [
            type(child)(
                child.tag,
                attrs,
                tuple(piece for inner in below for piece in self._with_splices(inner)),
                child.line,
            )
        ]


def splice(expander: Expander, node: Splice) -> Iterable[Child]:
    return expander.splices[-1](int(node.attrs["number"]))
