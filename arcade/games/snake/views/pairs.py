"""Cells that are drawn as two characters: the large board at 80x24, and every size in ASCII."""

from arcade.games.snake.views import cells
from arcade.games.snake.views.cells import FRUIT, SnakeCellContent
from arcade.kit import BOLD, ON_COLOUR, STRONGEST, Appearance, Style, StyledText

_ASCII = {"wall": "##", "fruit": "()", "head": "@@", "body": "[]", "cut": "[]", "tail": "<>"}
_ASCII_NUMBERED_HEADS = {"left": "<{}", "right": "{}>", "up": "{}^", "down": "{}v"}

# These are by the way that the snake goes. Scales point to the head, so a coil can be followed.
_EYES = {"left": ": ", "right": " :", "up": "°°", "down": "••"}
_NUMBERED_HEADS = {"left": "‹{}", "right": "{}›", "up": "{}ˆ", "down": "{}ˇ"}  # noqa: RUF001
_SCALES = {"left": "‹‹", "right": "››", "up": "ˆˆ", "down": "ˇˇ"}  # noqa: RUF001
_TAILS = {"left": " ►", "right": "◄ ", "up": "▜▛", "down": "▟▙"}  # A space is a solid block.
_APPLE_AND_LEAF, _RING = "●´", "⊂⊃"  # noqa: RUF001


def pair_for(content: SnakeCellContent, ground: str, look: Appearance) -> tuple[str, list[Style]]:
    """The two characters, and the style of each."""
    colour, role = content.colour, content.skin.role
    if role == "wreck":
        text, style = _wreck(content, ground, look)
    elif content.kind == "portal":
        text, style = _portal(content, ground, look)
    elif look.ascii:
        text, style = _in_ascii(content, look)
    elif content == FRUIT:
        return _APPLE_AND_LEAF, [Style(ink, ground, True) for ink in (colour, cells.LEAF_COLOUR)]
    elif content.kind == "tail" and (look.shaded or role != "rival"):
        tail, tip = _TAILS[content.heading], Style(colour, ground)
        return tail, [look.block_of(colour) if char == " " else tip for char in tail]
    else:
        text, style = _of_a_snake(content, look)
    return text, [style, style]


def _wreck(content: SnakeCellContent, ground: str, look: Appearance) -> StyledText:
    if content.kind == "head" and content.skin.shows_crash:
        return "XX" if look.ascii else "><", look.painted(cells.CRASH_COLOUR)
    return "::", Style(content.colour, ground)


def _portal(content: SnakeCellContent, ground: str, look: Appearance) -> StyledText:
    """Where there are too few colours to tell the pairs apart, a portal has its pair's number."""
    if content.pair and not look.shaded:
        return f"O{content.pair}", look.painted(content.colour)
    if look.ascii:
        return "()", look.painted(content.colour)
    return _RING, BOLD._replace(ink=content.colour, paper=ground)


def _in_ascii(content: SnakeCellContent, look: Appearance) -> StyledText:
    kind, skin, colour = content.kind, content.skin, content.colour
    if skin.role == "solo":
        reverse = skin.shows_crash and not look.coloured
        return _ASCII[kind], Style(colour, bold=kind in ("head", "fruit"), reverse=reverse)
    if skin.role == "rival" and kind == "head":
        return _ASCII_NUMBERED_HEADS[content.heading].format(skin.number), Style(colour, bold=True)
    if skin.role == "rival":
        return skin.number * 2, Style(colour)
    if skin.role == "shared" and kind == "head":
        return "@" + skin.number, look.painted(colour)
    return "{}" if skin.is_second_player and kind == "body" else _ASCII[kind], look.painted(colour)


def _of_a_snake(content: SnakeCellContent, look: Appearance) -> StyledText:
    kind, skin, heading, colour = content.kind, content.skin, content.heading, content.colour
    if kind == "cut":
        return "▒▒", look.painted(colour, cells.HEAD_COLOUR) if look.shaded else Style(colour)
    if kind == "head":
        face = "xx" if skin.shows_crash else _EYES[heading]
        if skin.role in ("shared", "rival"):
            face = _NUMBERED_HEADS[heading].format(skin.number)
        return face, look.painted(content.bright_colour)._replace(bold=look.shaded)
    if skin.role == "rival" and look.shaded:
        return "  ", look.painted(colour)
    if skin.role == "rival":  # eight colours are too few to tell one's own snake by
        return "░░" if kind == "tail" else "▒▒", Style(colour)
    if skin.shows_crash and not look.coloured:
        return "░░", Style()
    if skin.is_second_player and not look.coloured:
        return "╬╬", Style(bold=True)
    is_green = skin.role == "solo" and not skin.shows_crash
    ink = cells.SCALES_COLOUR if is_green else STRONGEST if look.shaded else ON_COLOUR
    return _SCALES[heading], look.painted(colour, ink)
