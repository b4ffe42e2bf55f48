"""Sets one part with WeasyPrint. This runs only in worker processes, as it changes WeasyPrint in place."""
