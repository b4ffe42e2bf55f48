"""The `cover` settings of a publication."""

import re
from dataclasses import dataclass

_PICTURE = re.compile(r"\.(?:png|jpe?g|svg|webp|gif|tiff?)\Z|^\S+\.pdf(?:#\S*)?\Z", re.IGNORECASE)


def names_picture(typed: str) -> bool:
    """Whether a cover's `back` is a picture's path, and not a Markdown file or the text itself."""
    return bool(_PICTURE.search(typed)) and "://" not in typed


@dataclass(frozen=True)
class Cover:
    image: str = ""
    """The front cover's picture."""
    back: str = ""
    """The back cover: a picture, a Markdown file, or the text itself."""
    inside_front: str = ""
    """A Markdown file, fitted to the inside of the front cover."""
    inside_back: str = ""
    """A Markdown file, fitted to the inside of the back cover."""
    spine: str = ""
    """The spine's width, such as 0.25in or 6mm, for printers that do not publish a formula."""
    isbn: str = ""
    """Printed as a barcode on the wrap-around cover."""
    lettering: bool = True
    """Set the title and authors over the picture. Turn it off for art that has its own."""
