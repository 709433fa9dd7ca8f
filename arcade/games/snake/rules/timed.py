"""The games that keep times: a sprint has splits, and a run of mazes a time for each."""

from arcade.core.game import Figures
from arcade.games.snake.rules.solo import LEVEL_WAIT_MS, SoloSnakeGame
from arcade.games.splits import split_figure
from arcade.games.stages import CLEARED, stage_figure

_SPLITS = 5


class SnakeSprint(SoloSnakeGame):
    @property
    def goal(self) -> int:
        assert self.difficulty.quota
        return self.difficulty.quota

    @property
    def marks_passed(self) -> range:
        """The counts of fruit that have a split, so far."""
        step = self.goal // _SPLITS
        return range(step, self.fruit + 1, step)

    def figures(self) -> Figures:
        splits = {split_figure(count): self.eaten_ms[count - 1] for count in self.marks_passed}
        return super().figures() | splits


class MazeRun(SoloSnakeGame):
    """Each level's clock starts when its count-in ends."""

    @property
    def level_times(self) -> dict[str, int]:
        """By name, for the levels that are cleared."""
        ends = [*self.entered_ms[1:], *([self.ended_ms] if self.outcome == "won" else [])]
        return {
            self.arenas[level].name: end - self.start_of(level) for level, end in enumerate(ends)
        }

    def start_of(self, level: int) -> int:
        return self.entered_ms[level] + LEVEL_WAIT_MS if level else 0

    def figures(self) -> Figures:
        times = {stage_figure(name): ms for name, ms in self.level_times.items()}
        return super().figures() | {CLEARED: self.level + (self.outcome == "won")} | times
