"""Passes a long path through a content stream's parser as one instruction.

A dotted rule or a map's hatching is thousands of curves, none of which bears on colour.
"""

import re

import pikepdf

FOLDED = "DicepressPath"
"""The operator of such an instruction. Its operand is the text of the path, with commas for line ends."""
_LONG_PATH = re.compile(rb"^(?:[-\d. ]++[mlc]\n|h\n){64,}(?=[-\d. ]++m\n)", re.MULTILINE)
"""It stops before its last start, which is where a mark is said to be."""
_FOLDED_PATH = re.compile(rb"\(([-\d. mlch,]*)\) " + FOLDED.encode())
_LONG = 50_000
"""The bytes of content from which it is worth looking."""


def with_paths_folded(owner: pikepdf.Object, scratch: pikepdf.Pdf) -> pikepdf.Object:
    """A page, form or pattern itself, or a stream in `scratch` with the same drawing."""
    stream = owner if isinstance(owner, pikepdf.Stream) else owner.get("/Contents")
    parts = stream.as_list() if isinstance(stream, pikepdf.Array) else [stream]
    content = b"\n".join(part.read_bytes() for part in parts if isinstance(part, pikepdf.Stream))
    if len(content) < _LONG:
        return owner
    folded, count = _LONG_PATH.subn(_fold, content)
    return scratch.make_stream(folded) if count else owner


def unfolded(content: bytes) -> bytes:
    return _FOLDED_PATH.sub(lambda found: found[1].replace(b",", b"\n"), content)


def _fold(path: re.Match[bytes]) -> bytes:
    return b"(%s) %s\n" % (path[0].replace(b"\n", b",").strip(b","), FOLDED.encode())
