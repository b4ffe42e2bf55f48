"""What composing makes: chapters of plain HTML nodes, the same for paper and for the site.

No `Directive`, `Mark`, `Box`, `Slot` or `Secret` node is left. Writers may rely on these:

| Node | Is |
| --- | --- |
| `Link` | It has an `href` on the web, a `place` in a chapter, a `download`, or none of these |
| `a.glossary-term` | A `Link` to a term of the glossary, with its plain words in `data-definition` |
| `Picture` | `src` is a path in the project, a key of `Composition.pictures`, or a `data:` picture |
| A rolled map, for a site | Its `ENTRIES` attribute gives the id of each place's entry in the key |
| `figure` | A picture by itself; its classes are `left`, `right`, `wide`, `bleed` or `facing` |
| A heading with `data-fit` | The start of a section to fit, as `model/fits.py` describes |
| `DiceTable` | It has the class `dice`, an `id` and a `title` |
| `table.records`, `div.records` | Records, with `data-records`; a cell's `data-sort` is its number |
| `td.number`, `th.number` | A cell in a column of numbers or amounts |
| A block with `dir` | Written the other way from what stands round it |
| `span.secret` | Secret words, in a referee's book |
| `span.dice` | Dice to roll, in `data-dice` |
| `IndexEntry` | A term for the index |
| `span.field`, `span.checkbox` | Something to fill in, named by `data-field` |
| `div.box` | A box; its second class is its kind, and `p.box-title` its title |
| `div.page-break`, `div.column-break`, `nav.contents-here` | `::page`, `::column` and `::contents` |
| `Footnote` | A note's blocks, at the place that cites it |

A node's `line` is in its chapter's file, unless it or a node above it has `data-file`. A block that a
roll or a template wrote also has `model.source_map.WRITTEN_FROM`, which no writer prints.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dicepress.compose.anchors import Places
from dicepress.model.diagnostic import Diagnostic
from dicepress.model.document import Node


@dataclass(frozen=True)
class Chapter:
    """One Markdown file, or what a template made. Ids are unique within it."""

    path: str
    title: str
    tree: Node
    front: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Composition:
    chapters: tuple[Chapter, ...]
    pictures: Mapping[str, str] = field(default_factory=dict)
    """The SVG of each picture that was rolled, by its `src`."""
    css: tuple[str, ...] = ()
    """The `<style>` blocks of the templates that were used."""
    seeds: tuple[str, ...] = ()
    """The seeds that something was rolled from."""
    problems: tuple[Diagnostic, ...] = ()
    places: Places = field(default_factory=dict)
