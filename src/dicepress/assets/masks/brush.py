"""The picture was laid on with a broad, dry brush, in strokes that run across it."""

import math
from typing import NamedTuple

import numpy as np

from dicepress.assets.masks.strips import Edge, Field, Strip, ramp, smooth_noise

_DEEPEST = 0.15
_SOLID = 0.105
"""The depth from which the paint has no gaps."""


class _Stroke(NamedTuple):
    """In units, from the end at which the brush ran dry."""

    along: float
    depth: float
    angle: float
    length: float
    half_width: float
    bend: float


def edge(strip: Strip) -> Edge:
    depth = strip.depths(_DEEPEST)
    rows = len(depth)
    tooth = strip.noise(rows, 0.0045, octaves=2, gain=0.7)
    streaks = strip.noise(rows, *((0.004, 0.06) if strip.is_side else (0.12, 0.005)), octaves=2)
    wander = 0.012 * strip.noise(1, 0.2, octaves=2)
    paint = ramp(depth + wander + 0.011 * streaks + 0.003 * tooth, _SOLID - 0.001, _SOLID + 0.001)
    bristles = _bristles(strip)
    for stroke in _stroke_ends(strip) if strip.is_side else _stroke_sides(strip):
        _lay(paint, stroke, strip, bristles, tooth)
    return Edge(paint)


def _stroke_ends(strip: Strip) -> list[_Stroke]:
    """At the left and the right, the strokes end side by side."""
    draw, slant = strip.random.uniform, strip.random.uniform(-0.12, 0.12)
    return [
        _Stroke(
            at, draw(0, 0.06), math.pi / 2 + slant + draw(-0.1, 0.1), 0.13, draw(0.022, 0.05), draw(-1, 1)
        )
        for at in np.arange(0, strip.length / strip.unit + 0.04, 0.045).tolist()
    ]


def _stroke_sides(strip: Strip) -> list[_Stroke]:
    """At the top and the foot, they leave the solid paint at a shallow angle."""
    draw, strokes = strip.random.uniform, []
    usual = draw() < 0.5
    for at in np.arange(-0.2, strip.length / strip.unit + 0.3, 0.11).tolist():
        half_width, angle = draw(0.018, 0.04), draw(0.05, 0.16)
        angle = angle if (draw() < 0.8) == usual else math.pi - angle
        depth = half_width * 0.6 + draw(0, 0.05)
        strokes.append(
            _Stroke(at + draw(-0.05, 0.05), depth, angle, draw(0.3, 0.5), half_width, draw(0, 0.15))
        )
    return strokes


def _bristles(strip: Strip) -> Field:
    """How little paint each hair holds, from about 0 to 1. Its rows run along the hairs."""
    rows, columns = round(0.4 * strip.unit) + 2, round(0.6 * strip.unit) + 2
    sizes = ((0.5, 0.012, 0.2), (0.16, 0.004, 0.2), (0.07, 0.0016, 0.17))
    hairs = np.full((rows, columns), 0.5, np.float32)
    for long, thick, weight in sizes:
        cell = max(1, long * strip.unit), max(1, thick * strip.unit)
        hairs += weight * smooth_noise(strip.random, rows, columns, *cell)
    return hairs


def _lay(paint: Field, stroke: _Stroke, strip: Strip, bristles: Field, tooth: Field) -> None:
    """Paint stays wherever the brush's load is more than its hairs and the paper's tooth hold back."""
    cos, sin, unit = math.cos(stroke.angle), math.sin(stroke.angle), strip.unit
    ends = sorted((stroke.along, stroke.along + 2 * stroke.length * cos))
    margin = stroke.half_width + 0.03
    first, last = (
        max(0, round((ends[0] - margin) * unit)),
        min(strip.length, round((ends[1] + margin) * unit)),
    )
    if first >= last:
        return
    depth = strip.depths(_DEEPEST)
    x, y = np.arange(first, last, dtype=np.float32) / unit - stroke.along, depth - stroke.depth
    run = x * cos + y * sin
    side = y * cos - x * sin - math.copysign(1, cos) * stroke.bend * run * run
    load = np.clip(run / stroke.length * 1.5, 0, 1.1) ** 0.6 * ramp(
        -abs(side) / stroke.half_width, -1.1, -0.6
    )
    load *= ramp(depth, 0, 0.012)
    hair = ((side + strip.random.uniform(0.06, 0.34)) * unit).astype(np.int32)
    held = bristles[
        hair % bristles.shape[0], np.clip((run * unit).astype(np.int32), 0, bristles.shape[1] - 1)
    ]
    laid = ramp(load - np.maximum(held + 0.11 * tooth[:, first:last], 0.08), -0.05, 0.07)
    paint[:, first:last] = 1 - (1 - paint[:, first:last]) * (1 - laid)
