"""The one Markdown parser: CommonMark, with our rules in the order that they are tried."""

import re
from functools import cache, lru_cache
from typing import Any, Literal

from markdown_it import MarkdownIt
from markdown_it.ruler import RuleOptionsType
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote.index import footnote_def

from dicepress.model.limits import NESTING
from dicepress.read.markdown.cjk_emphasis import CjkState
from dicepress.read.markdown.rules import inline
from dicepress.read.markdown.rules.admonition import admonition
from dicepress.read.markdown.rules.definitions import next_term, several_terms
from dicepress.read.markdown.rules.drawn_table import drawn_table
from dicepress.read.markdown.rules.html_block import html_block
from dicepress.read.markdown.rules.lines import one_line
from dicepress.read.markdown.rules.pipe_table import pipe_table
from dicepress.read.markdown.rules.ranged_lines import ranged_lines

_ENDS_A_PARAGRAPH: RuleOptionsType = {"alt": ["paragraph", "reference"]}
_ENDS_A_QUOTE_TOO: RuleOptionsType = {"alt": ["paragraph", "reference", "blockquote"]}
_BOLD_LABEL = re.compile(r"\*\*[A-Za-z0-9 -]{1,20}\*\*")
"""Such as a row's number. It reads the same anywhere, and comes again in table after table."""


@cache
def parser() -> MarkdownIt:
    # markdown-it drops whatever lies deeper than its limit, so ours must be reached first.
    md = MarkdownIt("commonmark", {"maxNesting": NESTING + 10}).enable(["table", "strikethrough"])
    md.block.ruler.at("table", pipe_table, _ENDS_A_PARAGRAPH)
    md.block.ruler.before("code", "drawn_table", drawn_table)
    md.block.ruler.before("fence", "ranged_lines", ranged_lines, {"alt": ["paragraph"]})
    md.block.ruler.before("fence", "one_line", one_line, _ENDS_A_QUOTE_TOO)
    md.block.ruler.before("fence", "admonition", admonition, _ENDS_A_QUOTE_TOO)
    md.block.ruler.before("reference", "footnote_def", footnote_def, _ENDS_A_PARAGRAPH)
    md.block.ruler.at("html_block", html_block, _ENDS_A_QUOTE_TOO)
    md.use(deflist_plugin)
    md.block.ruler.before("deflist", "several_terms", several_terms)
    md.block.ruler.before("deflist", "next_term", next_term, {"alt": ["paragraph"]})
    md.inline.ruler.at("text", inline.text)
    md.inline.ruler.before("link", "extension", inline.extension)
    md.inline.ruler.before("emphasis", "times", inline.times)
    return md


def inline_tokens(source: str, env: dict[str, Any], *, placed: bool) -> list[Token]:
    """If they are `placed`, each token's `map` holds the offset at which it starts."""
    if not placed and _BOLD_LABEL.fullmatch(source):
        return _tokens_of_label(source)
    return _tokens(source, env, placed=placed)


@lru_cache(maxsize=1024)
def _tokens_of_label(source: str) -> list[Token]:
    return _tokens(source, {}, placed=False)


def _tokens(source: str, env: dict[str, Any], *, placed: bool) -> list[Token]:
    md = parser()
    state = (_PlacingState if placed else StateInline if source.isascii() else CjkState)(source, md, env, [])
    md.inline.tokenize(state)
    for rule in md.inline.ruler2.getRules(""):
        rule(state)
    return state.tokens


class _PlacingState(CjkState):
    def push(self, ttype: str, tag: str, nesting: Literal[-1, 0, 1]) -> Token:
        token = super().push(ttype, tag, nesting)
        # A link's rule has passed its bracket when it adds the token.
        token.map = [self.pos - (ttype == "link_open" and self.src[self.pos] != "<")]
        return token
