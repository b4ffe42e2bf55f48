"""Pictures, fonts and style sheets of the project, as a layout reads them."""

import hashlib
from pathlib import Path

from dicepress.read.files import inside


def read_source(root: Path, path: str) -> bytes | None:
    """The file's bytes, or None if the project has no such file."""
    real = inside(root, path)
    try:
        return real.read_bytes() if real and real.is_file() else None
    except OSError:
        return None


def digest_of(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()
