"""Everybody who is on, to choose one to watch. It follows the hall."""

from arcade.draw.look import MUTED, PLAIN, Style
from arcade.draw.text import fit
from arcade.rooms.lobby import Lobby
from arcade.rooms.person import OnlinePlayer
from arcade.ui.screens.lists import ListScreen
from arcade.ui.widgets.choice_list import ChoiceList


class PeopleScreen(ListScreen):
    empty = "Nobody else is on."

    def __init__(self, lobby: Lobby, viewer: OnlinePlayer) -> None:
        super().__init__("Who is on", ChoiceList(0), self._describe, [(["enter"], "watch")])
        self._lobby, self._viewer = lobby, viewer
        self._people: list[OnlinePlayer] = []
        self._version: int | None = None

    @property
    def chosen(self) -> OnlinePlayer:
        return self._people[self.rows.chosen]

    def fit(self, width: int, height: int) -> None:
        """The list changes only here, so Enter means the person whom the player sees chosen."""
        if self._version != self._lobby.version:
            people = [person for person in self._lobby.people if person is not self._viewer]
            is_still_on = self._people and self.chosen in people
            chosen = people.index(self.chosen) if is_still_on else self.rows.chosen
            self._people, self._version = people, self._lobby.version
            self.rows = ChoiceList(len(people), chosen=chosen)

    def advance(self, now: int) -> None:
        self.stale |= self._version != self._lobby.version

    def _describe(self, number: int, space: int) -> tuple[str, Style]:
        person, name_width = self._people[number], min(space // 2, 26)
        can_be_seen = person.live_game and person.may_be_watched
        return fit(person.name, name_width) + f" {person.activity}", PLAIN if can_be_seen else MUTED
