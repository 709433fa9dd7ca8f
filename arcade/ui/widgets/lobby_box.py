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
_USUAL_NAME_WIDTH = 6


class _LobbyRow(NamedTuple):
    text: str
    style: Style = PLAIN
    person: OnlinePlayer | None = None


class LobbyBox:
    """Who is on, and the latest records. It redraws only the lines that change."""

    def __init__(self, region: Region, box: Rect, session: Session) -> None:
        self._region, self._lobby, self._viewer = region, session.lobby, session.person
        inside = Rect(box.x + 2, box.y + 1, box.width - 4, box.height - 2)
        self._left = inside._replace(width=inside.width * 2 // 5)
        self._right = inside._replace(
            x=self._left.right + 2, width=inside.width - self._left.width - 2
        )
        self._version: int | None = None
        self._shown: dict[Rect, tuple[str, _LobbyRow]] = {}
        self.places: dict[Rect, OnlinePlayer] = {}  # to click on
        region.box(box, "On this host")

    def draw(self) -> None:
        if self._version == self._lobby.version:
            return
        self._version, self.places = self._lobby.version, {}
        people = self._people(len(self._lobby.people) - 1, self._left.height)
        self._draw_column(self._left, [("", row) for row in people])
        self._draw_column(self._right, self._rooms_and_records())

    def _draw_column(self, area: Rect, lines: list[tuple[str, _LobbyRow]]) -> None:
        lines += [("", _LobbyRow(""))] * area.height
        for y, (label, row) in enumerate(lines[: area.height], area.y):
            place = area._replace(y=y, height=1)
            if row.person:
                self.places[place] = row.person
            if self._shown.get(place) != (label, row):
                self._shown[place] = label, row
                self._region.move(area.x, y).colour(ACCENT).text(label)
                self._region.colour(row.style).text(fit(row.text, area.width - len(label)))

    def _rooms_and_records(self) -> list[tuple[str, _LobbyRow]]:
        lobby, height = self._lobby, self._right.height
        rooms = [self._of_room(room) for room in lobby.open_rooms[: (height + 1) // 2]]
        rooms = rooms or [_LobbyRow("None open; M opens one", MUTED)]
        records = [self._of_record(entry) for entry in lobby.records[: height - len(rooms)]]
        records = records or [_LobbyRow("None yet", MUTED)]
        return [
            (fit("" if number else label, _LABEL_WIDTH), row)
            for label, rows in {"Rooms": rooms, "Records": records}.items()
            for number, row in enumerate(rows)
        ]

    def _people(self, others: int, most: int) -> list[_LobbyRow]:
        people = [person for person in self._lobby.people[: most + 1] if person is not self._viewer]
        people = people[:most]
        column = _column_for([one.name for one in people], self._left.width)
        rows = [_LobbyRow(f"{fit(one.name, column)} {one.activity}", PLAIN, one) for one in people]
        if others > most:
            rows[-1] = _LobbyRow(f"{others - most + 1} more, under People", MUTED)
        return rows or [_LobbyRow("Nobody else is on yet", MUTED)]

    def _of_room(self, room: Room) -> _LobbyRow:
        state = "playing" if room.match else "waiting"
        names = ", ".join(person.name for person in room.people)
        seats = f"{len(room.members)}/{MOST_SEATS}"
        return _LobbyRow(f"{room.definition.name.capitalize()} {seats}, {state}: {names}")

    def _of_record(self, entry: ScoreEntry) -> _LobbyRow:
        """Tables' titles are long, so one long name does not widen the others' column."""
        space = self._right.width - _LABEL_WIDTH
        name = fit(entry.player, _column_for([entry.player], space))
        merit, title = f" {entry.table.show(entry.merit)}", entry.table.title
        if entry.table.day and width(f"{name} {title}{merit}") > space:
            title = f"Daily {title.rpartition(', ')[0]}"
        return _LobbyRow(fit(f"{name} {title}", space - len(merit)) + merit)


def _column_for(names: list[str], space: int) -> int:
    return min(max([_USUAL_NAME_WIDTH, *map(width, names)]), space // 2)
