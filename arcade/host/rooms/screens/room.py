"""A room between its matches: the seats, the last result, and the way to bring a friend."""

from typing import Any, Literal

from arcade.core.clock import earliest
from arcade.core.events import Key, MouseEvent
from arcade.draw.look import BAD, BOLD, CHOSEN, MUTED, PLAIN, StyledText
from arcade.draw.region import Rect, Region
from arcade.draw.space import split_rows
from arcade.draw.text import fit, width
from arcade.host.rooms.room import MOST_SEATS, Room
from arcade.host.rooms.roster import RoomMember
from arcade.host.rooms.screens.news import RoomNews
from arcade.host.rooms.screens.shell_command import command_lines
from arcade.host.rooms.screens.table import room_table
from arcade.host.rooms.session import LobbySession
from arcade.kit.matches.mode import room_options
from arcade.kit.options import Option
from arcade.kit.setup import SHARES
from arcade.ui.screen import Screen
from arcade.ui.widgets.choice_list import ChoiceList
from arcade.ui.widgets.keybar import Hint, draw_bar
from arcade.ui.widgets.lines import StyledLine, draw_centred, paragraph

RoomStop = Literal["ready", "started", "leave", "help", "alone", "replay", "review"]

_WIDEST, _WIDEST_WITH_A_RESULT = 66, 96
_FRAME_ROWS = 4  # the box's border and heading, and the key bar
_LEAST_CHANGE_OF_DELAY_MS = 10  # A smaller change is not worth a repaint of everybody's screen.
_STEPS = {"left": -1, "right": 1, "-": -1, "_": -1, "+": 1, "=": 1}


