"""Sizes past which the answer is a quick refusal."""

FILE_BYTES = 20_000_000
TABLE_ROWS = 100_000
DICE = 1_000
SIDES = 1_000_000
NESTING = 100
EXPANSIONS = 1_000_000
UNFORESEEN = 20_000
"""The expansions that a roll is given when it cannot be told to end within `EXPANSIONS`."""
ROOMS = 500
HEXES = 10_000
