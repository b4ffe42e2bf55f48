"""Turns finished pages into editions: printers' files, covers and imposed sheets, and preflights them."""
