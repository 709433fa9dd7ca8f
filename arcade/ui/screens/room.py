"""A room between its matches: the seats, the last result, and the way to bring a friend."""

from typing import Any, Literal

from arcade.core.events import Key, MouseEvent
from arcade.core.game import earliest
from arcade.draw.look import BAD, BOLD, CHOSEN, GOOD, MUTED, PLAIN, StyledText
from arcade.draw.region import Rect, Region
from arcade.draw.text import fit, width
from arcade.games.options import Option
from arcade.rooms.room import MOST_SEATS, Room
from arcade.rooms.roster import RoomMember
from arcade.ui.screen import Screen
from arcade.ui.session import Session
from arcade.ui.widgets.choice_list import ChoiceList
from arcade.ui.widgets.keybar import Hint, draw_bar
from arcade.ui.widgets.lines import StyledLine, draw_centred, paragraph
from arcade.ui.widgets.shell_command import command_lines

RoomStop = Literal["ready", "started", "leave", "help"]

_WIDEST = 60
_FRAME_ROWS = 4  # the box's border and heading, and the key bar
_STEPS = {"left": -1, "right": 1, "-": -1, "_": -1, "+": 1, "=": 1}


class RoomScreen(Screen[RoomStop]):
    needs = (40, 13)
    can_run_slow = True
    refusal = ""

    def __init__(self, session: Session, room: Room, member: RoomMember, now: int) -> None:
        self._session, self._room, self._member, self._now = session, room, member, now
        self._shown: object = None
        self._rows: list[RoomMember | Option[Any]] = [member]
        self._list = ChoiceList(1)
        self._fits = False
        self.terms_seen = room.terms  # Enter agrees to these, and to no later ones
        self._follow_the_room()

    def fit(self, width: int, height: int) -> None:
        least_width, least_height = self._room.least_window
        self._fits = width >= least_width and height >= least_height
        if not self._fits:
            self.interrupt("")

    def interrupt(self, why: str) -> None:
        self._room.set_ready(self._member, False, self._now)

    def due(self) -> int | None:
        starts_at = self._room.starts_at
        if self._room.match or not self._is_a_member:
            return 0
        next_second = starts_at and starts_at - 1000 * (self._seconds_to_go - 1)
        return earliest([next_second, self._room.roster.leader_changes_at])

    def advance(self, now: int) -> RoomStop | None:
        self._now = now
        if not self._is_a_member:
            return "leave"
        if not self._room.match:
            self._room.advance(now)
        self._follow_the_room()
        return "started" if self._room.match else None

    def press(self, key: Key, now: int) -> RoomStop | None:
        self.stale, self.refusal, was_leader = True, "", self._is_leader
        self._room.note_key(self._member, now)
        if key.name in ("q", "esc"):
            return "leave"
        if key.name == "?":
            return "help"
        if key.name == "enter" and self._member.is_ready:
            self._room.set_ready(self._member, False, now)
        elif key.name == "enter" and self._fits:
            return "ready"
        elif was_leader and not self._room.match and not self._list.move(key.name):
            self._arrange(key.name, self._rows[self._list.chosen], now)
            self.terms_seen = self._room.terms
        self._follow_the_room()
        return None

    def point(self, mouse: MouseEvent, now: int) -> RoomStop | None:
        row = self._list.row_at(mouse)
        if row is None:
            return super().point(mouse, now)
        self._list.chosen, self.stale = row, True
        return None

    def paint(self, region: Region) -> None:
        room, columns, headline = self._room, min(region.width, _WIDEST), self._headline()
        self.terms_seen = room.terms
        words = self._session.lobby.invitation(room, in_ascii=not self._session.shows_unicode)
        command = command_lines(words, region.width)
        spare = region.height - _FRAME_ROWS - len(headline) - len(command) - 1  # one seat shows
        below = self._news(region.width - 2)[: max(spare, 0)]
        label: list[StyledLine] = [[], [("To bring a friend:", MUTED)]]
        below += label[max(len(label) + len(below) - spare, 0) :]
        shown = min(max(len(self._rows), 4), max(spare - len(below), 0) + 1)
        height = len(headline) + shown + _FRAME_ROWS + len(below) + len(command)
        air = int(region.height >= height + 4)
        above = len(headline) + (air if headline else 0)
        whole = region.area.centre(columns, height + above - len(headline) + 2 * air)
        box = whole._replace(y=whole.y + above, height=shown + 3)
        for line in headline:
            draw_centred(region, region.area, whole.y, line)
        title = f"{room.definition.name.capitalize()} room {room.name}"
        region.box(box, fit(title, columns - 6).rstrip())
        self._paint_rows(region, Rect(box.x + 1, box.y + 2, columns - 3, shown))
        for y, line in enumerate(below, box.bottom + air):
            draw_centred(region, region.area, y, line)
        left = (region.width - width(command[0])) // 2 if len(command) == 1 else 0
        for y, text in enumerate(command, box.bottom + air + len(below)):
            region.move(left, y).colour(BOLD).text(text)
        self.buttons = draw_bar(region, min(whole.bottom, region.height) - 1, self._hints())

    @property
    def _is_a_member(self) -> bool:
        return self._room.member_of(self._session.person) is self._member

    @property
    def _is_leader(self) -> bool:
        return self._room.roster.leader is self._member

    @property
    def _place_width(self) -> int:
        match = self._room.last_match
        return max(len(place) for place, _ in match.game.places()) + 1 if match else 0

    @property
    def _seconds_to_go(self) -> int:
        return ((self._room.starts_at or self._now) - self._now + 999) // 1000

    def _follow_the_room(self) -> None:
        room, chosen = self._room, self._rows[self._list.chosen]
        if self._shown == (room.version, self._seconds_to_go):
            return
        self._shown, self.stale = (room.version, self._seconds_to_go), True
        seats = list(room.members)
        if room.last_match:
            seats += [member for member in room.roster.gone if member.seat is not None]
            seats.sort(key=lambda row: self._place_of(row) or MOST_SEATS + 1)
        self._rows = [*seats, *room.mode.room_options]
        number = self._rows.index(chosen) if chosen in self._rows else self._list.chosen
        self._list = ChoiceList(len(self._rows), chosen=number)

    def _place_of(self, row: RoomMember) -> int | None:
        match = self._room.last_match
        return match.game.place_of(row.seat) if match and row.seat is not None else None

    def _arrange(self, key: str, row: RoomMember | Option[Any], now: int) -> None:
        room, step = self._room, _STEPS.get(key, 0)
        if key == "b":
            room.add_bot()
            self._follow_the_room()
            self._list.chosen = self._rows.index(room.members[-1])
        elif isinstance(row, Option) and step:
            index = row.choices.index(room.options[row.name]) + step
            room.change_option(row.name, row.choices[min(max(index, 0), len(row.choices) - 1)])
        elif not isinstance(row, RoomMember) or row not in room.members:
            return
        elif key in ("x", "delete") and room.roster.can_send_out(row):
            room.send_out(row, now)
            if not row.level:  # or a key that is held would send the next person out too
                self._list.chosen = self._rows.index(self._member)
        elif key in ("left", "right") and room.mode.has_handicap:
            room.change_share(row, step)
        elif step:
            room.change_level(row, step)

    def _headline(self) -> list[StyledLine]:
        match, seat = self._room.last_match, self._member.seat
        if not match:
            return []
        outcome = None if seat is None else match.game.status(seat).outcome
        if outcome == "won":
            return [[("YOU WIN", GOOD)]]
        return [[("GAME OVER  " if outcome == "lost" else "", BAD), (match.game.who_won(), BOLD)]]

    def _paint_rows(self, region: Region, area: Rect) -> None:
        takes = "Takes" if self._room.mode.has_handicap else ""
        heading = self._columns("", "", takes, "Wins", area.width)
        region.move(area.x + 2, area.y - 1).colour(MUTED).text(heading)
        for number, y in self._list.rows_in(region, area):
            row = self._rows[number]
            is_chosen = self._is_leader and number == self._list.chosen
            text, style = self._describe(row, area.width)
            region.move(area.x, y).colour(CHOSEN if is_chosen else style)
            region.text(f"{'>' if is_chosen else ' '} {text}")
            if isinstance(row, RoomMember) and row not in self._room.members:
                region.colour(MUTED).text(" left")
            elif isinstance(row, RoomMember) and row.is_ready:
                region.colour(GOOD).text(" Ready")

    def _describe(self, row: RoomMember | Option[Any], space: int) -> StyledText:
        if isinstance(row, Option):
            name = f"{row.caption} {self._room.options[row.name]}"
            return self._columns("", name, "", "", space), PLAIN
        match = self._room.last_match
        place = match.game.place_in_words(row.seat) if match and row.seat is not None else ""
        name, share, style = row.name, "", MUTED
        if row in self._room.members:
            name += f", level {row.level}" if row.level else ""
            name += "" if row in self._room.seated else ", no seat yet"
            share = f"{row.share}%" if self._room.mode.has_handicap else ""
            style = BOLD if row is self._member else PLAIN
        return self._columns(place, name, share, str(row.wins), space), style

    def _columns(self, place: str, name: str, share: str, wins: str, space: int) -> str:
        left, right = place.ljust(self._place_width), f"{share:>5}{wins:>5} "
        return left + fit(name, space - len(">  Ready") - width(left + right)) + right

    def _news(self, columns: int) -> list[StyledLine]:
        room = self._room
        if not self._fits:
            words = "This window is too small for the match, which needs {}x{}."
            return paragraph(words.format(*room.least_window), columns, BAD)
        if self.refusal:
            return paragraph(self.refusal, columns, BAD)
        next_step = paragraph(self._next_step(), columns, GOOD if room.starts_at else PLAIN)
        return paragraph(self._surprise(), columns, BAD) + next_step

    def _surprise(self) -> str:
        room = self._room
        if room.last_match and room.last_match.why_unstored:
            why = self._session.reported(room.last_match.why_unstored)
            return f"The result is not stored yet, and will be when it can: {why}."
        if self._member.is_ready:
            return ""
        if room.took_ready_back:
            return "The terms have changed."
        if room.called_off_by:
            who = "You" if room.called_off_by is self._member else room.called_off_by.name
            return f"{who} left before the start, so that was no match."
        return ""

    def _next_step(self) -> str:
        room, member = self._room, self._member
        if member not in room.seated:
            words = "Every seat is taken. You watch until one is free."
        elif not member.is_ready:
            words = "Enter for a rematch." if room.last_match else "Enter when you are ready."
        elif len(room.members) == 1:
            words = "Waiting for a second player. B adds a bot."
        else:
            waited_for = [other.name for other in room.seated if not other.is_ready]
            words = f"Waiting for {waited_for[0] if len(waited_for) == 1 else 'the others'}."
        if room.starts_at:
            words += f" It starts in {self._seconds_to_go} s."
            if not (room.is_listed or member.is_ready) and member in room.seated:
                words += " Any other key makes them wait."
        return words

    def _hints(self) -> list[Hint]:
        hints: list[Hint] = [(["enter"], "not yet" if self._member.is_ready else "ready")]
        row = self._rows[self._list.chosen]
        if self._is_leader:
            hints.append((["b"], "add bot"))
            if isinstance(row, Option):
                hints.append((["left", "right"], "change"))
            if isinstance(row, RoomMember) and row in self._room.members:
                hints.append((["+", "-"] if row.level else [], "level"))
                hints.append(
                    (["left", "right"] if self._room.mode.has_handicap else [], "handicap")
                )
                hints.append((["x"] if self._room.roster.can_send_out(row) else [], "send out"))
            hints.append((["up", "down"] if len(self._rows) > 1 else [], "choose"))
        return [*hints, (["?"], "help"), (["q"], "leave")]
