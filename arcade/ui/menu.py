"""The start screen."""

from typing import NamedTuple

from arcade import games
from arcade.cabinet import AnyCabinet, Mode, Setup
from arcade.canvas import Canvas, Rect, Tile
from arcade.events import Key
from arcade.look import ACCENT, BAD, CHOSEN, GOOD, MUTED, PLAIN
from arcade.store.database import StoreError
from arcade.store.records import Table
from arcade.text import fit
from arcade.ui import rounds
from arcade.ui.app import App
from arcade.ui.keybar import draw_bar
from arcade.ui.loop import Screen
from arcade.ui.tables import TablesScreen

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


class _Item(NamedTuple):
    heading: str
    name: str
    blurb: str
    game: tuple[AnyCabinet, Setup] | None = None
    best: str = ""
    unfinished: bool = False


class Menu(Screen):
    def __init__(self, app: App) -> None:
        self._app, self._chosen = app, 0
        self._refresh()
        self.needs = _WIDTH, len(self._items) + len(games.GAMES) + 2

    def paint(self, canvas: Canvas) -> None:
        with_logo = canvas.height >= self.needs[1] + len(_LOGO) + 1
        height = self.needs[1] + with_logo * (len(_LOGO) + 1)
        area = canvas.area.centre(_WIDTH, height)
        y = area.y - 1
        if with_logo:
            _paint_logo(canvas, area)
            y += len(_LOGO) + 1
        for number, item in enumerate(self._items):
            y += 1 + bool(item.heading and number)
            self._paint_item(canvas, area.x, y, item, number == self._chosen)
        if self._trouble:
            canvas.centred(canvas.area, y + 1, self._trouble[-canvas.width :], BAD)
        hints = [(["up", "down"], "choose"), (["enter"], "play"), (["q"], "quit")]
        draw_bar(canvas, area.bottom - 1, hints)

    def press(self, key: Key, now: int) -> None:
        self.stale, self.done = True, key.name in ("q", "esc")
        self._chosen = (self._chosen + _MOVES.get(key.name, 0)) % len(self._items)
        if key.name in ("enter", "space"):
            if game := self._items[self._chosen].game:
                rounds.play(self._app, *game)
            else:
                self._app.loop.run(TablesScreen(self._app))
            self._refresh()

    def _refresh(self) -> None:
        self._app.store_finished()
        self._trouble = ""
        self._items = [self._item(each, mode) for each in games.every() for mode in each.modes]
        self._items.append(_Item("Scores", "tables", "the top tens, and their replays"))

    def _item(self, cabinet: AnyCabinet, mode: Mode) -> _Item:
        wish = Setup(
            cabinet.name, mode.name, cabinet.rules, deal="random", player=self._app.settings.name
        )
        table, best = Table.of(cabinet, wish), ""
        if not (cabinet.toy or self._trouble):
            try:
                top = self._app.glance.top(table, 1)
                best = f"Best {table.show(top[0].merit if top else None)}"
            except StoreError as error:
                self._trouble = str(error)
        heading = cabinet.name.capitalize() if mode is cabinet.modes[0] else ""
        return _Item(
            heading, mode.name, mode.blurb, (cabinet, wish), best, self._app.journals.has(wish)
        )

    @staticmethod
    def _paint_item(canvas: Canvas, x: int, y: int, item: _Item, chosen: bool) -> None:
        canvas.move(x, y).colour(ACCENT).text(fit(item.heading, 7))
        canvas.colour(CHOSEN if chosen else PLAIN).text(fit(f"{' >'[chosen]} {item.name}", 11))
        canvas.colour(PLAIN if chosen else MUTED).text(" " + fit(item.blurb, 31))
        canvas.colour(PLAIN).text(" " + fit(item.best, 14))
        if item.unfinished:
            canvas.move(x + _WIDTH - 10, y).colour(GOOD).text("unfinished")


def _paint_logo(canvas: Canvas, area: Rect) -> None:
    left = area.centre(2 * len(_LOGO[0]), 1).x
    for y, row in enumerate(_LOGO, area.y):
        for x, char in enumerate(row):
            if char == "#":
                tile = Tile.solid(canvas.look, _LOGO_COLOURS[x // 4], 1)
                canvas.move(left + 2 * x, y).block(tile)
