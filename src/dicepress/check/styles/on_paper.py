"""CSS that a browser would take, and that does not work on these pages."""

import re
from collections.abc import Iterator

from dicepress.assets.css.advice import advice_on_property, hint_for_property, known_properties
from dicepress.assets.css.sheets import TEMPLATED, Sheet
from dicepress.assets.css.statements import Statement
from dicepress.model.diagnostic import Diagnostic, did_you_mean, warning

_AT_RULES = (
    *("@charset", "@color-profile", "@counter-style", "@font-face"),
    *("@import", "@layer", "@media", "@namespace", "@page"),
)
_WITH_DESCRIPTORS = ("@color-profile", "@counter-style", "@font-face", "@property")
_PAGE_SETTINGS = {
    "size": 'set "paper" in dicepress.yml, as in "paper: a4 landscape"',
    **dict.fromkeys(("bleed", "marks"), "take it out: a printer's edition gets what that printer wants"),
}
_PAGE_COUNTS = re.compile(r"counter\(\s*pages\b|counter\(\s*page\s*,\s*(?!\s|decimal\s*\))|target-counter")
_BREW_PAGE = re.compile(r"\.phb\b|\.page\s*(#p\d|:nth)|#p\d+\b")
_WHOLE_PAGE = re.compile(r"html|body|:root|\.flow")

_Mistake = tuple[str, str]
"""A message and a hint."""


def paper_problems(sheet: Sheet, *, sets_page_size: bool) -> Iterator[Diagnostic]:
    """`sets_page_size` if the sheet may, as one for a sheet of paper may."""
    for statement in (each for each in sheet.statements if _is_for_paper(each)):
        if statement.is_declaration:
            mistake = _in_property(statement) or _in_use(statement, sets_page_size)
        else:
            mistake = _in_rule(statement, sets_page_size)
        if mistake:
            yield warning("bad-style", mistake[0], sheet.span(statement), mistake[1])


def _is_for_paper(statement: Statement) -> bool:
    media = [Statement(rule, ()) for rule in (*statement.within, statement.node)]
    return not any(
        each.name == "@media" and each.value.lower() in ("screen", "only screen") for each in media
    )


def _in_rule(rule: Statement, is_for_sheet: bool) -> _Mistake | None:
    """The template of a sheet may well have a `.page` of its own."""
    is_brew = _BREW_PAGE.search(rule.value) or (re.match(r"\.page(?![\w-])", rule.value) and not is_for_sheet)
    if rule.node.type == "qualified-rule" and is_brew:
        return "no page has Homebrewery's classes", 'style the page with "@page", and its text with ".flow"'
    if not rule.name or rule.is_in("@page"):
        return None
    if rule.name not in _AT_RULES:
        return f"{rule.name} has no effect on paper", did_you_mean(rule.name, _AT_RULES) or "take it out"
    if any(each.type == "qualified-rule" for each in rule.within):
        return f"{rule.name} has no effect inside another rule", "move it to the top level of the sheet"
    if rule.name == "@media" and "(" in rule.value:
        hint = 'write "@media print", or give each publication a sheet of its own under "css"'
        return "@media cannot test sizes or features on paper", hint
    return None


def _in_property(declaration: Statement) -> _Mistake | None:
    name = declaration.name
    if name in known_properties() or name.startswith("--") or TEMPLATED in name:
        return None
    if any(map(declaration.is_in, _WITH_DESCRIPTORS)) or (name[0] == "-" and not advice_on_property(name)):
        return None
    what = "has no effect on paper" if advice_on_property(name) else "is not a property that pages can have"
    return f'"{name}" {what}', hint_for_property(name)


def _in_use(declaration: Statement, sets_page_size: bool) -> _Mistake | None:
    name, holder = declaration.name, declaration.holder
    if holder and holder.name == "@page" and name in _PAGE_SETTINGS and not sets_page_size:
        is_one_kind_of_page = name == "size" and holder.value[:1] not in ("", ":")
        return None if is_one_kind_of_page else (f'"{name}" is not set in CSS', _PAGE_SETTINGS[name])
    if name in ("columns", "column-count") and holder and _WHOLE_PAGE.fullmatch(holder.value):
        return "the page's columns are not set in CSS", 'set "columns" in dicepress.yml'
    if _PAGE_COUNTS.search(declaration.value):
        hint = "counter(page) gives the page's number, and a link in the text gets its page by itself"
        return "this counts the pages of one chapter alone", hint
    if name.startswith("counter-") and re.search(r"(^|\s)page(\s|$)", declaration.value):
        return "CSS cannot change the pages' numbers", "take it out"
    return None
