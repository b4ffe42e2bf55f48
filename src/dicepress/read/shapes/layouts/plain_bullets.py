"""Bullets with no numbers. Any such list can be read so, and is rolled if a die counts its items."""

from dicepress.model.document import Node
from dicepress.read.shapes.draft import Draft, Entry, Numbering
from dicepress.read.shapes.grid import cell_of


def read(block: Node) -> list[Draft]:
    entries = [Entry("", [cell_of(item)], item.line) for item in block.nodes() if item.tag == "li"]
    return [Draft(entries, numbering=Numbering.NONE, line=block.line)]
