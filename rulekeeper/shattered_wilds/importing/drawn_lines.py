"""The hex edges that the author's simulator draws for a line between two corners."""

from heapq import heappop, heappush
from itertools import pairwise
from math import sqrt
from typing import Final

from rulekeeper.core.space.grids import HEX, Cell, minus, plus

HEX_WIDTH: Final = 10
"""The pixels across a hex, and so between neighbouring centres."""
_ROW_HEIGHT: Final = HEX_WIDTH * sqrt(3) / 2

Corner = tuple[int, int]
"""A corner of a hex, in the grid's scaled coordinates."""


def pixel_of(point: Corner) -> tuple[float, float]:
    q, r = (value / HEX.scale for value in point)
    return HEX_WIDTH * (q + r / 2), _ROW_HEIGHT * r


def nearest_corner(x: float, y: float) -> Corner:
    r = y / _ROW_HEIGHT
    near = (round(x / HEX_WIDTH - r / 2), round(r))
    centres = [(q * HEX.scale, r * HEX.scale) for q, r in HEX.disc(near, 1)]
    corners = [plus(centre, corner) for centre in centres for corner in HEX.corners]
    return min(corners, key=lambda c: (pixel_of(c)[0] - x) ** 2 + (pixel_of(c)[1] - y) ** 2)


def _is_centre(point: Corner) -> bool:
    return point[0] % HEX.scale == point[1] % HEX.scale == 0


def _around(corner: Corner) -> list[Corner]:
    """The six points next to a corner: hex centres and other corners, alternately."""
    return [plus(corner, offset) for offset in HEX.corners]


def _hexes_at(corner: Corner) -> set[Cell]:
    return {(q // HEX.scale, r // HEX.scale) for q, r in filter(_is_centre, _around(corner))}


def most_edges(start: Corner, end: Corner) -> int:
    """About how many edges the line has, without drawing it."""
    return 2 * HEX.distance(start, end) // HEX.scale + 1


def corners_along(start: Corner, end: Corner) -> list[Corner]:
    """The chain of corners whose distances from the straight line have the least sum.

    Of chains that tie, it takes the one that keeps most evenly to both sides of the line.
    """
    across, down = minus(end, start)
    queue, previous = [(0, 0, 0, start, start)], dict[Corner, Corner]()
    while end not in previous:
        strayed, _, leaning, corner, came_from = heappop(queue)
        if corner in previous:
            continue
        previous[corner] = came_from
        for onward in _around(corner):
            if not _is_centre(onward):
                q, r = minus(onward, start)
                off = across * r - down * q
                lean = leaning + off
                heappush(queue, (strayed + abs(off), abs(lean), lean, onward, corner))
    chain = [end]
    while chain[-1] != start:
        chain.append(previous[chain[-1]])
    return chain[::-1]


def edges_along(start: Corner, end: Corner) -> list[tuple[Cell, Cell]]:
    """The edges of the line, each as the two hexes that it separates."""
    corners = corners_along(start, end)
    shared = (_hexes_at(one) & _hexes_at(other) for one, other in pairwise(corners))
    return [(min(pair), max(pair)) for pair in shared]
