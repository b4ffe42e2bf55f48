"""Work that WeasyPrint repeats, done once."""


def install() -> None:
    pass
