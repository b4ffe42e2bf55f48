"""Where a brew puts a picture, as our options: a side of the column, or an edge or a corner of the page."""

import re

from dicepress.exchange.homebrewery.tags import Tags

_PAGE_WIDTH, _PAGE_HEIGHT, _COLUMN_WIDTH = 816, 1056, 340
"""In pixels, on the Homebrewery's page."""
_PIXELS = {"px": 1, "": 1, "pt": 96 / 72, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 13}
_LENGTH = re.compile(r"(-?(?:\d{1,5}\.?\d*|\.\d+))(%|px|pt|in|cm|mm|em|)")
_ORNAMENT, _WHOLE, _TWO_PAGES = 12, 85, 150
"""Percentages of the page. Under the first a picture stays in the text, and past the last it is a spread."""
_NEAR_EDGE = 35
_MAY_BE_CUT_OUT = re.compile(r"\.(?:png|webp|svg|gif)\b", re.IGNORECASE)
_EFFECTS = ("opacity", "transform", "filter", "mix-blend-mode", "clip-path", "border", "border-radius")


def holds_art(tags: Tags) -> bool:
    """Whether a block or a span with these tags positions or masks the pictures in it."""
    return tags.named("imagemask", "watercolor") or tags.styles.get("position") == "absolute"


def within(outer: Tags, own: Tags) -> Tags:
    """A picture's tags, with those of what holds it."""
    return Tags(outer.classes | own.classes, own.id, own.styles | outer.styles) if holds_art(outer) else own


def lost_effects(tags: Tags) -> str:
    return ",".join(f"{name}:{tags.styles[name]}" for name in _EFFECTS if name in tags.styles)


def picture_options(picture: str, tags: Tags) -> str:
    """What to write after the picture's Markdown, braces and all. Empty if it needs nothing."""
    if tags.named("imagemask"):
        words = [*_masked_place(tags), "mask=brush"]
    else:
        is_absolute = tags.styles.get("position") == "absolute"
        words = (is_absolute and _absolute_place(tags, picture)) or _in_text(tags)
        if tags.named("watercolor"):
            words.append("mask=brush")
        elif any("mask" in name for name in tags.styles):
            words.append("mask=fade" if "gradient" in tags.describe() else "mask=torn")
    return f"{{{' '.join(words)}}}" if words else ""


def _share(tags: Tags, style: str, whole: int) -> float | None:
    """A length as a percentage of `whole` pixels."""
    found = _LENGTH.fullmatch(tags.styles.get(style, ""))
    if not found:
        return None
    return float(found[1]) if found[2] == "%" else float(found[1]) * _PIXELS[found[2]] / whole * 100


def _size(side: str, share: float, least: int, most: int) -> str:
    return f"{side}={round(min(max(share, least), most))}%"


def _masked_place(tags: Tags) -> list[str]:
    """A mask shows half of the page or a quarter, less its offset. One in the middle stays in the text."""
    if tags.named("imagemaskedge"):
        turn = round((_share(tags, "--rotation", 100) or 0) / 90) % 4
        depth = 50 - (_share(tags, "--offset", _PAGE_WIDTH if turn % 2 else _PAGE_HEIGHT) or 0)
        if turn % 2:
            return ["place=top-outer", _size("width", depth, 20, 50), "height=100%"]
        return ["place=top" if turn else "place=bottom", _size("height", depth, 15, 70)]
    if not tags.named("imagemaskcorner"):
        return []
    across, up = _share(tags, "--offsetx", _PAGE_WIDTH) or 0, _share(tags, "--offsety", _PAGE_HEIGHT) or 0
    edge, height = "top" if up > 0 else "bottom", _size("height", 100 - abs(up), 20, 60)
    if 100 - abs(across) > _WHOLE:
        return [f"place={edge}", height]
    return [f"place={edge}-outer", _size("width", 100 - abs(across), 25, 60), height]


def _absolute_place(tags: Tags, picture: str) -> list[str]:
    """Empty for an ornament, which stays in the text."""
    width, left, right = (_share(tags, name, _PAGE_WIDTH) for name in ("width", "left", "right"))
    height, top, bottom = (_share(tags, name, _PAGE_HEIGHT) for name in ("height", "top", "bottom"))
    off_page = _off_page(left) + _off_page(right)
    if (width or height or _WHOLE) < _ORNAMENT:
        return []
    if (width or 0) >= _TWO_PAGES:
        return ["place=spread"]
    is_across = width + off_page >= _WHOLE if width else abs(left or right or 0) < _ORNAMENT and bool(height)
    if is_across and (height or 0) >= _WHOLE:
        return ["place=behind"]
    edge = _nearer_edge(top, bottom)
    if is_across and (width or (left is None) == (right is None)):
        return [f"place={edge}", *([_size("height", height, 15, 70)] if height else [])]
    return [f"place={edge}-outer", *_corner_options(width and width + off_page, height, picture)]


def _off_page(inset: float | None) -> float:
    return min(inset or 0, 0)


def _nearer_edge(top: float | None, bottom: float | None) -> str:
    if top is not None:
        return "bottom" if top > _NEAR_EDGE else "top"
    return "bottom" if bottom is None or bottom < _NEAR_EDGE else "top"


def _corner_options(width: float | None, height: float | None, picture: str) -> list[str]:
    wrap = ["wrap=outline"] if _MAY_BE_CUT_OUT.search(picture) else []
    if width:
        return [_size("width", width, 15, 65), *wrap]
    return [_size("height", height, 15, 100), *wrap] if height else wrap


def _in_text(tags: Tags) -> list[str]:
    """A picture keeps its side, and its share of the column."""
    wrapped = next((side for side in ("left", "right") if tags.named(f"wrap{side}")), "")
    side = tags.styles.get("float") or wrapped
    words = [f".{side}"] if side in ("left", "right") else [".wide"] if tags.is_wide else []
    if width := _share(tags, "width", _COLUMN_WIDTH):
        share = int(width) if tags.styles["width"].endswith("%") else round(width / 5) * 5
        words += [f"width={share}%"] * (0 < share < 95)
    elif height := re.fullmatch(r"(\d{1,2})px", tags.styles.get("height", "")):
        words += [".inline"] * (int(height[1]) <= 40 and not words)
    is_shaped = side in ("left", "right") and (wrapped or "shape-outside" in tags.styles)
    return [*words, "wrap=outline"] if is_shaped else words
