"""Some pages of a finished PDF, for the build or a worker to read back."""

from contextlib import closing
from dataclasses import dataclass

from dicepress.assets.pdf_pages import open_pdf
from dicepress.pdf.letters import letters_of


@dataclass(frozen=True)
class Reading:
    pdf: bytes
    numbers: tuple[int, ...]

    def letters(self) -> dict[int, str]:
        """Those on each page, by its number."""
        found: dict[int, str] = {}
        if self.numbers:
            with open_pdf(self.pdf) as document:
                for number in self.numbers:
                    with closing(document[number - 1]) as page:
                        found[number] = letters_of(page.get_textpage().get_text_range())
        return found
