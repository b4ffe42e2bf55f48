"""CSS that is typed in Markdown, where it has no effect."""

import re
from collections.abc import Iterator

from dicepress.model.diagnostic import Diagnostic, Span, warning
from dicepress.model.project import Project
from dicepress.read.files import read_text

_NOT_MARKUP = re.compile(
    r"^[ >]*(`{3,}|~{3,}).*?(?:^[ >]*\1|\Z)|`[^`\n]*`|<!--.*?-->|^    [^\n]*", re.M | re.S
)
_STYLE = re.compile(
    r"""<style\b|(?:<[a-z]|\{)[^<>{}\n]{0,300}(?<![\w-])style=(?!["']?\s*text-align:\s*\w+;?["'}])["']?[\w\s-]+:""",
    re.I,
)


def styles_in_markdown(project: Project) -> Iterator[Diagnostic]:
    """One warning for each file. An alignment alone is kept, and so is not reported."""
    for path in project.documents:
        text = read_text(project.root, path)[0]
        if "style=" not in text and "<style" not in text:
            continue
        markup = _NOT_MARKUP.sub(lambda code: "\n" * code[0].count("\n"), text)
        if found := list(_STYLE.finditer(markup)):
            yield warning(
                "bad-style",
                "CSS in Markdown is not applied",
                Span(path, markup.count("\n", 0, found[0].start()) + 1),
                "give the block a class, as in {.tilted}, and put its rule in templates/style.css",
                detail=f"This file has CSS in {len(found)} places." if len(found) > 1 else "",
            )
