"""The `cover` settings of a publication."""

from dataclasses import dataclass

COVER_PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".tif", ".tiff")


@dataclass(frozen=True)
class Cover:
    image: str = ""
    """The front cover's picture."""
    back: str = ""
    """The back cover: a picture, a Markdown file, or the text itself."""
    spine: str = ""
    """The spine's width, such as 0.25in or 6mm, for printers that do not publish a formula."""
    isbn: str = ""
    """Printed as a barcode on the wrap-around cover."""
    lettering: bool = True
    """Set the title and authors over the picture. Turn it off for art that has its own."""
