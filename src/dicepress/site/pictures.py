"""Raster pictures as the site shows them: no larger than a screen needs, and holding only what is seen."""

import io

from dicepress.assets.pixels import visible

_FORMATS = {"PNG": ".png", "JPEG": ".jpg", "GIF": ".gif", "WEBP": ".webp"}
_MOST_PIXELS = 4_000_000
"""Enough for a page of the book on a fine screen."""
_HEAVY = 500_000
"""The bytes past which a picture of many colours is worth a lossy format."""


def web_picture(data: bytes, *, whole: bool) -> tuple[bytes, str] | None:
    """The new file and its suffix, or None if it is no picture. One that is `whole` keeps all its pixels.

    It is always saved afresh, since a camera's notes hold a place and an uncropped thumbnail.
    """
    from PIL import Image, ImageOps

    try:
        opened = Image.open(io.BytesIO(data), formats=(*_FORMATS, "TIFF", "BMP"))
        form = "JPEG" if opened.format == "MPO" else str(opened.format)
        if form in _FORMATS and form != "JPEG" and getattr(opened, "is_animated", False):
            return data, _FORMATS[form]
        profile = opened.info.get("icc_profile") if opened.mode in ("RGB", "RGBA") else None
        picture = visible(ImageOps.exif_transpose(opened), "black")
        if picture.mode not in ("1", "L", "P", "LA", "RGBA"):
            picture = picture.convert("RGB")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    is_rich = form == "JPEG" or (len(data) > _HEAVY and not whole and picture.getcolors(4096) is None)
    if not whole and (scale := (_MOST_PIXELS / (picture.width * picture.height)) ** 0.5) < 1:
        size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
        picture = picture.convert({"1": "L", "P": "RGB"}.get(picture.mode, picture.mode))
        picture = picture.resize(size, Image.Resampling.LANCZOS)
    lossy = "WEBP" if picture.has_transparency_data else "JPEG"
    form = lossy if (is_rich or form == "WEBP") and max(picture.size) < 16_000 else "PNG"
    picture.info, saved = {}, io.BytesIO()
    picture.save(saved, form, quality=92 if whole else 85, icc_profile=profile)
    return saved.getvalue(), _FORMATS[form]
