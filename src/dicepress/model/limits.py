"""The largest sizes that Dicepress accepts. Anything larger is refused before it can take long."""

FILE_BYTES = 20_000_000
TABLE_ROWS = 100_000
DICE = 1_000
SIDES = 1_000_000
NESTING = 100
EXPANSIONS = 1_000_000
UNFORESEEN = 20_000
"""A roll that is forecast to pass `EXPANSIONS`, or that keeps rolling itself, is stopped after this many."""
ROOMS = 500
HEXES = 10_000
TABLE_ROLLS = 20
"""The most times that a table may say to roll it."""
PIXELS = 300_000_000
"""In one picture. A battle map of 18,000 by 12,000 has 216 million."""
TEMPLATE_ITEMS = 1_000_000
"""In a list that a template makes."""
TEMPLATE_STEPS = 3_000_000
"""A step is a turn of a loop, a call or a filter, and one on a long text or list counts for more."""
