"""The start screen's box about the host: the league, who is on, the rooms and the records."""

import time
from typing import NamedTuple

from arcade import games
from arcade.draw.look import ACCENT, MUTED, PLAIN, Style
from arcade.draw.region import Rect, Region
from arcade.draw.space import Share, split_columns, split_rows
from arcade.draw.text import ago, fit, width
from arcade.host.league.words import leaders_in_a_line
from arcade.host.rooms.person import OnlinePlayer
from arcade.host.rooms.session import LobbySession
from arcade.scores.entries import ScoreEntry
from arcade.ui.widgets.lines import StyledLine

_LABEL_WIDTH = 8
_USUAL_NAME_WIDTH = 6
_LEAST_BELOW_THE_LEAGUE = 2


class _LobbyRow(NamedTuple):
    text: str
    style: Style = PLAIN
    person: OnlinePlayer | None = None
    label: str = ""


class LobbyBox:
    """The box under the menu. It redraws only the lines that have changed."""

    def __init__(self, region: Region, box: Rect, session: LobbySession) -> None:
        self._region, self._lobby, self._viewer = region, session.lobby, session.person
        self._inside = Rect(box.x + 2, box.y + 1, box.width - 4, box.height - 2)
        self._version: int | None = None
        self._shown: dict[Rect, StyledLine] = {}
        # The places that can be clicked, and the person or game that each one opens.
        self.people: dict[Rect, OnlinePlayer] = {}
        self.leagues: dict[Rect, str] = {}
        region.box(box, "On this host")

    def draw(self) -> None:
        if self._version == self._lobby.version:
            return
        self._version, self.people, self.leagues = self._lobby.version, {}, {}
        inside, lines = self._inside, self._league_lines()
        _, below = split_rows(inside, len(lines), Share())
        left, rule, right = split_columns(below, inside.width * 2 // 5, 2, Share())
        bar = "|" if self._region.look.ascii else "│"
        lines |= self._column(rule, [_LobbyRow(bar, MUTED)] * rule.height)
        lines |= self._column(left, self._people(left))
        lines |= self._column(right, self._rooms_and_records(right))
        for place in self._shown.keys() - lines.keys():
            self._region.erase(place)
        for place, line in lines.items():
            if self._shown.get(place) != line:
                self._region.erase(place)
                self._region.part(place).styled(line)
        self._shown = lines

    def _league_lines(self) -> dict[Rect, StyledLine]:
        inside, league = self._inside, self._lobby.league
        played = [game for game in games.with_matches() if league.rows(game)]
        lines: dict[Rect, StyledLine] = {}
        for y, game in enumerate(played[: inside.height - _LEAST_BELOW_THE_LEAGUE], inside.y):
            place, label = inside._replace(y=y, height=1), fit(f"{game.capitalize()} league", 15)
            leaders = leaders_in_a_line(
                league, game, self._viewer.player_id, place.width - len(label)
            )
            lines[place], self.leagues[place] = [(label, ACCENT), *leaders], game
        words = self._lobby.why_no_league or "No rated match yet. M finds an opponent."
        return lines or {
            inside._replace(height=1): [(fit("League", _LABEL_WIDTH), ACCENT), (words, MUTED)]
        }

    def _column(self, area: Rect, rows: list[_LobbyRow]) -> dict[Rect, StyledLine]:
        lines: dict[Rect, StyledLine] = {}
        for y, (text, style, person, label) in enumerate(rows[: area.height], area.y):
            place = area._replace(y=y, height=1)
            lines[place] = [(label, ACCENT), (fit(text, area.width - len(label)), style)]
            if person:
                self.people[place] = person
        return lines

    def _rooms_and_records(self, area: Rect) -> list[_LobbyRow]:
        lobby = self._lobby
        rooms = [_LobbyRow(room.in_words()) for room in lobby.open_rooms[: (area.height + 1) // 2]]
        rooms = rooms or [_LobbyRow("no public rooms", MUTED)]
        space = area.width - _LABEL_WIDTH
        records = [_of_record(one, lobby.name_now(one.player), space) for one in lobby.records]
        return [*_labelled("Rooms", rooms), *_labelled("Records", records)]

    def _people(self, area: Rect) -> list[_LobbyRow]:
        """List the people who are on. Any rows left over list the recent visitors."""
        lobby, most = self._lobby, area.height
        people = [person for person in lobby.people[: most + 1] if person is not self._viewer][
            :most
        ]
        column = _column_for([one.name for one in people], area.width)
        rows = [_LobbyRow(f"{fit(one.name, column)} {one.activity}", PLAIN, one) for one in people]
        if (unlisted := len(lobby.people) - 1 - most) > 0:
            rows[-1] = _LobbyRow(f"{unlisted + 1} more, under People", MUTED)
        lately = []
        for name, when in lobby.lately[: most - len(rows)]:
            words = f" {ago(time.time() - when)}"
            lately.append(
                _LobbyRow(fit(name, area.width - _LABEL_WIDTH - len(words)).rstrip() + words)
            )
        return [*rows, *_labelled("Earlier", lately)] or [_LobbyRow("Nobody else is online", MUTED)]


def _labelled(label: str, rows: list[_LobbyRow]) -> list[_LobbyRow]:
    return [row._replace(label=fit("" if n else label, _LABEL_WIDTH)) for n, row in enumerate(rows)]


def _of_record(entry: ScoreEntry, player: str, space: int) -> _LobbyRow:
    """A record's row. Table titles need the space, so a long name widens only its own row."""
    name = fit(player, _column_for([player], space))
    merit, title = f" {entry.table.ranking.show(entry.merit)}", str(entry.title)
    if entry.table.day and width(f"{name} {title}{merit}") > space:
        title = f"Daily {entry.title._replace(day='')}"
    return _LobbyRow(fit(f"{name} {title}", space - len(merit)) + merit)


def _column_for(names: list[str], space: int) -> int:
    return min(max([_USUAL_NAME_WIDTH, *map(width, names)]), space // 2)
