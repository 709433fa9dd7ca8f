"""What can stand beside a game."""

from typing import Any

from arcade.draw.region import Region
from arcade.draw.view import View
from arcade.games.shown import ShownGame


class Sidebar:
    """As it is, it takes no space."""

    def __init__(self, news: str = "") -> None:
        self.news = news  # for the key bar

    def lay_out(self, region: Region, shown: ShownGame) -> Region:
        """The screen is being painted anew. Return the part of it that is left to the game."""
        return region

    def draw(self, view: View[Any], shown: ShownGame) -> int | None:
        """After the game's view. Return the game's time of its next change, if any."""
        return None
