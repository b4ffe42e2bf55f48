"""Hex maps: land, edges, places and routes, all rolled in whole numbers, and their picture."""
