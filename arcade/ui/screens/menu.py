"""The start screen."""

from typing import Literal, NamedTuple

from arcade.core.events import Key
from arcade.draw.look import ACCENT, BAD, CHOSEN, GOOD, MUTED, PLAIN
from arcade.draw.region import Rect, Region, Tile
from arcade.draw.text import fit
from arcade.ui.screen import Screen
from arcade.ui.widgets.keybar import draw_bar

_LOGO = (
    ".#. ##. .## .#. ##. ###",
    "#.# #.# #.. #.# #.# #..",
    "### ##. #.. ### #.# ##.",
    "#.# #.# #.. #.# #.# #..",
    "#.# #.# .## #.# ##. ###",
)
_LOGO_COLOURS = ("red", "orange", "yellow", "green", "cyan", "magenta")
_WIDTH = 74
_MOVES = {"up": -1, "k": -1, "w": -1, "down": 1, "j": 1, "s": 1, "tab": 1}


class Item(NamedTuple):
    heading: str
    name: str
    blurb: str
    best: str = ""
    unfinished: bool = False


class Menu(Screen[int | Literal["quit"]]):
    """Its answer is the number of an item."""

    def __init__(self, items: list[Item], chosen: int, trouble: str) -> None:
        self._items, self._chosen, self._trouble = items, chosen, trouble
        self.needs = _WIDTH, len(items) + sum(bool(item.heading) for item in items) + 1

    def paint(self, region: Region) -> None:
        with_logo = region.height >= self.needs[1] + len(_LOGO) + 1
        height = self.needs[1] + with_logo * (len(_LOGO) + 1)
        area = region.area.centre(_WIDTH, height)
        y = area.y - 1
        if with_logo:
            _paint_logo(region, area)
            y += len(_LOGO) + 1
        for number, item in enumerate(self._items):
            y += 1 + bool(item.heading and number)
            self._paint_item(region, area.x, y, item, number == self._chosen)
        if self._trouble:
            region.centred(region.area, y + 1, self._trouble[-region.width :], BAD)
        hints = [(["up", "down"], "choose"), (["enter"], "play"), (["q"], "quit")]
        draw_bar(region, area.bottom - 1, hints)

    def press(self, key: Key, now: int) -> int | Literal["quit"] | None:
        if key.name in ("q", "esc"):
            return "quit"
        self.stale = True
        self._chosen = (self._chosen + _MOVES.get(key.name, 0)) % len(self._items)
        return self._chosen if key.name in ("enter", "space") else None

    @staticmethod
    def _paint_item(region: Region, x: int, y: int, item: Item, chosen: bool) -> None:
        region.move(x, y).colour(ACCENT).text(fit(item.heading, 7))
        region.colour(CHOSEN if chosen else PLAIN).text(fit(f"{' >'[chosen]} {item.name}", 11))
        region.colour(PLAIN if chosen else MUTED).text(" " + fit(item.blurb, 31))
        region.colour(PLAIN).text(" " + fit(item.best, 14))
        if item.unfinished:
            region.move(x + _WIDTH - 10, y).colour(GOOD).text("unfinished")


def _paint_logo(region: Region, area: Rect) -> None:
    left = area.centre(2 * len(_LOGO[0]), 1).x
    for y, row in enumerate(_LOGO, area.y):
        for x, char in enumerate(row):
            if char == "#":
                tile = Tile.solid(region.look, _LOGO_COLOURS[x // 4], 1)
                region.move(left + 2 * x, y).block(tile)
