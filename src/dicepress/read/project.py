"""Reads a project, a plain folder or one file into the model."""

import gc
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path

from dicepress.disk import suffix
from dicepress.model.diagnostic import Diagnostic, Span, UsageError, did_you_mean, warning
from dicepress.model.project import Project
from dicepress.read import markdown
from dicepress.read.loader import Loader
from dicepress.read.own_themes import with_own_themes
from dicepress.read.project_tables import with_tables_settled
from dicepress.read.settings import read_settings
from dicepress.read.settings.overrides import with_generator_parameters
from dicepress.read.shapes.ids import with_short_ids
from dicepress.read.sources import (
    OTHER_SHEETS,
    PAGES,
    SHEETS,
    YAML,
    is_settings,
    names_in,
    settings_file,
)
from dicepress.read.variants.chapters import DocumentReader
from dicepress.read.variants.filling import with_titles_filled
from dicepress.read.variants.lent_names import lent_names
from dicepress.read.variants.readings import with_variants
from dicepress.read.variants.variant import Variant


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Reading makes a great many objects and keeps them, so looking for garbage among them is wasted."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


@_collector_paused()
def load_project(
    path: Path | str = ".",
    *,
    overrides: Mapping[str, str] | None = None,
    read_document: DocumentReader | None = None,
    ignore: Iterable[Path] = (),
) -> Project:
    """Faults in the author's files go into `Project.problems`. A bad path or override is a UsageError.

    `overrides` are the pairs given to `--set`. `ignore` holds folders to pass over, such as the output.
    """
    root, lone = _split(Path(path))
    name, ignored, read_once = (
        settings_file(root),
        tuple(ignore),
        cache(read_document or markdown.read_document),
    )
    in_settings: list[Diagnostic] = []
    settings = read_settings(root, name, overrides or {}, in_settings, lone=bool(lone))

    def read(variant: Variant) -> Project:
        loader = Loader(root, variant, read_once, ignored, is_format_1=settings.format == 1)
        loader.problems += [] if lone else in_settings
        project = loader.lone_file(lone, settings) if lone else loader.folder(settings, bool(name))
        is_reported = any(
            problem.code not in ("passed-over", "site-settings") for problem in project.problems
        )
        if not (name or lone or project.documents or project.rollables() or is_reported):
            hint = 'name the folder that holds them, or start a project with "dicepress new NAME"'
            empty = warning("no-content", "there is no Markdown here, and no tables", Span("."), hint)
            project = replace(project, problems=(empty, *project.problems))
        project = with_tables_settled(with_short_ids(project), has_settings=bool(name))
        project = with_own_themes(with_titles_filled(project, variant))
        return replace(project, lent_names=lent_names(project))

    return with_generator_parameters(with_variants(settings, read), settings.dotted)


def _split(path: Path) -> tuple[Path, str]:
    """The project's folder, and the lone file in it if one is named."""
    if path.is_dir():
        return path.resolve(), ""
    if not path.exists():
        near = did_you_mean(path.name, names_in(path.parent))
        raise UsageError(f'there is no file or folder "{path}"' + (near and f"; {near}"))
    if suffix(path.name) not in PAGES + YAML + SHEETS + OTHER_SHEETS:
        raise UsageError(f'"{path}" is not Markdown, YAML, CSV, TSV or XLSX; name one of those, or a folder')
    path = path.resolve() if suffix(path.resolve().name) == suffix(path.name) else path.absolute()
    return path.parent.resolve(), "" if is_settings(path.name) else path.name
