"""The table of patches. Where two rows have one target, the later one's replacement calls the earlier's."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from dicepress.pdf.layout import paragraphs
from dicepress.pdf.layout.pages import flow, folding
from dicepress.pdf.layout.patches import (
    auto_margins,
    backgrounds,
    borders,
    breaks,
    caching,
    cascade,
    colour_glyphs,
    colours,
    initial_letter,
    placeholders,
    plates,
    selectors,
    shortcuts,
    styles,
    svg_drawing,
    svg_paths,
    text_blocks,
)
from dicepress.pdf.layout.tables import auto_layout


@dataclass(frozen=True)
class Patch:
    target: str
    """The dotted name of a function or method, in the module that defines it."""
    replacement: Callable[..., Any]
    reason: str
    digest: str
    """Of the target's source. When it changes, read the new source before pasting the new digest."""
    only_for_speed: bool = False
    """Whether pages are the same without it."""


PATCHES = (
    Patch(
        "weasyprint.layout.column.columns_layout",
        flow.columns_layout,
        "The composer chooses a flow's breaks together, and sets it on a baseline grid.",
        digest="7a05cce3272f",
    ),
    Patch(
        "weasyprint.layout.table.table_layout",
        folding.table_layout,
        "A narrow table is folded into runs that stand side by side.",
        digest="6594fa40743f",
    ),
    Patch(
        "weasyprint.layout.table.auto_table_layout",
        auto_layout.auto_table_layout,
        "A table's columns get the widths that make it shortest.",
        digest="8ce6f1e31a00",
    ),
    Patch(
        "weasyprint.layout.inline.iter_line_boxes",
        paragraphs.iter_line_boxes,
        "A paragraph is broken as a whole, in either direction, into lines of one height.",
        digest="04aec48abfca",
    ),
    Patch(
        "weasyprint.layout.preferred.inline_min_content_width",
        paragraphs.min_content_width,
        "A box that shrinks to its longest word must measure it as we set it.",
        digest="15cde37816a6",
    ),
    Patch(
        "weasyprint.layout.preferred.inline_max_content_width",
        paragraphs.max_content_width,
        "A box that shrinks to its longest line must measure it as we set it.",
        digest="6860df1a22c6",
    ),
    Patch(
        "weasyprint.draw.text.draw_text",
        paragraphs.draw_text,
        "Our lines are drawn from their shaped words.",
        digest="ebaf96239c6c",
    ),
    Patch(
        "weasyprint.css.validation.properties.validate_non_shorthand",
        initial_letter.validate_non_shorthand,
        "`initial-letter` makes a drop capital.",
        digest="95476ff5a123",
    ),
    Patch(
        "weasyprint.css.declaration_precedence",
        cascade.declaration_precedence,
        "The cascade must know which of a logical and a physical property came later.",
        digest="510a33df7059",
    ),
    Patch(
        "weasyprint.css.StyleFor.set_computed_styles",
        cascade.set_computed_styles,
        "The later of those two wins. A page reference has the colour of the text round its link.",
        digest="b5b15856b8be",
    ),
    Patch(
        "weasyprint.css.resolve_math",
        cascade.resolve_math,
        "A font size may be a sum with em in it.",
        digest="000ea9c13a0a",
    ),
    Patch(
        "weasyprint.text.line_break.split_first_line",
        breaks.first_line,
        "In a paragraph left to WeasyPrint, a line could end after its first word.",
        digest="39ad1016863c",
    ),
    Patch(
        "weasyprint.layout.block.block_level_width",
        auto_margins.block_level_width,
        "A centred block would be off centre in a right-to-left book.",
        digest="f1668591a421",
    ),
    Patch(
        "weasyprint.draw.border.draw_border",
        borders.draw_border,
        "A plain rule is one rectangle, which makes the file smaller. A border image's width may be in em.",
        digest="8ba918f30893",
    ),
    Patch(
        "weasyprint.draw.draw_background_image",
        backgrounds.draw_background_image,
        "An ornament that is on every page is in the file once.",
        digest="133db5e01d7c",
    ),
    Patch(
        "weasyprint.layout.page.remake_page",
        plates.remake_page,
        "A full-bleed picture that will follow a page changes the side of the next.",
        digest="1ff09b2dffa1",
    ),
    Patch(
        "weasyprint.draw.draw_page",
        placeholders.draw_page,
        "A slot for a page number must know which page it is on.",
        digest="d5bda6b6e675",
    ),
    Patch(
        "weasyprint.draw.text.draw_text",
        placeholders.draw_text,
        "Page numbers are left undrawn until the parts are joined.",
        digest="ebaf96239c6c",
    ),
    Patch(
        "weasyprint.pdf.stream.Stream.set_color",
        colours.set_color,
        "A colour in Lab would not be converted for a printer.",
        digest="d289ec41ef82",
    ),
    Patch(
        "weasyprint.draw.text.draw_first_line",
        colour_glyphs.draw_first_line,
        "A colour glyph is a picture with an address, whichever HarfBuzz the system has.",
        digest="1bb8eae6d88e",
    ),
    Patch(
        "weasyprint.svg.SVG.draw_node",
        svg_drawing.draw_node,
        "Text follows its `textPath`, `paint-order` is obeyed, and a drawing takes a shaped edge.",
        digest="5e24443a435c",
    ),
    Patch(
        "weasyprint.images.get_image_from_uri",
        placeholders.load_picture,
        "A picture keeps its address, for its placeholder.",
        digest="07bdb0c0e3fd",
    ),
    Patch(
        "weasyprint.images.RasterImage.get_x_object",
        placeholders.picture_placeholder,
        "Each raster picture is scaled and embedded once for the whole book.",
        digest="1f5901114446",
    ),
    Patch(
        "weasyprint.pdf.fonts.build_fonts_dictionary",
        placeholders.no_fonts,
        "Each font is subset and embedded once for the whole book.",
        digest="fc551bef35d0",
    ),
    Patch(
        "weasyprint.pdf.fonts.Font.get_unused_glyph_id",
        placeholders.missing_glyph,
        "A character that no font has gets the same glyph in every part.",
        digest="81082597c791",
    ),
    Patch(
        "weasyprint.layout.percent.resolve_percentages",
        caching.resolve_percentages,
        "Boxes of one style in one container have the same lengths.",
        digest="71673078096f",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.css.ComputedStyle.copy",
        caching.copy_computed_style,
        "A copied style may be changed, so nothing is cached on it.",
        digest="4398a49b631b",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.css.AnonymousStyle.copy",
        caching.copy_anonymous_style,
        "A copied style may be changed, so nothing is cached on it.",
        digest="2490632fa445",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.css.StyleFor.__init__",
        styles.style_elements,
        "Elements that match the same rules need the cascade only once.",
        digest="b1e725a75525",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.css.validation.compile_selector_list",
        selectors.compile_selector_list,
        "Most selectors name a class or a tag that a job does not have.",
        digest="ea4f95aed7ef",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.layout.preferred.shrink_to_fit",
        shortcuts.shrink_to_fit,
        "The narrowest that a box can be matters only if it lacks the room to be its widest.",
        digest="38ecf6d5c643",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.css.ComputedStyle.__missing__",
        styles.missing_value,
        "Most values are only inherited or initial.",
        digest="b318d8efc8ac",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.css.find_stylesheets",
        styles.find_stylesheets,
        "A job seldom holds a style sheet.",
        digest="ac92dbb80c3f",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.css.functions.check_math",
        shortcuts.check_math,
        "Most values are not functions.",
        digest="4f8e6a21258e",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.layout.block.block_container_layout",
        text_blocks.block_container_layout,
        "Most blocks hold only lines, and are measured on a page with no foot.",
        digest="65842ca53a83",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.layout.block.collapse_margin",
        shortcuts.collapse_margin,
        "The largest and the smallest need no sorting out.",
        digest="c91ad56f8171",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.stacking._dispatch",
        shortcuts.dispatch,
        "A line that is only text has nothing to stack.",
        digest="003563d2565b",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.draw.border.draw_outline",
        shortcuts.draw_outline,
        "Most boxes have no outline.",
        digest="c98afcef4e21",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.anchors.gather_anchors",
        shortcuts.gather_anchors,
        "Text has no anchor of its own.",
        digest="373f8c676f27",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.svg.utils.normalize",
        svg_paths.normalize,
        "Its patterns need no groups.",
        digest="644aeada98cd",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.svg.utils.point",
        svg_paths.point,
        "Two numbers are parted by spaces.",
        digest="993dbf313c85",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.svg.path.path",
        svg_paths.path,
        "A path that has been read before has the same operators.",
        digest="194cd562b8d9",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.svg.SVG.draw_markers",
        svg_paths.draw_markers,
        "Few drawings have markers, so there is no need to visit every corner of every path.",
        digest="d4bb2e80965b",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.svg.utils.size",
        svg_paths.size,
        "Nearly every length in a drawing is a plain number.",
        digest="da153ed5f4a1",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.formatting_structure.boxes.Box.is_in_normal_flow",
        shortcuts.is_in_normal_flow,
        "Nearly every box is, and two properties tell.",
        digest="5f49d6ab23da",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.formatting_structure.boxes.Box.descendants",
        shortcuts.descendants,
        "Each page's boxes are walked twice, and lie a dozen deep.",
        digest="c15a877f6136",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.layout.page.make_margin_boxes",
        shortcuts.make_margin_boxes,
        "Few pages have any, and WeasyPrint makes all sixteen to find that out.",
        digest="4a2d2e301eb3",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.layout.background.layout_box_backgrounds",
        shortcuts.layout_box_backgrounds,
        "Most boxes have no background.",
        digest="617a870678c8",
        only_for_speed=True,
    ),
    Patch(
        "weasyprint.draw.draw_inline_level",
        shortcuts.draw_inline_level,
        "Most lines hold only text.",
        digest="068162a401d0",
        only_for_speed=True,
    ),
)
