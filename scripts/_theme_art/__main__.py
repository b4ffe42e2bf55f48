"""Writes each theme's pictures into its folder. Every random choice is seeded, so a rerun changes nothing."""

import sys

from _theme_art import (
    cover_patterns,
    grim_cover,
    grim_ornaments,
    orbit_cover,
    orbit_ornaments,
    papers,
    tome_cover,
    tome_ornaments,
)

from dicepress.themes import theme_folder

PICTURES = {
    "classic": [cover_patterns.engraved_rosette],
    "zine": [cover_patterns.halftone_burst],
    "plain": [cover_patterns.hex_field],
    "tome": [papers.parchments, tome_ornaments.pictures, tome_cover.pictures],
    "grim": [papers.inked_papers, grim_ornaments.pictures, grim_cover.pictures],
    "orbit": [orbit_ornaments.pictures, orbit_cover.pictures],
}

for theme in sys.argv[1:] or PICTURES:
    for draw in PICTURES[theme]:
        for name, data in draw().items():
            (theme_folder(theme) / name).write_bytes(data)
            print(f"{theme}/{name}: {len(data):,} bytes")
