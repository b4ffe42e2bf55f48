"""Finished pages become editions: printers' files, covers, imposed sheets, and their preflight."""
