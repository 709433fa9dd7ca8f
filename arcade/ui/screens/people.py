"""Everybody who is on, to choose one to watch. It follows the hall."""

from arcade.draw.look import MUTED, PLAIN, Style
from arcade.draw.text import fit
from arcade.match.hall import Hall
from arcade.match.person import Person
from arcade.ui.screens.lists import ListScreen
from arcade.ui.widgets.choice_list import ChoiceList


class PeopleScreen(ListScreen):
    empty = "Nobody else is on."

    def __init__(self, hall: Hall, looker: Person) -> None:
        super().__init__("Who is on", ChoiceList(0), self._describe, [(["enter"], "watch")])
        self._hall, self._looker = hall, looker
        self._people: list[Person] = []
        self._version: int | None = None

    @property
    def chosen(self) -> Person:
        return self._people[self.rows.chosen]

    def fit(self, width: int, height: int) -> None:
        """The list changes only here, so Enter means the person whom the player sees chosen."""
        if self._version != self._hall.version:
            people = [person for person in self._hall.people if person is not self._looker]
            is_still_on = self._people and self.chosen in people
            chosen = people.index(self.chosen) if is_still_on else self.rows.chosen
            self._people, self._version = people, self._hall.version
            self.rows = ChoiceList(len(people), chosen=chosen)

    def advance(self, now: int) -> None:
        self.stale |= self._version != self._hall.version

    def _describe(self, number: int, room: int) -> tuple[str, Style]:
        person, name_room = self._people[number], min(room // 2, 26)
        can_be_seen = person.showing and person.may_be_watched
        return fit(person.name, name_room) + f" {person.activity}", PLAIN if can_be_seen else MUTED
