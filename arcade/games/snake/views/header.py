"""The figures above the board, and where they go."""

from arcade.draw.look import BOLD, MUTED, PLAIN
from arcade.draw.region import Rect, Region
from arcade.draw.text import duration, width
from arcade.games.snake.rules.solo import STEP_MS, Snake

LEAST_WIDTH = 30  # for the longest Score and Best
_GAP = 2
_MOST_WIDTH = 78  # figures that are further apart are not read at a glance


class SnakeHeader:
    """One row if that holds everything, else two; short of rows, the last figures are left out."""

    def __init__(self, game: Snake, best: str, region: Region, most_rows: int) -> None:
        self._game, self._best, self._region = game, best, region
        self._widths = self._widest_values()
        self._lines = [list(self._widths)]
        if self._length(self._lines[0]) > region.width and most_rows > 1:
            self._lines = [self._lines[0][:2], self._lines[0][2:]]
        for labels in self._lines:
            while self._length(labels) > region.width and len(labels) > 2:
                labels.pop()
        self.rows = len(self._lines)
        self._places: dict[str, tuple[int, int]] = {}
        self._shown: dict[str, str] = {}

    def place(self, border: Rect) -> None:
        """Spread the labels above the board, and over its width if they fit that."""
        span = max(min(border.width - 2, _MOST_WIDTH), *map(self._length, self._lines))
        left = self._region.area.centre(span, 1).x
        for y, labels in enumerate(self._lines, border.y - self.rows):
            x, gap = left, _GAP + (span - self._length(labels)) // (len(labels) - 1)
            for label in labels:
                self._region.move(x, y).colour(MUTED).text(label)
                self._places[label] = x + len(label) + 1, y
                x += len(label) + 1 + self._widths[label] + gap

    def draw(self, ms: int) -> None:
        game = self._game
        values = {
            "Score": str(game.score),
            "Best": self._best,
            "Fruit": f"{game.fruit_here}/{game.difficulty.quota}",
            "Length": str(len(game.body)),
            "Speed": _speed(game.step_ms),
            "Time": duration(ms),
        }
        for label, place in self._places.items():
            if self._shown.get(label) != values[label]:
                self._shown[label] = values[label]
                self._region.move(*place).colour(BOLD if label == "Score" else PLAIN)
                self._region.text(values[label].ljust(self._widths[label]))

    def _widest_values(self) -> dict[str, int]:
        """In columns, by label, so that no figure ever moves."""
        game, quota = self._game, self._game.difficulty.quota
        most_fruit = quota * len(game.arenas) if quota else game.arena.width * game.arena.height
        growth = {"Fruit": len(f"{quota}/{quota}")} if quota else {"Length": len(str(most_fruit))}
        return {
            "Score": len(str(most_fruit * game.difficulty.points)),
            "Best": width(self._best),
            **growth,
            "Speed": len("9+"),
            "Time": len("1:00:00"),
        }

    def _length(self, labels: list[str]) -> int:
        return sum(len(label) + 1 + self._widths[label] + _GAP for label in labels) - _GAP


def _speed(step_ms: int) -> str:
    """On the scale of --speed, which a rising pace can leave behind."""
    reached = sum(step_ms <= ms for ms in STEP_MS)
    return f"{reached}+" if step_ms < STEP_MS[-1] else str(reached)
