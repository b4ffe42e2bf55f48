"""Art in a colour that no theme uses, so that tests can find it on the page, and random books full of it."""

import io

from pages.random_books import RandomBook
from PIL import Image, ImageDraw
from press import judges

MAGENTA = (255, 0, 255)


def painted(size, *outline):
    """A PNG that is filled, or else transparent outside a polygon whose corners are shares of its size."""
    picture = Image.new("RGBA", size, (0, 0, 0, 0) if outline else MAGENTA)
    if outline:
        ImageDraw.Draw(picture).polygon([(x * size[0], y * size[1]) for x, y in outline], fill=MAGENTA)
    saved = io.BytesIO()
    picture.save(saved, "PNG")
    return saved.getvalue()


ART = {
    "content/wide.png": painted((900, 450)),
    "content/upright.png": painted((450, 600)),
    "content/long.png": painted((1500, 400)),
    "content/peak.png": painted((600, 700), (0.5, 0), (1, 1), (0, 1)),
    "content/ridge.png": painted((900, 400), (0, 0.9), (0.7, 0.6), (0.8, 0), (1, 0.5), (1, 1), (0, 1)),
    "content/disc.svg": (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
        '<circle cx="4.5" cy="4.5" r="4.5" fill="#f0f"/></svg>'
    ),
}


def art_on(data, page):
    """For each point of the page, by row and column, whether it is art."""
    return abs(judges.picture(data, page) - MAGENTA).sum(axis=2) < 30


def words_on_art(book, page):
    art = art_on(book.data, page)
    return [
        word.text
        for word in book.words[page - 1]
        if art[int(word.top) + 3 : int(word.bottom) - 2, int(word.left) : int(word.right)].any()
    ]


class IllustratedBook(RandomBook):
    def __post_init__(self):
        super().__post_init__()
        self.files |= ART

    def section(self):
        return super().section() + (self.art() if self.chance.random() < 0.6 else "") + self.paragraph()

    def art(self):
        name, options = self.chance.choice(
            [
                ("wide.png", "place=top"),
                ("wide.png", "place=bottom height=30%"),
                ("upright.png", "place=top-outer"),
                ("upright.png", "place=bottom-outer width=40%"),
                ("upright.png", "place=bottom-outer width=35% height=100%"),
                ("long.png", "place=spread"),
                ("peak.png", "place=bottom-outer wrap=outline"),
                ("peak.png", "place=top-outer wrap=outline width=70%"),
                ("ridge.png", "place=bottom wrap=outline"),
                ("disc.svg", "place=top wrap=outline"),
                ("disc.svg", ".left wrap=outline"),
                ("peak.png", ".right wrap=outline"),
            ]
        )
        caption = f' "{self.mark()}"' if self.chance.random() < 0.3 and "100%" not in options else ""
        return f"![Art]({name}{caption}){{{options}}}\n\n"
