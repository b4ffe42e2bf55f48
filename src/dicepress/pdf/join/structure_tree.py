"""Merges the structure trees of tagged parts into one, for PDF/UA."""

import pikepdf
from pikepdf import Array, Dictionary, Name


class StructureTree:
    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self._pdf = pdf
        self._root = pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        self._document = pdf.make_indirect(
            Dictionary(Type=Name.StructElem, S=Name.Document, P=self._root, K=[])
        )
        self._parents: list[pikepdf.Object] = []

    def add_part(self, source: pikepdf.Pdf, pages: list[pikepdf.Object]) -> None:
        """`pages` are the copies of the source's pages, which its elements will then refer to."""
        tree = self._pdf.copy_foreign(source.Root.StructTreeRoot)
        offset = len(self._parents)
        self._parents += list(tree.ParentTree.Nums.as_list())[1::2]
        for page in pages:
            page.StructParents = int(page.StructParents) + offset
            for link in page.get("/Annots", Array()).as_list():
                if "/StructParent" in link:
                    link.StructParent = int(link.StructParent) + offset
        for element in tree.K[0].K.as_list():
            element.P = self._document
            self._document.K.append(element)

    def add_fields(self, fields: list[pikepdf.Object]) -> None:
        for field in fields:
            reference = Dictionary(Type=Name.OBJR, Obj=field, Pg=field.P)
            element = Dictionary(Type=Name.StructElem, S=Name.Form, P=self._document, Pg=field.P, K=reference)
            field.StructParent = len(self._parents)
            self._parents.append(self._pdf.make_indirect(element))
            self._document.K.append(self._parents[-1])

    def finish(self) -> None:
        numbered = [item for pair in enumerate(self._parents) for item in pair]
        self._root.K = Array([self._document])
        self._root.ParentTree = self._pdf.make_indirect(Dictionary(Nums=Array(numbered)))
        self._root.ParentTreeNextKey = len(self._parents)
        self._pdf.Root.StructTreeRoot = self._root
        self._pdf.Root.MarkInfo = Dictionary(Marked=True)
