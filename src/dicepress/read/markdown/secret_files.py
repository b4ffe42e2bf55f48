"""Whether front matter keeps its file from players, or was meant to."""

import re
from difflib import get_close_matches

from dicepress.model.diagnostic import Diagnostic, Span, error, warning
from dicepress.read.values import TRUTHS, resembles_secret

_TOP_LINES = 40
_TRUE_OPENING = re.compile(r"\s*---[ \t]*\n((?:[ \t]*[\w-]+[ \t]*[:=].*\n|[ \t]+\S.*\n){1,40})")
_SETTING = re.compile(
    r"""^[ \t]*["']?([A-Za-z]{5,9})["']?[ \t]*[:=][ \t]*["']?([\w ]+?)["']?[ \t]*(#.*)?$""", re.M
)
_FENCE = re.compile(r"^[ \t]*(?:(?:\\?-){3,}|[—–][-—–]*|\+{3,})[ \t]*$", re.M)
"""As typed, and as word processors and Pandoc leave it."""
_SETTINGS = re.compile(r"""(?:[ \t]*+\n|[ \t]*(?:["']?[\w-]+["']?[ \t]*[:=]|[-#\[]).*\n|[ \t]+\S.*\n)*+""")
_REFEREES = (
    "referee",
    "gm",
    "dm",
    "game master",
    "gamemaster",
    "dungeon master",
    "judge",
    "keeper",
    "warden",
)


def says_secret(front: dict[str, str]) -> bool:
    """Any value of `secret` that is not plainly "no" counts."""
    marked = front.get("secret", "false").lower() not in ("false", "no", "off", "0", "")
    return marked or front.get("audience", "").casefold() == "referee"


def mistyped_secret(path: str, text: str, front: dict[str, str]) -> Diagnostic | None:
    """A line at the top of a file that was meant to keep it from players, and does not say so."""
    if says_secret(front):
        return None
    top = "\n".join(text.split("\n", _TOP_LINES)[:_TOP_LINES]) + "\n"
    opening = None if "secret" in front else _TRUE_OPENING.match(top)
    for setting in _SETTING.finditer(top):
        if not _means_secret(setting[1], setting[2].casefold()):
            continue
        span = Span(path, top.count("\n", 0, setting.start()) + 1)
        hint = 'write "secret: true" on a line of its own, between two lines of "---" at the top of the file'
        message, detail = (
            "this does not mark the file as secret",
            "Until it is mended, it is kept from players.",
        )
        if opening and setting.end() <= opening.end() and resembles_secret(setting[1]) and not setting[3]:
            return error("unknown-key", message, span, hint, detail=detail)
        if _is_among_settings(top, setting):
            return warning("mistyped-secret", message, span, hint, detail=detail)
    return None


def _means_secret(key: str, value: str) -> bool:
    if resembles_secret(key):
        return bool(TRUTHS.get(value))
    is_audience = get_close_matches(key.lower(), ["audience"], cutoff=0.8)
    return bool(is_audience and get_close_matches(value, _REFEREES, cutoff=0.8))


def _is_among_settings(top: str, setting: re.Match[str]) -> bool:
    """Whether it is written as a key, with only other keys between it and the line that ends front matter."""
    fence = _FENCE.search(top, setting.end())
    is_key = setting[1].islower() or _FENCE.match(top) is not None
    return (
        is_key and fence is not None and _SETTINGS.fullmatch(top, setting.start(), fence.start()) is not None
    )
