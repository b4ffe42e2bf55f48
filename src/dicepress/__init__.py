"""Check, roll and typeset tabletop RPG books from Markdown and YAML."""

__version__ = "0.1.0"
