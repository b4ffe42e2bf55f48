"""Adds fillable fields over the lines and boxes that are printed for them."""

from collections import Counter

import pikepdf
from pikepdf import Array, Dictionary, Name

from dicepress.pdf.job import FormField
from dicepress.pdf.join.pagination import Pagination

_MULTILINE = 1 << 12
_PRINTED = 4


def add_fields(pdf: pikepdf.Pdf, pages: list[pikepdf.Object], pagination: Pagination) -> list[pikepdf.Object]:
    fields: list[pikepdf.Object] = []
    used = Counter[str]()
    for book_page in pagination.printed():
        page, shift = pages[book_page.number - 1], book_page.shift
        for form_field in book_page.page.form_fields:
            if not (name := form_field.name.replace(".", " ").strip()):
                continue
            used[name] += 1
            left, bottom, right, top = form_field.rect
            widget = _widget(pdf, form_field)
            widget.T, widget.TU, widget.P = name + (f" ({used[name]})" if used[name] > 1 else ""), name, page
            widget.Rect = Array([round(left + shift, 2), bottom, round(right + shift, 2), top])
            fields.append(pdf.make_indirect(widget))
            page.Annots = Array([*page.get("/Annots", Array()).as_list(), fields[-1]])
    if fields:
        helvetica = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
        helvetica.Encoding = Name.WinAnsiEncoding
        fonts = Dictionary(Font=Dictionary(Helv=pdf.make_indirect(helvetica)))
        pdf.Root.AcroForm = Dictionary(Fields=Array(fields), DR=fonts, DA="/Helv 0 Tf 0 g")
    return fields


def _widget(pdf: pikepdf.Pdf, form_field: FormField) -> Dictionary:
    def appearance(drawing: bytes) -> pikepdf.Object:
        return pdf.make_stream(drawing, Type=Name.XObject, Subtype=Name.Form, BBox=[0, 0, 10, 10])

    widget = Dictionary(Type=Name.Annot, Subtype=Name.Widget, F=_PRINTED)
    if form_field.kind in ("line", "lines"):
        widget.FT, widget.Ff = Name.Tx, _MULTILINE if form_field.kind == "lines" else 0
        widget.DA, widget.AP = f"/Helv {min(form_field.size, 12):g} Tf 0 g", Dictionary(N=appearance(b""))
    else:
        widget.FT = Name.Btn
        widget.V = widget.AS = Name.Yes if form_field.kind == "checked" else Name.Off
        widget.AP = Dictionary(
            N=Dictionary(Yes=appearance(b"1.3 w 2 2 m 8 8 l 2 8 m 8 2 l S"), Off=appearance(b""))
        )
    return widget
