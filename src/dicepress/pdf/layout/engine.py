"""WeasyPrint, with our fonts and one job's style sheets, given a tree and not text to parse."""

from functools import lru_cache
from math import inf
from pathlib import Path
from typing import Any
from urllib.parse import quote, urljoin
from xml.etree.ElementTree import Element, SubElement

import cssselect2
import weasyprint
from weasyprint.css.counters import CounterStyle
from weasyprint.document import DocumentMetadata
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.html import UA_COUNTER_STYLE
from weasyprint.layout import layout_document

from dicepress.assets.project_files import ProjectFiles
from dicepress.model.writing_direction import language_direction
from dicepress.pdf.job import Job
from dicepress.pdf.layout import page_rules
from dicepress.pdf.layout.fetch import BASE, Fetcher
from dicepress.pdf.layout.font_setup import font_configuration
from dicepress.pdf.layout.overlays import add_leaders, add_overlays
from dicepress.pdf.layout.own_page_numbers import with_slots
from dicepress.pdf.layout.pages.composer import Commission
from dicepress.pdf.layout.parsed_sheets import is_reusable, parsed_sheet
from dicepress.pdf.layout.patches.colours import srgb
from dicepress.pdf.layout.tree import SVG

PX = 0.75
"""A CSS pixel, in points."""
_BARE_PAGES = "@page bare { margin: 0 }"
"""Ranks with the author's sheets, so that margins meant for pages of text do not move covers and plates."""


@lru_cache(maxsize=2)
def _shared_fonts(own: tuple[tuple[Path, str], ...]) -> Any:
    """Each of the author's fonts comes with its digest, so that one that has changed is loaded again."""
    return font_configuration([path for path, _ in own])


def _choose_page_rules(job: Job, sheet: Any) -> bool:
    """Leaves in an author's sheet the `@page` rules for this job. Tells whether a background was left out."""
    if job.background == "ground":
        page_rules.keep_only_backgrounds(sheet)
    elif not job.uses_page_rules:
        sheet.page_rules.clear()
    if not job.is_sheet or "role-inside" in job.tree[:80] or "kind-pamphlet" in job.tree[:80]:
        page_rules.keep_size_of_page(sheet)
    return job.background == "apart" and page_rules.drop_backgrounds(sheet)


def _commission(job: Job, html: Any, font_size: float) -> Commission:
    return Commission(
        html,
        job.side_column / PX,
        in_spreads=job.in_spreads or bool(job.fit and not job.is_sheet),
        is_sheet=job.is_sheet,
        shift=job.shift / PX,
        pages=job.fit.pages if job.fit else 0,
        is_last_try=bool(job.fit and font_size <= job.fit.smallest),
    )


