"""The text block that the composer fills."""

from dataclasses import dataclass
from math import ceil, floor


@dataclass(frozen=True)
class TextBlock:
    width: float
    height: float
    columns: int
    gap: float
    em: float
    line: float
    """From one baseline of the body text to the next."""
    baseline: float
    """From the top of a line of body text."""
    has_grid: bool
    is_right_to_left: bool

    @property
    def column_width(self) -> float:
        return (self.width - self.gap * (self.columns - 1)) / self.columns

    def width_of(self, is_wide: bool) -> float:
        return self.width if is_wide else self.column_width

    def left_of(self, column: int) -> float:
        """From the left of the text block."""
        place = self.columns - 1 - column if self.is_right_to_left else column
        return place * (self.column_width + self.gap)

    def down_to_grid(self, y: float) -> float:
        return ceil(y / self.line - 0.002) * self.line if self.has_grid else y

    def up_to_grid(self, y: float) -> float:
        return floor(y / self.line + 0.002) * self.line if self.has_grid else y
