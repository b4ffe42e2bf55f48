"""The `:name[target]{options}` marks, one to a file. `compose.commands` says what a file holds."""
