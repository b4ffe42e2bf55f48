"""Cuts a composed publication into the jobs that lay it out."""
