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
from arcade.kit.setup import GameSetup, Options
from arcade.kit.view import ViewContext
from arcade.replay.log import GameLog
from arcade.replay.review import review, review_of
from arcade.ui.app import App
from arcade.ui.loop import Stopped
from arcade.ui.screen import Screen
from arcade.ui.widgets.dialogs import message_dialog
from arcade.ui.widgets.keybar import Hint, draw_bar
from arcade.ui.widgets.lines import draw_centred

_MOVE_KEYS = {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1}
_STEP_KEYS = {"space": 1, "backspace": -1}
_LEAST_WORD_ROWS = 2


class ReviewScreen(Screen[Literal["try", "back"]]):
    needs = (44, 16)

    def __init__(self, part: Review, moves: Sequence[ReviewedMoment]) -> None:
        self._part, self._moves, self._index, self._step = part, moves, 0, 0

    @property
    def move(self) -> ReviewedMoment:
        return self._moves[self._index]

    @property
    def practice(self) -> Options:
        return self.move.practice_at(self._step)

    def paint(self, region: Region) -> None:
        move, area = self.move, region.area
        heading = [
            (f"Review, {self._index + 1} of {len(self._moves)}", ACCENT),
            (f"  {move.heading}", MUTED),
        ]
        draw_centred(region, area, 0, heading)
        words = _in_lines(move.words, area.width - 2)
        for y, line in enumerate(words, 1):
            region.centred(area, y, line, BOLD)
        top = 1 + max(len(words), _LEAST_WORD_ROWS)
        picture = Rect(0, top, area.width, area.height - top - 1)
        self._part.view(move.steps[self._step], region.part(picture), ViewContext()).draw(0)
        self.buttons = draw_bar(region, area.height - 1, self._hints(is_wide=area.width >= 80))

    def _hints(self, is_wide: bool) -> list[Hint]:
        steps, is_last = len(self.move.steps), self._step == len(self.move.steps) - 1
        step = "back to the first" if is_last else self.move.step_words
        return [
            (["space"] if steps > 1 else [], step if is_wide else "step"),
            (
                ["left", "right"] if len(self._moves) > 1 else [],
                "other mistakes" if is_wide else "more",
            ),
            (["enter"], "try it again" if is_wide else "try"),
            (["q"], "back"),
        ]

    def press(self, key: Key, now: int) -> Literal["try", "back"] | None:
        if key.name in _MOVE_KEYS:
            self._index = (self._index + _MOVE_KEYS[key.name]) % len(self._moves)
            self._step, self.stale = 0, True
        elif key.name in _STEP_KEYS:
            self._step = (self._step + _STEP_KEYS[key.name]) % len(self.move.steps)
            self.stale = True
        return "try" if key.name == "enter" else "back" if key.name in ("q", "esc") else None


def _in_lines(words: str, space: int) -> list[str]:
    """The last sentence is the advice. It starts a new line, unless that would take a row more."""
    lines, (before, stop, last) = wrap(words, space), words.rpartition(". ")
    by_sentence = wrap(before + stop, space) + wrap(last, space)
    return by_sentence if len(by_sentence) <= max(len(lines), _LEAST_WORD_ROWS) else lines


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
        setup = GameSetup(log.setup.game, mode, rules, log.setup.seed, screen.practice)
        await practise(app, setup)
