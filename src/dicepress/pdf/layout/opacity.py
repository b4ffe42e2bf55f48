"""Finds where one of WeasyPrint's pictures is transparent."""

from typing import Any


def opacity_of(picture: Any, context: Any, size: tuple[int, int]) -> bytes:
    raise NotImplementedError
