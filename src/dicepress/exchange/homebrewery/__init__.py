"""Imports brews, the documents of the Homebrewery, as plain Markdown chapters."""
