"""Measuring colours: contrast as WCAG defines it, and distance as a colour-blind eye sees it."""

import math

from arcade.draw.palette import rgb_of

BLACK, DARK_GREY, WHITE = (0, 0, 0), (30, 30, 30), (255, 255, 255)
# For each kind of terminal: its backgrounds, and the colour of its text.
TERMINALS = {"dark": ([BLACK, DARK_GREY], (229, 229, 229)), "light": ([WHITE], BLACK)}

# Machado, Oliveira and Fernandes (2009), at full severity. They act on linear RGB.
EYES = {
    "normal": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
_TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


def rgb(look, name, otherwise=None):
    """`otherwise` stands for the terminal's own colour."""
    number, _ = look.shade(name)
    return otherwise if number is None else rgb_of(number)


def contrast(one, other, eye="normal"):
    darker, lighter = sorted(_xyz(colour, eye)[1] for colour in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


def distance(one, other, eye="normal"):
    """In CIELAB. About 2 can just be seen side by side, and 15 is plain at a glance."""
    return math.dist(_lab(one, eye), _lab(other, eye))


def _xyz(colour, eye):
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return _times(_TO_XYZ, [min(max(c, 0), 1) for c in _times(EYES[eye], linear)])


def _lab(colour, eye):
    x, y, z = (c ** (1 / 3) if c > 0.008856 else 7.787 * c + 16 / 116 for c in _xyz(colour, eye))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def _times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]
