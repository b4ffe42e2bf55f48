"""Obsidian's wiki links and embeds, and the rolls of its Dice Roller plugin."""

import posixpath
import re
from urllib.parse import quote

from dicepress.dice import is_dice
from dicepress.model.document import Node
from dicepress.model.node_types import Link, Picture, Slot

_PICTURE = re.compile(r"\.(png|jpe?g|gif|webp|svg|bmp|avif|tiff?)$", re.I)
_OTHER_FILE = re.compile(r"\.(pdf|mp[34]|wav|ogg|m4a|webm|mov|canvas|base|excalidraw)(#.*)?$", re.I)
_SIZE = re.compile(r"(?:(.*)\|)?\s*([0-9]{1,4})(?:x[0-9]{1,4})?\s*", re.S)
_ROLL = re.compile(r"dice(?:[+-]|-mod)?:\s*(.+)")
_TABLE_ROLL = re.compile(r"(\d*d\d+|\d+)?d?\s*\[\[([^\[\]#^]*)#?\^([\w-]+)\]\]((?:\|[^|]*)*)")
_NOTE_ROLL = re.compile(r"\d*d?(?:(#[\w/-]+)|\[\[([^\[\]|]+)\]\])(?:\\?\|.*)?")
_DICE = re.compile(r"\d{0,4}d(?:\d{1,6}|%)(?: ?[-+*] ?(?:\d{0,4}d)?\d{1,6})*", re.I)
_FLAGS = ("nodice", "render", "norender", "form", "noform", "avg", "none", "xy")


def wiki_link(target: str, label: str, line: int) -> Node:
    """`[[Note#Heading|label]]`. Virtual tabletops put dice in the same brackets, and those are only text."""
    if _DICE.fullmatch(dice := re.sub(r"^/r(?:oll)? ", "", target)):
        return Node("span", {}, (label or dice,), line)
    words = " › ".join(filter(None, (part.strip("^ ") for part in target.split("#"))))
    return Link("a", {"href": quote(target, safe="/#^")}, (label or words,), line)


def embed(target: str, label: str, line: int) -> Node:
    """`![[picture.png|300]]`, or `![[Note]]`: a link, and an include if alone in its paragraph."""
    if _PICTURE.search(target):
        return Picture("img", {"src": quote(target), **sized(label, alone=True)}, (), line)
    link = wiki_link(target, label, line)
    return link if _OTHER_FILE.search(target) or link.tag != "a" else link.having({"data-embed": target})


def sized(alt: str, *, alone: bool = False) -> dict[str, str]:
    """A picture's description, and the width in pixels that may follow it after a bar, or stand `alone`."""
    found = _SIZE.fullmatch(alt)
    if found and (alone or found[1] is not None):
        return {"alt": found[1] or "", "width": found[2]}
    return {"alt": alt}


def dice_slot(code: str, path: str, line: int, *, in_row: bool) -> Node | None:
    """The slot that means the same as `dice: 2d6` or `dice: [[Note#^table]]|Column`.

    In prose, plain dice are a rule for the reader to roll, so they are printed as dice.
    """
    roll = _ROLL.fullmatch(code.strip())
    if not roll:
        return None
    if found := _TABLE_ROLL.fullmatch(roll[1].replace("\\|", "|")):
        note = found[2].strip().removesuffix(".md") or posixpath.splitext(path)[0]
        source = f"[{note}/{found[3]}]" if note else f"[{found[3]}]"
        columns = [word for word in map(str.strip, found[4].split("|")) if word and word not in _FLAGS]
        if columns:
            source += "." + "-".join(re.findall(r"\w+", columns[0]))
        if found[1] and found[1] != "1":
            source = f"{found[1]} of {source}"
    elif found := _NOTE_ROLL.fullmatch(roll[1]):
        # The plugin picks a note with the tag, or a block of the note. The reader is told where to look.
        return wiki_link(found[2], "", line) if found[2] else Node("em", {}, (found[1],), line)
    elif not is_dice(source := _our_notation(roll[1].partition("|")[0].rstrip("\\ "))):
        return None
    elif not in_row:
        return Node("span", {}, (source,), line)
    return Slot("slot", {"source": source}, (), line)


def _our_notation(dice: str) -> str:
    """The plugin may drop dice where we keep them, and number a die's faces from anything."""
    if found := re.fullmatch(r"(\d{1,3})d(\d{1,6})d([lh])(\d{0,3})", dice):
        kept = int(found[1]) - int(found[4] or 1)
        return f"{found[1]}d{found[2]}k{'h' if found[3] == 'l' else 'l'}{kept}"
    if found := re.fullmatch(r"1?d\[(\d{1,6}) ?[-,] ?(\d{1,6})\]", dice):
        return f"d{int(found[2]) - int(found[1]) + 1}{int(found[1]) - 1:+}"
    return dice
