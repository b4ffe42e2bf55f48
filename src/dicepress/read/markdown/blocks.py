"""markdown-it's block tokens to nodes."""

import re
from typing import Any

from markdown_it.common.utils import unescapeAll
from markdown_it.token import Token

from dicepress.model.diagnostic import error, warning
from dicepress.model.document import HEADINGS, Node
from dicepress.read.markdown.attributes import BRACES, attribute_list, merged, printable
from dicepress.read.markdown.boxes import box_attributes, is_plain_division, unknown_box, unread_directive
from dicepress.read.markdown.builder import Builder, Element
from dicepress.read.markdown.finishing import Finisher
from dicepress.read.markdown.html_blocks import HtmlBlocks, add_code
from dicepress.read.markdown.inlines import Inlines
from dicepress.read.markdown.notes import Notes
from dicepress.read.markdown.parser import parser
from dicepress.read.markdown.pipe_tables import add_pipe_table
from dicepress.read.markdown.tags import BLOCK_TAGS

_CALLOUT = re.compile(r"\[!([\w-]+)(?:\|[^\]]*)?\][+-]? *(.*)\n?")
_TASK = re.compile(r"\[([ xX])\] +")
_LAST_ATTRIBUTES = re.compile(rf"(?<![)\]`*_>$\\]){BRACES}$")
_LAST_BLOCK_ID = re.compile(r"\s\^([a-zA-Z][a-zA-Z0-9-]+|[0-9][a-zA-Z0-9-]{5,})$")


