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

# Each colour is (its number among 256, the nearest of the basic eight). All are middle tones,
# because we cannot know whether the background is dark or light.
_DEFAULT = {
    "red": (167, "red"),
    "orange": (208, "white"),
    "yellow": (220, "yellow"),
    "green": (71, "green"),
    "lime": (112, "green"),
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
    "accent": (32, "cyan"),
    "good": (34, "green"),
    "bad": (166, "red"),
    "snake": (28, "green"),
    "snake light": (34, "cyan"),
    "snake head": (106, "green"),
    "fruit": (196, "red"),
    "wall": (67, "magenta"),
    "ice": (103, "magenta"),
}
# After Okabe and Ito's palette: no two pieces differ by red against green alone.
_COLOUR_BLIND = _DEFAULT | {
    "red": (160, "red"),
    "orange": (172, "white"),
    "yellow": (220, "yellow"),
    "green": (36, "cyan"),
    "lime": (79, "cyan"),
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
}
THEMES: dict[str, dict[str, tuple[int, str]]] = {
    "default": _DEFAULT,
    "colorblind": _COLOUR_BLIND,
    "mono": {},
}


class Look(NamedTuple):
    ascii: bool = False
    theme: str = "default"
    animations: bool = True

    @property
    def coloured(self) -> bool:
        return bool(THEMES[self.theme])
