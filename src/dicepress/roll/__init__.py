"""Seeded rolls of dice, tables, records, generators and maps."""
