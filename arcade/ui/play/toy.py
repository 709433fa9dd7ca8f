"""Playing with a toy."""

from typing import cast

from arcade import games
from arcade.core.clock import earliest
from arcade.core.events import Key, MouseEvent
from arcade.kit.keys import COMMANDS
from arcade.kit.setup import GameSetup
from arcade.kit.view import Title, ViewContext
from arcade.replay.correction import CorrectableGame
from arcade.replay.dealing import dealt
from arcade.replay.recorder import Recorder
from arcade.ui.app import App
from arcade.ui.game_screen.help import help_dialog
from arcade.ui.game_screen.screen import GameScreen
from arcade.ui.play.pausable import PausableDriver, PlayStop
from arcade.ui.settings.flow import edit_settings

_FRAME_MS = 34  # A toy gets fewer frames than a game, because each frame redraws a lot.
# After a longer gap the toy runs slow, because catching up would only make it later still.
_LONGEST_STEP_MS = 100


async def play_with(app: App, name: str) -> None:
    toy = games.toy(name)
    context = ViewContext(Title(name, toy.name))
    app.session.activity = name.capitalize()
    stop: PlayStop = "restart"
    while stop == "restart":
        seed = dealt(GameSetup(name, toy.name, deal="random")).seed
        recorder = Recorder.of_a_toy(toy, seed)
        driver = ToyDriver(app, recorder, context)
        while (stop := await app.loop.show(GameScreen(driver))) in ("help", "settings"):
            if stop == "help":
                await app.loop.show(help_dialog(context.title, recorder, app.settings))
                if driver.was_running:
                    driver.go_on(app.loop.console.now())
            else:
                await edit_settings(app, toy.keymap)
                driver.take_settings()


class ToyDriver(PausableDriver):
    def __init__(self, app: App, recorder: Recorder, context: ViewContext) -> None:
        super().__init__(app, CorrectableGame(recorder), context)
        self._drawn_ms = 0
        # `was_running` says whether the toy ran before the last key press.
        self._owes_a_frame = self.was_running = False
        self.go_on(app.loop.console.now())

    def fit(self, width: int, height: int) -> None:
        if action := self._recorder.mode.view.fitting(width, height):
            self._recorder.act(action)

    def skips_this_frame(self) -> bool:
        self._owes_a_frame = self._recorder.log.clock - self._drawn_ms < _FRAME_MS
        if not self._owes_a_frame:
            self._drawn_ms = self._recorder.log.clock
        return self._owes_a_frame

    def due(self) -> int | None:
        owed = self._recorder.log.clock if self._owes_a_frame else None
        wake = earliest([self._recorder.due(), self.next_frame, owed])
        if wake is None or not self._clock.is_live:
            return None
        return self._clock.console_time(max(wake, self._drawn_ms + _FRAME_MS))

    def advance(self, now: int) -> None:
        if self._clock.is_live:
            due = self._recorder.due()
            self._run_game(now, None if due is None else due + _LONGEST_STEP_MS)

    def press(self, key: Key, now: int) -> PlayStop | None:
        self.was_running = self._clock.is_live
        return super().press(key, now)

    def point(self, mouse: MouseEvent, now: int) -> PlayStop | None:
        if mouse.motion == "press" and not self._clock.is_live:
            self.go_on(now)
        is_a_hand = self._clock.is_live and mouse.motion in ("press", "drag", "release")
        action = self.view.point(mouse) if is_a_hand else None
        if action in COMMANDS:
            return cast(PlayStop, action)
        if action:
            self._recorder.act(action)
        return None

    def _follow_the_clock(self) -> None:
        self.features = frozenset({"drags"} if self._clock.is_live else {"clicks"})
