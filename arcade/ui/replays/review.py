"""The review screen, which shows a game's worst moves one at a time."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Literal

from arcade import games
from arcade.core.events import Key
from arcade.draw.look import ACCENT, BOLD, MUTED, PLAIN
from arcade.draw.region import Rect, Region
from arcade.draw.text import wrap
from arcade.kit.parts import Review, ReviewedMoment
from arcade.kit.setup import GameSetup
from arcade.kit.view import ViewContext
from arcade.replay.log import GameLog
from arcade.replay.review import review, review_of
from arcade.ui.app import App
from arcade.ui.loop import Stopped
from arcade.ui.screen import Screen
from arcade.ui.widgets.dialogs import message_dialog
from arcade.ui.widgets.keybar import Hint, draw_bar
from arcade.ui.widgets.lines import draw_centred

_STEPS = {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1}
_HINTS: list[Hint] = [
    (["left", "right"], "other moves"),
    (["enter"], "try it again"),
    (["q"], "back"),
]
_WORD_ROWS = 2


class ReviewScreen(Screen[Literal["try", "back"]]):
    needs = (44, 16)

    def __init__(self, part: Review, moves: Sequence[ReviewedMoment]) -> None:
        self._part, self._moves, self._index = part, moves, 0

    @property
    def move(self) -> ReviewedMoment:
        return self._moves[self._index]

    def paint(self, region: Region) -> None:
        move, area = self.move, region.area
        heading = [
            (f"Review, {self._index + 1} of {len(self._moves)}", ACCENT),
            (f"  {move.heading}", MUTED),
        ]
        draw_centred(region, area, 0, heading)
        words = wrap(f"{move.words[0].upper()}{move.words[1:]}.", area.width)[:_WORD_ROWS]
        for y, line in enumerate(words, 1):
            region.centred(area, y, line, BOLD)
        top = 1 + (len(words) if area.width >= 80 else _WORD_ROWS)
        picture = Rect(0, top, area.width, area.height - top - 1)
        self._part.view(move, region.part(picture), ViewContext()).draw(0)
        self.buttons = draw_bar(region, area.height - 1, _HINTS)

    def press(self, key: Key, now: int) -> Literal["try", "back"] | None:
        if key.name in _STEPS:
            self._index, self.stale = (self._index + _STEPS[key.name]) % len(self._moves), True
        return "try" if key.name == "enter" else "back" if key.name in ("q", "esc") else None


async def review_game(
    app: App, log: GameLog, seat: int, practise: Callable[[App, GameSetup], Awaitable[None]]
) -> None:
    part = review_of(log)
    try:
        moves = await app.loop.work("Reviewing", partial(review, log, seat), can_stop=True)
    except Stopped:
        return
    if not moves:
        await app.loop.show(message_dialog("Review", part.nothing_found, PLAIN))
        return
    screen, mode = ReviewScreen(part, moves), part.practice_mode
    while await app.loop.show(screen) == "try":
        rules = games.find(log.setup.game).mode(mode).rules
        # The position reveals part of the deal. Keeping the seed hides a daily game's position from
        # watchers who have not played that game.
        setup = GameSetup(log.setup.game, mode, rules, log.setup.seed, screen.move.practice)
        await practise(app, setup)
