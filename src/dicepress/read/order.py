"""Reading order: natural order of names, unless front matter gives `order`, `nav_order` or `parent`."""

import math
import posixpath
from collections import defaultdict
from collections.abc import Iterable, Mapping

from dicepress.model.document import Document
from dicepress.read.sources import natural

_OPENERS = ("index", "_index", "readme")


def reading_order(documents: Iterable[Document]) -> tuple[list[str], dict[str, str]]:
    """The paths in order, and the parent of each that has one."""
    by_path = {document.path: document for document in documents}
    owners = _folder_owners(by_path)
    above = {path: _filed_under(path, owners) for path in by_path}
    for path in by_path:
        folder = path
        while folder := posixpath.dirname(folder):
            if folder not in owners:
                above[folder + "/"] = _filed_under(folder, owners)
    for path, parent in _named_parents(by_path).items():
        if not _descends(parent, path, above):
            above[path] = parent
    below: dict[str, list[str]] = defaultdict(list)
    for path in sorted(above, key=lambda path: _rank(path, by_path.get(path), owners), reverse=True):
        below[above[path]].append(path)
    order, pending = [], below[""]
    while pending:
        order.append(pending.pop())
        pending += below[order[-1]]
    order = [path for path in order if path in by_path]
    return order, {path: above[path] for path in order if above[path] in by_path}


def _stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0]


def _folder_owners(documents: Mapping[str, Document]) -> dict[str, str]:
    """The file that opens each folder: `rules.md`, or else `rules/index.md` or `rules/rules.md`."""
    paths = {posixpath.splitext(path)[0].casefold(): path for path in documents}
    folders = {path[:cut] for path in documents for cut, letter in enumerate(path) if letter == "/"}
    top = posixpath.commonpath([posixpath.dirname(path) for path in documents] or [""])
    owners = {}
    for folder in folders:
        names = [folder, *(f"{folder}/{name}" for name in (*_OPENERS, posixpath.basename(folder)))]
        found = [paths[name.casefold()] for name in names if name.casefold() in paths]
        if found and len(folder) > len(top):
            owners[folder] = found[0]
    return owners


def _filed_under(path: str, owners: Mapping[str, str]) -> str:
    """A document, a folder that has none of its own (ending in `/`), or "" for the top."""
    folder = posixpath.dirname(path)
    if owners.get(folder) == path:
        folder = posixpath.dirname(folder)
    return owners.get(folder, folder and folder + "/")


def _named_parents(documents: Mapping[str, Document]) -> dict[str, str]:
    """`parent` is a title or a file's name. Among several, `grand_parent` decides, and then nearness."""
    named: dict[str, list[Document]] = defaultdict(list)
    for document in documents.values():
        names = (document.front.get("title", ""), document.title, _stem(document.path), document.path)
        for name in {_name(name) for name in names} - {""}:
            named[name].append(document)
    parents = {}
    for path, document in documents.items():
        grand = _name(document.front.get("grand_parent", ""))
        ranked = [
            (
                bool(grand) and _name(other.front.get("parent", "")) != grand,
                _name(other.front.get("parent", "")) == _name(document.front["parent"]),
                -len(posixpath.commonprefix([path, other.path])),
                other.path,
            )
            for other in named.get(_name(document.front.get("parent", "")), [])
            if other is not document
        ]
        if ranked:
            parents[path] = min(ranked)[-1]
    return parents


def _name(text: str) -> str:
    return text.strip(" []").casefold()


def _descends(path: str, ancestor: str, above: Mapping[str, str]) -> bool:
    while path and path != ancestor:
        path = above[path]
    return bool(path)


def _rank(
    path: str, document: Document | None, owners: Mapping[str, str]
) -> tuple[float, tuple[tuple[str | int, ...], str], str]:
    """Numbered files come before the rest, and an index without a number before them all."""
    front = document.front if document else {}
    given = front.get("order") or front.get("nav_order") or ""
    folder = posixpath.dirname(path)
    name = posixpath.basename(folder) if not document or owners.get(folder) == path else _stem(path)
    try:
        number = float(given)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        number = -math.inf if document and not given and name.casefold() in _OPENERS else math.inf
        name = given or name
    return number, natural(name), path
