"""What every writer draws on: the cache, the fonts, and the files and pictures of a project."""
