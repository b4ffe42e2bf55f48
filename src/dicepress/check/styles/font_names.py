"""Families of fonts that are named and do not exist, and font files that cannot be read."""

from collections.abc import Iterable, Iterator
from itertools import groupby, takewhile

from dicepress.assets.css.sheets import TEMPLATED, Sheet
from dicepress.assets.css.statements import Statement
from dicepress.assets.fonts import FAMILIES, SYMBOL_FAMILIES, built_in
from dicepress.assets.project_files import ProjectFiles
from dicepress.model.diagnostic import Diagnostic, Span, did_you_mean, warning
from dicepress.model.project import Project

_GENERIC = ("serif", "sans-serif", "monospace")
"""One of these at the end of a list does not make up for the fonts before it."""
_ALWAYS_THERE = (*_GENERIC, "emoji", "inherit", "initial", "unset", *SYMBOL_FAMILIES)
_VARIABLES = ("--body-font", "--heading-font", "--table-font")


def font_problems(project: Project, sheets: list[Sheet], files: ProjectFiles) -> Iterator[Diagnostic]:
    in_files = {path: _names_in(files.read(path) or b"") for path in files.fonts()}
    for path in (path for path, fonts in in_files.items() if not fonts):
        hint = "use its .ttf or .otf file, as it was downloaded and unzipped"
        yield warning("unknown-font", "this file cannot be read as a font", Span(path), hint)
    statements = [(sheet, each) for sheet in sheets for each in sheet.statements if each.is_declaration]
    own = [names for fonts in in_files.values() for names in fonts]
    own += [(name,) for _, each in statements if each.is_in("@font-face") for name in _families(each)]
    asked = [([font.text.strip()], font.span) for font in project.named_fonts]
    asked += [(_families(each), sheet.span(each)) for sheet, each in statements]
    yield from _unknown_fonts(asked, own)


def _unknown_fonts(asked: list[tuple[list[str], Span]], own: list[tuple[str, ...]]) -> Iterator[Diagnostic]:
    """`asked` has each list of families that is named, and `own` the names of each of the author's fonts."""
    known = _keys([*FAMILIES, *_ALWAYS_THERE, *(name for names in own for name in names)])
    for listed, span in asked:
        names = list(takewhile(lambda name: name.casefold() not in _GENERIC, listed))
        if names and not _keys(names) & known and not _keys(names) & _keys(_all_built_in_names()):
            yield _unknown_font(names, span, list(dict.fromkeys(names[0] for names in own)))


def _names_in(font: bytes) -> list[tuple[str, ...]]:
    """Most projects have no font of their own, and need not load HarfBuzz."""
    from dicepress.assets.font_files import family_names

    return family_names(font)


def _keys(names: Iterable[str]) -> set[str]:
    """Fontconfig ignores case and spaces."""
    return {name.casefold().replace(" ", "") for name in names}


def _all_built_in_names() -> Iterator[str]:
    """With those of single weights, such as "Spectral Light"."""
    for path in built_in().values():
        yield from (name for names in _names_in(path.read_bytes()) for name in names)


def _families(declaration: Statement) -> list[str]:
    """Those that it lists. Empty if that is known only in layout."""
    tokens = [token for token in declaration.tokens if token.type != "whitespace"]
    if declaration.name == "font":
        sizes = [at for at, token in enumerate(tokens) if token.type in ("dimension", "percentage", "number")]
        tokens = tokens[sizes[-1] + 1 :] if sizes else []
    elif declaration.name not in ("font-family", *_VARIABLES):
        return []
    if TEMPLATED in declaration.value or any(
        it.type not in ("ident", "string") and it != "," for it in tokens
    ):
        return []
    runs = groupby(tokens, lambda token: token == ",")
    return [" ".join(token.value for token in run) for is_comma, run in runs if not is_comma]


def _unknown_font(names: list[str], span: Span, own: list[str]) -> Diagnostic:
    there = [*own, *FAMILIES]
    in_part = [each for each in there if names[0].casefold() in each.casefold()]
    near = did_you_mean(names[0], there) or (f'did you mean "{in_part[0]}"?' if in_part else "")
    yours = f" This project adds {', '.join(own)}." if own else ""
    return warning(
        "unknown-font",
        "there is no font " + " or ".join(f'"{name}"' for name in names),
        span,
        near,
        "use one of those, or put the font's .ttf or .otf files in templates/fonts/",
        detail=f"The machine's own fonts are never used. Dicepress has {', '.join(FAMILIES)}.{yours}",
    )
