"""The page composer, which sets a `.flow` in place of WeasyPrint's columns.

Each block is laid out once for each width that it may take, as if the page had no foot (`galley`). The blocks
in all their forms make a graph of strips and breakpoints (`offering`). The cheapest way through it is found
for the whole flow (`columns`, `bands`, `page_choices`, `search`), and the boxes are then cut and moved into
place (`assembly`). Lengths are in CSS pixels, and y runs down the page.
"""
