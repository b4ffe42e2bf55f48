"""Reduces an SVG picture to what a reader can see of it."""
