"""Reads a project's files as bytes or text, and refuses any path that leads out of the project."""

import os
import posixpath
import re
from contextlib import suppress
from pathlib import Path, PurePath

from dicepress.disk import consult, in_order
from dicepress.model.art import PICTURE_SUFFIXES
from dicepress.model.diagnostic import Diagnostic, Span, error, warning
from dicepress.model.limits import FILE_BYTES

_WIDE_ENCODINGS = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_ENCODINGS = ("utf-8", "utf-8-sig", *_WIDE_ENCODINGS, "cp1252")
_ASCII_IN_UTF_16 = re.compile(rb"\0[\t-~]\0")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufeff\ufffe\uffff](?:(?<=\x1b)\\[[0-9;]*m)?")
"""Each control character, and a terminal's colour code. A pattern that opens with a set is quick to seek."""
_OPENING_FENCE = re.compile(r"(\s*+)```.*")
_STRAY_BYTES = re.compile("[\udc80-\udcff]")
_UTF_8_BY_CHANCE = re.compile("[\\u0240-\\u02af\\u0700-\\u083f\\u883b\\u983b]")
"""What Windows-1252 such as `ß“`, `É”` or `é »` comes to, where it happens to be valid UTF-8."""
_WINDOWS_1252 = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
_SAVE_AS_UTF8 = 'save it as UTF-8: most editors offer that under "Save As"'


def inside(root: Path, relative: str | Path) -> Path | None:
    """The real path of `relative`, or None if it leaves the project. The file need not exist."""
    if isinstance(relative, str) and PurePath(relative).drive.startswith("\\"):
        return None  # To resolve `//host/share`, Windows would sign in to that host.
    try:
        path = Path(os.path.realpath(consult(root / relative)))
    except (OSError, ValueError):
        return None
    return path if path.is_relative_to(root) or path.is_relative_to(os.path.realpath(root)) else None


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
    # UTF-16 with no byte order mark may be valid UTF-8 too, but for its zero bytes.
    if b"\0" not in raw.rstrip(b"\0"):
        with suppress(UnicodeError):
            return _tidy(raw.decode("utf-8")), []
    return _decode_other(raw, relative)


def unfenced(text: str) -> str:
    """Removes a Markdown code fence that was pasted round data. The lines keep their numbers."""
    opening, body = _OPENING_FENCE.match(text), text.rstrip()
    if not opening or not body.endswith("\n```"):
        return text
    return opening[1] + body[opening.end() : -3]


def _decode_other(raw: bytes, relative: str) -> tuple[str, list[Diagnostic]]:
    """The text of a file that is not plain UTF-8."""
    import chardet  # It takes 0.2 s to start, which a project in UTF-8 need not pay.

    detected = chardet.detect(raw, include_encodings=_ENCODINGS, compat_names=False)["encoding"]
    if detected in ("utf-16-le", "utf-16-be"):
        detected = _unmarked_utf_16(raw)
    if detected in _WIDE_ENCODINGS:
        try:
            return _tidy(raw.decode(detected)), []
        except UnicodeError:
            message = f"the file starts as {detected.upper()} text, but is damaged"
            return "", [error("encoding", message, Span(relative), _SAVE_AS_UTF8)]
    if b"\0" in raw.rstrip(b"\0"):
        hint = "if it comes from a word processor or a spreadsheet, save it again as plain text"
        return "", [error("encoding", "this is not a text file", Span(relative), hint)]
    return _decode_windows_1252(raw, relative)


def _unmarked_utf_16(raw: bytes) -> str | None:
    """Mends two wrong answers of chardet 7.7, each of which would turn the words into Chinese.

    It takes a stray zero byte for UTF-16, and it swaps the byte order of text that is mostly figures.
    """
    if not _ASCII_IN_UTF_16.search(raw):
        return None
    return "utf-16-be" if raw[::2].count(0) > raw[1::2].count(0) else "utf-16-le"


def _decode_windows_1252(raw: bytes, relative: str) -> tuple[str, list[Diagnostic]]:
    """Reads as Windows-1252 only the bytes that are not UTF-8, since text is often pasted from both."""
    text = _tidy(raw.decode("utf-8", "surrogateescape"))
    stray = _STRAY_BYTES.search(text)
    if not stray:
        return text, []
    line, letter = text.count("\n", 0, stray.start()) + 1, stray[0].translate(_WINDOWS_1252)
    text = _UTF_8_BY_CHANCE.sub(lambda found: found[0].encode().decode("cp1252", "replace"), text)
    problem = warning(
        "encoding",
        "the file is not UTF-8, so it was read as Windows-1252",
        Span(relative, line),
        _SAVE_AS_UTF8,
        detail=f'Check the "{letter}" on this line: another encoding would make it wrong.',
    )
    return text.translate(_WINDOWS_1252), [problem]


def _tidy(text: str) -> str:
    """Makes every line end `\\n`, and removes control characters."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return _CONTROLS.sub("", text.replace("\v", " ").replace("\f", " "))


def pictures_in(root: Path, folder: str) -> list[str]:
    """The paths of the pictures in a folder of the project, or in any below it, in order of name."""
    real = inside(root, folder := posixpath.normpath(folder.strip().replace("\\", "/")))
    found = (file.relative_to(real) for file in in_order(real.rglob("*"))) if real else ()
    return [
        posixpath.normpath(f"{folder}/{file.as_posix()}")
        for file in found
        if file.suffix.lower() in PICTURE_SUFFIXES and not any(part.startswith(".") for part in file.parts)
    ]
