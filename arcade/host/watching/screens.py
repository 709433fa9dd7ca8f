"""The list of visitors to watch, and the screen that waits for a visitor's next game."""

from arcade.draw.look import BOLD, MUTED, PLAIN
from arcade.draw.region import Region
from arcade.draw.text import fit
from arcade.host.rooms.lobby import Lobby
from arcade.host.rooms.person import OnlinePlayer
from arcade.host.watching.spectator import SpectatorDriver, SpectatorStop
from arcade.ui.screen import Screen
from arcade.ui.widgets.choice_list import ChoiceList
from arcade.ui.widgets.keybar import draw_bar
from arcade.ui.widgets.lines import StyledLine, draw_centred, paragraph
from arcade.ui.widgets.list_screen import ListScreen


class OnlinePlayersScreen(ListScreen):
    empty = "Nobody else is online."

    def __init__(self, lobby: Lobby, viewer: OnlinePlayer) -> None:
        super().__init__("Who is online", ChoiceList(0), self._describe, [(["enter"], "watch")])
        self._lobby, self._viewer = lobby, viewer
        self._people: list[OnlinePlayer] = []
        self._version: int | None = None

    @property
    def chosen(self) -> OnlinePlayer:
        return self._people[self.rows.chosen]

    def fit(self, width: int, height: int) -> None:
        """Refresh the list. It changes only here, so Enter picks the person who is highlighted."""
        if self._version != self._lobby.version:
            people = [person for person in self._lobby.people if person is not self._viewer]
            is_still_on = self._people and self.chosen in people
            chosen = people.index(self.chosen) if is_still_on else self.rows.chosen
            self._people, self._version = people, self._lobby.version
            self.rows = ChoiceList(len(people), chosen=chosen)

    def advance(self, now: int) -> None:
        self.stale |= self._version != self._lobby.version

    def _describe(self, number: int, space: int) -> StyledLine:
        person, name_width = self._people[number], min(space // 2, 26)
        can_be_seen = person.live_game and person.may_be_watched
        text = fit(f"{fit(person.name, name_width)} {person.activity}", space)
        return [(text, PLAIN if can_be_seen else MUTED)]


class NoGameToWatchScreen(Screen[SpectatorStop]):
    def __init__(self, driver: SpectatorDriver) -> None:
        self._driver = driver

    def paint(self, region: Region) -> None:
        space, player = region.width - 4, self._driver.player
        why = "They are not playing just now. Their next game will show here."
        if player.has_left:
            why = "They have left. If they come back, their game will show here."
        elif not player.may_be_watched:
            why = "They have turned watching off."
        lines = [
            *paragraph(f"Watching {player.name}", space, BOLD),
            [],
            *paragraph(why, space, MUTED),
        ]
        for y, line in enumerate(lines, (region.height - len(lines)) // 2):
            draw_centred(region, region.area, y, line)
        self._driver.buttons = draw_bar(region, region.height - 1, [(["q"], "back")])

    @property
    def controller(self) -> SpectatorDriver:
        return self._driver

    def before_frame(self) -> None:
        self.stale = True
