"""What composing makes: chapters of plain HTML nodes, the same for paper and for the site.

No directive, mark, box or slot is left, nor any secret if the audience is players. Writers may rely on these:

| Node | Is |
| --- | --- |
| `a` with `href` | A web address |
| `a` with `data-chapter` and `data-anchor` | A link to an `id` in that chapter, or if empty to its top |
| `a` with `data-download` | A link to another file of the project |
| `img` | `src` is a path in the project, a key of `Composition.pictures`, or a `data:` picture |
| `figure` | A picture by itself; its classes are `left`, `right`, `wide` or `bleed` |
| `table.dice`, `ol.dice` | A dice table, with the attributes of `model.document`, an `id` and `data-title` |
| `table.records`, `div.records` | Records, with `data-records`; a cell's `data-sort` is its number |
| `span.dice` | Dice to roll, in `data-dice` |
| `span.entry` | An index entry: `data-term`, and perhaps `data-under`, `data-see`, `data-see-also` |
| `span.field`, `span.checkbox` | Something to fill in, named by `data-field` |
| `div.box` | A box; its second class is its kind, and `p.box-title` its title |
| `div.page-break`, `div.column-break`, `nav.contents-here` | `::page`, `::column` and `::contents` |
| `footnote` | A note's blocks, at the place that cites it |

A node's `line` is in its chapter's file, unless it or a node above it has `data-file`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dicepress.assets.project_files import ProjectFiles
from dicepress.model.diagnostic import Diagnostic
from dicepress.model.document import Node
from dicepress.model.publication import Publication


@dataclass(frozen=True)
class Chapter:
    """One Markdown file, or what a template made. Ids are unique within it."""

    path: str
    title: str
    tree: Node
    front: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Composition:
    publication: Publication
    chapters: tuple[Chapter, ...]
    files: ProjectFiles
    """The pictures, fonts, style sheets and downloads, as the audience may have them."""
    pictures: Mapping[str, str] = field(default_factory=dict)
    """The SVG of each picture that was rolled, by its `src`."""
    css: tuple[str, ...] = ()
    """The `<style>` blocks of the templates that were used."""
    seeds: tuple[str, ...] = ()
    """The seeds that something was rolled from."""
    problems: tuple[Diagnostic, ...] = ()
