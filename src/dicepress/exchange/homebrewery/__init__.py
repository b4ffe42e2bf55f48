"""Documents written for the Homebrewery, as plain Markdown chapters."""
