"""Opens any PDF or refuses it with a clear error, and saves ours as the same bytes every time."""

import hashlib
import io
import zlib

import pikepdf

from dicepress.model.diagnostic import ProblemError, Span, error

_EXPORT_AGAIN = "export or download it again; if a viewer can open it, saving a copy from there may mend it"
_PLAIN_FILTERS = {"/FlateDecode", "/LZWDecode", "/ASCII85Decode", "/ASCIIHexDecode"}
_LOSSES = ("EOF", "expected endstream", "expected n n obj", "unknown token", "error decoding", "Pages tree")
"""What qpdf says when it has had to pass over part of a file. Its other warnings are about mere quirks."""
_STATIC_IDS = b"<31415926535897932384626433832795>" * 2
"""The pair that qpdf gives a file if it is asked for a fixed identifier."""


def open_pdf(data: bytes, name: str) -> pikepdf.Pdf:
    """The PDF in `data`, whole. Nothing is repaired, since a repair can lose pages without a word."""
    if b"%PDF-" not in data[:1024]:
        message = "this is not a PDF" if data else "the file is empty"
        raise ProblemError(error("not-a-pdf", message, Span(name), "export it as a PDF, and give that file"))
    try:
        pdf = open_unchecked(data)
        if pdf.is_encrypted:
            raise _encrypted(name)
        _read_through(pdf, name)
    except pikepdf.PasswordError:
        raise _encrypted(name) from None
    except (pikepdf.PikepdfError, RuntimeError, ValueError, zlib.error):
        if b"/Encrypt" in data:
            raise _encrypted(name) from None
        cut_short = b"%%EOF" not in data
        raise damaged(name, "It is cut short." if cut_short else "Parts of it cannot be read.") from None
    if not pdf.pages:
        raise ProblemError(error("damaged-pdf", "the PDF has no pages", Span(name), _EXPORT_AGAIN))
    return pdf


def open_unchecked(data: bytes) -> pikepdf.Pdf:
    """Anything after its end is left out. A sound file, which may be very large, is not copied for that."""
    end = data.rfind(b"%%EOF") + 5
    whole = data if len(data) - end <= len(b"\r\n") else data[:end]
    return pikepdf.open(io.BytesIO(whole), attempt_recovery=False)


def damaged(name: str, cause: str) -> ProblemError:
    return ProblemError(error("damaged-pdf", "the PDF is damaged", Span(name), _EXPORT_AGAIN, detail=cause))


def _encrypted(name: str) -> ProblemError:
    hint = "export it again with no password and no restrictions"
    return ProblemError(error("encrypted-pdf", "the PDF is encrypted", Span(name), hint))


def _read_through(pdf: pikepdf.Pdf, name: str) -> None:
    for item in pdf.objects:
        if not isinstance(item, pikepdf.Stream):
            continue
        if filters(item) == ["/FlateDecode"]:
            _test_checksum(item.read_raw_bytes())
        elif set(filters(item)) <= _PLAIN_FILTERS:
            item.get_stream_buffer()
    if any(loss in str(warning) for warning in pdf.get_warnings() for loss in _LOSSES):
        raise damaged(name, "Parts of it cannot be read.")


def _test_checksum(deflated: bytes) -> None:
    """Raises if a compressed stream's checksum is wrong. That means damage, which qpdf would let pass."""
    inflater = zlib.decompressobj()
    while deflated and not inflater.eof:
        inflater.decompress(deflated, 1 << 24)
        deflated = inflater.unconsumed_tail


def filters(stream: pikepdf.Object) -> list[str]:
    """The names of the encodings that a stream is stored in."""
    found = stream.get("/Filter")
    if found is None:
        return []
    return [str(one) for one in found] if isinstance(found, pikepdf.Array) else [str(found)]


def save_pdf(pdf: pikepdf.Pdf, *, version: str = "", at_least: str = "") -> bytes:
    """The file's bytes. `version` forces a version of PDF from before object streams."""
    streams = pikepdf.ObjectStreamMode.disable if version else pikepdf.ObjectStreamMode.generate
    if "/ID" in pdf.trailer:
        del pdf.trailer["/ID"]
    out = io.BytesIO()
    pdf.save(
        out,
        static_id=True,
        force_version=version,
        min_version=at_least,
        object_stream_mode=streams,
        fix_metadata_version=False,
    )
    # A digest of the file is its identifier. qpdf's own digest takes longer than all the rest of saving.
    data = out.getvalue()
    at, digest = data.rindex(_STATIC_IDS), hashlib.sha256(data).hexdigest()[:32].encode()
    del data  # It shares the buffer, which a write would otherwise copy.
    out.seek(at)
    out.write(b"<%s><%s>" % (digest, digest))
    return out.getvalue()
