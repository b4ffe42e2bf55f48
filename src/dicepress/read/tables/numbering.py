"""Gives each row its rolls, and a table that names no die the one that its rows call for."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from dicepress.dice import die_with
from dicepress.model.data import Data
from dicepress.model.diagnostic import Diagnostic, Span, error
from dicepress.model.facts import RowFacts
from dicepress.model.limits import SIDES, TABLE_ROWS
from dicepress.model.reasons import Reason
from dicepress.model.table import Range, Row, Table
from dicepress.read.faces import dice_for, faces, notation, why_not_dice
from dicepress.read.markdown import read_inline
from dicepress.read.markdown.attributes import without_secret_ending
from dicepress.read.ranges import parse_ranges
from dicepress.read.values import shorten, text_of
from dicepress.read.yaml.spacing import too_many_rows


@dataclass(slots=True)
class DraftRow:
    cells: tuple[str, ...]
    span: Span
    label: str | None = None
    weight: int | None = None
    secret: bool = False
    facts: RowFacts | None = None
    nested: list["DraftRow"] = field(default_factory=list)


def read_dice(data: Data | None, problems: list[Diagnostic]) -> str:
    """The dice, or "" if none are given or they cannot be rolled."""
    text = data and text_of(data, "dice", problems)
    if not data or not text:
        return ""
    if problem := why_not_dice(notation(text), data.span):
        problems.append(problem)
        return ""
    return notation(text)


def number_rows(table: Table, drafts: list[DraftRow], problems: list[Diagnostic]) -> Table:
    if sum(len(draft.nested) or 1 for draft in drafts) > TABLE_ROWS:
        problems.append(too_many_rows(table.span))
        return table
    before = len(problems)
    ranges = _ranges(drafts, table.dice, problems)
    dice = table.dice or _die_for(drafts, ranges)
    if not table.dice and _highest(ranges) > SIDES:
        message = f"these rows call for a die of more than {SIDES:,} sides, which is the limit"
        problems.append(error("too-large", message, table.span, "use smaller weights or numbers"))
        return table
    if drafts and not any(ranges) and len(problems) == before:
        problems.append(
            error("bad-value", "no row can be rolled", table.span, "give a row a weight or a number")
        )
    rows, second = _make_rows(drafts, ranges, table.second_dice, problems)
    unread = any(problem.code == "bad-range" for problem in problems[before:])
    allow_gaps = table.allow_gaps or unread
    why = (_why_this_die(table, drafts),)
    return replace(table, dice=dice, second_dice=second, rows=rows, allow_gaps=allow_gaps, why=why)


def _highest(ranges: list[tuple[Range, ...]]) -> int:
    return max((end or 0 for row in ranges for pair in row for end in pair), default=0)


def _make_rows(
    drafts: list[DraftRow], ranges: list[tuple[Range, ...]], second: str, problems: list[Diagnostic]
) -> tuple[tuple[Row, ...], str]:
    """The rows, with nested ones flattened, and the die for those: `second`, or else one that fits."""
    rows: list[Row] = []
    for draft, first in zip(drafts, ranges, strict=True):
        if not draft.nested:
            rows.append(_row(draft, first, draft.label or "", ()))
            continue
        inner = _ranges(draft.nested, second, problems)
        if not second:
            second = _die_for(draft.nested, inner)
            message = "this row has rows of its own, and the table names no die for them"
            problems.append(
                error("missing-key", message, draft.span, f'add "second_dice: {second}" to the table')
            )
        rows += [
            _row(row, first if own else (), draft.label or "", own)
            for row, own in zip(draft.nested, inner, strict=True)
        ]
    return tuple(rows), second


def _why_this_die(table: Table, drafts: list[DraftRow]) -> Reason:
    source = "A YAML table" if table.origin == "yaml" else "A spreadsheet"
    if table.dice:
        place = '"dice:"' if table.origin == "yaml" else "its header or title"
        return Reason("die", "stated", f"{source} that names its die in {place}.")
    if any(draft.label for draft in drafts):
        return Reason("die", "row-numbers", f"{source} that names no die, so it has that of its numbers.")
    if any(draft.weight is not None for draft in drafts):
        return Reason("die", "row-weights", f"{source} whose weights add up to the faces of its die.")
    return Reason("die", "one-per-row", f"{source} with no numbers, so its die has a face for each row.")


def _die_for(drafts: list[DraftRow], ranges: list[tuple[Range, ...]]) -> str:
    if any(draft.label for draft in drafts):
        return dice_for([pair for row in ranges for pair in row])
    return die_with(max((row[0][1] or 1 for row in ranges if row), default=1))


def _ranges(drafts: list[DraftRow], dice: str, problems: list[Diagnostic]) -> list[tuple[Range, ...]]:
    """A row with no numbers takes the die's next results. Past the last, it counts on."""
    rolls: Sequence[int] = faces(dice) if dice else ()
    place = 0
    found: list[tuple[Range, ...]] = []
    for draft in drafts:
        if draft.label is not None:
            found.append(_labelled(draft, dice, problems))
            if found[-1] and (high := found[-1][-1][1]) is not None:
                place = _place_after(rolls, high)
        elif weight := 1 if draft.weight is None else draft.weight:
            found.append(((_roll_at(rolls, place), _roll_at(rolls, place + weight - 1)),))
            place += weight
        else:
            found.append(())
    return found


def _roll_at(rolls: Sequence[int], place: int) -> int:
    return rolls[place] if place < len(rolls) else (rolls[-1] if rolls else 0) + place - len(rolls) + 1


def _place_after(rolls: Sequence[int], roll: int) -> int:
    last = rolls[-1] if rolls else 0
    return bisect_right(rolls, roll) + max(0, roll - last)


def _labelled(draft: DraftRow, dice: str, problems: list[Diagnostic]) -> tuple[Range, ...]:
    label = draft.label or ""
    if draft.weight is not None:
        message = "this row has both numbers and a weight"
        problems.append(
            error("bad-value", message, draft.span, "remove the weight: its numbers give its chance")
        )
    if (ranges := parse_ranges(label, dice)) is not None:
        return ranges
    hints = 'number it as in "3", "3-5", "9+" or "2 or less"', "if it is not one of the rows, remove it"
    message = f'"{shorten(label)}" is not a roll or a range of rolls' if label else "this row has no numbers"
    problems.append(error("bad-range", message, draft.span, *hints))
    return ()


def _row(draft: DraftRow, ranges: tuple[Range, ...], label: str, second: tuple[Range, ...]) -> Row:
    """A row that ends in `{.secret}` is secret, as it is in a Markdown table."""
    cells = list(draft.cells)
    last = max((at for at, cell in enumerate(cells) if cell), default=None)
    if last is not None:
        cells[last] = without_secret_ending(cells[last])
    secret = draft.secret or tuple(cells) != draft.cells
    return Row(ranges, tuple(map(read_inline, cells)), draft.span, label, second, secret, facts=draft.facts)
