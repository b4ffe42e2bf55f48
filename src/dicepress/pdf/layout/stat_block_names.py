"""Moves the heading that names a stat block into its box, where any other block has its name."""

from itertools import pairwise
from xml.etree.ElementTree import Element

from dicepress.model.nodes import NAMES_STAT_BLOCK
from dicepress.pdf.layout.tree import add_class, has_class


def move_names_into_boxes(parent: Element) -> None:
    for heading, block in pairwise([block for block in parent if not has_class(block, "entries")]):
        if has_class(heading, NAMES_STAT_BLOCK) and heading.tag != "h1":
            box = next((each for each in block.iter("div") if has_class(each, "fifth")), None)
            if box is not None:
                parent.remove(heading)
                add_class(heading, "record-name")
                box.insert(0, heading)
