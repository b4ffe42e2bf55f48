"""One line of a brew as Markdown: spans, injected styles, icons and pictures."""

import re
from collections.abc import Callable

from dicepress.exchange.homebrewery import art
from dicepress.exchange.homebrewery.tags import SPACED_TAGS, TAGS, Tags, html_attributes, read_tags

STYLES = "Colours, fonts, positions and custom classes give way to the theme"
_ICONS = "Icons are left out"
_EFFECTS = "Pictures are printed without their effects"

_PROTECTED = re.compile(
    r"(`+).+?(?<!`)\1(?!`)|<!--.*?-->|\\[!-/:-@\[-`{-~]|(?<=\]\()[^()\s]+|https?://[^\s<>{}|)\"']+"
)
_SPAN = re.compile(rf"\{{\{{({TAGS}) *((?:(?!\{{\{{).)*?)\}}\}}")
_OPEN_SPAN = re.compile(rf"\{{\{{({TAGS}) +$")
_INJECTION = re.compile(rf"(?<=[*_)\]>\ue001]) *\{{({TAGS})\}}| *\{{(?=[^{{}}\s]*[:#])({TAGS})\}}")
_PICTURE = re.compile(rf"(!\[[^\[\]]*\]\((?:[^()]|\([^()]*\))*\))(?: *\{{(?!\{{)({SPACED_TAGS})\}})?")
_HTML_PICTURE = re.compile(r"<img\b([^<>]*)>", re.IGNORECASE)
_HTML_LINK = re.compile(r"<a\b([^<>]*)>(.*?)</a>", re.IGNORECASE)
_HTML_WRAPPER = re.compile(r"</?(?:span|font|center|div)\b[^<>]*>|<i\s+class=[^<>]*>\s*</i>", re.IGNORECASE)
_EMOJI = re.compile(r":((?:df|ei|gi|fa[srb]?)_\w+):")
_OUR_MARKS = re.compile(r"\$\{(?!\{)[^{}]*\}?|\[(?=\[[^\[\]]*\]\](?!\())|%(?=%)|=(?==\w)|:(?=[a-z]+\[)")
"""Plain text in a brew, which Dicepress would take for a slot, a wiki link, a comment or a mark."""
_HELD = re.compile("\ue000(\\d+)\ue001")

Lose = Callable[[str, str], None]


def convert_inline(text: str, lose: Lose, name: Callable[[str], None], outer: Tags) -> str:
    """`name` is told each id that the line defines. `outer` are the tags of the block that it is in."""
    held: list[str] = []

    def hold(kept: str) -> str:
        held.append(kept)
        return f"\ue000{len(held) - 1}\ue001"

    def release(marked: str) -> str:
        return _HELD.sub(lambda found: release(held[int(found[1])]), marked)

    def tags_of(source: str) -> Tags:
        tags = read_tags(release(source))
        if tags.id:
            name(tags.id)
        return tags

    def picture(found: re.Match[str]) -> str:
        spans = (read_tags(opening[1]) for opening in _OPEN_SPAN.finditer(found.string, 0, found.start()))
        tags = art.within(next(spans, outer), tags_of(found[2] or ""))
        if effects := art.lost_effects(tags):
            lose(_EFFECTS, effects)
        return hold(found[1] + art.picture_options(release(found[1]), tags))

    def span(found: re.Match[str]) -> str:
        tags = tags_of(found[1])
        if art.holds_art(tags) and release(found[2]).startswith("!["):
            return found[2]
        return "" if is_furniture(tags, release(found[2]), lose) else _span(tags, found[2], lose)

    def injection(found: re.Match[str]) -> str:
        if description := tags_of(found[1] or found[2] or "").describe():
            lose(STYLES, description)
        return ""

    def html_link(found: re.Match[str]) -> str:
        address = html_attributes(release(found[1])).get("href", "").replace(" ", "%20")
        return f"[{found[2]}]({hold(address)})" if address else found[2]

    text = _PROTECTED.sub(lambda found: hold(found[0]), re.sub("[\ue000\ue001]", "", text))
    text = _OUR_MARKS.sub(lambda found: hold("\\" + found[0]), text)
    for id in re.findall(r"""<(?:a|span)\b[^<>]*\b(?:id|name)=["']([^"']+)""", text):
        name(id)
    text = _HTML_PICTURE.sub(_html_picture, _HTML_LINK.sub(html_link, text))
    text = _PICTURE.sub(picture, text)
    count = 1
    while count:
        text, count = _SPAN.subn(span, text)
    text = _HTML_WRAPPER.sub("", _INJECTION.sub(injection, text))
    text = _EMOJI.sub(lambda found: _icon(found[1], lose), text)
    text = re.sub(r":(>+)", "&nbsp;", text)
    text = re.sub(r"\^\^(?!\s)([^^]*[^\s^])\^\^", r"<sub>\1</sub>", text)
    text = re.sub(r"(?<!\[)\^(?!\s)([^^]*[^\s^\[])\^", r"<sup>\1</sup>", text)
    return release(re.sub(r"(?<=\S) {2,}(?=\S)", " ", text))


def is_furniture(tags: Tags, text: str, lose: Lose) -> bool:
    """Whether this is part of the page and not of the text. Such a span or block is left out."""
    if tags.named("pagenumber", "skipcounting", "resetcounting"):
        return True
    if tags.named("footnote"):
        lose("Footers give way to running heads", text)
    elif tags.named("watercolor", "watermark", "homebreweryicon") or (
        tags.named("logo") and "/assets/" in text
    ):
        lose("Stains, watermarks and the Homebrewery's logos are left out", f"{tags.describe()} {text}")
    elif tags.styles.get("display") == "none":
        lose("Hidden text is left out", text)
    else:
        return False
    return True


def _span(tags: Tags, text: str, lose: Lose) -> str:
    if not text.strip():
        if tags.named("fa", "df", "gi", "ei"):
            lose(_ICONS, tags.describe())
        return " " if "width" in tags.styles else ""
    if tags.named("attribution"):
        return f"— {text}"
    styles = dict(tags.styles)
    bold = styles.pop("font-weight", "") in ("bold", "bolder", "600", "700", "800", "900")
    stars = "*" * (2 * bold + (styles.pop("font-style", "") == "italic")) * ("*" not in text)
    if styles or tags.classes - {"banner", "artist", "logo", "bonus"}:
        lose(STYLES, tags.describe())
    return f"{stars}{text.strip()}{stars}" if stars else text


def _icon(name: str, lose: Lose) -> str:
    if die := re.fullmatch(r"df_(?:[a-z]+_)*?d(\d+)(?:_(\d+))?", name):
        return f":die[{die[2]}]" if die[1] == "6" and die[2] else die[2] or f"d{die[1]}"
    lose(_ICONS, name)
    return ""


def _html_picture(found: re.Match[str]) -> str:
    values = html_attributes(found[1])
    sizes = [f"{side}:{values[side]}" for side in ("width", "height") if side in values]
    style = ",".join([*values.get("class", "").split(), *sizes, re.sub(r"\s", "", values.get("style", ""))])
    return f"![{values.get('alt', '')}]({values.get('src', '').replace(' ', '%20')}){{{style}}}"
