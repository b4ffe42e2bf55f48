"""Decides the widths of a table's columns, and how many times it is folded, from the widths of its text."""
