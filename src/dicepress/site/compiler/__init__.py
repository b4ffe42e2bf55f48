"""Compiles tables, records and text generators to data for the browser's interpreter.

The interpreter, `site/assets/interpreter/`, reads neither slots nor Markdown: `expressions` and `dice`
give it trees, and `markup` gives it tagged text.
"""

import json
from collections.abc import Iterable

from dicepress.model.project import Project
from dicepress.model.publication import Audience
from dicepress.roll import lexicon
from dicepress.roll.forecast import forecast
from dicepress.site.compiler.dice import compile_dice
from dicepress.site.compiler.expressions import Json, NotPortableError
from dicepress.site.compiler.items import ItemCompiler
from dicepress.site.compiler.markup import Address, Markup
from dicepress.site.compiler.secrecy import Secrecy

__all__ = ["Address", "compile_dice", "compile_rolls", "script_of"]


def compile_rolls(
    project: Project, ids: Iterable[str], audience: Audience, address: Address | None = None
) -> dict[str, Json]:
    """Its `items` are those of `ids` that a browser can roll for this audience, and all that they roll."""
    secrecy, markup = Secrecy(project, audience), Markup(audience, address)
    known = {item.id: item for item in project.rollables() if not secrecy.hides(item.secret)}
    wanted = known.keys() & set(ids)
    compiled: dict[str, Json] = {}
    needs: dict[str, set[str]] = {}
    pending = set(wanted)
    while pending:
        item = known[pending.pop()]
        compiler = ItemCompiler(project, secrecy, markup)
        try:
            compiled[item.id] = compiler.item(item)
            needs[item.id] = compiler.needs
        except NotPortableError:
            needs[item.id] = set()
        pending |= needs[item.id] - needs.keys()
    while lacking := [id_ for id_ in compiled if not needs[id_] <= compiled.keys()]:
        for id_ in lacking:
            del compiled[id_]
    kept: set[str] = set()
    pending = wanted & compiled.keys()
    while pending:
        kept |= pending
        pending = {need for id_ in pending for need in needs[id_]} - kept
    for id_, most in forecast(project).items():
        if id_ in kept:
            compiled[id_]["most"] = most
    english = {name: getattr(lexicon, name) for name in sorted(vars(lexicon)) if name.isupper()}
    return {"audience": audience, "english": english, "items": {id_: compiled[id_] for id_ in sorted(kept)}}


def script_of(data: dict[str, Json]) -> str:
    """JavaScript that sets `window.DICEPRESS_DATA`. It is ASCII, and safe within a `<script>`."""
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f"window.DICEPRESS_DATA = {text};\n"
