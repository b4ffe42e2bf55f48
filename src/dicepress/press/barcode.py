"""Checks an ISBN, and draws it as an EAN-13 barcode."""

import re

from barcode.ean import EuropeanArticleNumber13

from dicepress.model.diagnostic import ProblemError, Span, error

_MODULE = 1.3
"""The narrowest bar, in hundredths of an inch: the standard's nominal 0.33 mm."""
_LEFT = (200 - 95 * _MODULE) / 2
_GUARDS = {0, 2, 46, 48, 92, 94}
_FONT = 'font-family="Fira Sans Condensed, sans-serif" text-anchor="middle"'


def isbn_digits(isbn: str, span: Span) -> str:
    """The 13 digits of an ISBN typed with 13 or with the old 10."""
    typed = re.sub(r"[\s\-‐-―.]", "", _unlabelled(isbn)).upper()
    if re.fullmatch(r"[0-9]{9}[0-9X]", typed):
        digits = str(EuropeanArticleNumber13("978" + typed[:9]).get_fullcode())
        sound = sum((10 - place) * "0123456789X".index(digit) for place, digit in enumerate(typed)) % 11 == 0
    elif re.fullmatch(r"97[89][0-9]{10}", typed):
        digits = str(EuropeanArticleNumber13(typed[:12]).get_fullcode())
        sound = digits == typed
    else:
        hint = "an ISBN has 13 digits and starts with 978 or 979, as in 978-0-306-40615-7"
        raise ProblemError(error("isbn", f'"{isbn}" is not an ISBN', span, hint))
    if not sound:
        detail = "Its last digit is a check on the others, and they do not agree."
        hint = "copy it again from where it was issued"
        raise ProblemError(error("isbn", f'the ISBN "{isbn}" has a wrong digit', span, hint, detail=detail))
    return digits


def barcode_svg(isbn: str, span: Span) -> str:
    """2 by 1.2 inches, black on white, with the quiet zones that a scanner needs."""
    digits = isbn_digits(isbn, span)
    typed = re.sub(r"[^0-9]+", "-", _unlabelled(isbn)).strip("-")
    shapes = ['<rect width="200" height="120" fill="#fff"/>']
    for bar in re.finditer("1+", EuropeanArticleNumber13(digits[:12]).build()[0]):
        x, width, height = (
            _LEFT + bar.start() * _MODULE,
            len(bar[0]) * _MODULE,
            74 + 7 * (bar.start() in _GUARDS),
        )
        shapes.append(f'<rect x="{x:.2f}" y="24" width="{width:.2f}" height="{height}"/>')
    label = typed if typed.replace("-", "") == digits else digits
    shapes.append(f'<text x="100" y="18" font-size="11.5" {_FONT}>ISBN {label}</text>')
    middles = [-5, *(6.5 + 7 * place for place in range(6)), *(53.5 + 7 * place for place in range(6))]
    for middle, digit in zip(middles, digits, strict=True):
        shapes.append(
            f'<text x="{_LEFT + middle * _MODULE:.2f}" y="110" font-size="13" {_FONT}>{digit}</text>'
        )
    size = 'width="2in" height="1.2in" viewBox="0 0 200 120"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(shapes)}</svg>'


def _unlabelled(isbn: str) -> str:
    return re.sub(r"^\s*ISBN(-1[03]\b)?:?", "", isbn, flags=re.IGNORECASE)