class Engine:
    def __init__(self, job: Job, files: ProjectFiles) -> None:
        self.job = job
        self.fetcher = Fetcher(files, dict(job.pictures))
        # A style sheet can add fonts, which must not reach the next job.
        adds_fonts = any("@font-face" in text.lower() or "@import" in text.lower() for _, text in job.css)
        on_disk = files.fonts()
        own = tuple((on_disk[path], digest) for path, digest in job.fonts if path in on_disk)
        self._fonts = (_shared_fonts.__wrapped__ if adds_fonts else _shared_fonts)(own)
        self._counters = CounterStyle(UA_COUNTER_STYLE)
        sheets = [self._authors_sheet(with_slots(text), BASE + quote(path)) for path, text in job.css]
        theme = list(map(parsed_sheet, job.theme))
        painted = [page_rules.drop_backgrounds(sheet) for sheet in theme if job.background == "apart"]
        self.has_page_background = any([*painted, *(_choose_page_rules(job, sheet) for sheet in sheets)])
        self.page_rules = [rule for sheet in (*theme, *sheets) for rule in sheet.page_rules]
        self._theme_sheets = [*theme, *sheets[: job.theme_sheets]]
        sheets = [parsed_sheet(_BARE_PAGES), *sheets[job.theme_sheets :]]
        # At 1 dpi, the scale that WeasyPrint asks of a picture tells its resolution on the page.
        self.options = {**weasyprint.DEFAULT_OPTIONS, "stylesheets": sheets, "cache": {}, "dpi": 1}
        self.style_for: Any = None
        """The computed style of each element of the last tree."""
        self.commission = Commission(None)
        """That of the last tree, with the composer's report."""
        self._contexts: list[Any] = []
        """WeasyPrint's, one for each tree."""

    def _authors_sheet(self, text: str, address: str) -> Any:
        if is_reusable(text):
            return parsed_sheet(text, address)
        return weasyprint.CSS(
            string=text,
            base_url=address,
            url_fetcher=self.fetcher,
            font_config=self._fonts,
            counter_style=self._counters,
        )

    def close(self) -> None:
        """Breaks the cycles that would keep the job's boxes, so that the next job can use their memory."""
        for context in self._contexts:
            context.commission.composed.clear()
            vars(context).clear()

    def load_picture(self, **about: Any) -> Any:
        return self._contexts[-1].get_image_from_uri(**about)

    def picture_size(self, source: str) -> tuple[float, float]:
        """Its own width and height in pixels; infinite if it has none, or cannot be read."""
        picture = self._contexts[-1].get_image_from_uri(url=urljoin(BASE, source), orientation="from-image")
        width, height, _ = picture.get_intrinsic_size(1, 16) if picture else (None, None, None)
        return width or inf, height or inf

    def styles(self, body: Element, font_size: float) -> tuple[Any, Any]:
        style = f"font-size:{font_size:.3f}pt;break-before:{self.job.side or 'right'}"
        tree = Element("html", {"lang": self.job.language, "style": style})
        SubElement(tree, "head")
        tree.append(body)
        if (
            language_direction(self.job.language) == "rtl"
        ):  # Not on the root, which would swap the pages' sides.
            body.set("dir", "rtl")
        html = weasyprint.HTML.__new__(weasyprint.HTML)
        html.base_url, html.url_fetcher, html.media_type = BASE, self.fetcher, "print"
        html.etree_element, html.wrapper_element = tree, cssselect2.ElementWrapper.from_html_root(tree)
        # As the user agent's sheet, the theme yields to any rule of the author's, however unspecific.
        html._ua_stylesheets = lambda forms=False, sheets=self._theme_sheets: list(sheets)
        html._ua_counter_style = list
        context = weasyprint.Document._build_layout_context(
            html, self._fonts, self._counters, {}, self.options
        )
        context.commission = self.commission = _commission(self.job, html, font_size)
        self.style_for = context.style_for
        self._contexts.append(context)
        return html, context

    def render(self, body: Element, font_size: float) -> Any:
        """A WeasyPrint document."""
        if has_overlays := any(len(picture) for picture in body.iter("img")):
            add_leaders(body)
        html, context = self.styles(body, font_size)
        for drawing in body.iter(
            SVG + "svg"
        ):  # WeasyPrint does not pass the text's colour down as currentColor.
            channels = srgb(context.style_for(drawing)["color"])
            drawing.attrib.setdefault("color", "#" + "".join(f"{round(each * 255):02x}" for each in channels))
        root = build_formatting_structure(
            html.etree_element,
            context.style_for,
            context.get_image_from_uri,
            BASE,
            context.target_collector,
            self._counters,
            context.footnotes,
        )
        page_boxes = list(layout_document(html, root, context))
        for box in page_boxes if has_overlays else ():
            add_overlays(box, context, self._counters, self.job.gutter / PX)
        pages = [weasyprint.Page(box) for box in page_boxes]
        metadata = DocumentMetadata(lang=self.job.language)
        document = weasyprint.Document(pages, metadata, self.fetcher, self._fonts, {}, None)
        document._html = html
        return document
