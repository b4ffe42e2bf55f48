"""Moves work in from other tools, and tables out to them."""
