"""Turns typeset pages into grey or CMYK, and flattens their transparency, with text left as text."""
