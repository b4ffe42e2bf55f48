"""What every named rule has, and the passages of a document that rules cite as evidence."""

from dataclasses import dataclass, field, replace

from dicepress.model.reasons import Reason, Topic
from dicepress.read.shapes.naming_dice import Named, header_dice, named_dice
from dicepress.read.shapes.words import sentences

HEADER = "the header"
_LONGEST_QUOTE = 200


@dataclass(frozen=True, slots=True)
class Passage:
    """Some of the author's words. Two passages are equal if their words are, wherever they stand."""

    text: str = ""
    place: str = field(default="", compare=False)
    """What to call it, such as "the heading"."""
    line: int | None = field(default=None, compare=False)
    quotable: bool = field(default=True, compare=False)
    """False if the text may hold a secret, which must not be copied into a table."""

    @property
    def dice(self) -> tuple[Named, ...]:
        return header_dice(self.text) if self.place == HEADER else named_dice(self.text)

    def sentences(self) -> list["Passage"]:
        return [replace(self, text=sentence) for sentence in sentences(self.text)]

    def ends_in_colon(self) -> bool:
        return self.text.endswith((":", "："))

    def cited(self) -> str:
        """Such as `the heading "Omens (d4)"`."""
        if not self.text or not self.quotable:
            return self.place
        return f'{self.place} "{self.text[:_LONGEST_QUOTE]}{"…" * (len(self.text) > _LONGEST_QUOTE)}"'


@dataclass(frozen=True)
class Rule:
    name: str
    explanation: str
    """One sentence, for the author."""

    def reason(self, topic: Topic, evidence: Passage) -> Reason:
        """The record that this rule fired."""
        return Reason(topic, self.name, self.explanation, evidence.cited(), evidence.line)
