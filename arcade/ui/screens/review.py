"""A game's costliest moves, one at a time."""

from typing import Literal

from arcade.core.events import Key
from arcade.draw.look import ACCENT, BOLD, MUTED
from arcade.draw.region import Rect, Region
from arcade.draw.text import duration, wrap
from arcade.draw.view import ViewContext
from arcade.games.review import ReviewedMove, Reviewer
from arcade.ui.screen import Screen
from arcade.ui.widgets.keybar import Hint, draw_bar
from arcade.ui.widgets.lines import draw_centred

_STEPS = {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1}
_HINTS: list[Hint] = [(["left", "right"], "another"), (["enter"], "try it again"), (["q"], "back")]
_WORD_ROWS = 2


class ReviewScreen(Screen[Literal["try", "back"]]):
    needs = (44, 16)

    def __init__(self, reviewer: Reviewer, moves: list[ReviewedMove]) -> None:
        self._reviewer, self._moves, self._index = reviewer, moves, 0

    @property
    def move(self) -> ReviewedMove:
        return self._moves[self._index]

    def paint(self, region: Region) -> None:
        move, area = self.move, region.area
        heading = [
            (f"Review, {self._index + 1} of {len(self._moves)}", ACCENT),
            (f"  piece {move.piece} at {duration(move.ms)}", MUTED),
        ]
        draw_centred(region, area, 0, heading)
        words = wrap(f"{move.words[0].upper()}{move.words[1:]}.", area.width)[:_WORD_ROWS]
        for y, line in enumerate(words, 1):
            region.centred(area, y, line, BOLD)
        top = 1 + (len(words) if area.width >= 80 else _WORD_ROWS)
        wells = Rect(0, top, area.width, area.height - top - 1)
        self._reviewer.view(move, region.part(wells), ViewContext("")).draw(0)
        self.buttons = draw_bar(region, area.height - 1, _HINTS)

    def press(self, key: Key, now: int) -> Literal["try", "back"] | None:
        if key.name in _STEPS:
            self._index, self.stale = (self._index + _STEPS[key.name]) % len(self._moves), True
        return "try" if key.name == "enter" else "back" if key.name in ("q", "esc") else None
