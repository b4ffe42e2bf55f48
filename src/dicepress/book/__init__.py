"""What every form of a book shares: outline, covers, front matter, contents and index."""
