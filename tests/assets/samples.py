"""Pictures that carry a word which no reader can see."""

import base64
import io

from PIL import Image, ImageCms, PngImagePlugin

PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def svg(body, attributes=""):
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" '
        f'width="200" height="100" viewBox="0 0 200 100" {attributes}>{body}</svg>'
    ).encode()


def data_url(kind, data):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def saved(picture, form, **options):
    file = io.BytesIO()
    picture.save(file, form, **options)
    return file.getvalue()


def gradient(mode="RGB", turn=0):
    return Image.radial_gradient("L").crop((turn, 0, turn + 48, 32)).convert(mode)


def with_notes(form, word="LEAK", *, animated=False, orientation=1, **options):
    """The word is in each kind of note that the format has, and after its end."""
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x010E], exif[0x0112] = word, orientation
    text.add_text("Comment", word)
    text.add_itxt("Author", word)
    text.add(b"prVt", word.encode(), after_idat=True)
    options |= {"exif": exif, "xmp": f"<x>{word}</x>".encode(), "comment": word, "pnginfo": text}
    if form == "TIFF":
        options = {"description": word}
    if animated:
        options |= {"save_all": True, "append_images": [gradient(turn=90)], "duration": [70, 200], "loop": 3}
    return saved(gradient(), form, icc_profile=PROFILE, **options) + word.encode() * (form != "AVIF")
