"""Drops the layers that are switched off in an SVG, such as the referee's notes on a players' map."""

import re

from dicepress.model.document import Node
from dicepress.model.nodes import classes

_OFF = re.compile(r"display\s*:\s*none")
_RULE = re.compile(r"(?:^|(?<=\}))([^{}]*)\{([^{}]*)(?=\})")
_AT_RULE = re.compile(r"@[^{};]*\{(?:[^{}]|\{[^{}]*\})*\}")
_REFERENCE = re.compile(r"""(?:^|url\(["']?)#([^\s"')]+)""")


def without_hidden_layers(svg: Node) -> Node:
    sheet = "".join(node.text() for node in svg.walk() if node.tag == "style")
    rules = _RULE.findall(_AT_RULE.sub("", sheet))
    hiding = {name.strip() for names, body in rules if _OFF.search(body) for name in names.split(",")}
    values = (sheet, *(value for node in svg.walk() for value in node.attrs.values() if "#" in value))
    used = {name for value in values for name in _REFERENCE.findall(value)}

    def is_off(node: Node) -> bool:
        if node.attrs.get("display") == "none" or _OFF.search(node.attrs.get("style", "")):
            return True
        return not hiding.isdisjoint((f"#{node.attrs.get('id')}", *(f".{name}" for name in classes(node))))

    def needed(node: Node) -> list[Node]:
        """What is left of something hidden: the symbols, fills and styles that the rest may use."""
        if node.attrs.get("id") in used or node.tag == "style":
            return [node]
        below = [part for child in node.nodes() for part in needed(child)]
        return [node.holding(*below)] if below else []

    def shown(node: Node) -> Node:
        children: list[Node | str] = []
        for child in node.children:
            children += (
                [child] if isinstance(child, str) else needed(child) if is_off(child) else [shown(child)]
            )
        return node.holding(*children)

    return shown(svg)