class RoomScreen(Screen[RoomStop]):
    needs = (40, 13)
    can_run_slow = True
    refusal = ""

    def __init__(self, session: LobbySession, room: Room, member: RoomMember, now: int) -> None:
        self._session, self._room, self._member, self._now = session, room, member, now
        self._news, self._link = RoomNews(session, room, member), session.app.loop.link
        self._shown: object = None
        self._rows: list[RoomMember | Option[Any]] = [member]
        self._list = ChoiceList(1)
        self._fits = self._was_waiting = False
        self.terms_seen = room.terms  # Enter agrees only to the terms that were on screen.
        self._note_the_delay()
        self._follow_the_room()

    def fit(self, width: int, height: int) -> None:
        least_width, least_height = self._room.least_window
        self._fits = width >= least_width and height >= least_height
        if not self._fits:
            self.interrupt("")

    def interrupt(self, why: str) -> None:
        self._room.set_ready(self._member, False, self._now)

    def after_frame(self, was_sent: bool) -> None:
        if self._link.is_time_to_probe(was_sent):
            self._link.probe(self._note_the_delay)

    def due(self) -> int | None:
        starts_at = self._room.starts_at
        if self._room.match or not self._is_a_member:
            return 0
        next_second = starts_at and starts_at - 1000 * (self._seconds_to_go - 1)
        ends_of_ready = [member.ready_until for member in self._room.members]
        return earliest([next_second, self._room.roster.leader_changes_at, *ends_of_ready])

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
        if key.name in self._ways_out:
            return self._ways_out[key.name][1]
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
        room, headline = self._room, self._news.headline(region.width)
        columns = min(region.width, _WIDEST_WITH_A_RESULT if room.last_match else _WIDEST)
        self.terms_seen = room.terms
        words = self._session.lobby.invitation(room, in_ascii=not self._session.shows_unicode)
        command = command_lines(words, region.width)
        # The 1 keeps a row for at least one seat.
        spare = region.height - _FRAME_ROWS - len(headline) - len(command) - 1
        below = self._sentences(region.width - 2)[: max(spare, 0)]
        bars = self._bars(has_room_for_two=spare - len(below) > 2)
        spare -= len(bars) - 1
        label: list[StyledLine] = [[], [("To bring a friend:", MUTED)]]
        below += label[max(len(label) + len(below) + len(room.seated) - 1 - spare, 0) :]
        shown = min(max(len(self._rows), 4), max(spare - len(below), 0) + 1)
        height = len(headline) + shown + _FRAME_ROWS + len(below) + len(command) + len(bars) - 1
        air = int(region.height >= height + 4)
        above = len(headline) + (air if headline else 0)
        heights = above, shown + 3, air, len(below), len(command), air + len(bars)
        whole = region.area.centre(columns, sum(heights))
        _, box, _, sentences, invitation, _ = split_rows(whole, *heights)
        for y, line in enumerate(headline, whole.y):
            draw_centred(region, region.area, y, line)
        title = f'{room.definition.name.capitalize()} room "{room.name}"'
        region.box(box, fit(title, columns - 6).rstrip())
        self._paint_rows(region, Rect(box.x + 1, box.y + 2, columns - 3, shown))
        for y, line in enumerate(below, sentences.y):
            draw_centred(region, region.area, y, line)
        left = (region.width - width(command[0])) // 2 if len(command) == 1 else 0
        for y, text in enumerate(command, invitation.y):
            region.move(left, y).colour(BOLD).text(text)
        self.buttons = {}
        for y, hints in enumerate(bars, min(whole.bottom, region.height) - len(bars)):
            self.buttons = {**self.buttons, **draw_bar(region, y, hints)}

    @property
    def _is_a_member(self) -> bool:
        return self._room.member_of(self._session.person) is self._member

    @property
    def _is_leader(self) -> bool:
        return self._room.roster.leader is self._member

    @property
    def _seconds_to_go(self) -> int:
        return ((self._room.starts_at or self._now) - self._now + 999) // 1000

    def _note_the_delay(self) -> bool:
        """Return False, because the room itself wakes every screen if the delay has changed."""
        shown, measured = self._member.delay_ms, self._link.round_trip_ms
        is_news = shown is None or abs(measured - shown) >= _LEAST_CHANGE_OF_DELAY_MS
        if is_news and self._link.has_answered and self._is_a_member:
            self._member.delay_ms = measured
            self._room.show_changes()
        return False

    def _follow_the_room(self) -> None:
        room, chosen = self._room, self._rows[self._list.chosen]
        if self._shown == (room.version, self._seconds_to_go):
            return
        self._shown, self.stale = (room.version, self._seconds_to_go), True
        if self._was_waiting:  # The idle timeout counts from the end of their wait.
            self._session.keep_awake()
        self._was_waiting = self._member.waits_for_a_match
        seats = list(room.members)
        if room.last_match:
            seats += [member for member in room.roster.gone if member.seat is not None]
            order = room.last_match.game.by_place
            seats.sort(key=lambda row: MOST_SEATS if row.seat is None else order.index(row.seat))
        self._rows = [*seats, *room_options(room.mode)]
        nearest_seat = min(self._list.chosen, len(seats) - 1)
        number = self._rows.index(chosen) if chosen in self._rows else nearest_seat
        self._list = ChoiceList(len(self._rows), chosen=number)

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
            if not row.level:  # Otherwise a held key would send the next person out too.
                self._list.chosen = self._rows.index(self._member)
        elif key == "t":
            room.change_team(row)
        elif key in ("left", "right") and room.mode.handicap:
            room.change_share(row, step)
        elif step:
            room.change_level(row, step)

    def _paint_rows(self, region: Region, area: Rect) -> None:
        members = [row for row in self._rows if isinstance(row, RoomMember)]
        league, space = self._session.lobby.league, area.width - 2
        heading, *lines = room_table(self._room, members, self._member, league, space)
        lines += [self._option_line(option, space) for option in room_options(self._room.mode)]
        region.move(area.x + 2, area.y - 1).styled(heading)
        for number, y in self._list.rows_in(region, area):
            line = [("  ", PLAIN), *lines[number]]
            if self._is_leader and number == self._list.chosen:
                line = [(text, CHOSEN) for text, _ in [("> ", PLAIN), *lines[number]]]
            region.part(area._replace(y=y, height=1)).styled(line)

    def _option_line(self, option: Option[Any], space: int) -> list[StyledText]:
        value = self._room.options[option.name]
        caption, words = f"{option.caption}: ", option.words.get(value, str(value))
        return [(caption, MUTED), (fit(words, space - len(caption)), PLAIN)]

    def _sentences(self, columns: int) -> list[StyledLine]:
        if not self._fits:
            words = "This window is too small for the match, which needs {}x{}."
            return paragraph(words.format(*self._room.least_window), columns, BAD)
        if self.refusal:
            return paragraph(self.refusal, columns, BAD)
        sentences, row = self._news.sentences(self._seconds_to_go), self._rows[self._list.chosen]
        if isinstance(row, RoomMember) and (note := self._room.mode.bot_level.notes.get(row.level)):
            sentences = [*sentences, (note, MUTED)]
        return [line for text, style in sentences for line in paragraph(text, columns, style)]

    def _bars(self, has_room_for_two: bool) -> list[list[Hint]]:
        """The key bars. The leader's keys get their own row if there is space."""
        ready: Hint = (["enter"], "not ready" if self._member.is_ready else "ready")
        others = [([key], word) for key, (word, _) in self._ways_out.items()]
        last: list[Hint] = [(["?"], "help"), (["q"], "leave")]
        leaders = self._leaders_hints() if self._is_leader else []
        if has_room_for_two:
            return [leaders, [ready, *others, *last]]
        return [[ready, *leaders[:1], *others, *leaders[1:], *last]]

    def _leaders_hints(self) -> list[Hint]:
        room, row = self._room, self._rows[self._list.chosen]
        hints: list[Hint] = [(["b"], "add bot"), (["up", "down"], "choose")]
        if isinstance(row, Option):
            hints.append((["left", "right"], "change"))
        if isinstance(row, RoomMember) and row in room.members:
            hints.append((["t"] if room.teams else [], "team"))
            hints.append((["+", "-"] if row.level else [], "level"))
            words = "handicap"
            if row.share == SHARES[0]:
                words += f" to help {fit(row.name, 10).rstrip()}"
            hints.append((["left", "right"] if room.mode.handicap else [], words))
            hints.append((["x"] if room.roster.can_send_out(row) else [], "remove"))
        return hints

    @property
    def _ways_out(self) -> dict[str, tuple[str, RoomStop]]:
        """The keys that leave this screen but keep the seat, each with its hint and its answer."""
        ways: dict[str, tuple[str, RoomStop]] = {}
        if self._room.last_match:
            ways["w"] = "replay", "replay"
            if self._room.mode.review and self._member.seat is not None:
                ways["v"] = "review", "review"
        return ways | {"p": ("play alone", "alone")}
