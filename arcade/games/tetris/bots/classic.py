"""The bot for the C original's rules."""

from arcade.games.tetris.bots.modern import Plan
from arcade.games.tetris.bots.rating import StackRater
from arcade.games.tetris.rules import classic
from arcade.games.tetris.rules.board import BitboardLayout
from arcade.games.tetris.rules.finesse import SHIFTS

_GRID = BitboardLayout(classic.WIDTH)
_RATER = StackRater(_GRID)


class ClassicTetrisBot:
    _KEY_MS = 60
    _DOWN_MS = 25

    def __init__(self) -> None:
        self._due = 0
        self._plan: Plan = []
        self._planned_for = -1

    def due(self, game: classic.ClassicTetris) -> int:
        return self._due

    def move(self, game: classic.ClassicTetris, now: int) -> str | None:
        if self._planned_for != game.pieces:
            self._planned_for, self._plan = game.pieces, self._choose(game)
        self._due = now + (self._KEY_MS if self._plan else self._DOWN_MS)
        if self._plan:
            return self._plan.pop(0)
        return "down" if game.fits(game.block.moved(0, 1)) else None

    def _choose(self, game: classic.ClassicTetris) -> Plan:
        rows = enumerate(game.rows)
        stack = self._bits([(x, y) for y, row in rows for x, c in enumerate(row) if c != "."])
        choices: list[tuple[int, Plan]] = []
        for turns in range(4):
            for shift, dx in SHIFTS.items():
                steps = 0 if dx < 0 else 1
                while game.fits(block := game.block.moved(dx * steps, turns, turns)):
                    while game.fits(block.moved(0, 1)):
                        block = block.moved(0, 1)
                    heights = {classic.HEIGHT - 1 - y for _, y in block.cells}
                    piece = self._bits(block.cells)
                    worth, _ = _RATER.placement(stack, piece, min(heights), len(heights))
                    choices.append((worth, ["turn"] * turns + [shift] * steps))
                    steps += 1
        return max(choices, key=lambda choice: choice[0], default=(0, []))[1]

    @staticmethod
    def _bits(cells: list[tuple[int, int]]) -> int:
        return _GRID.of_cells((x, classic.HEIGHT - 1 - y) for x, y in cells)
