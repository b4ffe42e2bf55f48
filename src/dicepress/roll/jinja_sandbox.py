"""Jinja for authors' templates: sandboxed, bounded, the same every time, and with errors as diagnostics."""

import re
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import (
    BaseLoader,
    Environment,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    UndefinedError,
)
from jinja2.exceptions import SecurityError
from markupsafe import Markup

from dicepress.model.diagnostic import Diagnostic, ProblemError, Span, did_you_mean, error
from dicepress.model.limits import FILE_BYTES
from dicepress.model.project import Project
from dicepress.read.files import inside
from dicepress.read.merge_conflicts import read_source
from dicepress.read.template_files import EXTENSIONS, FOLDER, SYNTAX_HINT, missing_template
from dicepress.roll.template_limits.budget import TooLargeError, TooLongError, one_budget
from dicepress.roll.template_limits.environment import BoundedEnvironment
from dicepress.roll.template_values import View, field_names, field_of, value_in, view_of
from dicepress.roll.wording import LAYOUTS, WORDINGS, agree_with, reword
from dicepress.values.value import joined

_BUILT_IN = "built-in "


class _Loader(BaseLoader):
    def __init__(self, root: Path, folders: Sequence[str], fallbacks: Sequence[Path]) -> None:
        self.places = [(root, folder, "") for folder in folders]
        self.places += [(folder, "", _BUILT_IN) for folder in fallbacks]

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        for root, folder, mark in self.places:
            relative = folder + template.removeprefix(FOLDER)
            if (path := inside(root, relative)) and path.is_file():
                text, problems = read_source(root, relative)
                if errors := [problem for problem in problems if problem.severity == "error"]:
                    raise ProblemError(*errors)
                return text, mark + relative, lambda: True
        raise TemplateNotFound(template)

    def list_templates(self) -> list[str]:
        folders = [root / folder for root, folder, _ in self.places]
        return sorted({path.relative_to(top).as_posix() for top in folders for path in top.rglob("*.*")})


class _Absent(StrictUndefined):
    """A name that does not exist may be tested with `if`, and any other use of it is an error."""

    __slots__ = ()

    def __bool__(self) -> bool:  # type: ignore[override]
        return False


class _Sandbox(BoundedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, View) and not attribute.startswith("_"):
            if (found := field_of(obj, attribute)) is not None:
                return found
            if not hasattr(obj, attribute):
                near = did_you_mean(attribute, field_names(obj))
                return self.undefined(
                    f'"{str(obj)[:30]}" has no field "{attribute}"' + (near and f": {near}")
                )
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        named = isinstance(obj, View) and isinstance(argument, str)
        return self.getattr(obj, argument) if named else super().getitem(obj, argument)


def environment(
    project: Project,
    *,
    autoescape: bool,
    folders: Sequence[str] = (FOLDER,),
    fallbacks: Sequence[Path] = (),
    filters: Mapping[str, Callable[..., object]] | None = None,
) -> Environment:
    """Finds templates in these `folders` of the project, and then in each of `fallbacks`."""
    jinja = _Sandbox(
        loader=_Loader(project.root, folders, fallbacks),
        autoescape=autoescape,
        undefined=_Absent,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=EXTENSIONS,
    )
    del jinja.globals["lipsum"], jinja.filters["random"]
    jinja.filters.update({name: partial(_reworded, name) for name in WORDINGS})
    jinja.filters.update({"listed" if name == "list" else name: partial(_laid_out, name) for name in LAYOUTS})
    jinja.filters["cell"] = lambda text: re.sub(r"(?<!\\)\|", r"\\|", " ".join(str(text).split()))
    jinja.filters.update(filters or {})
    jinja.bound()
    return jinja


def _reworded(modifier: str, thing: object, number: object = None) -> object:
    value = value_in(thing)
    value = reword(modifier, value) if number is None else agree_with(value, value_in(number))
    return Markup(value.text) if isinstance(thing, Markup) else view_of(value, "referee", lambda same: same)


def _laid_out(layout: str, things: object) -> str:
    return joined(value_in(things).each(), LAYOUTS[layout]).text


def render(jinja: Environment, name: str, context: Mapping[str, object], span: Span) -> str:
    """Raises `ProblemError`. `span` is the place that asked for the template."""
    pieces, size = [], 0
    try:
        with one_budget():
            writing = jinja.get_template(name).generate(context)
            for piece in writing:
                pieces.append(piece)
                size += len(piece)
                if size > FILE_BYTES:  # Raised within the template, so that it has a line there.
                    writing.throw(TooLargeError(f"it writes more than {FILE_BYTES // 10**6} MB"))  # type: ignore[attr-defined]
    except TemplateNotFound as failure:
        raise ProblemError(
            missing_template(str(failure.name), _place(failure, span), jinja.list_templates())
        ) from None
    except (ProblemError, OSError):
        raise
    except Exception as failure:  # An author's template can raise anything at all.
        raise ProblemError(_explained(failure, name, context, _place(failure, span))) from None
    return "".join(pieces)


def authors_file(jinja: Environment, name: str) -> str:
    """The path in the project of a template that has been rendered. Empty for a built-in one."""
    file = jinja.get_template(name).filename or ""
    return "" if file.startswith(_BUILT_IN) else file


def line_in_progress() -> Span | None:
    """For a function that a template has called, the line that calls it, if that is the author's."""
    for frame, line in traceback.walk_stack(None):
        template = frame.f_globals.get("__jinja_template__")
        if template and template.filename.startswith(FOLDER):
            return Span(template.filename, template.get_corresponding_lineno(line))
    return None


def _place(failure: BaseException, asked: Span) -> Span:
    """The innermost line of an author's template."""
    lines = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(failure.__traceback__)]
    return next((Span(file, line) for file, line in reversed(lines) if file.startswith(FOLDER)), asked)


def _explained(failure: Exception, name: str, context: Mapping[str, object], span: Span) -> Diagnostic:
    cause, hint = str(failure).rstrip("."), "check the values that this line uses"
    if isinstance(failure, TemplateSyntaxError):
        cause, hint = (failure.message or "").rstrip("."), SYNTAX_HINT
    elif isinstance(failure, SecurityError):
        hint = "a template may use only the values that it is given"
    elif isinstance(failure, TypeError) and "Whole" in cause and ("str" in cause or "Text" in cause):
        cause, hint = "it mixes a number with text", 'join them with ~, or add "| string" or "| int" to one'
    elif isinstance(failure, TooLargeError | MemoryError):
        cause, hint = (
            cause or "it uses up the memory",
            "look for a text or a list that is doubled or repeated",
        )
    elif isinstance(failure, TooLongError):
        hint = "look for loops within loops, or a macro that calls itself, and let them do less"
    elif isinstance(failure, RecursionError):
        cause, hint = "it includes or calls itself without end", "give it a way to stop"
    elif isinstance(failure, UndefinedError) and (unknown := re.fullmatch(r"'(\w+)' is undefined", cause)):
        cause = f'nothing is called "{unknown[1]}"'
        hint = did_you_mean(unknown[1], context) or "its names are: " + ", ".join(sorted(context))
    return error("bad-template", f'the template "{name}" fails: {cause}', span, hint)
