"""The menu: pages in reading order, nested as the book is."""

import posixpath
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from dicepress.site.addresses import HOME
from dicepress.site.page import Page, theme_text

_DEEPEST = 5
_RUN = 40


@dataclass
class Branch:
    """A page, with any that are filed under it; or a folder that has no page of its own."""

    title: str
    page: str = ""
    below: list["Branch"] = field(default_factory=list)


def outline(pages: Sequence[Page], parents: Mapping[str, str], parts: set[str]) -> list[Branch]:
    """`parts` are the files that open a part, which holds all up to the next."""
    top = posixpath.commonpath([posixpath.dirname(page.source) for page in pages] or [""])
    loose = Counter(posixpath.dirname(page.source) for page in pages if page.source not in parents)
    roots: list[Branch] = []
    open_: list[tuple[str, Branch]] = []
    for page in pages:
        above = [page.source]
        while above[-1] in parents and len(above) < 100:
            above.append(parents[above[-1]])
        folder = posixpath.dirname(page.source)[len(top) :].strip("/")
        keys = [key for key, _ in open_]
        holder = next((keys.index(path) for path in above[1:] if path in keys), None)
        if page.source in parts or page.name == HOME:
            holder = None
        elif holder is None and keys and keys[0] in parts and folder:
            holder = 0
        elif holder is None and folder and not parts and loose[posixpath.dirname(page.source)] > 1:
            if keys[:1] != [folder + "/"]:
                name = posixpath.basename(folder).replace("-", " ").replace("_", " ").lstrip("0123456789. ")
                roots.append(Branch((name[:1].upper() + name[1:]) or folder))
                open_ = [(folder + "/", roots[-1])]
            holder = 0
        del open_[0 if holder is None else min(holder + 1, _DEEPEST) :]
        branch = Branch(page.title, page.name)
        (open_[-1][1].below if open_ else roots).append(branch)
        if page.name != HOME:
            open_.append((page.source, branch))
    return roots


def _grouped(branches: Sequence[Branch]) -> Sequence[Branch]:
    """Hundreds of notes in one folder go in runs, or every page would have to list them all."""
    if len(branches) <= 3 * _RUN:
        return branches
    runs = (list(branches[start : start + _RUN]) for start in range(0, len(branches), _RUN))
    return [Branch(f"{run[0].title} – {run[-1].title}", "", run) for run in runs]


def mkdocs_nav(branches: Sequence[Branch]) -> list[object]:
    """A section's own page comes first in it, under the same title."""
    nav: list[object] = []
    for branch in _grouped(branches):
        title = theme_text(branch.title) or branch.page
        own = [{title: f"{branch.page}.md"}] if branch.page else []
        nav += [{title: [*own, *mkdocs_nav(branch.below)]}] if branch.below else own
    return nav
