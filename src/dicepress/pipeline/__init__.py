"""Runs the stages in order, and looks after the output folder."""
