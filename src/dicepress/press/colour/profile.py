"""Finds the CMYK profile: the author's, or else one on this machine."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import ImageCms

from dicepress.assets.project_files import ProjectFiles
from dicepress.model.diagnostic import ProblemError, Span, error
from dicepress.press.ghostscript import cmyk_profile, find_ghostscript

_FOLDERS = (
    "/usr/share/color/icc",
    "/usr/local/share/color/icc",
    "/Library/ColorSync/Profiles",
    "/System/Library/ColorSync/Profiles",
    "C:/Windows/System32/spool/drivers/color",
)


@dataclass(frozen=True)
class Profile:
    data: bytes
    description: str
    origin: str
    """Where it came from, in words for the author."""


def authors_profile(files: ProjectFiles, relative: str, span: Span) -> Profile:
    if not (profile := _as_profile(files.required(relative, span), f"from {relative}")):
        hint = "use the .icc file that your printer publishes, such as CGATS21_CRPC1.icc"
        raise ProblemError(error("colour-profile", f'"{relative}" is not a CMYK press profile', span, hint))
    return profile


@cache
def system_profile() -> Profile | None:
    return next(filter(None, (_as_profile(*candidate) for candidate in _candidates())), None)


def _candidates() -> Iterator[tuple[bytes, str]]:
    if program := find_ghostscript():
        yield cmyk_profile(program), "that comes with Ghostscript"
    for folder in map(Path, _FOLDERS):
        for path in sorted(folder.glob("**/*.[iI][cC][cCmM]")) if folder.is_absolute() else ():
            try:
                yield path.read_bytes(), "found on this machine"
            except OSError:
                continue


def _as_profile(data: bytes, origin: str) -> Profile | None:
    if data[12:20] != b"prtrCMYK":
        return None
    try:
        opened = ImageCms.ImageCmsProfile(io.BytesIO(data))
        ImageCms.buildTransform(ImageCms.createProfile("sRGB"), opened, "RGB", "CMYK")
    except (OSError, ImageCms.PyCMSError):
        return None
    return Profile(data, (opened.profile.profile_description or "CMYK").strip(), origin)
