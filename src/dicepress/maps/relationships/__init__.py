"""Relationship maps: agents, the ties between them, and their picture."""
