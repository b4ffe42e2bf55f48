"""The kinds of line in a stat block that is typed as Markdown."""

import re
from dataclasses import replace

from dicepress.compose.statblocks.stats import usual_name
from dicepress.model.document import HEADINGS, Node
from dicepress.model.nodes import Child, classes, element, without_white_space
from dicepress.model.stat_labels import SECTIONS, in_every_language

_BOLD, _ITALIC = ("strong", "b"), ("em", "i")
_SECTION_TITLES = in_every_language(*SECTIONS)
_OTHER_SECTION_TITLE = re.compile(
    r"(?!lair )(?:\w+ ){0,2}(?:(?:re)?actions?|traits)|features|spellcasting|utility spells"
)
_VITAL_LABELS = in_every_language("ac", "hp", "short_ac", "short_hp")
_DETAIL_LABELS = in_every_language("saves", "skills", "senses", "languages", "cr", "short_cr", "speed", "pb")
_LONGEST_LABEL, _LONGEST_KIND = 32, 110
_HOMEBREWERY_COLONS = re.compile(r"^\s*::\s*")


def opening_name(block: Node) -> Node | None:
    """The words in bold, or in bold and italics, that a paragraph or an item opens with."""
    first = next(iter(without_white_space(block.children)), "") if block.tag in ("p", "li") else ""
    return first if is_bold(first) and isinstance(first, Node) else None


def feature_name(block: Node) -> Node | None:
    """An `opening_name`, or one in italics alone that has a full stop in it."""
    first, *rest = (block.children if block.tag == "p" else ()) or ("",)
    is_name = isinstance(first, Node) and first.tag in _ITALIC and "." in first.text() and bool(rest)
    return first if is_name and isinstance(first, Node) else opening_name(block)


def style_of(name: Node) -> tuple[bool, bool]:
    return is_bold(name), is_italic(name)


def is_bold(child: Child) -> bool:
    if isinstance(child, str):
        return False
    return child.tag in _BOLD or (
        child.tag in _ITALIC and len(child.children) == 1 and is_bold(child.children[0])
    )


def is_italic(name: Node) -> bool:
    return any(node.tag in _ITALIC for node in name.walk())


def label_of(line: Node) -> str:
    """That of a line such as `**Speed** 30 ft.`, in lower case. Empty for any other block."""
    name = opening_name(line)
    if name is None:
        return ""
    words = name.text().strip()
    label, value = words.rstrip(":.").casefold(), line.text().strip()[len(words) :]
    if usual_name(label) in ("ac", "hp", "speed", "cr") or label in _VITAL_LABELS | _DETAIL_LABELS:
        return label
    is_feature = is_italic(name) or words.endswith(".") or value.startswith(".")
    return "" if is_feature or not value or len(label) > _LONGEST_LABEL else label


def is_vital(label: str) -> bool:
    """Whether it is the label of Armor Class or of Hit Points."""
    return label in _VITAL_LABELS or usual_name(label) in ("ac", "hp")


def is_usual(label: str) -> bool:
    return label in _DETAIL_LABELS or usual_name(label) not in ("", "description", "picture")


def labelled_lines(block: Node) -> list[Node]:
    """A paragraph for each line of a list or a paragraph, if all of them are labelled. Otherwise none."""
    if block.tag == "ul" and "dice" not in classes(block):
        items = [
            item.nodes() if _holds_paragraphs(item) else [replace(item, tag="p")] for item in block.nodes()
        ]
        lines = [line for item in items for paragraph in item for line in split_lines(paragraph)]
    elif block.tag == "dl":
        lines = _definitions(block)
    else:
        lines = split_lines(block) if opening_name(block) else []
    is_text = not any(below.tag in ("ul", "ol", "table") for line in lines for below in line.nodes())
    return (
        lines
        if is_text and "id" not in (block.attrs if block.tag != "p" else ()) and all(map(label_of, lines))
        else []
    )


def _holds_paragraphs(item: Node) -> bool:
    return all(isinstance(child, Node) and child.tag == "p" for child in without_white_space(item.children))


def _definitions(terms: Node) -> list[Node]:
    parts = terms.nodes()
    if [part.tag for part in parts] != ["dt", "dd"] * (len(parts) // 2):
        return []
    return [
        element("p", "", element("strong", "", *term.children), " ", *meaning.children, line=term.line)
        for term, meaning in zip(parts[::2], parts[1::2], strict=True)
    ]


def split_lines(paragraph: Node) -> list[Node]:
    """The paragraph, parted wherever a line of it opens in bold."""
    if paragraph.tag != "p":
        return [paragraph]
    lines: list[list[Child]] = [[]]
    for child in paragraph.children:
        if is_bold(child) and _ends_line(lines[-1]):
            lines.append([])
        is_after_label = len(lines[-1]) == 1 and is_bold(lines[-1][0])
        lines[-1].append(
            _HOMEBREWERY_COLONS.sub(" ", child) if is_after_label and isinstance(child, str) else child
        )
    attrs = {name: value for name, value in paragraph.attrs.items() if name != "class"}
    return [
        Node("p", {} if at else attrs, _without_last_break(line), paragraph.line)
        for at, line in enumerate(lines)
    ]


def _ends_line(children: list[Child]) -> bool:
    """Whether a break ends them, or the end of a typed line that does not stop in mid-sentence."""
    content = without_white_space(tuple(children))
    if not content:
        return False
    last = content[-1]
    if isinstance(last, Node):
        return last.tag == "br"
    return last.endswith("\n") and not re.search(r"(?:,|\b[a-z]+)\s*$", last)


def _without_last_break(children: list[Child]) -> tuple[Child, ...]:
    while children and (
        children[-1].tag == "br" if isinstance(children[-1], Node) else not children[-1].strip()
    ):
        children = children[:-1]
    return tuple(children)


def is_kind_line(block: Node) -> bool:
    """Whether it is a short line in italics, as "Large beast, unaligned" is."""
    content = without_white_space(block.children) if block.tag == "p" else []
    only = content[0] if len(content) == 1 else ""
    return (
        isinstance(only, Node)
        and only.tag in _ITALIC
        and not is_bold(only)
        and len(only.text()) < _LONGEST_KIND
    )


def is_title(block: Node) -> bool:
    """A heading, or a line in bold that serves as one."""
    return block.tag in HEADINGS or "bold-line" in classes(block)


def is_section_title(block: Node) -> bool:
    """Whether it is a title such as "Actions"."""
    words = block.text().partition("(")[0].strip().rstrip(":").casefold() if is_title(block) else ""
    return words in _SECTION_TITLES or bool(_OTHER_SECTION_TITLE.fullmatch(words))
