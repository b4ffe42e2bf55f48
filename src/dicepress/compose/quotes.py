"""Curly quotes, dashes and ellipses, in the style of the book's language."""

import re

from dicepress.model.labels import base_language

_MARKS = {
    "“”‘’": "en nl pt tr ko zh",
    "„“‚‘": "de cs sk sl bg lt et is",
    "„”‚’": "pl hu ro hr",
    "«»“”": "fr es it ca el no nb nn",
    "«»„“": "ru uk be",
    "””’’": "sv fi",
    "»«›‹": "da",
}
_BY_LANGUAGE = {language: marks for marks, languages in _MARKS.items() for language in languages.split()}
_TYPED = re.compile(r"""["']|(?<!-)-{2,3}(?!-)|(?<!\.)\.\.\.(?!\.)""")
_BEFORE_OPENING = "([{—–-/“‘„‚«\"'"
_ELIDED = re.compile(r"(?:tis|twas|em|til|n|\d\ds?)\b", re.IGNORECASE)


class Quotes:
    """Curls the runs of text in a paragraph, one after another."""

    def __init__(self, language: str) -> None:
        language = language.casefold().replace("_", "-")
        base = base_language(language)
        self._marks = "«»‹›" if language == "de-ch" else _BY_LANGUAGE.get(base, "“”‘’")
        self._space = "\u00a0" if base == "fr" else ""
        self.restart()

    def restart(self) -> None:
        self._before = " "
        self._open: set[str] = set()

    def note_verbatim(self, text: str) -> str:
        """Returns the text unchanged, and remembers its last character for the next quote."""
        self._before = text[-1:] or self._before
        return text

    def curl(self, text: str) -> str:
        may_change = '"' in text or "'" in text or "--" in text or "..." in text
        curled = _TYPED.sub(self._replace, text) if may_change else text
        self.note_verbatim(text)
        return curled

    def _replace(self, match: re.Match[str]) -> str:
        typed, text = match[0], match.string
        before = text[match.start() - 1] if match.start() else self._before
        after = text[match.end() : match.end() + 1]
        if typed == "...":
            return "…"
        if typed[0] == "-":
            is_option = len(typed) == 2 and before.isspace() and after.isalpha()
            return typed if is_option else "–" if len(typed) == 2 else "—"
        is_elision = typed == "'" and _ELIDED.match(text, match.end())
        may_open = before.isspace() or (before in _BEFORE_OPENING and typed not in self._open)
        if may_open and not after.isspace() and not is_elision:
            self._open.add(typed)
            return self._marks[0] + self._space if typed == '"' else self._marks[2]
        return self._closing(typed, before, after)

    def _closing(self, typed: str, before: str, after: str) -> str:
        """A mark that opens nothing closes a quotation, or is an apostrophe, or stands for feet or inches."""
        closing = self._space + self._marks[1] if typed == '"' else self._marks[3]
        if typed == "'" and after.isalnum() and not before.isdigit():
            return "’"
        if typed in self._open:
            self._open.discard(typed)
            return closing
        if before.isdigit() and after != "s":
            return typed
        return "’" if typed == "'" else closing
