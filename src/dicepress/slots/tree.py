"""The tree that a slot, or Markdown with slots, is read into.

| Kind | `text` | `parts` |
| --- | --- | --- |
| `text` | | `words`, `slot` and `secret`, in order |
| `words` | Markdown | |
| `slot` | Its source | The expression |
| `secret` | Empty, or `SHARES_COUNTS` | As `text`: a `:secret[...]` or `:::secret`, its own marks included |
| `fault` | A slot that cannot be read, as typed | |
| `dice` | The notation | |
| `name` | A name, or else an id | |
| `id` | | The `text` of `[an id]` |
| `member` | The field | Its owner |
| `call` | The id | An `argument` for each parameter, whose `text` is the name |
| `remember`, `let` | The name | The value |
| `modify` | The modifier | Its operand, and for `plural` perhaps a number |
| `sign` | `+`, `<=`, `has`, `x` and so on | Both sides |
| `and`, `or`, `not`, `if`, `list`, `choice` | | Their operands |
| `one` | | What to draw one of |
| `several` | `of` or `different` | How many, and of what |
| `more` | | How many |
| `draw` | | What is drawn from, then a `clause` for each, whose `text` is its word, such as `where` |
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

CASES = ("title", "capitalise", "lower", "upper")
WORDINGS = ("a", "the", "plural", "possessive", *CASES, "words", "ordinal", "signed")
"""Modifiers that apply to each item of a list."""
LAYOUTS = ("list", "either", "commas", "bullets", "numbered", "paragraphs")
MEASURES = ("count", "total", "highest", "lowest", "first", "last", "reversed", "roll")
"""Modifiers that bind more tightly than arithmetic."""
MODIFIERS = (*WORDINGS, *LAYOUTS, *MEASURES, "secret", "reveal")
SYNONYMS = {"an": "a", "capitalize": "capitalise"}

SHARES_COUNTS = "shares-counts"
"""The `text` of a `secret` whose rolls keep the stream labels and the `unique` rank of open rolls.

Rolls in any other secret are counted apart. Existing seeds depend on which spelling is counted which way.
"""


@dataclass(frozen=True, slots=True)
class Expr:
    kind: str
    text: str = ""
    parts: tuple["Expr", ...] = ()

    def walk(self) -> Iterator["Expr"]:
        pending = [self]
        while pending:
            expr = pending.pop()
            yield expr
            pending.extend(reversed(expr.parts))

    def clauses(self) -> dict[str, "Expr"]:
        """A draw's clauses, each with its operand. One that takes none stands for itself."""
        found = self.parts[1:] if self.kind == "draw" else ()
        return {clause.text: clause.parts[0] if clause.parts else clause for clause in found}

    def marks_secret(self) -> bool:
        """Whether everything in it is secret: it is secret Markdown, or the modifier `secret`."""
        return self.kind == "secret" or (self.kind, self.text) == ("modify", "secret")

    def prints_nothing(self) -> bool:
        """Whether it is a slot that holds a `let`."""
        return self.kind == "slot" and self.parts[0].kind == "let"

    def referenced_name(self) -> str | None:
        """What a `name`, an `id` or a `call` refers to. None for an id that has slots in it."""
        return self.literal() if self.kind == "id" else self.text

    def literal(self) -> str | None:
        """The Markdown of `words`, or of a `text` or an `id` that holds no slot."""
        if self.kind == "words":
            return self.text
        if self.kind == "id":
            return self.parts[0].literal()
        if self.kind == "text" and all(part.kind == "words" for part in self.parts):
            return "".join(part.text for part in self.parts)
        return None


class SlotError(ValueError):
    """A slot that cannot be read. `code` is a diagnostic's, and `hint` says what to type."""

    def __init__(self, message: str, hint: str = "", code: str = "bad-slot") -> None:
        super().__init__(message)
        self.message, self.hint, self.code = message, hint, code


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """A name in its normal form: `Hit dice` and `hit_dice` are `hit-dice`."""
    return re.sub(r"[\s_-]+", "-", name.strip().lower())
