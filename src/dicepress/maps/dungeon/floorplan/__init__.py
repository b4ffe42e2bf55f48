"""Dungeons as they are drawn: rooms and corridors on a grid. Nothing rolled may depend on this package."""
