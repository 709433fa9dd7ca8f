"""A venue at which people can see and play each other."""

from collections.abc import Iterator
from contextlib import contextmanager

from arcade.match.hall import Hall
from arcade.match.person import Person, Showing
from arcade.settings import WATCHERS, Settings
from arcade.ui.venue import Venue


class SharedVenue(Venue):
    is_shared = has_a_hall = True
    shows_unicode = True  # whether the visitor's terminal can

    def __init__(self, hall: Hall, person: Person) -> None:
        self.hall, self.person = hall, person
        person.doing = Venue.activity

    @property
    def activity(self) -> str:
        return self.person.activity

    @activity.setter
    def activity(self, words: str) -> None:
        if words != self.person.doing:
            self.person.doing = words
            self.hall.changed()

    @property
    def tables_version(self) -> int:
        return self.hall.tables_version

    @property
    def watchers(self) -> int:
        return len(self.person.watchers) if self.person.may_be_watched else 0

    def take_settings(self, settings: Settings) -> None:
        self.person.may_be_watched = WATCHERS.read(settings.values)
        self.person.show(self.person.showing)

    def show(self, showing: Showing | None) -> None:
        if (showing is None) != (self.person.showing is None):
            self.hall.changed()
        self.person.show(showing)

    @contextmanager
    def looking(self) -> Iterator[None]:
        self.hall.lookers[self.person] = None
        try:
            yield
        finally:
            del self.hall.lookers[self.person]

    def keep_awake(self) -> None:
        """The player is watching live play, which is not idleness."""

    def check_disk(self) -> None:
        """Raise NoNewGame if there is no room for another result."""
