"""The settings page for how held keys repeat, with a sandbox in which to try them."""

from collections.abc import Sequence
from typing import Any

from arcade.core.events import Key, MouseEvent
from arcade.draw.look import BAD, GOOD
from arcade.draw.region import Rect, Region
from arcade.kit.definition import Sandbox
from arcade.kit.view import View, ViewContext
from arcade.replay.correction import CorrectableGame
from arcade.replay.recorder import Recorder
from arcade.settings import RELEASES_OVER_SSH
from arcade.ui.app import App
from arcade.ui.game_screen.controls import GameKeyHandler, may_ask_for_releases
from arcade.ui.game_screen.lag_guard import LagGuard
from arcade.ui.screen import clicked
from arcade.ui.settings.page import SettingsPage, SettingsPageAnswer
from arcade.ui.widgets.keybar import Hint, button_hints, shortcut_keys
from arcade.ui.widgets.lines import StyledLine, paragraph

KEY_REPEAT = "Key repeat"

_PRESSES_TO_DOUBT = 3  # Zellij and Neovim claim to report key releases, but never send any.
_LEAST_SPACE_FOR_HELP = 60  # On a narrower page, the help would leave no rows for the sandbox.


class KeyRepeatPage(SettingsPage):
    picture_size, needs_its_picture = (22, 13), True

    def __init__(self, app: App, sandbox: Sandbox) -> None:
        super().__init__(app, KEY_REPEAT)
        self._sandbox = Recorder.of_a_toy(sandbox.toy)
        self._sandbox_area: Rect | None = None
        self._view: View[Any] | None = None
        self._console = app.loop.console
        self._controls: GameKeyHandler | None = None  # set while the player is in the sandbox
        self._opened_at, self._presses = self._console.now(), 0
        self._has_had_releases = False
        self._shown_obstacle = ""

    def paint_picture(self, region: Region, area: Rect | None) -> None:
        self._sandbox_area, self._view, sandbox = area, None, self._sandbox
        if area:
            view, context = sandbox.mode.view, ViewContext(settings=self._app.settings.values)
            sandbox.act(view.fitting(area.width, area.height) or "")
            self._view = view(sandbox.game, region.part(area), context)

    def update(self, region: Region, now: int) -> None:
        if self._view:
            self._view.draw(now)

    def try_it(self) -> None:
        guard = LagGuard(self._app.loop.link, CorrectableGame(self._sandbox))
        self._controls = GameKeyHandler(guard, self._app.settings, self._app.loop)
        self.actions, self.features = self._controls.bindings.actions, self._controls.features

    def interrupt(self, why: str) -> None:
        """Leave the sandbox, because the release of a held key may never arrive."""
        if self._controls:
            self._controls.release_all()
            self._controls, self.stale = None, True
            self.features, self.actions = SettingsPage.features, SettingsPage.actions

    def note(self, space: int) -> list[StyledLine]:
        self._shown_obstacle = obstacle = self._obstacle()
        if self._message[1] == BAD:
            return super().note(space)
        if obstacle:
            lines = paragraph(obstacle, space, BAD) + paragraph(self._what_works(), space)
            has_room = space >= _LEAST_SPACE_FOR_HELP and not self._controls
            return [*lines, [], *super().note(space)] if has_room else lines
        applies = paragraph(
            "This terminal can sense held keys, so these settings work.", space, GOOD
        )
        if self._controls:
            return applies + paragraph("Hold a key down to feel it repeat.", space)
        return [*applies, [], *super().note(space)]

    def hints(self) -> Sequence[Hint]:
        if not self._controls:
            return super().hints()
        return [*button_hints(self._controls.bindings), (["esc"], "done")]

    def before_frame(self) -> None:
        self._has_had_releases |= self._console.reports_releases
        self.stale |= self._obstacle() != self._shown_obstacle

    def due(self) -> int | None:
        repeat = self._sandbox.due()
        return None if repeat is None else self._opened_at + repeat

    def advance(self, now: int) -> None:
        self._sandbox.advance(now - self._opened_at)

    def press(self, key: Key, now: int) -> SettingsPageAnswer | None:
        if not self._controls:
            return super().press(key, now)
        action = self.actions.get(key.name, "")
        if key.name != "esc" and action in self._sandbox.keymap.buttons:
            self._presses += 1
            self._controls.press(key, action)
        elif action or key.name in ("esc", "enter"):
            self.interrupt("")
        return None

    def hold(self, key: Key) -> None:
        if self._controls:
            self._controls.hold(key, is_playing=True)

    def point(self, mouse: MouseEvent, now: int) -> SettingsPageAnswer | None:
        if self._sandbox_area and clicked(mouse, {self._sandbox_area: True}):
            self.interrupt("")
            self.try_it()
            self.stale = True
            return None
        if self._list.row_at(mouse) is not None or mouse.motion.startswith("wheel"):
            self.interrupt("")
        if self._controls and clicked(mouse, self.buttons) != "esc":
            return None  # A click on a game key's hint would press the key and never release it.
        return super().point(mouse, now)

    def _obstacle(self) -> str:
        """Why the settings of this page do nothing here, if they do not."""
        if not may_ask_for_releases(self._app.settings, self._console):
            return f"Over SSH, these settings need '{RELEASES_OVER_SSH.label}' to be on."
        is_silent = self._presses >= _PRESSES_TO_DOUBT and not self._has_had_releases
        if is_silent or not self._console.offers_releases:
            return "These settings do nothing: this terminal cannot sense held keys."
        return ""

    def _what_works(self) -> str:
        bindings = self._app.settings.bindings(self._sandbox.keymap)
        keys = shortcut_keys(bindings)
        ways = [f"{key} ({action.replace('_', ' ')})" for action, key in keys.items()]
        return f"Instead, use {', '.join(ways)}." if ways else ""
