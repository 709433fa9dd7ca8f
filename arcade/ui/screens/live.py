"""Watching somebody else's game as it is played."""

from typing import Literal

from arcade.core.events import Key
from arcade.core.game import earliest
from arcade.core.setting import Values
from arcade.draw.look import BOLD, MUTED
from arcade.draw.region import Region
from arcade.games.match import Match
from arcade.match.person import Person, Showing
from arcade.ui.screen import Screen
from arcade.ui.shared_venue import SharedVenue
from arcade.ui.widgets.game_panel import GamePanel
from arcade.ui.widgets.keybar import Hint, draw_bar
from arcade.ui.widgets.lines import draw_centred, paragraph
from arcade.ui.widgets.match_words import who_is_offline, who_won

Answer = Person | Literal["back"]  # a person is the same player, on another visit

OTHERS_FRAME_MS = 100  # how often a screen looks for what other people have done

_SHORTEST_FRAME_MS = 40
_AFTER_THE_PLAYER_MS = 5  # whose own task moves the game on
_BACK: Hint = (["q"], "back")


class LiveScreen(Screen[Answer]):
    """It draws from the player's own game, so a slow watcher only sees fewer frames."""

    can_run_slow = True

    def __init__(self, venue: SharedVenue, player: Person, settings: Values, now: int) -> None:
        self._venue, self.player, self._settings = venue, player, settings
        self._showing: Showing | None = None
        self._panel: GamePanel | None = None
        self._seat, self._has_chosen_a_seat = 0, False
        self._painted: object = None  # all but the game that the picture depends on
        self.advance(now)

    def advance(self, now: int) -> None:
        self._now, showing = now, self._what_to_show()
        if showing is not self._showing:
            is_same_game = showing and self._showing and showing.game is self._showing.game
            if showing and not (is_same_game and self._has_chosen_a_seat):
                self._seat, self._has_chosen_a_seat = showing.scene.seat, False
            self._showing, self.stale = showing, True
            self.needs = showing.mode.view.needs(showing.game) if showing else Screen.needs
        if showing and (match := self._match):
            self._seat = match.seat_to_watch(self._seat, showing.ms_at(now))
        names = self.player.name, self._match and self._match.seats
        painted = self._why_there_is_nothing(), self._seat, self._offline, names
        self.stale |= painted != self._painted
        self._painted = painted
        if showing and showing.is_live:
            self._venue.keep_awake()

    def paint(self, region: Region) -> None:
        if showing := self._showing:
            scene = showing.scene._replace(
                settings=self._settings,
                seat=self._seat,
                is_watched=True,
                player=self.player.name,
                offline=self._offline,
            )
            ms = showing.ms_at(self._now)
            self._panel = GamePanel(region, showing.mode, showing.game, scene, ms)
            return
        self._panel, room = None, region.width - 4
        lines = paragraph(f"Watching {self.player.name}", room, BOLD)
        lines += [[], *paragraph(self._why_there_is_nothing(), room, MUTED)]
        for y, line in enumerate(lines, (region.height - len(lines)) // 2):
            draw_centred(region, region.area, y, line)
        self.buttons = draw_bar(region, region.height - 1, [_BACK])

    def update(self, region: Region, now: int) -> None:
        if self._panel and self._showing:
            self._panel.draw(self._showing.ms_at(self._now))
            hints: list[Hint] = [(["tab"] if self._match else [], "next seat"), _BACK]
            self._panel.draw_bar(hints, self._state(self._showing))

    def due(self) -> int | None:
        showing = self._showing
        if not showing or showing.origin is None:
            return None
        match, animation = self._match, self._panel.next_frame if self._panel else None
        own_event = match.due_for(self._seat) if match else None  # none for a seat that is out
        event = earliest([animation, own_event or showing.game.due()])
        if event is None:
            return None
        wait = showing.origin + event + _AFTER_THE_PLAYER_MS - self._now
        return self._now + min(max(wait, _SHORTEST_FRAME_MS), OTHERS_FRAME_MS)

    def press(self, key: Key, now: int) -> Answer | None:
        if key.name == "tab" and self._match:
            self._seat, self._has_chosen_a_seat = self._match.seat_after(self._seat), True
            self.stale = True
        return "back" if key.name in ("q", "esc") else None

    def after_input(self) -> Answer | None:
        if not self.player.has_left:
            return None
        return self._venue.hall.find(self.player.name, but=self._venue.person)

    @property
    def _match(self) -> Match | None:
        game = self._showing.game if self._showing else None
        return game if isinstance(game, Match) else None

    @property
    def _offline(self) -> frozenset[int]:
        bout = self._showing and self._showing.bout
        return bout.offline if bout else frozenset()

    def _what_to_show(self) -> Showing | None:
        """A result stays until their next game, and a room's match runs on without them."""
        last = self._showing
        if not self.player.may_be_watched:
            return None
        if self.player.showing or not last:
            return self.player.showing
        if last.bout:
            return None if last.bout.is_called_off else last
        return None if last.game.status().outcome == "running" else last

    def _state(self, showing: Showing) -> str:
        state, match = showing.state, self._match
        if showing.game.status().outcome != "running":
            state = who_won(match) if match else _result_of(showing)
        elif match:
            state = state or who_is_offline(match, self._offline)
        is_theirs = self._seat == showing.scene.seat and not showing.scene.is_watched
        name = match.seats[self._seat].name if match and not is_theirs else self.player.name
        return f"Watching {name}" + (f": {state}" if state else "")

    def _why_there_is_nothing(self) -> str:
        if self.player.has_left:
            return "They have left. If they come back, their game will show here."
        if not self.player.may_be_watched:
            return "They have turned watching off."
        return "They are not playing just now. Their next game will show here."


def _result_of(showing: Showing) -> str:
    status = showing.game.status()
    if showing.mode.rival:
        return "they win" if status.outcome == "won" else "the bot wins"
    return "FINISHED" if status.outcome == "won" else "GAME OVER"
