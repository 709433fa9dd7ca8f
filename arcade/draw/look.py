"""Styles, the colours that every screen shares, and the appearance that the player has chosen."""

from functools import lru_cache
from typing import NamedTuple

from arcade.draw.palette import (
    COLOURS,
    DEFAULT_THEME,
    NO_COLOURS,
    OwnColours,
    Shade,
    define_colour,
    shade_of,
    theme_named,
)


class Style(NamedTuple):
    ink: str = ""  # the name of the text's colour, or "" for the terminal's default
    paper: str = ""
    bold: bool = False
    reverse: bool = False


StyledText = tuple[str, Style]

# These seven are for blocks and pictures. Only six of the basic eight colours show on both black
# and white, so there orange takes the colour of the terminal's text.
RAINBOW = (
    define_colour("red", (161, "red")),
    define_colour("orange", (202, "")),
    define_colour("yellow", (178, "yellow")),
    define_colour("green", (70, "green")),
    define_colour("cyan", (38, "cyan")),
    define_colour("blue", (27, "blue")),
    define_colour("magenta", (134, "magenta")),
)
ON_COLOUR = define_colour("on_colour", (16, "black"))  # for text on a block of any colour

# The default colours of text are middle tones, because the terminal may be dark or light.
PLAIN = Style()
BOLD = Style(bold=True)
CHOSEN = Style(bold=True, reverse=True)
MUTED = Style(define_colour("muted", (244, "")))
ACCENT = Style(define_colour("accent", (32, "magenta")), bold=True)
GOOD = Style(define_colour("good", (64, "green")), bold=True)
BAD = Style(define_colour("bad", (166, "red")), bold=True)
GOLD = Style(define_colour("gold", (136, "yellow")), bold=True)

# The two shades of a board's chequered ground, and the colour that stands out most on them.
GROUNDS = define_colour("ground", (234, "")), define_colour("other_ground", (235, ""))
STRONGEST = define_colour("strongest", (231, ""))


class Appearance(NamedTuple):
    """How the player wants things drawn, as far as their terminal allows."""

    ascii: bool = False
    theme: str = DEFAULT_THEME
    animations: bool = True
    colours: int = 256  # or 8; the display sets this
    own_colours: OwnColours = ()

    @property
    def coloured(self) -> bool:
        return self.theme != NO_COLOURS

    @property
    def shaded(self) -> bool:
        """Whether both 256 colours and Unicode block characters can be used."""
        return self.coloured and self.colours >= 256 and not self.ascii

    def shade(self, colour: str) -> Shade:
        if not self.coloured or colour not in COLOURS:
            return None, ""
        return shade_of(colour, theme_named(self.theme), self.own_colours)

    @lru_cache(maxsize=4096)  # noqa: B019 (a look is a small value, and there are few)
    def has(self, colour: str) -> bool:
        """Whether the colour can be shown. If not, the terminal's default colour replaces it."""
        number, basic = self.shade(colour)
        return number is not None if self.colours >= 256 else bool(basic)

    def block_of(self, colour: str) -> Style:
        """Like `painted`, but only for spaces. It sets no ink, so fewer bytes are sent."""
        return self.painted(colour, ink="")

    def painted(self, colour: str, ink: str = ON_COLOUR) -> Style:
        """A block of colour, with any text on it in `ink`.

        The background is painted, because in many fonts "█" leaves seams and spills into the next
        cell. The style is not bold, because bold turns black ink grey on an eight-colour terminal.
        """
        return Style(ink, colour) if self.has(colour) else Style(reverse=True)
