"""HTML blocks. Only a block-level tag starts one, so a lone `<br>` swallows no Markdown below it."""

import re

from markdown_it.rules_block import StateBlock
from markdown_it.rules_block import html_block as any_html_block

from dicepress.read.markdown.tags import BLOCK_TAGS, CODE_TAGS, MEDIA_TAGS

_NAMES = "|".join(sorted(BLOCK_TAGS | CODE_TAGS | MEDIA_TAGS))
_START = re.compile(rf"<!--|</?(?:{_NAMES})(?=\s|/?>|$)", re.I | re.A)


def html_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if not _START.match(state.src, state.bMarks[start] + state.tShift[start]):
        return False
    return any_html_block(state, start, end, silent)
