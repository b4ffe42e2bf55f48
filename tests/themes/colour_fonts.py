"""Makes tiny colour fonts in each format. Their one glyph is 🎲: red above, and blue below."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables import C_B_D_T_, E_B_L_C_, BitmapGlyphMetrics, sbixGlyph, sbixStrike
from PIL import Image

FORMATS = ("COLRv0", "COLRv1", "SVG", "sbix", "CBDT")
_NAMES = [".notdef", "die", "top", "foot"]


def _box(bottom, top):
    pen = TTGlyphPen(None)
    pen.moveTo((0, bottom))
    for point in ((0, top), (800, top), (800, bottom)):
        pen.lineTo(point)
    pen.closePath()
    return pen.glyph()


def _png():
    picture = Image.new("RGBA", (80, 80), "red")
    picture.paste("blue", (0, 40, 80, 80))
    picture.save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def _add_cbdt(font):
    glyph = C_B_D_T_.cbdt_bitmap_format_17(b"", font)
    del glyph.data
    glyph.imageData, glyph.metrics = _png(), BitmapGlyphMetrics.SmallGlyphMetrics()
    vars(glyph.metrics).update(height=80, width=80, BearingX=0, BearingY=80, Advance=100)
    font["CBDT"], font["CBLC"] = data, index = newTable("CBDT"), newTable("CBLC")
    data.version, data.strikeData = 3.0, [{"die": glyph}]
    strike, line = E_B_L_C_.Strike(), E_B_L_C_.SbitLineMetrics()
    rest = "caretSlopeNumerator caretSlopeDenominator caretOffset minOriginSB minAdvanceSB maxBeforeBL"
    vars(line).update(dict.fromkeys([*rest.split(), "minAfterBL", "pad1", "pad2"], 0))
    vars(line).update(ascender=80, descender=-20, widthMax=100)
    sizes = {"colorRef": 0, "ppemX": 100, "ppemY": 100, "bitDepth": 32, "flags": 1}
    vars(strike.bitmapSizeTable).update(sizes, hori=line, vert=line)
    table = E_B_L_C_.eblc_index_sub_table_1(b"", font)
    del table.data
    table.indexFormat, table.imageFormat, table.names = 1, 17, ["die"]
    strike.indexSubTables, index.version, index.strikes = [table], 3.0, [strike]
    del font["glyf"], font["loca"]


def colour_font(kind):
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(_NAMES)
    builder.setupCharacterMap({ord("🎲"): "die", ord("⚔"): "die"})
    builder.setupGlyf(
        dict(zip(_NAMES, [_box(0, 1), _box(0, 800), _box(400, 800), _box(0, 400)], strict=True))
    )
    builder.setupHorizontalMetrics(dict.fromkeys(_NAMES, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Tiny Emoji", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    font = builder.font
    if kind.startswith("COLR"):
        layers = [("top", 0), ("foot", 1)]
        paints = [{"Format": 10, "Glyph": name, "Paint": (2, at, 1.0)} for name, at in layers]
        builder.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
        builder.setupCOLR({"die": layers if kind == "COLRv0" else (1, paints)}, version=int(kind[-1]))
    elif kind == "SVG":
        shapes = '<path fill="red" d="M0-800H800V-400H0z"/><path fill="blue" d="M0-400H800V0H0z"/>'
        font["SVG "] = table = newTable("SVG ")
        table.docList = [(f'<svg xmlns="http://www.w3.org/2000/svg"><g id="glyph1">{shapes}</g></svg>', 1, 1)]
    elif kind == "sbix":
        font["sbix"] = table = newTable("sbix")
        table.strikes[100] = strike = sbixStrike.Strike(ppem=100, resolution=72)
        strike.glyphs["die"] = sbixGlyph.Glyph(glyphName="die", graphicType="png ", imageData=_png())
    else:
        _add_cbdt(font)
    builder.save(saved := io.BytesIO())
    return saved.getvalue()
