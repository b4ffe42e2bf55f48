"""Dungeons as they are rolled: rooms, passages, keys and contents, but no geometry."""
