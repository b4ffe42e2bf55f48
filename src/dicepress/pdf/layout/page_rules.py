"""Chooses which declarations of the `@page` rules apply to a job."""

from collections.abc import Callable
from typing import Any


def keep_size_of_page(sheet: Any) -> None:
    """Covers, running heads and editions are made for the `paper`. Only a named page may differ in size."""
    for _, selectors, declarations in sheet.page_rules:
        fixed = ("bleed", "marks") if all(page.name for *_, page in selectors) else ("bleed", "marks", "size")
        declarations[:] = [each for each in declarations if not each[0].startswith(fixed)]


def drop_backgrounds(sheet: Any) -> bool:
    """Removes the page's own background, and tells whether there was one. Margin boxes keep theirs."""
    return _keep(sheet, lambda name, margin_box: margin_box or not name.startswith("background"))


def keep_only_backgrounds(sheet: Any) -> None:
    _keep(sheet, lambda name, margin_box: not margin_box and name.startswith(("background", "__")))


def _keep(sheet: Any, test: Callable[[str, bool], bool]) -> bool:
    """Tells whether any declaration was removed. A rule that is left empty goes too."""
    before = sum(len(declarations) for *_, declarations in sheet.page_rules)
    rules = [
        (rule, selectors, [each for each in declarations if test(each[0], bool(selectors[0][1]))])
        for rule, selectors, declarations in sheet.page_rules
    ]
    sheet.page_rules[:] = [rule for rule in rules if rule[2]]
    return before > sum(len(declarations) for *_, declarations in rules)
