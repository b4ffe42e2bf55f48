"""Chooses which declarations of the `@page` rules apply to a job."""

from collections.abc import Callable
from typing import Any

_NO_PICTURE = (("none", None),)


def keep_size_of_page(sheet: Any) -> None:
    """Covers, running heads and editions are made for the `paper`. Only a named page may differ in size."""
    for _, selectors, declarations in sheet.page_rules:
        fixed = ("bleed", "marks") if all(page.name for *_, page in selectors) else ("bleed", "marks", "size")
        declarations[:] = [each for each in declarations if not each[0].startswith(fixed)]


def drop_backgrounds(sheet: Any) -> bool:
    """Removes the page's own background, and tells whether there was one. Margin boxes keep theirs."""
    is_painted = any(
        name in ("background_color", "background_image") and value != _NO_PICTURE
        for _, selectors, declarations in sheet.page_rules
        for name, value, _ in declarations
        if not selectors[0][1]
    )
    _keep(sheet, lambda name, margin_box: margin_box or not name.startswith("background"))
    return is_painted


def keep_only_backgrounds(sheet: Any) -> None:
    _keep(sheet, lambda name, margin_box: not margin_box and name.startswith(("background", "__")))


def _keep(sheet: Any, test: Callable[[str, bool], bool]) -> None:
    """A rule that is left empty goes too."""
    rules = [
        (rule, selectors, [each for each in declarations if test(each[0], bool(selectors[0][1]))])
        for rule, selectors, declarations in sheet.page_rules
    ]
    sheet.page_rules[:] = [rule for rule in rules if rule[2]]
