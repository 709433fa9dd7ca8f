"""The start screen's box about the host: who is on, the open rooms, and the latest records."""

from typing import NamedTuple

from arcade.draw.look import ACCENT, MUTED, PLAIN, Style
from arcade.draw.region import Rect, Region
from arcade.draw.text import fit, width
from arcade.match.hall import Hall
from arcade.match.person import Person
from arcade.match.room import MOST_SEATS, Room
from arcade.store.records import Entry

_LABEL_WIDTH = 8
_USUAL_NAME_WIDTH = 8


class _Row(NamedTuple):
    text: str
    style: Style = PLAIN
    person: Person | None = None


class Lobby:
    """It draws only the lines that change, as a thousand of these may follow one hall."""

    def __init__(self, region: Region, box: Rect, hall: Hall, looker: Person) -> None:
        self._region, self._hall, self._looker = region, hall, looker
        self._area = Rect(box.x + 2, box.y + 1, box.width - 4, box.height - 2)
        self._room = self._area.width - _LABEL_WIDTH
        self._version: int | None = None
        self._shown: dict[int, tuple[str, _Row]] = {}
        self.places: dict[Rect, Person] = {}  # to click on
        region.box(box, "On this host")

    def draw(self) -> None:
        if self._version == self._hall.version:
            return
        self._version, self.places, area = self._hall.version, {}, self._area
        lines = [*self._lines(), *[("", _Row(""))] * area.height]
        for y, (label, row) in enumerate(lines[: area.height], area.y):
            if row.person:
                self.places[area._replace(y=y, height=1)] = row.person
            if self._shown.get(y) != (label, row):
                self._shown[y] = label, row
                self._region.move(area.x, y).colour(ACCENT).text(fit(label, _LABEL_WIDTH))
                self._region.colour(row.style).text(fit(row.text, self._room))

    def _lines(self) -> list[tuple[str, _Row]]:
        hall, gap = self._hall, int(self._area.height >= 14)
        height = self._area.height - 2 * gap
        others = len(hall.people) - 1
        most = max((height - min(max(others, 1), height // 2)) // 2, 1)
        rooms = [self._of_room(room) for room in hall.open_rooms[:most]]
        records = [self._of_record(entry) for entry in hall.records[:most]]
        rooms = rooms or [_Row("None open; M opens one", MUTED)]
        records = records or [_Row("None yet", MUTED)]
        people = self._people(others, height - len(rooms) - len(records))
        lines = []
        for label, rows in {"People": people, "Rooms": rooms, "Records": records}.items():
            lines += [("" if number else label, row) for number, row in enumerate(rows)]
            lines += [("", _Row(""))] * gap
        return lines

    def _people(self, others: int, most: int) -> list[_Row]:
        people = [person for person in self._hall.people[: most + 1] if person is not self._looker]
        people = people[:most]
        column = self._column_for([one.name for one in people])
        rows = [_Row(f"{fit(one.name, column)} {one.activity}", PLAIN, one) for one in people]
        if others > most:
            rows[-1] = _Row(f"{others - most + 1} more, under `watch`", MUTED)
        return rows or [_Row("Nobody else yet", MUTED)]

    def _of_room(self, room: Room) -> _Row:
        state = "playing" if room.bout else "waiting"
        names = ", ".join(person.name for person in room.people)
        seats = f"{len(room.members)}/{MOST_SEATS}"
        return _Row(f"{room.cabinet.name.capitalize()} {seats}, {state}: {names}")

    def _of_record(self, entry: Entry) -> _Row:
        """Tables' titles are long, so one long name does not widen the others' column."""
        name = fit(entry.player, self._column_for([entry.player]))
        merit = f" {entry.table.show(entry.merit)}"
        return _Row(fit(f"{name} {entry.table.title}", self._room - len(merit)) + merit)

    def _column_for(self, names: list[str]) -> int:
        return min(max([_USUAL_NAME_WIDTH, *map(width, names)]), self._room // 2)
