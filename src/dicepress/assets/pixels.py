"""What a reader can see of a raster picture, for paper and for the site."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image


def visible(picture: "Image", blank: str) -> "Image":
    """At eight bits at most, and with any transparency as an alpha channel.

    An eraser leaves the colours that it hides, which may be the secret door on a players' map. They become
    `blank`.
    """
    if picture.mode.startswith("I"):
        picture = picture.convert("I").point(lambda level: level / 257).convert("L")
    if not picture.has_transparency_data:
        return picture
    picture = picture.convert("LA" if picture.mode in ("1", "L", "LA") else "RGBA")
    alpha = picture.getchannel("A")
    picture.paste(blank, mask=alpha.point(lambda level: 0 if level else 255))
    picture.putalpha(alpha)
    return picture
