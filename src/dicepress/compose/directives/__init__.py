"""The `::name[target]{options}` directives, one to a file. `compose.commands` says what a file holds."""
