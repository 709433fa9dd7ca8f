"""Colours by name, the themes that give them numbers, and the player's choices of look."""

from typing import NamedTuple


class Style(NamedTuple):
    ink: str = ""  # a colour's name; "" is the terminal's own
    paper: str = ""
    bold: bool = False
    reverse: bool = False


PLAIN = Style()
BOLD = Style(bold=True)
MUTED = Style("muted")
ACCENT = Style("accent", bold=True)
GOOD = Style("good", bold=True)
BAD = Style("bad", bold=True)
CHOSEN = Style(bold=True, reverse=True)

# Tetris. Eight colours hold only six that show on both black and white, so the seventh piece and
# the garbage take the terminal's own ink. A ghost's shade is for cells too small to hold dots.
_PIECES = {
    "piece I": (38, "cyan"),
    "piece J": (27, "blue"),
    "piece L": (202, ""),
    "piece O": (178, "yellow"),
    "piece S": (70, "green"),
    "piece T": (134, "magenta"),
    "piece Z": (161, "red"),
    "ghost I": (66, ""),
    "ghost J": (60, ""),
    "ghost L": (137, ""),
    "ghost O": (101, ""),
    "ghost S": (65, ""),
    "ghost T": (96, ""),
    "ghost Z": (95, ""),
    "stone": (243, ""),
    "pale stone": (246, ""),
}
# Red, orange and yellow are steps of lightness here.
_COLOUR_BLIND_PIECES = _PIECES | {
    "piece I": (75, "green"),
    "piece J": (26, "blue"),
    "piece L": (166, ""),
    "piece S": (36, "cyan"),
    "piece T": (175, "magenta"),
    "piece Z": (124, "red"),
}

# Each colour is (its number among 256, the nearest of the basic eight). All are middle tones,
# because we cannot know whether the background is dark or light.
_DEFAULT = {
    "red": (167, "red"),
    "orange": (208, "white"),
    "yellow": (220, "yellow"),
    "green": (71, "green"),
    "moss": (22, "black"),
    "cyan": (44, "cyan"),
    "blue": (33, "blue"),
    "navy": (26, "blue"),
    "magenta": (134, "magenta"),
    "sand": (180, "yellow"),
    "brown": (130, "red"),
    "silver": (250, "white"),
    "grey": (243, "white"),
    "black": (16, "black"),
    "muted": (244, ""),
    "accent": (32, "magenta"),
    "good": (34, "green"),
    "bad": (166, "red"),
    "snake": (28, "green"),
    "snake light": (34, "cyan"),
    "snake head": (106, "green"),
    "fruit": (196, "red"),
    "wall": (67, "magenta"),
    "ice": (103, "magenta"),
    # Eight colours run out after six seats; then a seat's number tells it apart.
    "seat 1": (34, "green"),
    "seat 2": (33, "blue"),
    "seat 3": (178, "yellow"),
    "seat 4": (170, "magenta"),
    "seat 5": (37, "cyan"),
    "seat 6": (202, "red"),
    "seat 7": (99, "magenta"),
    "seat 8": (138, "yellow"),
}
# After Okabe and Ito's palette: no two pieces differ by red against green alone.
_COLOUR_BLIND = _DEFAULT | {
    "red": (160, "red"),
    "orange": (172, "white"),
    "yellow": (220, "yellow"),
    "green": (36, "cyan"),
    "moss": (23, "black"),
    "cyan": (117, "green"),
    "blue": (25, "blue"),
    "magenta": (175, "magenta"),
    "good": (32, "cyan"),
    "snake": (26, "cyan"),
    "snake light": (33, "green"),
    "snake head": (37, "cyan"),
    "fruit": (166, "red"),
    "wall": (243, "magenta"),
    "seat 1": (33, "cyan"),
    "seat 2": (178, "yellow"),
    "seat 3": (175, "magenta"),
    "seat 4": (36, "blue"),
    "seat 5": (130, "red"),
    "seat 6": (75, "green"),
    "seat 7": (98, "magenta"),
    "seat 8": (245, "yellow"),
}
THEMES: dict[str, dict[str, tuple[int, str]]] = {
    "default": _DEFAULT | _PIECES,
    "colorblind": _COLOUR_BLIND | _COLOUR_BLIND_PIECES,
    "mono": {},
}


class Look(NamedTuple):
    ascii: bool = False
    theme: str = "default"
    animations: bool = True
    colours: int = 256  # or 8; the display fills it in

    @property
    def coloured(self) -> bool:
        return bool(THEMES[self.theme])

    @property
    def shaded(self) -> bool:
        """Whether there are colours enough for shades, and blocks to draw parts of a row with."""
        return self.coloured and self.colours >= 256 and not self.ascii

    def has(self, colour: str) -> bool:
        """If not, it is the terminal's own: ink that shows, but paper that does not."""
        theme = THEMES[self.theme]
        return colour in theme and (self.colours >= 256 or bool(theme[colour][1]))
