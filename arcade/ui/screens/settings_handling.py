"""The page for how held keys repeat, whose well can be played in."""

from collections.abc import Sequence

from arcade.core.events import Key, Mouse
from arcade.draw.look import BAD, GOOD
from arcade.draw.region import Region
from arcade.games.definition import HandlingSandbox
from arcade.ui.app import App
from arcade.ui.playing.controls import may_ask_for_releases
from arcade.ui.playing.held_keys import AutoRepeat
from arcade.ui.screens.settings_page import RowAction, SettingsPage
from arcade.ui.widgets.keybar import Hint, playing_hints
from arcade.ui.widgets.lines import StyledLine, paragraph
from arcade.ui.widgets.pointing import clicked

_PRESSES_TO_DOUBT = 3  # Zellij and Neovim offer releases, and never send one
_CATCH_UP_MS = 100


class HandlingPage(SettingsPage):
    well_is_needed = True

    def __init__(self, app: App, sandbox: HandlingSandbox) -> None:
        super().__init__(app, "Handling", sandbox)
        self._console, self._keymap = app.loop.console, sandbox.keymap
        self._held: AutoRepeat | None = None  # while the keys play in the well
        self._now = self._presses = 0
        self._has_had_releases = False
        self._shown_warning = ""

    def try_it(self) -> None:
        settings = self._app.settings
        self._held = AutoRepeat(self._keymap.buttons, settings.values)
        self.actions = settings.bindings(self._keymap).actions
        if may_ask_for_releases(settings, self._console):
            self.features = frozenset({"focus", "releases"})

    def interrupt(self, why: str) -> None:
        """Back to the rows, since the release of a key that is down may never come."""
        if self._held:
            self._held, self.stale = None, True
            self.features, self.actions = SettingsPage.features, SettingsPage.actions

    def note(self, space: int) -> list[StyledLine]:
        self._shown_warning = warning = self._warning()
        if warning and self._message[1] != BAD:
            return paragraph(warning, space, BAD)
        if self._held:
            return paragraph("Hold a key down to feel it repeat.", space, GOOD)
        return super().note(space)

    def hints(self) -> Sequence[Hint]:
        if not self._held:
            return super().hints()
        playing = playing_hints(self._app.settings.bindings(self._keymap))
        return [
            *[hint for hint in playing if hint[1] not in self._keymap.commands],
            (["esc"], "done"),
        ]

    def due(self) -> int | None:
        if self._warning() != self._shown_warning:
            return self._now
        return self._held.due(self._game) if self._held and self._game else None

    def advance(self, now: int) -> None:
        self._now = now
        self._repeat_until(now)

    def update(self, region: Region, now: int) -> None:
        self._has_had_releases |= self._console.reports_releases
        super().update(region, now)

    def press(self, key: Key, now: int) -> RowAction | None:
        if not (self._held and self._game):
            return super().press(key, now)
        action = self.actions.get(key.name, "")
        if key.name != "esc" and action in self._keymap.buttons:
            self._presses += 1
            self._game.act(now, action)
            if self._console.reports_releases:
                self._held.press(self._game, key.physical, action, now)
                self._repeat_until(now)
        elif action or key.name in ("esc", "enter"):
            self.interrupt("")
        return None

    def hold(self, key: Key) -> None:
        if not (self._held and self._game):
            return
        action = self.actions.get(key.name, "")
        if key.motion == "release":
            self._held.release(self._game, key.physical, self._now)
        elif action in self._keymap.buttons and not self._held.is_held(key.physical):
            self._held.press(self._game, key.physical, action, self._now, at_speed=True)

    def point(self, mouse: Mouse, now: int) -> RowAction | None:
        if self._well and clicked(mouse, {self._well: True}):
            self.try_it()
            self.stale = True
            return None
        if self._list.row_at(mouse) is not None or mouse.motion.startswith("wheel"):
            self.interrupt("")
        if self._held and clicked(mouse, self.buttons) != "esc":
            return None  # a click on a button's hint would be a press with no release
        return super().point(mouse, now)

    def _repeat_until(self, now: int) -> None:
        self.stale |= self._warning() != self._shown_warning
        held, game = self._held, self._game
        while held and game and (due := held.due(game)) is not None and due <= now:
            # A key that has waited at a wall is long overdue, and must not make up for that.
            when = due if now - due < _CATCH_UP_MS else now
            game.act(when, held.move(game, when) or "")

    def _warning(self) -> str:
        if not may_ask_for_releases(self._app.settings, self._console):
            return "Over SSH, handling does not apply until Key releases on SSH is on."
        is_silent = self._presses >= _PRESSES_TO_DOUBT and not self._has_had_releases
        if is_silent or not self._console.offers_releases:
            return "This terminal sends no key releases, so handling does not apply here."
        return ""
