"""Colours by name, the themes that map them to terminal colours, and the player's appearance."""

from typing import NamedTuple


class Style(NamedTuple):
    ink: str = ""  # the name of the text's colour, or "" for the terminal's default
    paper: str = ""
    bold: bool = False
    reverse: bool = False


StyledText = tuple[str, Style]

# A colour's number among 256, and its fallback among the basic eight ("" for the default colour).
Shade = tuple[int, str]

THEMES: dict[str, dict[str, Shade]] = {"default": {}, "colorblind": {}, "mono": {}}


def define_colour(name: str, default: Shade, colorblind: Shade | None = None) -> str:
    """Add a colour to the themes, and return its name. A game calls this for its own colours.

    Choose middle tones, because we cannot know whether the background is dark or light.
    """
    if name in THEMES["default"]:
        raise ValueError(f"there is already a colour named {name!r}")
    THEMES["default"][name] = default
    THEMES["colorblind"][name] = colorblind or default
    return name


def shades_of(name: str) -> tuple[Shade, Shade]:
    """A colour's shades in the default theme and in the colorblind one."""
    return THEMES["default"][name], THEMES["colorblind"][name]


# The colorblind shades follow Okabe and Ito's palette: no two differ by red against green alone.
define_colour("red", (161, "red"), colorblind=(124, "red"))
define_colour("yellow", (178, "yellow"))
define_colour("green", (70, "green"), colorblind=(36, "cyan"))
define_colour("cyan", (38, "cyan"), colorblind=(75, "green"))
define_colour("blue", (27, "blue"), colorblind=(26, "blue"))
define_colour("magenta", (134, "magenta"), colorblind=(175, "magenta"))
define_colour("black", (16, "black"))

PLAIN = Style()
BOLD = Style(bold=True)
CHOSEN = Style(bold=True, reverse=True)
MUTED = Style(define_colour("muted", (244, "")))
ACCENT = Style(define_colour("accent", (32, "magenta")), bold=True)
GOOD = Style(define_colour("good", (34, "green"), colorblind=(32, "cyan")), bold=True)
BAD = Style(define_colour("bad", (166, "red")), bold=True)

# The two shades of a board's chequered ground. The ground is dark even on a light terminal.
GROUNDS = define_colour("ground", (234, "")), define_colour("light ground", (235, ""))


class Appearance(NamedTuple):
    """How the player wants things drawn, as far as their terminal allows."""

    ascii: bool = False
    theme: str = "default"
    animations: bool = True
    colours: int = 256  # or 8; the display sets this

    @property
    def coloured(self) -> bool:
        return bool(THEMES[self.theme])

    @property
    def shaded(self) -> bool:
        """Whether both 256 colours and Unicode block characters can be used."""
        return self.coloured and self.colours >= 256 and not self.ascii

    def has(self, colour: str) -> bool:
        """Whether the colour can be shown. If not, the terminal's default colour replaces it."""
        theme = THEMES[self.theme]
        return colour in theme and (self.colours >= 256 or bool(theme[colour][1]))

    def block_of(self, colour: str) -> Style:
        """Like `painted`, but only for spaces. It sets no ink, so fewer bytes are sent."""
        return self.painted(colour, ink="")

    def painted(self, colour: str, ink: str = "black") -> Style:
        """A block of colour, with any text on it in `ink`.

        The background is painted, because in many fonts "█" leaves seams and spills into the next
        cell. The style is not bold, because bold turns black ink grey on an eight-colour terminal.
        """
        return Style(ink, colour) if self.has(colour) else Style(reverse=True)
