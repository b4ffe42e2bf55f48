"""Joins laid-out parts into one PDF, and adds all that depends on page numbers."""
