"""Finds the line of the author's CSS that a layout's complaint is about."""

import re
from collections.abc import Callable, Iterator
from dataclasses import astuple
from functools import cached_property

from dicepress.assets.css.advice import hint_for_property, hint_for_value
from dicepress.assets.css.sheets import TEMPLATED, Sheet, sheets_for
from dicepress.assets.css.statements import Statement, addresses_in
from dicepress.assets.project_files import ProjectFiles
from dicepress.model.background import Background
from dicepress.model.diagnostic import Diagnostic, Span, warning
from dicepress.model.picture_address import as_picture
from dicepress.model.publication import Publication
from dicepress.pdf.job import Fault, source_at

_DECLARATION = re.compile(r"`([^`:]*):(.*)` at (\d+):(\d+),? ?(.*)", re.DOTALL)
_PLACE = re.compile(r" at (\d+):(\d+)")
_QUOTED = re.compile(r"'(?::is\(.*\) )?(.*)'", re.DOTALL)
_LEFT_TO_THE_CHECKS = (
    *("Error: ", "Parse error", "Expected a media type", "Failed to load stylesheet"),
    *("Content discarded: target", "Unknown rule"),
)

_Found = tuple[Span, Statement]


class StyleProblems:
    def __init__(self, publication: Publication, files: ProjectFiles) -> None:
        self._publication, self._files = publication, files

    @cached_property
    def _sheets(self) -> list[Sheet]:
        return sheets_for(self._publication, self._files)

    def diagnostic(self, fault: Fault, otherwise: Span) -> Diagnostic | None:
        """None for what `check` reports better. `otherwise` is for CSS that is in none of the sheets."""
        complaint = fault.detail.replace("file:///", "")
        if complaint.startswith(_LEFT_TO_THE_CHECKS):
            return None
        if declaration := _DECLARATION.search(complaint):
            return self._about_declaration(fault.code, declaration, otherwise)
        quoted = " ".join(found[1].split()) if (found := _QUOTED.search(complaint)) else "\0"
        if "selector" in complaint:
            span, _ = self._first(lambda it: not it.name and quoted.endswith(it.value)) or (otherwise, None)
            hint = "check its spelling; pages have no :hover, ::selection or the like"
            return warning("bad-style", f'the selector "{quoted}" cannot be used', span, hint)
        if complaint.startswith("Font-face"):
            span = self._source_of_font(quoted) or otherwise
            hint = "give the path of a .ttf, .otf, .woff or .woff2 file, from this sheet's folder"
            return warning("bad-style", f'the font "{quoted}" cannot be loaded', span, hint)
        span = self._near(complaint) or otherwise
        detail = _PLACE.sub("", complaint)
        return warning(
            "bad-style", "this CSS was passed over", span, "correct it or take it out", detail=detail
        )

    def user_of(self, address: str) -> Span | None:
        """The declaration that names the picture at this address, or the line of `style.background`."""
        for sheet in self._sheets:
            for statement in sheet.statements:
                if source_at(address) in map(sheet.path_of, addresses_in(statement)):
                    return sheet.span(statement)
        for typed in astuple(self._publication.style.background or Background()):
            if typed and as_picture(typed.lstrip("/")) == source_at(address):
                return self._files.line_naming(typed, self._publication.span)
        return None

    def _about_declaration(self, code: str, found: re.Match[str], otherwise: Span) -> Diagnostic:
        name, value, reason = found[1], " ".join(found[2].split()), found[5]
        place = int(found[3]), int(found[4])
        if variable := self._variable_behind(name, value) if code == "bad-style" else None:
            message = f'"{variable[1].value}" does not suit the variable {variable[1].name}'
            return warning(code, message, variable[0], hint_for_value(variable[1].value))
        span, statement = self._declaration(name, value, place) or (otherwise, None)
        typed = f"{name}: {statement.value if statement else value}"
        if code == "fatal-style":
            message = f'the pages cannot be laid out with "{typed}", so they were set without it'
            hint = "give it a narrower selector or another value, or take it out"
            return warning("bad-style", message, span, hint, detail=f"The layout failed with {reason}.")
        if code == "text-losing-style":
            hint = "give it a narrower selector, or take it out"
            return warning("bad-style", f'"{typed}" keeps some text off the pages', span, hint)
        if reason.startswith("unknown property"):
            return warning(
                code, f'"{name}" is not a property that pages can have', span, hint_for_property(name)
            )
        if reason.startswith("no value") and "var(" in typed:
            hint = "check the variable's name, and that it is set, as in :root { --name: value }"
            return warning(code, f'"{typed}" uses a variable that has no value', span, hint)
        return warning(code, f'"{typed}" cannot be used on paper', span, hint_for_value(value))

    def _all(self) -> Iterator[_Found]:
        return ((sheet.span(each), each) for sheet in self._sheets for each in sheet.statements)

    def _first(self, *tests: Callable[[Statement], object]) -> _Found | None:
        """The first statement to pass the first test that any passes."""
        return next((found for test in tests for found in self._all() if test(found[1])), None)

    def _declaration(self, name: str, value: str, place: tuple[int, int]) -> _Found | None:
        """A template's CSS has moved by the time that it is laid out, and a variable has been replaced."""
        named = [found for found in self._all() if found[1].name.lower() == name.lower()]
        return max(
            named,
            key=lambda it: (
                it[1].value == value,
                it[1].place == place,
                it[1].place[0] == place[0],
                _varies(it[1]),
            ),
            default=None,
        )

    def _variable_behind(self, name: str, value: str) -> _Found | None:
        """The variable whose value has ended up in a declaration that cannot take it."""
        if not value or self._first(lambda it: it.name == name.lower() and it.value == value):
            return None
        return self._first(lambda it: it.name.startswith("--") and it.value and it.value in value)

    def _source_of_font(self, family: str) -> Span | None:
        named = self._first(lambda it: it.is_in("@font-face") and it.value.strip("\"'") == family)
        source = named and self._first(lambda it: it.name == "src" and it.within == named[1].within)
        return source[0] if source else None

    def _near(self, complaint: str) -> Span | None:
        """By the line that it names, or else by a keyword or a unit that it names, such as "inline-grid"."""
        words = "-".join(complaint.lower().split())
        place = (int(found[1]), int(found[2])) if (found := _PLACE.search(complaint)) else (0, 0)
        near = self._first(
            lambda it: it.place == place,
            lambda it: it.is_declaration and it.place[0] == place[0] and it.value in complaint,
            lambda it: it.place[0] == place[0],
            lambda it: (
                " unit " in complaint and re.search(rf"\d{re.escape(complaint.split()[0])}\b", it.value)
            ),
            lambda it: it.is_declaration and "-" in it.value and it.value in words,
        )
        return near[0] if near else None


def _varies(declaration: Statement) -> bool:
    return "var(" in declaration.value or TEMPLATED in declaration.value
