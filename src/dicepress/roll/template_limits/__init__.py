"""Keeps a template from growing text or lists, or from running, without bound."""
