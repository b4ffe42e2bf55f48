"""Compares each theme's pages with its baselines, and shows or accepts the changes."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from baselines.comparing import changed_pixels, place_of, side_by_side
from baselines.drawing import PICTURES, draw, picture_name, themes, typeset
from PIL import Image

CHANGES = Path(__file__).parents[2] / "build" / "baselines"


def review(theme, pages, *, accept=False, baselines=PICTURES, changes=CHANGES):
    """Gives a line for each page that is not as its baseline, and writes it into `changes` or accepts it."""
    lines = []
    for page, after in pages.items():
        name = picture_name(theme, page)
        if (baselines / name).exists():
            before = Image.open(baselines / name).convert("RGB")
            mask = changed_pixels(before, after)
            if not mask.getbbox():
                continue
            finding, shown = f"changed {place_of(mask)}", side_by_side(before, after, mask)
        else:
            finding, shown = "has no baseline", after
        folder, picture = (baselines, after) if accept else (changes, shown)
        folder.mkdir(parents=True, exist_ok=True)
        picture.save(folder / name, optimize=True)
        lines.append(f"{theme}, {page}: {finding}\n  {'accepted as' if accept else 'see'} {folder / name}")
    return lines


def main():
    parser = argparse.ArgumentParser("scripts/baselines", description=__doc__)
    parser.add_argument("--accept", action="store_true", help="make the changed pages the new baselines")
    accept = parser.parse_args().accept
    shutil.rmtree(CHANGES, ignore_errors=True)
    lines = []
    with tempfile.TemporaryDirectory() as scratch:
        for theme in themes():
            lines += review(theme, draw(typeset(theme, Path(scratch, theme))), accept=accept)
    print("\n".join(lines) or f"Every page of {', '.join(themes())} matches its baseline.")
    if lines and not accept:
        sys.exit("Each change is shown before, after and marked. To keep them: scripts/baselines --accept")


if __name__ == "__main__":
    main()
