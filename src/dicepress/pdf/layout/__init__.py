"""Sets one part with WeasyPrint. This runs only in worker processes, because it changes WeasyPrint in place."""
