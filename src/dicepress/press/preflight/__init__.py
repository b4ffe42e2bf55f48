"""Checks any PDF against a printer's figures."""

from dicepress.press.preflight.run import preflight

__all__ = ["preflight"]
