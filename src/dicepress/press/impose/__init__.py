"""Arranges the pages of any PDF on sheets, so that they read in order once folded."""

from dicepress.press.impose.plan import Plan
from dicepress.press.impose.sheets import Imposed, impose

__all__ = ["Imposed", "Plan", "impose"]
