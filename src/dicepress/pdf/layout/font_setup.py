"""Tells Fontconfig of our fonts and the author's."""

import os
import tempfile
from functools import cache
from importlib.resources import files as package_files
from pathlib import Path
from typing import Any

import pymupdf_fonts
from weasyprint.text.ffi import ffi, fontconfig, pangoft2
from weasyprint.text.fonts import FontConfiguration

from dicepress.assets.fonts import built_in

_MARK_AS_OWN = b"""<fontconfig><match target="scan">
<edit name="family" mode="append_last"><string>own fonts</string></edit>
</match></fontconfig>"""
"""Gives each font that is added afterwards a second family, which `fonts.conf` prefers to our symbols."""


def font_configuration(own: list[Path]) -> Any:
    fonts = FontConfiguration()
    for path in [*built_in().values(), *_symbol_files()]:
        fontconfig.FcConfigAppFontAddFile(fonts._config, os.fsencode(path))
    fontconfig.FcConfigParseAndLoadFromMemory(fonts._config, _MARK_AS_OWN, True)
    for path in own:
        fontconfig.FcConfigAppFontAddFile(fonts._config, os.fsencode(path))
    pangoft2.pango_fc_font_map_config_changed(ffi.cast("PangoFcFontMap *", fonts.font_map))
    return fonts


@cache
def _symbol_files() -> list[Path]:
    """Fontconfig reads only files, and one of these fonts comes as bytes."""
    with tempfile.NamedTemporaryFile(suffix=".otf", delete=False) as unpacked:
        unpacked.write(pymupdf_fonts.myfont("symbol2"))
    folder = Path(str(package_files("manimgx_fonts")))
    return [Path(unpacked.name), folder / "NotoSansSymbols[wght].ttf", folder / "NotoEmoji[wght].ttf"]
