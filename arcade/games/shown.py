"""A game at one moment, with all that it takes to draw it."""

from typing import Any, NamedTuple

from arcade.core.game import Game
from arcade.draw.region import Region
from arcade.draw.view import View, ViewContext
from arcade.games.modes import Mode


class ShownGame(NamedTuple):
    mode: Mode
    game: Game
    context: ViewContext
    ms: int
    banner: str = ""  # over its board, such as "Paused"

    @property
    def needs(self) -> tuple[int, int]:
        return self.mode.view.needs(self.game)

    def view_in(self, region: Region) -> View[Any]:
        return self.mode.view(self.game, region, self.context)
