"""Inserts rolled text into Markdown, so that the Markdown around it still means what the author meant."""

import re
from collections.abc import Iterable

_GAP = "\x01"
_MARKER = r"(?:[-*+]|[0-9]{1,9}[.)])"
_LEAD = re.compile(rf"[ \t>]*(?:{_MARKER} +)?")
_BLOCK = re.compile(rf"[ \t]*(?:{_MARKER} |#+ |>|::|\|)")
_NEXT_LINE = re.compile(r"[ \t]*\n[ \t]*\S")
_EMPTY_EMPHASIS = re.compile(rf"(?<![*_\\])(\*{{1,3}}|_{{1,3}}){_GAP}+\1(?![*_])")
_EMPTY_LINE = re.compile(rf"^[ \t>]*(?:{_MARKER} +|#+ +)?{_GAP}[ \t{_GAP}]*(?:\n|\Z)", re.MULTILINE)
_LEADING_GAP = re.compile(rf"^([ \t]*){_GAP}[ {_GAP}]*", re.MULTILINE)


def join_markdown(pieces: Iterable[tuple[str, bool]]) -> str:
    """Joins Markdown. Each piece says whether it was rolled.

    Rolled lines follow the indent of the list or quotation that they are in. An empty result takes
    its emphasis with it, and its line too, if it stood alone. The line after a rolled list is not
    part of its last item.
    """
    done: list[str] = []
    line = ""
    in_block = gaps = False
    for text, rolled in pieces:
        if in_block and text.strip():
            before = "" if line else "\n"
            if _NEXT_LINE.match(before + text) and not _BLOCK.match(text.lstrip()):
                text = "\n" + text
            in_block = False
        if rolled and not text:
            text, gaps = _GAP, True
        elif rolled and ("\n" in text or text[0] in "-0123456789"):
            lead = _LEAD.match(line)
            in_block = not line and bool(_BLOCK.match(text.rpartition("\n")[2]))
            text = text.replace("\n", "\n" + re.sub(r"[^>\t]", " ", lead[0] if lead else ""))
        done.append(text)
        line = (text.rpartition("\n")[2] if "\n" in text else line + text)[:200]
    return _close_gaps("".join(done)) if gaps else "".join(done)


def _close_gaps(text: str) -> str:
    text = _EMPTY_EMPHASIS.sub(_GAP, text)
    if "\n" in text:
        text = _LEADING_GAP.sub(r"\1", _EMPTY_LINE.sub("", text))
    return re.sub(f"(?<= ){_GAP}+ ", "", text).replace(_GAP, "")


def markdown_list(texts: list[str], *, numbered: bool = False) -> str:
    """A Markdown list."""
    markers = [f"{n}. " if numbered else "- " for n in range(1, len(texts) + 1)]
    return "\n".join(
        m + re.sub(r"\n(?!\n)", "\n" + " " * len(m), t) for m, t in zip(markers, texts, strict=True)
    )
