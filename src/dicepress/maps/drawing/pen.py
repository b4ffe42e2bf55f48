"""The three sorts of mark that symbols are made of."""

from dicepress.maps.drawing import svg


def stroke(data: str, pen: float = 0) -> str:
    """A line. With no `pen`, it is as thick as those round it."""
    return svg.path(data, stroke_width=pen) if pen else svg.path(data)


def shape(data: str, fill: str = svg.PAPER, pen: float = 0) -> str:
    """An outline that hides what lies behind it."""
    return svg.path(data, fill=fill, stroke_width=pen) if pen else svg.path(data, fill=fill)


def solid(data: str, fill: str = svg.INK) -> str:
    return svg.path(data, fill=fill, stroke="none")
