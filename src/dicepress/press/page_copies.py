"""Makes copies of a PDF or of one page, which are quick to render or to know again."""

import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import pikepdf

from dicepress.assets.cache import Cache
from dicepress.model.paper import INCH
from dicepress.press.painted_marks import Mark
from dicepress.press.pdf_files import open_unchecked
from dicepress.press.picture_surveys import REDUCTION, Surveys, is_large
from dicepress.press.stored_pictures import Stored, store
from dicepress.progress import counted


def light_copy(data: bytes, marks: Iterable[Mark], surveys: Surveys) -> bytes:
    """The PDF that paints `marks`, with large pictures made small, to render at a pixel to the point."""
    if not (swaps := list(_small_copies(marks, surveys))):
        return data
    with open_unchecked(data) as copy:
        for picture, small in swaps:
            store(copy.get_object(picture.objgen), small)
        return _saved(copy)


def light_page(page: pikepdf.Page, content: Sequence[Any], marks: Iterable[Mark], surveys: Surveys) -> bytes:
    """As `light_copy`, for one page with this content in place of its own."""
    with pikepdf.new() as scratch:
        scratch.pages.append(page)
        for picture, small in _small_copies(marks, surveys):
            store(scratch.copy_foreign(picture), small)
        scratch.pages[0].obj.Contents = scratch.make_stream(pikepdf.unparse_content_stream(content))
        return saved_with_what_is_used(scratch)


def page_key(page: pikepdf.Page, cache: Cache, *facts: str) -> str:
    """The same for any page that looks the same."""
    with pikepdf.new() as scratch:
        scratch.pages.append(page)
        return cache.key(*facts, saved_with_what_is_used(scratch))


def saved_with_what_is_used(pdf: pikepdf.Pdf) -> bytes:
    """The pages of a chapter share one list of resources, which has all of its pictures."""
    for page in pdf.pages:
        page.remove_unreferenced_resources()
    return _saved(pdf)


def _small_copies(marks: Iterable[Mark], surveys: Surveys) -> Iterator[tuple[pikepdf.Object, Stored]]:
    large = [
        (mark.picture, mark.dpi) for mark in marks if mark.picture is not None and is_large(mark.picture)
    ]
    too_coarse = {picture.objgen for picture, dpi in large if dpi < REDUCTION * INCH}
    fine = {picture.objgen: picture for picture, _ in large if picture.objgen not in too_coarse}
    for picture in counted("reading pictures", fine.values()):
        if small := surveys.of(picture).small:
            yield picture, small


def _saved(pdf: pikepdf.Pdf) -> bytes:
    level = pikepdf.StreamDecodeLevel.none
    pdf.save(
        saved := io.BytesIO(),
        compress_streams=False,
        stream_decode_level=level,
        static_id=True,
        fix_metadata_version=False,
    )
    return saved.getvalue()
