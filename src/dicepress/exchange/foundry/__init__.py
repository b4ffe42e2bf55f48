"""Foundry VTT roll tables: any version in, version 13 out."""
