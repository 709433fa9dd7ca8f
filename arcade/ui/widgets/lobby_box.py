"""The start screen's box about the host: who is on, the open rooms, and the latest records."""

from typing import NamedTuple

from arcade.draw.look import ACCENT, MUTED, PLAIN, Style
from arcade.draw.region import Rect, Region
from arcade.draw.text import fit, width
from arcade.rooms.person import OnlinePlayer
from arcade.rooms.room import MOST_SEATS, Room
from arcade.store.records import ScoreEntry
from arcade.ui.session import Session

_LABEL_WIDTH = 8
_USUAL_NAME_WIDTH = 8


class _LobbyRow(NamedTuple):
    text: str
    style: Style = PLAIN
    person: OnlinePlayer | None = None


class LobbyBox:
    """Who is on, and the latest records. It redraws only the lines that change."""

    def __init__(self, region: Region, box: Rect, session: Session) -> None:
        self._region, self._lobby, self._viewer = region, session.lobby, session.person
        self._area = Rect(box.x + 2, box.y + 1, box.width - 4, box.height - 2)
        self._space = self._area.width - _LABEL_WIDTH
        self._version: int | None = None
        self._shown: dict[int, tuple[str, _LobbyRow]] = {}
        self.places: dict[Rect, OnlinePlayer] = {}  # to click on
        region.box(box, "On this host")

    def draw(self) -> None:
        if self._version == self._lobby.version:
            return
        self._version, self.places, area = self._lobby.version, {}, self._area
        lines = [*self._lines(), *[("", _LobbyRow(""))] * area.height]
        for y, (label, row) in enumerate(lines[: area.height], area.y):
            if row.person:
                self.places[area._replace(y=y, height=1)] = row.person
            if self._shown.get(y) != (label, row):
                self._shown[y] = label, row
                self._region.move(area.x, y).colour(ACCENT).text(fit(label, _LABEL_WIDTH))
                self._region.colour(row.style).text(fit(row.text, self._space))

    def _lines(self) -> list[tuple[str, _LobbyRow]]:
        lobby, gap = self._lobby, int(self._area.height >= 14)
        height = self._area.height - 2 * gap
        others = len(lobby.people) - 1
        most = max((height - min(max(others, 1), height // 2)) // 2, 1)
        rooms = [self._of_room(room) for room in lobby.open_rooms[:most]]
        records = [self._of_record(entry) for entry in lobby.records[:most]]
        rooms = rooms or [_LobbyRow("None open; M opens one", MUTED)]
        records = records or [_LobbyRow("None yet", MUTED)]
        people = self._people(others, height - len(rooms) - len(records))
        lines = []
        for label, rows in {"People": people, "Rooms": rooms, "Records": records}.items():
            lines += [("" if number else label, row) for number, row in enumerate(rows)]
            lines += [("", _LobbyRow(""))] * gap
        return lines

    def _people(self, others: int, most: int) -> list[_LobbyRow]:
        people = [person for person in self._lobby.people[: most + 1] if person is not self._viewer]
        people = people[:most]
        column = self._column_for([one.name for one in people])
        rows = [_LobbyRow(f"{fit(one.name, column)} {one.activity}", PLAIN, one) for one in people]
        if others > most:
            rows[-1] = _LobbyRow(f"{others - most + 1} more, under `watch`", MUTED)
        return rows or [_LobbyRow("Nobody else yet", MUTED)]

    def _of_room(self, room: Room) -> _LobbyRow:
        state = "playing" if room.match else "waiting"
        names = ", ".join(person.name for person in room.people)
        seats = f"{len(room.members)}/{MOST_SEATS}"
        return _LobbyRow(f"{room.definition.name.capitalize()} {seats}, {state}: {names}")

    def _of_record(self, entry: ScoreEntry) -> _LobbyRow:
        """Tables' titles are long, so one long name does not widen the others' column."""
        name = fit(entry.player, self._column_for([entry.player]))
        merit = f" {entry.table.show(entry.merit)}"
        return _LobbyRow(fit(f"{name} {entry.table.title}", self._space - len(merit)) + merit)

    def _column_for(self, names: list[str]) -> int:
        return min(max([_USUAL_NAME_WIDTH, *map(width, names)]), self._space // 2)
