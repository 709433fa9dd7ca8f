"""What the bodies look like: a small picture each, sampled at any size and angle."""

import math
from functools import lru_cache

from arcade.kit import define_colour

ANGLES = 32
RINGED = "Saturn"

# The rings are an ellipse about the planet's centre, measured in its diameters. They keep their
# tilt as it rolls, since on end they would stick through the floor.
_RING_LONG, _RING_SHORT = 0.98, 0.3
_RING_TILT = 0.35  # radians

_COLOURS = {
    "b": define_colour("planet_blue", (33, "blue")),
    "n": define_colour("planet_navy", (26, "blue")),
    "c": define_colour("planet_cyan", (44, "cyan")),
    "g": define_colour("planet_green", (71, "green")),
    "w": define_colour("planet_white", (250, "white")),
    "k": define_colour("planet_grey", (243, "white")),
    "y": define_colour("planet_yellow", (220, "yellow")),
    "o": define_colour("planet_orange", (208, "white")),
    "r": define_colour("planet_red", (167, "red")),
    "s": define_colour("planet_sand", (180, "yellow")),
    "d": define_colour("planet_brown", (130, "red")),
    "i": define_colour("planet_ice", (103, "magenta")),
}
# A capital marks a feature: without colour it is left empty, so that spin can still be seen.
_PICTURES = {
    "Earth": "bbbwwwwbbb/bggbbbbggb/bgggbbgggg/bbggbbGGgb/bbbgbbGGbb/bbbggbbgbb/bbbggbbgbb/"
    "bbbgbbbbbb/bbbbbbbbbb/bbbwwwwbbb",
    "Sun": "oooooooooo/ooyyyyyyoo/oyyyyyyyyo/oyyyyyOyyo/oyyyyyyyyo/oyyyyyyyyo/oyyOyyyyyo/"
    "oyyyyyyyyo/ooyyyyyyoo/oooooooooo",
    "Mercury": "kkkk/kkWk/kkkk/kwkk",
    "Venus": "ssssss/syyyss/ssssss/sssYYs/syssss/ssssss",
    "Mars": "rrwwrr/rrrrrr/rDDrrr/rrrrdr/rrrrrr/rrrrrr",
    "Jupiter": "ssssssssss/ssssssssss/dddddddddd/ssssssssss/oooooooooo/ssssssssss/dddddRRddd/"
    "sssssRRsss/dddddddddd/ssssssssss",
    "Saturn": "sssssss/yyyyOOy/sssssss/yyyyyyy/sssssss/yOOyyyy/sssssss",
    "Uranus": "ccccwcc/ccccWcc/ccccWcc/ccccWcc/ccccWcc/ccccWcc/ccccwcc",
    "Neptune": "nnnnnn/nbbbnn/nnnnnn/nnnWWn/bbnnnn/nnnnnn",
}


@lru_cache(maxsize=len(_PICTURES) * ANGLES)
def sprite(name: str, diameter: int, angle: int, coloured: bool) -> list[tuple[int, int, str]]:
    """The x, y and colour of each half cell, from the top left of the body's square."""
    rows, has_rings = _PICTURES[name].split("/"), name == RINGED
    turn = angle * math.tau / ANGLES
    reach = diameter // 2 + 1 if has_rings else 0
    pixels = []
    for y in range(-reach, diameter + reach):
        for x in range(-reach, diameter + reach):
            dx, dy = (x + 0.5) / diameter - 0.5, (y + 0.5) / diameter - 0.5
            on_globe = dx * dx + dy * dy < 0.25
            if has_rings and _shows_rings(dx, dy, diameter, on_globe):
                char = "I" if on_globe else "i"
            elif on_globe:
                u, v = _turned(dx, dy, turn)
                row = rows[int((v + 0.5) * len(rows))]
                char = row[int((u + 0.5) * len(row))]
            else:
                continue
            if coloured or char.islower():
                pixels.append((x, y, _COLOURS[char.lower()]))
    return pixels


def _turned(x: float, y: float, turn: float) -> tuple[float, float]:
    cos, sin = math.cos(turn), math.sin(turn)
    return x * cos + y * sin, y * cos - x * sin


def _shows_rings(x: float, y: float, diameter: int, on_globe: bool) -> bool:
    u, v = _turned(x, y, -_RING_TILT)
    if on_globe and v < 0:  # their far half is behind it
        return False
    # They are never thinner than a pixel, or they would break into specks.
    hole_long, hole_short = 0.75 * _RING_LONG, min(0.6 * _RING_SHORT, _RING_SHORT - 1.1 / diameter)
    in_the_hole = hole_short > 0 and math.hypot(u / hole_long, v / hole_short) < 1
    return math.hypot(u / _RING_LONG, v / _RING_SHORT) < 1 and not in_the_hole
