"""Reports the characters that no font has: once for each script, at the first place where it is used."""

import unicodedata
from collections.abc import Iterator, Sequence

from dicepress.model.diagnostic import Diagnostic, Span
from dicepress.pdf.join.pagination import BookPage

_SHOWN = 12
_CJK = "Chinese or Japanese"
_CJK_SCRIPTS = frozenset(("Hani", "Hira", "Kana", "Bopo"))
_NO_SCRIPT = ("Zyyy", "Zinh", "Zzzz")

_Use = tuple[str, Span, int | None]
"""A character, its line and its page."""


def missing_glyphs(book_pages: Sequence[BookPage]) -> Iterator[Diagnostic]:
    uses = list(_uses(book_pages))
    scripts = {character: _scripts_of(character) for character, _, _ in uses}
    certain = {options[0] for options in scripts.values() if len(options) == 1}
    by_script: dict[str, list[_Use]] = {}
    for use in uses:
        options = scripts[use[0]]  # Punctuation that several scripts share goes with one that is missing.
        by_script.setdefault(next((each for each in options if each in certain), options[0]), []).append(use)
    return (_warning(script, own) for script, own in by_script.items())


def _uses(book_pages: Sequence[BookPage]) -> Iterator[_Use]:
    """Those in the text come first, since covers and contents only repeat it."""
    firsts = (each for each in book_pages if each.index == 0)
    for first in sorted(firsts, key=lambda each: each.piece.role in ("cover", "front")):
        piece, part = first.piece, first.part
        faults = [fault for fault in part.faults if fault.code == "missing-glyph"]
        for block, character in sorted((-1 if it.block is None else it.block, it.detail) for it in faults):
            pages = (first.number + at for at, page in enumerate(part.pages) if block in page.blocks)
            yield character, piece.spans[block] if block >= 0 else piece.span, next(pages, None)


def _scripts_of(character: str) -> list[str]:
    """The names of those that use it. A symbol has only ""."""
    from fontTools.unicodedata import block, script_extension, script_name

    codes = sorted(script_extension(character))
    if codes[0] in _NO_SCRIPT:
        return [_CJK, "Hangul"] if block(character).startswith(("CJK", "Halfwidth")) else [""]
    names = dict.fromkeys(_CJK if code in _CJK_SCRIPTS else script_name(code) for code in codes)
    return sorted(names, key=lambda name: name != _CJK)


def _warning(script: str, uses: list[_Use]) -> Diagnostic:
    (first, span, page), characters = uses[0], list(dict.fromkeys(use[0] for use in uses))
    message = f'no font has "{first}" (U+{ord(first):04X}, {unicodedata.name(first, "unnamed").lower()})'
    detail = ""
    if others := characters[1:]:
        kind = f"{script} character" if script else "symbol"
        message += f" or {len(others)} other {kind}{'s' * (len(others) > 1)}"
        files = list(dict.fromkeys(use[1].file for use in uses))
        where = ", ".join(files[:3]) + (f" and {len(files) - 3} more" if len(files) > 3 else "")
        detail = f"They are {' '.join(characters[:_SHOWN])}{' …' * (len(characters) > _SHOWN)}, in {where}."
    if script and others:
        hint = f"put a font for {script} (.ttf or .otf) in templates/fonts/, such as one of the Noto family"
    else:
        hint = "use another character, or put a font that has it in templates/fonts/"
    return Diagnostic("warning", "missing-glyph", message, span, detail, (hint,), page)
