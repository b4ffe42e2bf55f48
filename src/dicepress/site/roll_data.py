"""The compiled tables as a script, kept between builds while no table changes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dicepress.assets.cache import Cache
from dicepress.model.diagnostic import Span
from dicepress.model.document import Node
from dicepress.model.project import Project
from dicepress.model.publication import Audience
from dicepress.read.links import resolve_link
from dicepress.site import safe
from dicepress.site.addresses import Addresses, anchor, href
from dicepress.site.files import Files


@dataclass(frozen=True)
class Links:
    """Where the links and pictures in a row lead, from the top of the site."""

    project: Project
    addresses: Addresses
    files: Files

    def address(self, tag: str, typed: str, file: str) -> str | None:
        if tag == "img" and safe.is_embedded(typed):
            return typed
        target = resolve_link(self.project, file, typed) if typed else None
        if target is None or target.kind == "missing":
            return None
        if tag == "img":
            picture = self.files.picture(target.path) if target.kind == "file" else ""
            return href("", picture) if picture else None
        if target.kind == "external":
            return typed if safe.is_web_link(typed) and not typed.startswith("//") else None
        page = self.addresses.pages.get(target.path)
        return href("", f"{page}.html", anchor(target.anchor)) if page else None


def roll_data(
    project: Project, ids: Sequence[str], audience: Audience, links: Links, cache: Cache
) -> tuple[str, list[str], bool]:
    """The script, the ids of all that it can roll, and whether any reads dice notation as it rolls."""
    key = cache.key("rolls", audience, repr(ids), _facts(project))
    match cache.get(key):
        case (str(script), list(items), bool(reads_dice), dict(asked)):
            if all(links.address(*question) == answer for question, answer in asked.items()):
                return script, items, reads_dice

    from dicepress.site.compiler import compile_rolls, script_of

    answers: dict[tuple[str, str, str], str | None] = {}

    def address(node: Node, file: str) -> str | None:
        question = node.tag, node.attrs.get("src" if node.tag == "img" else "href", "").strip(), file
        return answers.setdefault(question, links.address(*question))

    data = compile_rolls(project, ids, audience, address)
    script, items = script_of(data), list(data["items"])
    reads_dice = any("readsDice" in item for item in data["items"].values())
    cache.put(key, (script, items, reads_dice, answers))
    return script, items, reads_dice


def _facts(project: Project) -> str:
    """All that rolls are made from. Tables' lines are left out, since most edits to prose move them."""
    tables = [
        (
            replace(table, span=Span(table.span.file), rows=()),
            [(row.ranges, row.cells, row.label, row.second, row.secret, row.span.file) for row in table.rows],
        )
        for table in project.tables.values()
    ]
    return repr((tables, project.records, project.generators, project.pins, project.parameters, project.seed))
