"""Writes new files into a folder, and replaces existing ones only when asked to."""

import os
from collections.abc import Mapping
from pathlib import Path

from dicepress.disk import write_whole
from dicepress.model.diagnostic import MachineError, UsageError
from dicepress.read.files import inside

Files = Mapping[str, str | bytes]
"""Contents by path, with forward slashes."""

_NAMED = 5
_EXPORTED = ".dicepress-export"
"""Lists what `export` has written in a folder, and so may write again."""


def write_files(folder: Path, files: Files, *, replace: bool, hint: str) -> None:
    """Writes all of `files`, or else none and says why. `hint` tells how to get past files that exist."""
    for name in files:
        _check_way(folder, name)
    present = [name for name in files if os.path.lexists(folder / name)]
    if present and not replace:
        more = f" and {len(present) - _NAMED} more" if len(present) > _NAMED else ""
        raise UsageError(
            f"{folder} already has {', '.join(present[:_NAMED])}{more}, so nothing was written\nhint: {hint}"
        )
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content.encode(errors="replace") if isinstance(content, str) else content)


def write_export(folder: Path, files: Files, *, replace: bool) -> None:
    """Replaces an earlier export's files, and any others only if asked to."""
    manifest = folder / _EXPORTED
    ours = set(manifest.read_text("utf-8", "replace").splitlines()) if manifest.is_file() else set()
    hint = "choose another folder, or add --force to replace them"
    write_files(folder, {name: files[name] for name in files if name not in ours}, replace=replace, hint=hint)
    again = {name: files[name] for name in files if name in ours}
    listed = "".join(f"{name}\n" for name in sorted(ours | set(files)))
    write_files(folder, {**again, _EXPORTED: listed}, replace=True, hint=hint)


def _check_way(folder: Path, name: str) -> None:
    path = folder / name
    try:
        os.fsencode(path)
    except UnicodeEncodeError:
        raise MachineError(
            f"this terminal's locale cannot spell the file name {name}\nhint: set PYTHONUTF8=1, and try again"
        ) from None
    if inside(folder, name) is None:
        raise UsageError(f"{path} leads out of {folder} through a link\nhint: choose another folder")
    if path.is_dir():
        raise UsageError(f"{path} is a folder, and a file must go there\nhint: choose another folder")
    if blocker := next((step for step in path.parents if step.is_file()), None):
        raise UsageError(f"{blocker} is a file, and a folder must go there\nhint: choose another folder")
