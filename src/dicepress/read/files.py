"""Files as people save them, read without leaving the project."""

import codecs
import os
import re
from pathlib import Path

from dicepress.disk import consult
from dicepress.model.diagnostic import Diagnostic, Span, error, warning
from dicepress.model.limits import FILE_BYTES

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufeff\ufffe\uffff]")
_OPENING_FENCE = re.compile(r"(\s*+)```.*")
_STRAY_BYTES = re.compile("[\udc80-\udcff]")
_WINDOWS_1252 = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
_SAVE_AS_UTF8 = 'save it as UTF-8: most editors offer that under "Save As"'


def inside(root: Path, relative: str | Path) -> Path | None:
    """The real path of `relative`, or None if it leaves the project. The file need not exist."""
    try:
        path = Path(os.path.realpath(consult(root / relative)))
    except (OSError, ValueError):
        return None
    return path if path.is_relative_to(os.path.realpath(root)) else None


def outside_project(name: str, span: Span) -> Diagnostic:
    return error(
        "outside-project",
        f'"{name}" leads out of the project',
        span,
        "copy it into the project's folder",
        detail="Dicepress reads nothing outside the project, even through a link.",
    )


def read_bytes(root: Path, relative: str) -> tuple[bytes, list[Diagnostic]]:
    """The file's bytes, or none and the reason."""
    span = Span(relative)
    path = inside(root, relative)
    if path is None:
        return b"", [outside_project(relative, span)]
    try:
        if not path.is_file():
            return b"", [error("unreadable-file", f'there is no file "{relative}"', span, "check its name")]
        if (size := path.stat().st_size) > FILE_BYTES:
            message = f"the file is {size / 1e6:,.1f} MB, and the limit is {FILE_BYTES // 10**6} MB"
            return b"", [error("too-large", message, span, "split it into smaller files")]
        return path.read_bytes(), []
    except OSError as failure:
        message = f"the file cannot be read: {failure.strerror}"
        return b"", [error("unreadable-file", message, span, "check that you are allowed to open it")]


def read_text(root: Path, relative: str) -> tuple[str, list[Diagnostic]]:
    """The file's text, with `\\n` line ends and no control characters. Empty if it cannot be read."""
    raw, problems = read_bytes(root, relative)
    if problems:
        return "", problems
    if encoding := _wide_encoding(raw):
        try:
            return _tidy(raw.decode(encoding)), []
        except UnicodeError:
            message = f"the file starts as {encoding.upper()} text, but is damaged"
            return "", [error("encoding", message, Span(relative), _SAVE_AS_UTF8)]
    if b"\0" in raw.rstrip(b"\0"):
        hint = "if it comes from a word processor or a spreadsheet, save it again as plain text"
        return "", [error("encoding", "this is not a text file", Span(relative), hint)]
    return _decode_narrow(raw, relative)


def unfenced(text: str) -> str:
    """Data that was pasted with its Markdown code fence round it. The lines keep their numbers."""
    opening, body = _OPENING_FENCE.match(text), text.rstrip()
    if not opening or not body.endswith("\n```"):
        return text
    return opening[1] + body[opening.end() : -3]


def _wide_encoding(raw: bytes) -> str:
    """UTF-16 or UTF-32, known by its mark or else by the zero byte beside each Latin letter."""
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    even, odd = raw[0:2000:2].count(0), raw[1:2000:2].count(0)
    if max(even, odd) > min(len(raw), 2000) // 16 + 10 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return ""


def _decode_narrow(raw: bytes, relative: str) -> tuple[str, list[Diagnostic]]:
    """UTF-8, with any byte that does not fit taken as Windows-1252, so that a mixed file reads well."""
    text = _tidy(raw.decode("utf-8", "surrogateescape"))
    stray = _STRAY_BYTES.search(text)
    if not stray:
        return text, []
    text = text.translate(_WINDOWS_1252)
    problem = warning(
        "encoding",
        "the file is not UTF-8, so it was read as Windows-1252",
        Span(relative, text.count("\n", 0, stray.start()) + 1),
        _SAVE_AS_UTF8,
        detail=f'Check the "{text[stray.start()]}" on this line: another encoding would make it wrong.',
    )
    return text, [problem]


def _tidy(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return _CONTROLS.sub("", text.replace("\v", " ").replace("\f", " "))
