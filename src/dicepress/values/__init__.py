"""The values that rolls give, which `roll` and `maps` both build on, and their plain text."""
