"""Small PDFs and pictures to test with."""

import io

import numpy as np
import pikepdf
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from pikepdf import Dictionary, Name
from PIL import Image

A5 = (419.53, 595.28)


def saved(pdf, **options):
    out = io.BytesIO()
    pdf.save(out, **options)
    return out.getvalue()


def helvetica():
    return Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)


def numbered(count, size=A5):
    """Each page has its number in the middle, and T with its number near the top."""
    pdf = pikepdf.new()
    for number in range(1, count + 1):
        page = pdf.add_blank_page(page_size=size)
        page.Resources = Dictionary(Font=Dictionary(F=helvetica()))
        x, y = size[0] / 2 - 8, size[1] / 2 - 10
        content = f"BT /F 30 Tf {x} {y} Td ({number}) Tj 0 {size[1] / 3} Td (T{number}) Tj ET"
        page.Contents = pdf.make_stream(content.encode())
    return pdf


def encoded(pixels, format):
    out = io.BytesIO()
    Image.fromarray(pixels.astype(np.uint8)).save(out, format)
    return out.getvalue()


def photograph(side=600):
    """Every hue from light to dark, with grain: the dark reds and blacks take the most ink."""
    down, across = np.mgrid[0 : 1 : side * 1j, 0 : 1 : side * 1j]
    hues = np.stack([np.cos((across - shift) * 2 * np.pi) for shift in (0, 1 / 3, 2 / 3)], axis=2)
    grain = np.random.default_rng(1).normal(0, 4, hues.shape)
    return encoded(np.clip((hues + 0.6) * 255 * (1 - down[..., None]) + grain, 0, 255), "JPEG")


def token(side=600):
    """A dark blue disc that fades out to nothing."""
    down, across = np.mgrid[-1 : 1 : side * 1j, -1 : 1 : side * 1j]
    alpha = np.clip((1 - np.hypot(down, across)) * 900, 0, 255)
    return encoded(np.dstack([np.broadcast_to((10, 10, 90), (side, side, 3)), alpha]), "PNG")


MAP = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100" width="200" height="100">
<defs>
<pattern id="hatch" width="8" height="8" patternUnits="userSpaceOnUse">
<path d="M0 8L8 0" stroke="#803010" stroke-width="2"/></pattern>
<linearGradient id="sea"><stop offset="0" stop-color="#001040"/><stop offset="1" stop-color="#60c0ff"/></linearGradient>
<linearGradient id="fog"><stop offset="0" stop-color="#fff"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></linearGradient>
<clipPath id="isle"><circle cx="150" cy="50" r="35"/></clipPath>
</defs>
<rect width="100" height="100" fill="url(#sea)"/>
<rect x="100" width="100" height="100" fill="url(#hatch)" stroke="#000"/>
<rect y="70" width="100" height="30" fill="url(#fog)"/>
<g clip-path="url(#isle)"><rect x="100" width="100" height="50" fill="#0a0" fill-opacity="0.5"/>
<text x="122" y="45" font-size="12">Greenholm</text>
<rect x="100" y="60" width="100" height="40" fill="#fc0"/></g>
<g opacity="0.6"><circle cx="50" cy="35" r="28" fill="red"/><text x="30" y="38" font-size="10">Whirlpool</text></g>
<text x="52" y="90" font-size="12" fill-opacity="0.5">Shallows</text>
</svg>"""  # noqa: E501


def opentype_font():
    """A font with CFF outlines, whose "a" is a solid square."""
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "a"])
    builder.setupCharacterMap({97: "a"})
    pen = T2CharStringPen(1000, None)
    pen.moveTo((0, 0))
    for corner in ((800, 0), (800, 800), (0, 800)):
        pen.lineTo(corner)
    pen.closePath()
    glyphs = {".notdef": T2CharStringPen(1000, None).getCharString(), "a": pen.getCharString()}
    builder.setupCFF("Square", {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Square", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    out = io.BytesIO()
    builder.save(out)
    return out.getvalue()
