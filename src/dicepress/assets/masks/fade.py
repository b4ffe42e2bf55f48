"""The picture thins away like mist."""

from dicepress.assets.masks.strips import Edge, Strip, ramp

_DEEPEST = 0.19


def edge(strip: Strip) -> Edge:
    depth = strip.depths(_DEEPEST)
    share = depth / depth[-1]
    clouds = strip.noise(len(depth), 0.2, 0.13, octaves=5, gain=0.5)
    return Edge(ramp(share + 0.55 * share * (1 - share) * clouds, 0.02, 0.92))
