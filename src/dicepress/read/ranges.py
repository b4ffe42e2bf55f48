"""A row's numbers as authors type them: `3`, `3–5`, `97-00`, `13, 14`, `9+`, `<=2`, `2 or less`."""

import re
import unicodedata
from functools import lru_cache

from dicepress.model.table import Range

_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—―−〜~", "-")
    | {"≤": "<=", "⩽": "<=", "≥": ">=", "⩾": ">=", "、": ",", "%": "", "\u200b": "", "\u2060": ""}
    | {face: str(number) for number, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)}
)
_NUMBER = r"([-+]?\d{1,9})"
_SINGLE = re.compile(_NUMBER)
_BETWEEN = re.compile(rf"{_NUMBER} ?(?:-|\.{{2,3}}| [^\W\d_]{{1,7}} |から|至|到) ?{_NUMBER}(\+?)")
_COMPARED = re.compile(rf"([<>]=?|=[<>]) ?{_NUMBER}")
_SIGNED = re.compile(rf"{_NUMBER} ?(\+|-|<=?|>=?|\.{{3}})")
_WORDED = re.compile(rf"(\D*?) ?{_NUMBER} ?(\D*)")
_LIST = re.compile(r" ?[,;/&] ?(?:(?:or|and) )?| (?:or|and|oder|und|ou|et|o|y|e|lub|или|и) (?=-?\d)")
_ONE_DIE = re.compile(r"1?d(10+|%)")
_BELOW = re.compile(
    r"\b(?:less|lower|under|below|fewer|down|weniger|niedriger|darunter|moins|menos|meno|menor|inferior"
    r"|minder|lager|mindre|lägre|mniej|méně|меньше|менее|ниже|менше|alle|vähemmän)\b|以下|이하"
)
_ABOVE = re.compile(
    r"\b(?:more|higher|over|above|greater|better|up|mehr|höher|darüber|plus|más|mas|mais|più|mayor|superior"
    r"|meer|hoger|mer|högre|więcej|více|больше|более|выше|більше|yli|enemmän)\b|以上|이상"
)
_LEADS = {
    **dict.fromkeys(("up to", "at most", "bis", "bis zu", "jusqu'à", "hasta", "fino a", "até", "до"), "<="),
    **dict.fromkeys(("at least", "ab", "от"), ">="),
    **dict.fromkeys(("less than", "under", "below", "unter", "moins de", "menos de"), "<"),
    **dict.fromkeys(("more than", "over", "above", "über", "plus de", "más de"), ">"),
}
_WAVE = re.compile(r"^\s*[〜~]\s*(\d+)\s*$|^\s*(\d+)\s*[〜~]\s*$")
"""`〜4` and `13〜` are open ends, as Japanese books type them."""
THOUSANDS = re.compile(r"(?<![\d,.])(\d|10)[,.](?=\d{3}(?![\d,]))")
_LONGEST_LABEL = 200


@lru_cache(maxsize=4096)
def parse_ranges(label: str, dice: str = "") -> tuple[Range, ...] | None:
    """The rolls that `label` names: none for a lone dash, and None if it is not numbers at all.

    `00` is 100, and on a d10 `0` is 10.
    """
    if len(label) > _LONGEST_LABEL:
        return None
    text = THOUSANDS.sub(r"\1", unicodedata.normalize("NFKC", label))
    if wave := _WAVE.match(text):
        text = f"<={wave[1]}" if wave[1] else f">={wave[2]}"
    text = " ".join(text.translate(_PLAIN).casefold().split())
    text = text.replace(" t/m ", "-").replace(" & ", " and ")
    if text in ("-", "--", "---"):
        return ()
    if not text.endswith("..."):
        text = re.sub(r"\((-\d+)\)", r"\1", text)
        text = text.strip("()[]").lstrip("#").rstrip(".:").strip()
    die = _ONE_DIE.fullmatch(dice.casefold().replace(" ", ""))
    top = (100 if die[1] == "%" else int(die[1][:10])) if die else None
    ranges: list[Range] = []
    for part in _LIST.split(text):
        found = _parse_part(part, top)
        if found is None:
            return None
        ranges.extend(found)
    return tuple(ranges)


def _parse_part(text: str, top: int | None) -> list[Range] | None:
    if _SINGLE.fullmatch(text):
        return [(_value(text, top), _value(text, top))]
    if found := _BETWEEN.fullmatch(text if text.startswith("-") else re.sub("--+", "-", text)):
        return [(int(found[1]), None)] if found[3] else _between(found[1], found[2], top)
    if found := _COMPARED.fullmatch(text):
        return [_open_range(found[1], int(found[2]))]
    if found := _SIGNED.fullmatch(text):
        return [_open_range("<=" if found[2][0] in "-<" else ">=", int(found[1]))]
    if found := _WORDED.fullmatch(text):
        before, number, after = found[1], int(found[2]), found[3]
        if before in _LEADS and not after:
            return [_open_range(_LEADS[before], number)]
        if not before and len(after.split()) <= 2 and (_BELOW.search(after) or _ABOVE.search(after)):
            return [_open_range("<=" if _BELOW.search(after) else ">=", number)]
    return None


def _value(digits: str, top: int | None) -> int:
    """Dice show their top face as zeros."""
    if digits.strip("0"):
        return int(digits)
    if top is not None:
        return top
    return int("1" + digits) if len(digits) > 1 else 0


def _between(first: str, last: str, top: int | None) -> list[Range]:
    low, high = int(first), int(last)
    if low > 0 and not last.strip("0"):
        return [(low, top or int("1" + last))]
    if low == 0 and high > 0 and top is not None:
        return [(1, high)] if high >= top else [(1, high), (top, top)]
    return [(min(low, high), max(low, high))]


def _open_range(sign: str, number: int) -> Range:
    step = 0 if "=" in sign else 1
    return (None, number - step) if "<" in sign else (number + step, None)
