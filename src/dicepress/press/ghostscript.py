"""Ghostscript, called as a program, for its CMYK profile and to measure ink."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import NDArray

from dicepress import conda

INSTALL = (
    'install Ghostscript: "conda install -c conda-forge ghostscript" with conda, '
    '"sudo apt install ghostscript" on Debian or Ubuntu, '
    '"brew install ghostscript" on macOS, or the installer from ghostscript.com on Windows'
)
INK_DPI = 150
"""The resolution at which ink is measured."""
_NAMES = ("gswin64c", "gswin32c", "gs")
_WINDOWS_INSTALLS = Path("C:/Program Files/gs")
_BUFFERED_INPUT = "-_"
"""Given "-", Ghostscript reads its input a byte at a time."""
_QUIETLY = ("-q", "-dSAFER", "-dBATCH", "-dNOPAUSE")
_COPY_PROFILE = """
/out (%stdout) (w) file def
/in (%rom%iccprofiles/default_cmyk.icc) (r) file def
{ in 4096 string readstring exch out exch writestring not { exit } if } loop out flushfile
"""


def find_ghostscript() -> str | None:
    """Conda's comes first. Windows' installer may leave its own off the PATH."""
    installed = sorted(_WINDOWS_INSTALLS.glob("gs*/bin"), reverse=True) if sys.platform == "win32" else []
    folders: list[str | Path] = [*filter(None, [conda.programs()]), *os.get_exec_path(), *installed]
    found = (shutil.which(name, path=folder) for folder in folders for name in _NAMES)
    return next(filter(None, found), None)


def cmyk_profile(program: str) -> bytes:
    """The profile that lies beside the program or is compiled into it; empty if there is neither."""
    prefix = Path(program).resolve().parent.parent
    for folder in ("share/color/icc/ghostscript", "share/ghostscript/**/iccprofiles", "iccprofiles"):
        for path in sorted(prefix.glob(f"{folder}/default_cmyk.icc")):
            return path.read_bytes()
    command = [program, *_QUIETLY, "-dNODISPLAY", "-c", _COPY_PROFILE]
    result = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, check=False)
    return result.stdout if result.returncode == 0 else b""


def separations(
    program: str, data: bytes, dpi: float, pages: Sequence[int], *, with_text: bool = True
) -> Iterator[NDArray[np.uint8]]:
    """Each of these pages, counted from 1: its MediaBox as rows of pixels, of four inks from 0 to 255."""
    if not pages:
        return
    with tempfile.TemporaryFile() as source:
        source.write(data)
        source.seek(0)
        device = ["-sDEVICE=pamcmyk32", f"-r{dpi:.0f}", "-sstdout=%stderr", "-sOutputFile=-"]
        device.append(f"-sPageList={','.join(map(str, pages))}")
        command = [program, *_QUIETLY, *device, *([] if with_text else ["-dFILTERTEXT"]), _BUFFERED_INPUT]
        with subprocess.Popen(
            command, stdin=source, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as run:
            assert run.stdout is not None
            while (page := _read_page(run.stdout)) is not None:
                yield page


def _read_page(pipe: IO[bytes]) -> NDArray[np.uint8] | None:
    header: dict[bytes, bytes] = {}
    while (line := pipe.readline().strip()) != b"ENDHDR":
        if not line:
            return None
        key, _, value = line.partition(b" ")
        header[key] = value
    height, width = int(header[b"HEIGHT"]), int(header[b"WIDTH"])
    pixels = np.frombuffer(pipe.read(height * width * 4), np.uint8)
    return pixels.reshape(height, width, 4) if pixels.size == height * width * 4 else None
