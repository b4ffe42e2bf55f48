"""What a PDF says of itself."""

from html import escape

import pikepdf
from pikepdf import Dictionary, Name

from dicepress.model.publication import Publication
from dicepress.pdf.dates import pdf_date

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" \
xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<pdfuaid:part>1</pdfuaid:part>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<dc:creator><rdf:Seq>{authors}</rdf:Seq></dc:creator>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


def describe(pdf: pikepdf.Pdf, publication: Publication, *, tagged: bool) -> None:
    facts = {
        "/Title": publication.title,
        "/Author": ", ".join(publication.authors),
        "/Subject": publication.subtitle,
        "/Creator": "Dicepress",
        "/Producer": "WeasyPrint and pikepdf",
    }
    if date := pdf_date(publication):
        facts["/CreationDate"] = facts["/ModDate"] = date
    for key, value in facts.items():
        if value:
            pdf.docinfo[key] = value
    pdf.Root.Lang = publication.language.replace("_", "-")
    pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True)
    if tagged:
        authors = "".join(f"<rdf:li>{escape(author)}</rdf:li>" for author in publication.authors)
        packet = _XMP.format(title=escape(publication.title), authors=authors)
        pdf.Root.Metadata = pdf.make_stream(packet.encode(), Type=Name.Metadata, Subtype=Name.XML)
