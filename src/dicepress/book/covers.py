"""Covers, the title page and the credits."""

from dicepress.book.page_templates import PageTemplates
from dicepress.model.cover import COVER_PICTURES, Cover
from dicepress.model.nodes import Child
from dicepress.model.printing import CoverSheet


def revision_line(templates: PageTemplates) -> str:
    """The revision, the date and the seed."""
    publication, seeds = templates.publication, ", ".join(templates.seeds)
    parts = [publication.revision, publication.date, f"{templates.labels.seed} {seeds}" if seeds else ""]
    return " · ".join(filter(None, parts))


def front(templates: PageTemplates) -> tuple[Child, ...]:
    cover = templates.publication.cover or Cover()
    image = templates.cover_art(cover.image)
    return _render(templates, "cover", image=image, lettering=cover.lettering or not image)


def back(templates: PageTemplates) -> tuple[Child, ...]:
    typed = (templates.publication.cover or Cover()).back
    image = templates.cover_art(typed) if typed.lower().endswith(COVER_PICTURES) else ""
    return _render(templates, "back-cover", image=image, text=templates.back_cover_text())


def title_pages(templates: PageTemplates, *, apart: bool) -> tuple[Child, ...]:
    """The title with the credits below it, or with `apart` on the next page."""
    return _render(templates, "title-page", apart=apart, colophon=templates.placeholder(*colophon(templates)))


def colophon(templates: PageTemplates) -> tuple[Child, ...]:
    return _render(templates, "colophon")


def wraparound(templates: PageTemplates, sheet: CoverSheet) -> tuple[Child, ...]:
    """The back, the spine and the front, on one sheet."""
    barcode = sheet.barcode and templates.drawing("rolled/barcode.svg", sheet.barcode, "barcode", "ISBN")
    sides = {
        "front": templates.placeholder(*front(templates)),
        "back": templates.placeholder(*back(templates)),
    }
    return _render(templates, "wraparound", **sides, spine_text=sheet.spine_text, barcode=barcode)


def _render(templates: PageTemplates, name: str, **context: object) -> tuple[Child, ...]:
    """Renders the template, adding the variables that every cover and title page gets."""
    title = templates.publication.title
    longest = max(map(len, title.split()), default=1)
    return templates.render(
        name,
        stamp=revision_line(templates),
        seeds=", ".join(templates.seeds),
        authors=", ".join(templates.publication.authors),
        title_scale=round(min(1, 10 / longest, (30 / max(len(title), 1)) ** 0.5), 2),
        **context,
    )
