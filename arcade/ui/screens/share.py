"""A few lines to paste into a chat."""

from arcade.core.events import Key
from arcade.draw.look import BOLD, MUTED
from arcade.draw.region import Region
from arcade.terminal.console import Console
from arcade.ui.screen import Screen
from arcade.ui.widgets.keybar import draw_bar
from arcade.ui.widgets.lines import paragraph

_HOW = "Select these lines with the mouse, or press C."
_COPIED = "Sent to the clipboard. If your terminal does not allow that, select them with the mouse."
_NOT_COPIED = "The clipboard is not available. Select these lines with the mouse."


class ShareScreen(Screen[bool]):
    """The lines start at the window's edge, with no box, so a selection takes nothing else."""

    lets_text_be_selected = True

    def __init__(self, lines: list[str], console: Console) -> None:
        self._lines, self._console, self._note = lines, console, _HOW

    def paint(self, region: Region) -> None:
        lines = [[(line, BOLD)] for line in self._lines]
        note = paragraph(self._note, region.width - 1, MUTED)
        for y, line in enumerate([*lines, [], *note], (region.height - len(lines)) // 3):
            region.move(0, y).styled(line)
        draw_bar(region, region.height - 1, [(["c"], "copy"), (["esc"], "back")])

    def press(self, key: Key, now: int) -> bool | None:
        if key.name == "c":
            self._note, self.stale = _COPIED, True
            try:
                self._console.copy_to_clipboard("\n".join(self._lines))
            except OSError:
                self._note = _NOT_COPIED
        return True if key.name in ("esc", "q", "enter") else None
