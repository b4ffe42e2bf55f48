"""Covers, the title page and the credits."""

from urllib.parse import quote

from markupsafe import Markup

from dicepress.compose.chapters import compose_document
from dicepress.compose.expand import Origin
from dicepress.model.cover import Cover
from dicepress.model.document import Node
from dicepress.model.nodes import Child, element
from dicepress.model.printing import CoverSheet
from dicepress.pdf.plan.pieces import Piece, Workshop, with_css
from dicepress.read.files import read_text
from dicepress.read.markdown import read_document

_PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".tif", ".tiff")


def _picture(shop: Workshop, path: str) -> Markup | str:
    if not path:
        return ""
    expander = shop.expander
    image = Node("img", {"src": quote(path), "alt": shop.publication.title, "class": "art"})
    with expander.within(Origin(shop.publication.span.file)):
        found = [each for each in expander.children([image]) if isinstance(each, Node) and each.tag == "img"]
    return shop.token(*found) if found else ""


def _facts(shop: Workshop) -> dict[str, object]:
    publication = shop.publication
    seeds = ", ".join(shop.composition.seeds)
    stamp = [publication.revision, publication.date, f"{shop.labels.seed} {seeds}" if seeds else ""]
    longest = max(map(len, publication.title.split()), default=1)
    return {
        "stamp": " · ".join(filter(None, stamp)),
        "seeds": seeds,
        "authors": ", ".join(publication.authors),
        "title_scale": round(min(1, 10 / longest, (30 / max(len(publication.title), 1)) ** 0.5), 2),
    }


def stamp(shop: Workshop) -> str:
    """The revision, the date and the seed."""
    return str(_facts(shop)["stamp"])


def front(shop: Workshop) -> tuple[Child, ...]:
    cover = shop.publication.cover or Cover()
    image = _picture(shop, cover.image)
    return shop.render("cover", **_facts(shop), image=image, lettering=cover.lettering or not image)


def back(shop: Workshop) -> tuple[Child, ...]:
    typed = (shop.publication.cover or Cover()).back
    image = _picture(shop, typed) if typed.lower().endswith(_PICTURES) else ""
    text: tuple[Child, ...] = ()
    if typed.lower().endswith((".md", ".markdown")):
        document = shop.project.documents.get(typed)
        document = document or read_document(typed, read_text(shop.project.root, typed)[0]).document
        blocks = compose_document(shop.expander, document).tree.children
        text = (element("div", "", *blocks, data_file=typed),)
    elif typed and not typed.lower().endswith(_PICTURES):
        text = shop.expander.markdown(typed, shop.publication.span.line, blocks=True)
    return shop.render("back-cover", **_facts(shop), image=image, text=shop.token(*text) if text else "")


def title_pages(shop: Workshop, *, apart: bool) -> tuple[Child, ...]:
    """The title with the credits below it, or with `apart` on the next page."""
    return shop.render("title-page", **_facts(shop), apart=apart, colophon=shop.token(*colophon(shop)))


def colophon(shop: Workshop) -> tuple[Child, ...]:
    return shop.render("colophon", **_facts(shop))


def wraparound(shop: Workshop, sheet: CoverSheet) -> Piece:
    frame = shop.frame
    barcode = ""
    if sheet.barcode:
        shop.expander.pictures["rolled/barcode.svg"] = sheet.barcode
        barcode = shop.token(element("img", "barcode", src="rolled/barcode.svg", alt="ISBN"))
    sides = {"front": shop.token(*front(shop)), "back": shop.token(*back(shop))}
    body = shop.render("wraparound", **_facts(shop), **sides, spine_text=sheet.spine_text, barcode=barcode)
    width, height = 2 * (frame.width + sheet.bleed) + sheet.spine, frame.height + 2 * sheet.bleed
    lettering = min(sheet.spine * 0.42, 13, frame.height / (len(shop.publication.title) + 30) * 1.5)
    return with_css(
        shop.piece("cover", shop.publication.title, body),
        f"@page bare{{size:{width:.3f}pt {height:.3f}pt}}:root{{--spine:{sheet.spine:.3f}pt;"
        f"--bleed:{sheet.bleed:.3f}pt;--safe:{sheet.margin:.2f}pt;--spine-type:{lettering:.1f}pt}}",
    )
