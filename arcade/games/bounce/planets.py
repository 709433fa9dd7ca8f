"""What the bodies look like: a small picture each, sampled at any size and angle."""

import math
from functools import lru_cache

ANGLES = 32

_COLOURS = {
    "b": "blue",
    "n": "navy",
    "c": "cyan",
    "g": "green",
    "w": "silver",
    "k": "grey",
    "y": "yellow",
    "o": "orange",
    "r": "red",
    "s": "sand",
    "d": "brown",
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
    "Saturn": "sssssss/yyyyyyy/sssssss/ddddddd/wWWWWWw/sssssss/yyyyyyy",
    "Uranus": "ccccwcc/ccccWcc/ccccWcc/ccccWcc/ccccWcc/ccccWcc/ccccwcc",
    "Neptune": "nnnnnn/nbbbnn/nnnnnn/nnnWWn/bbnnnn/nnnnnn",
}


@lru_cache(maxsize=len(_PICTURES) * ANGLES)
def sprite(name: str, diameter: int, angle: int, coloured: bool) -> list[tuple[int, int, str]]:
    """The x, y and colour of each half cell, from the top left of the body's square."""
    rows = _PICTURES[name].split("/")
    cos, sin = math.cos(angle * math.tau / ANGLES), math.sin(angle * math.tau / ANGLES)
    pixels = []
    for y in range(diameter):
        for x in range(diameter):
            u, v = (x + 0.5) / diameter - 0.5, (y + 0.5) / diameter - 0.5
            if u * u + v * v < 0.25:
                row = rows[int((v * cos - u * sin + 0.5) * len(rows))]
                char = row[int((u * cos + v * sin + 0.5) * len(row))]
                if coloured or char.islower():
                    pixels.append((x, y, _COLOURS[char.lower()]))
    return pixels
