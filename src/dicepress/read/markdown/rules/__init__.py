"""The constructs that Dicepress adds to CommonMark, as markdown-it rules. `parser` lists them in order."""
