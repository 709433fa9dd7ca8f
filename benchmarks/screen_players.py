"""Scripts that play through a real terminal, and know only what its screen shows."""

import itertools
import os
import time
from functools import partial
from typing import NamedTuple

import pyte

from arcade.games.tetris import marathon
from arcade.games.tetris.bots.ladder import LadderBot
from arcade.games.tetris.rules.well import LOCK_DELAY_MS
from tests.support.games import recorder_of

REACTION_SECONDS = 0.06
ARROWS = {"up": b"\x1b[A", "right": b"\x1b[C", "down": b"\x1b[B", "left": b"\x1b[D"}
TETRIS_KEYS = {"cw": b"x", "ccw": b"z", "half": b"a", "drop": b" ", "hold": b"c"}
TETRIS_KEYS |= {"soft": ARROWS["down"], "left": ARROWS["left"], "right": ARROWS["right"]}

_SIDE_SECONDS = 0.55  # of a snake's square. Any correction is on the screen well before its end.
_PIECE_SECONDS = 0.3


class ScreenPlayer:
    def __init__(self, crowd, visitor):
        self._crowd, self._visitor = crowd, visitor
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)
        self._stream.feed(visitor.output)
        visitor.on_output = self._read

    def look(self):
        """Called after each change of the screen."""

    def press_after(self, seconds, keys):
        since_the_frame = time.perf_counter() - self._visitor.heard_at
        self._crowd.later(seconds - since_the_frame, partial(os.write, self._visitor.fd, keys))

    def places_of(self, chars):
        rows = self._screen.buffer.items()
        return sorted((x, y) for y, row in rows for x, cell in row.items() if cell.data in chars)

    def _read(self, data):
        self._stream.feed(data)
        self.look()


class SnakeTurner(ScreenPlayer):
    """Goes round in a square. It turns a moment after it sees the head on a cell."""

    def __init__(self, crowd, visitor):
        super().__init__(crowd, visitor)
        self.turns = self.exact_turns = 0
        self._head = self._corner = self._ways = None
        self._heading, self._turned_at = "", 0.0

    def look(self):
        before, self._head = self._head, next(iter(self.places_of("@")), self._head)
        now = time.perf_counter()
        if before in (None, self._head) or now - self._turned_at < _SIDE_SECONDS:
            return
        if self._corner:
            axis = 0 if self._heading in ("up", "down") else 1
            self.turns += 1
            self.exact_turns += self._head[axis] == self._corner[axis]
        else:
            self._ways = self._a_square(is_going_right=self._head[0] > before[0])
        self._corner, self._heading, self._turned_at = self._head, next(self._ways), now
        self.press_after(REACTION_SECONDS, ARROWS[self._heading])

    def _a_square(self, is_going_right):
        across = ["left", "right"] if is_going_right else ["right", "left"]
        down = ["down", "up"] if self._head[1] < 12 else ["up", "down"]
        return itertools.cycle([down[0], across[0], down[1], across[1]])


class TSpinPlan(NamedTuple):
    seed: int
    pieces: list[list[str]]  # the actions for each. The last piece stops one row above its landing.
    spin: str


def t_spin_plans():
    """Games in which the bot soon makes a T-spin, with one turn after the piece has landed."""
    for seed in itertools.count(1):
        recorder, pieces = recorder_of("tetris", "marathon", seed=seed), [[]]
        recorder.auto_players.append(LadderBot(seed, 0, 20))
        while not recorder.game.figures["t_spins"] and recorder.log.clock < 6000:
            recorder.advance(recorder.log.clock + 50)
        well = marathon(seed)
        for action in recorder.log.actions:
            well.act(0, action)
            if well.figures["t_spins"]:
                *before, last_row, spin = pieces.pop()
                if last_row == "soft" and spin in ("cw", "ccw") and well.last_clear.rows:
                    yield TSpinPlan(seed, [*pieces, before], spin)
                break
            pieces[-1].append(action)
            pieces += [[]] * (action == "drop")


class TSpinner(ScreenPlayer):
    """Builds a slot, watches the T fall its last row, and turns it just before it would lock."""

    def __init__(self, crowd, visitor, plan, early_ms):
        super().__init__(crowd, visitor)
        self._spin, self._early_ms = TETRIS_KEYS[plan.spin], early_ms
        self._hanging, self.is_done = None, False
        for number, actions in enumerate(plan.pieces):
            keys = b"".join(map(TETRIS_KEYS.get, actions))
            crowd.later(number * _PIECE_SECONDS, partial(os.write, visitor.fd, keys))
        crowd.later((len(plan.pieces) + 1) * _PIECE_SECONDS, self._watch_the_piece)

    def look(self):
        if self._hanging and self.places_of("[") != self._hanging:
            self._hanging, self.is_done = None, True
            self.press_after((LOCK_DELAY_MS - self._early_ms) / 1000, self._spin)

    def _watch_the_piece(self):
        self._hanging = self.places_of("[")
