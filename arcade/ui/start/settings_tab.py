"""The Settings tab, which shows the settings themselves under the start screen's tabs."""

from collections.abc import Sequence

from arcade.core.events import Key, MouseEvent
from arcade.draw.region import Rect, Region
from arcade.ui.app import App
from arcade.ui.settings.page import MainSettingsPage, SettingsPageAnswer
from arcade.ui.start.screen import MenuAnswer, StartScreen
from arcade.ui.widgets.keybar import Hint
from arcade.ui.widgets.lines import StyledLine

_KEYS_THAT_GO_IN = ("enter", "space", "tab", "down", "s", "j")
_LEAVE = SettingsPageAnswer("esc", None)


class SettingsTab(MainSettingsPage):
    """The keys go to the start screen until the player moves down into the list."""

    answer: MenuAnswer = "changed"  # the start screen's, once this page has been left
    has_the_keys = False

    def __init__(self, app: App, start: StartScreen) -> None:
        super().__init__(app)
        self._start = start

    def frame(self, region: Region, width: int, height: int) -> tuple[Rect, int]:
        layout = self._start.paint_tabs(region)
        rows = min(layout.bar_row - layout.body.y, height)
        return region.area.centre(width, 0)._replace(y=layout.body.y, height=rows), layout.bar_row

    def note(self, space: int) -> list[StyledLine]:
        return super().note(space) if self.has_the_keys or self._message[0] else []

    def hints(self) -> Sequence[Hint]:
        if self.has_the_keys:
            return super().hints()
        tabs: Hint = (["left", "right"], "other tab")
        return [(["down"], "change a setting"), tabs, (["?"], "help"), (["q"], "quit")]

    def back(self) -> SettingsPageAnswer | None:
        return self._leave_with("quit")

    def press(self, key: Key, now: int) -> SettingsPageAnswer | None:
        self.stale = True
        if self.has_the_keys:
            answer = super().press(key, now)
            self.has_the_keys = not answer or answer.key != "esc"
            return answer if self.has_the_keys else None
        self.has_the_keys = key.name in _KEYS_THAT_GO_IN
        return None if self.has_the_keys else self._leave_with(self._start.press(key, now))

    def point(self, mouse: MouseEvent, now: int) -> SettingsPageAnswer | None:
        if self._list.row_at(mouse) is not None or mouse.motion.startswith("wheel"):
            self.has_the_keys = True
        return self._leave_with(self._start.point_at_a_tab(mouse)) or super().point(mouse, now)

    def _leave_with(self, answer: MenuAnswer | None) -> SettingsPageAnswer | None:
        self.answer = answer or self.answer
        return _LEAVE if answer else None
