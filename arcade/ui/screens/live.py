"""Watching somebody else's game as it is played."""

from typing import Literal

from arcade.core.events import Key
from arcade.core.game import earliest
from arcade.core.setting import Values
from arcade.draw.look import BOLD, MUTED
from arcade.draw.region import Region
from arcade.games.match import Match
from arcade.rooms.person import LiveGame, OnlinePlayer
from arcade.ui.screen import Screen
from arcade.ui.shared_venue import SharedSession
from arcade.ui.widgets.game_panel import GamePanel
from arcade.ui.widgets.keybar import Hint, draw_bar
from arcade.ui.widgets.lines import draw_centred, paragraph

Answer = OnlinePlayer | Literal["back"]  # a person is the same player, on another visit

OTHERS_FRAME_MS = 100  # how often a screen looks for what other people have done

_SHORTEST_FRAME_MS = 40
_AFTER_THE_PLAYER_MS = 5  # whose own task moves the game on
_BACK: Hint = (["q"], "back")


class LiveScreen(Screen[Answer]):
    """It draws from the player's own game, so a slow watcher only sees fewer frames."""

    can_run_slow = True

    def __init__(
        self, session: SharedSession, player: OnlinePlayer, settings: Values, now: int
    ) -> None:
        self._session, self.player, self._settings = session, player, settings
        self._live_game: LiveGame | None = None
        self._panel: GamePanel | None = None
        self._seat, self._has_chosen_a_seat = 0, False
        self._painted: object = None  # all but the game that the picture depends on
        self.advance(now)

    def advance(self, now: int) -> None:
        self._now, live_game = now, self._what_to_show()
        if live_game is not self._live_game:
            is_same_game = live_game and self._live_game and live_game.game is self._live_game.game
            if live_game and not (is_same_game and self._has_chosen_a_seat):
                self._seat, self._has_chosen_a_seat = live_game.context.seat, False
            self._live_game, self.stale = live_game, True
            self.needs = live_game.mode.view.needs(live_game.game) if live_game else Screen.needs
        if live_game and (match := self._match):
            self._seat = match.seat_to_watch(self._seat, live_game.ms_at(now))
        names = self.player.name, self._match and self._match.seats
        painted = self._why_there_is_nothing(), self._seat, self._offline, names
        self.stale |= painted != self._painted
        self._painted = painted
        if live_game and live_game.is_live:
            self._session.keep_awake()

    def paint(self, region: Region) -> None:
        if live_game := self._live_game:
            context = live_game.context._replace(
                settings=self._settings,
                seat=self._seat,
                is_watched=True,
                player=self.player.name,
                offline=self._offline,
            )
            ms = live_game.ms_at(self._now)
            self._panel = GamePanel(region, live_game.mode, live_game.game, context, ms)
            return
        self._panel, space = None, region.width - 4
        lines = paragraph(f"Watching {self.player.name}", space, BOLD)
        lines += [[], *paragraph(self._why_there_is_nothing(), space, MUTED)]
        for y, line in enumerate(lines, (region.height - len(lines)) // 2):
            draw_centred(region, region.area, y, line)
        self.buttons = draw_bar(region, region.height - 1, [_BACK])

    def update(self, region: Region, now: int) -> None:
        if self._panel and self._live_game:
            self._panel.draw(self._live_game.ms_at(self._now))
            hints: list[Hint] = [(["tab"] if self._match else [], "next seat"), _BACK]
            self._panel.draw_bar(hints, self._state(self._live_game))

    def due(self) -> int | None:
        live_game = self._live_game
        if not live_game or live_game.origin is None:
            return None
        match, animation = self._match, self._panel.next_frame if self._panel else None
        own_event = match.due_for(self._seat) if match else None  # none for a seat that is out
        event = earliest([animation, own_event or live_game.game.due()])
        if event is None:
            return None
        wait = live_game.origin + event + _AFTER_THE_PLAYER_MS - self._now
        return self._now + min(max(wait, _SHORTEST_FRAME_MS), OTHERS_FRAME_MS)

    def press(self, key: Key, now: int) -> Answer | None:
        if key.name == "tab" and self._match:
            self._seat, self._has_chosen_a_seat = self._match.seat_after(self._seat), True
            self.stale = True
        return "back" if key.name in ("q", "esc") else None

    def after_input(self) -> Answer | None:
        if not self.player.has_left:
            return None
        return self._session.lobby.find(self.player.name, but=self._session.person)

    @property
    def _match(self) -> Match | None:
        game = self._live_game.game if self._live_game else None
        return game if isinstance(game, Match) else None

    @property
    def _offline(self) -> frozenset[int]:
        match = self._live_game and self._live_game.match
        return match.offline if match else frozenset()

    def _what_to_show(self) -> LiveGame | None:
        """A result stays until their next game, and a room's match runs on without them."""
        last = self._live_game
        if not self.player.may_be_watched:
            return None
        if self.player.live_game or not last:
            return self.player.live_game
        if last.match:
            return None if last.match.is_called_off else last
        return None if last.game.status().outcome == "running" else last

    def _state(self, live_game: LiveGame) -> str:
        state, match = live_game.state, self._match
        if live_game.game.status().outcome != "running":
            state = match.who_won() if match else _result_of(live_game)
        elif live_game.match:
            state = state or live_game.match.who_is_offline()
        is_theirs = self._seat == live_game.context.seat and not live_game.context.is_watched
        name = match.seats[self._seat].name if match and not is_theirs else self.player.name
        return f"Watching {name}" + (f": {state}" if state else "")

    def _why_there_is_nothing(self) -> str:
        if self.player.has_left:
            return "They have left. If they come back, their game will show here."
        if not self.player.may_be_watched:
            return "They have turned watching off."
        return "They are not playing just now. Their next game will show here."


def _result_of(live_game: LiveGame) -> str:
    status = live_game.game.status()
    if live_game.mode.rival:
        return "they win" if status.outcome == "won" else "the bot wins"
    return "FINISHED" if status.outcome == "won" else "GAME OVER"