class Blocks:
    """Reads Markdown into one tree."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._env: dict[str, Any] = {}
        self.tree = Builder(Finisher(notes).finish)
        self.inlines = Inlines(self.tree, notes, self._env)
        self._html = HtmlBlocks(self.tree, self.inlines, self.add, self._attrs)
        self._waiting: dict[str, str] = {}
        """Attributes for the next block."""

    def add(self, source: str, first_line: int) -> None:
        md, tree = parser(), self.tree
        tokens: list[Token] = []
        md.block.parse(source, md, self._env, tokens)
        opened: list[Element | None] = []
        line = first_line
        for index, token in enumerate(tokens):
            if token.map:
                line = token.map[0] + first_line
            if token.nesting > 0:
                opened.append(None if token.hidden else self._open(tokens, index, line))
            elif token.nesting < 0:
                if element := opened.pop():
                    tree.close(element)
            elif token.type == "inline":
                self._add_inline(token.content, line)
            else:
                self._add_leaf(token, line)

    def _attrs(self, own: dict[str, str]) -> dict[str, str]:
        waiting, self._waiting = self._waiting, {}
        return merged(own, waiting) if waiting else own

    def _open(self, tokens: list[Token], index: int, line: int) -> Element:
        token = tokens[index]
        tag, attrs = token.tag, {key: str(value) for key, value in token.attrs.items()}
        self.tree.end_paragraph()
        if token.type == "admonition_open":
            attrs = self._box(token.meta["kind"], token.meta.get("title"))
        elif token.type == "footnote_reference_open":
            tag, attrs = "footnote", {"defines": token.meta["label"]}
        elif token.type == "list_item_open" and token.info:
            due = int(self.tree.top.attrs.get("start", 1)) + len(self.tree.top.children)
            attrs = {} if int(token.info) == due else {"data-number": token.info}
        elif tag == "blockquote" and tokens[index + 1].tag == "p":
            first = tokens[index + 2]
            if found := _CALLOUT.match(first.content):
                tag, attrs = "box", self._box(found[1], found[2] or None)
                first.content = first.content[found.end() :]
                first.map = tokens[index + 1].map = [token.map[0] + 1, 0] if token.map else None
        return self.tree.open(tag, self._attrs(attrs), line)

    def _box(self, word: str, title: str | None) -> dict[str, str]:
        if title:
            label = Blocks(Notes())
            label.inlines.add(title, 1)
            title = label.tree.finished().open_text()
        return box_attributes(word, title)

    def _add_inline(self, source: str, line: int) -> None:
        """A paragraph's or heading's text, less what its ends say about the block."""
        tree = self.tree
        element = tree.top
        if source.endswith("}") and (found := _LAST_ATTRIBUTES.search(source, max(0, len(source) - 500))):
            attrs = attribute_list(found[1])
            if attrs is not None and (element.tag in HEADINGS or source[found.start() - 1].isspace()):
                element.attrs = merged(element.attrs, printable(attrs))
                source = source[: found.start()].rstrip()
        if "^" in source and (found := _LAST_BLOCK_ID.search(source)):
            element.attrs = {**element.attrs, "data-block": found[1]}
            source = source[: found.start()].rstrip()
        item = tree.stack[-2] if element.tag == "p" else element
        if item.tag == "li" and not item.children and (found := _TASK.match(source)):
            ticked = {} if found[1] == " " else {"checked": "true"}
            tree.add(Node("mark", {"name": "checkbox", "target": "", **ticked}, (), line))
            source = " " + source[found.end() :]
        if element.tag != "p" and element.children and isinstance(element.children[-1], str):
            tree.text("\n")
        element.typed = source if not element.children else None
        self.inlines.add(source, line)
        element.typed_children = len(element.children)

    def _add_leaf(self, token: Token, line: int) -> None:
        tree, span = self.tree, self._notes.span(line)
        if token.type == "html_block":
            self._html.add(token.content, line)
            return
        tree.end_paragraph()
        match token.type:
            case "pipe_table":
                table = tree.open("table", self._attrs({}), line)
                add_pipe_table(
                    token.meta["rows"], line - (token.map or [0])[0], tree, self.inlines, self._notes
                )
                tree.close(table)
            case "code_block" if tree.top.loose and not tree.top.fence:
                self.add(token.content, line)  # Inside HTML, an indent is only an indent.
            case "fence" if token.info.startswith("ad-"):
                title = re.match(r"(?:title: *(.*)\n)?(?:(?:collapse|icon|color):.*\n)*", token.content)
                assert title is not None
                box = tree.open("box", self._box(token.info[3:].strip(), title[1]), line)
                self.add(token.content[title.end() :], line + 1 + title[0].count("\n"))
                tree.close(box)
            case "fence" if token.info.strip() == "{=html}":
                self.add(token.content, line + 1)
            case "fence" if token.info.strip() in ("{=latex}", "{=tex}", "{=openxml}"):
                pass  # For another tool's output alone.
            case "code_block" | "fence":
                language = re.match(r"[\w+#-]+", unescapeAll(token.info).strip())
                add_code(tree, token.content, self._attrs({}), language[0] if language else "", line)
            case "hr":
                tree.add(Node("hr", self._attrs({}), (), line))
            case "directive" if token.meta["name"] == "secret":
                # Checking reports it. Until it is mended, it hides what it was meant to.
                box = tree.open("box", {"kind": "secret"}, line, loose=True)
                tree.add(Node("directive", token.meta, (), line))
                if token.meta["target"]:
                    tree.close(box)
                else:
                    box.fence = ":::"
            case "bad_directive":
                self._notes.problems.append(unread_directive(token.meta["name"], span))
                tree.add(Node("p", {}, (token.content,), line))
            case "directive":
                tree.close(tree.open("directive", self._attrs(token.meta), line))
            case "bad_options":
                hint = 'write options as {fold=2 title="Two words"}'
                self._notes.problems.append(
                    error("bad-directive", "these options cannot be read", span, hint)
                )
                tree.add(Node("p", {}, (token.content,), line))
            case "box_open":
                self._open_fence(token.meta, line)
            case "box_close":
                self._close_fence(token.meta["fence"], line)
            case "attributes" if "toc" in token.meta:
                self._replace_with_contents(line)
            case "page_contents":
                self._add_contents(line)
            case "attributes" if token.info == "before":
                self._waiting = merged(self._waiting, printable(token.meta))
            case "attributes":
                self._give_to_last(printable(token.meta))
            case "block_id":
                self._give_to_last({"data-block": token.meta["id"]})
            case "abbreviation":
                self._notes.abbreviations.update(token.meta)

    def _give_to_last(self, attrs: dict[str, str]) -> None:
        """Opens the last block again to add to its attributes. In a tight item, they are the item's."""
        holder = self.tree.top
        last = holder.children[-1] if holder.children else ""
        if isinstance(last, str) or (holder.tag == "li" and last.tag not in BLOCK_TAGS):
            holder.attrs = merged(holder.attrs, attrs)
            return
        holder.children.pop()
        element = self.tree.open(last.tag, merged(dict(last.attrs), attrs), last.line)
        element.children.extend(last.children)
        self.tree.close(element)

    def _replace_with_contents(self, line: int) -> None:
        """kramdown's `{:toc}` takes the place of the list above it."""
        children = self.tree.top.children
        if children and isinstance(children[-1], Node) and children[-1].tag in ("ol", "ul"):
            children.pop()
        self._add_contents(line)

    def _add_contents(self, line: int) -> None:
        self._notes.wants_contents = True
        self.tree.add(Node("ul", {"class": "page-contents"}, (), line))

    def _open_fence(self, typed: dict[str, str], line: int) -> None:
        if is_plain_division(typed["kind"]) and not typed["title"]:
            attrs = {**printable(typed), **({"align": "center"} if typed["kind"] == "center" else {})}
            del attrs["title"]
            self.tree.open("div", self._attrs(attrs), line, loose=True).fence = typed["fence"]
            return
        if problem := unknown_box(typed["kind"], self._notes.span(line)):
            self._notes.problems.append(problem)
        own = {key: value for key, value in printable(typed).items() if key != "title"}
        if own.get("class") == typed["kind"]:
            del own["class"]
        attrs = merged(self._box(typed["kind"], typed["title"]), own)
        self.tree.open("box", self._attrs(attrs), line, loose=True).fence = typed["fence"]

    def _close_fence(self, fence: str, line: int) -> None:
        boxes = [element for element in reversed(self.tree.stack) if element.fence[:1] == fence[0]]
        if boxes:
            box = next((box for box in boxes if box.fence == fence), boxes[0])
            box.fence = ""
            self.tree.close(box)
        elif fence[0] == ":":
            hint = 'remove it, or open a box above with a line such as ":::note"'
            problem = warning(
                "unclosed-markup", "there is no box to close here", self._notes.span(line), hint
            )
            self._notes.problems.append(problem)
        else:
            self.tree.add(Node("p", {}, (fence,), line))
