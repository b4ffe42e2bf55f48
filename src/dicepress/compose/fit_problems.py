"""What can be wrong with `{fit=...}`. `check` looks in the files, and composing in what they take in."""

import re
from collections.abc import Iterator, Sequence

from dicepress.model.diagnostic import Diagnostic, Span, did_you_mean, error, warning
from dicepress.model.document import HEADINGS, Node
from dicepress.model.fits import FIT, FITS, fitted_sections, heading_of, pages_asked
from dicepress.model.nodes import classes

_HOW_TO_WRITE = 'write "{fit=page}" or "{fit=spread}"'
_MEANT_AS_FIT = re.compile(r"\{ *\.?(?:fit\b[^{}]*|\w+ *[=:] *(?:page|spread) *)\}$", re.IGNORECASE)


def mistyped_fits(blocks: Sequence[Node], path: str) -> Iterator[Diagnostic]:
    """Each `fit` that has a wrong value, or stands on something that does not start a section."""
    for block in blocks:
        file = block.attrs.get("data-file", path)
        starts = {id(heading_of(each)) for each in (block, *(block.nodes() if _is_wrapper(block) else ()))}
        for node in block.walk():
            if node.tag in HEADINGS and (typed := _unread_fit(node)):
                message = f'"{typed}" cannot be read as a fit, so it is printed'
                yield warning("bad-fit", message, Span(file, node.line), _HOW_TO_WRITE)
            if FIT not in node.attrs:
                continue
            span = Span(file, node.line or block.line)
            if id(node) not in starts:
                yield _misplaced(node, span)
            elif not pages_asked(node):
                typed = node.attrs[FIT]
                hint = did_you_mean(typed, FITS) or _HOW_TO_WRITE
                yield error("bad-fit", f'"fit" must be page or spread, and here it is "{typed}"', span, hint)


def nested_fits(blocks: Sequence[Node], path: str, *, is_file_fitted: bool) -> Iterator[Diagnostic]:
    """Each fitted section that lies in another, or in a file whose front matter has a `fit`."""
    outer, end = ("its file, whose front matter has a fit", len(blocks)) if is_file_fitted else ("", 0)
    for section in fitted_sections(blocks):
        if section.start >= end:
            outer, end = "a section that has a fit", section.end
            continue
        span = Span(blocks[section.start].attrs.get("data-file", path), section.heading.line)
        hint = "take out one of the two, or give this heading a level that ends the section round it"
        yield warning("bad-fit", f'this "fit" is passed over, since it is inside {outer}', span, hint)


def _is_wrapper(block: Node) -> bool:
    """`:::keep` and `:::wide` draw no box, so a heading in one still starts a section."""
    return block.attrs.get("kind", " ".join(classes(block))) in ("keep", "wide")


def _unread_fit(heading: Node) -> str:
    """Braces at the heading's end, such as `{fit: spread}`, that were taken for its words."""
    last = heading.children[-1] if heading.children else ""
    found = _MEANT_AS_FIT.search(last) if isinstance(last, str) else None
    return found[0] if found else ""


def _misplaced(node: Node, span: Span) -> Diagnostic:
    if node.tag in HEADINGS:
        message = 'this "fit" is passed over, since its heading is inside a box, a list or a quotation'
        return warning("bad-fit", message, span, "move the heading out, or take out its fit")
    hint = 'put it at the end of the heading above, as in "## The Crypt {fit=spread}"'
    return warning("bad-fit", 'this "fit" is passed over, since only a heading can have one', span, hint)
