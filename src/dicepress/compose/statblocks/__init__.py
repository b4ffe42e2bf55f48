"""Fifth-edition stat blocks, from records or from typed text, and one-line ones."""
