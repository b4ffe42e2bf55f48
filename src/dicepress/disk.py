"""Writes a file whole or not at all."""

import os
import secrets
from pathlib import Path


def write_whole(path: Path, data: bytes, scratch: Path | None = None) -> None:
    """Leaves the old file or the new one. The draft goes in `scratch`, or beside it."""
    partial = (scratch or path.parent) / f".{secrets.token_hex(8)}.partial"
    try:
        with open(partial, "xb") as file:
            file.write(data)
        os.replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)
