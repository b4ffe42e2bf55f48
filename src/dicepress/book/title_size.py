"""How large a cover's title can be. Lengths are in the cover's ems, of which 42 make its width."""

import math

_LARGEST, _SMALLEST, _STEP = 7.0, 1.0, 0.1
_LINE = 42
"""How many usual letters of wide display type make a line, at a size of one em."""
_DEPTH = 16
"""What the title and the subtitle may take together."""
_SUBTITLE_LINE, _SUBTITLE_DEPTH = 44, 1.9
"""The characters in one of its lines, and that line's depth."""
_WIDTHS = {**dict.fromkeys("mwжшщюæœ", 1.4), **dict.fromkeys("ij'’.,:!-", 0.55)}
"""The letters that are far from the usual width, as multiples of it."""
_SPACE = 0.45


def title_size(title: str, subtitle: str) -> float:
    """The largest at which no word is broken, and the lines leave room for the picture."""
    words = [sum(map(_width, word)) for word in title.split()]
    depth = max(_DEPTH / 2, _DEPTH - _SUBTITLE_DEPTH * math.ceil(len(subtitle) / _SUBTITLE_LINE))
    size = min(_LARGEST, _LINE / max(words, default=1))
    while size > _SMALLEST and size * _count_lines(words, _LINE / size) > depth:
        size -= _STEP
    return round(max(size, _SMALLEST), 2)


def _width(letter: str) -> float:
    """Capitals are wide, and so are Greek and Cyrillic letters."""
    return _WIDTHS.get(letter.lower(), 1) * (1.18 if letter.isupper() or letter >= "\u0370" else 1)


def _count_lines(words: list[float], measure: float) -> int:
    lines, used = 0, measure
    for word in words:
        used += _SPACE + word
        if used > measure:
            lines, used = lines + 1, word
    return lines
