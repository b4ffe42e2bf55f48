"""Writes the handbook's pictures into content/art/. Chance is seeded, so a rerun changes nothing."""

import sys
from importlib import import_module
from pathlib import Path

from _handbook_art.kit.catalogue import PICTURES

HERE = Path(__file__).resolve().parent
ART = HERE.parents[1] / "content" / "art"

for source in sorted(HERE.rglob("[!_]*.py")):
    import_module(".".join(source.relative_to(HERE.parent).with_suffix("").parts))

wanted = set(sys.argv[1:])
if unknown := wanted.difference(*(picture.names for picture in PICTURES)):
    sys.exit(f"error: no picture or module is called {', '.join(sorted(unknown))}")
for picture in PICTURES:
    if not wanted or wanted & picture.names:
        data = picture.drawn()
        (ART / picture.path).parent.mkdir(parents=True, exist_ok=True)
        (ART / picture.path).write_bytes(data)
        print(f"{picture.path}: {len(data):,} bytes")
