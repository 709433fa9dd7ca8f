"""The games that keep times: a sprint has splits, and a run of mazes a time for each."""

from arcade.games.snake.rules.solo import LEVEL_WAIT_MS, SoloSnakeGame
from arcade.kit import CLEARED, GIVEN_UP, LEAVE, Figures, split_figure, stage_figure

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

    _is_given_up = False

    @property
    def levels_cleared(self) -> int:
        return self.level + (self.outcome == "won")

    @property
    def level_times(self) -> dict[str, int]:
        """By name, for the levels that are cleared."""
        return {
            self.arenas[level].name: self._end_of(level) - self.start_of(level)
            for level in range(self.levels_cleared)
        }

    def start_of(self, level: int) -> int:
        return self._end_of(level - 1) + LEVEL_WAIT_MS if level else 0

    def act(self, now: int, action: str) -> None:
        if action != LEAVE:
            super().act(now, action)
        elif self.outcome == "running":
            self.outcome, self.ended_ms, self._is_given_up = "lost", now, True

    @property
    def has_crashed(self) -> bool:
        return super().has_crashed and not self._is_given_up

    def figures(self) -> Figures:
        times = {stage_figure(name): ms for name, ms in self.level_times.items()}
        ending = {GIVEN_UP: 1} if self._is_given_up else {}
        return super().figures() | {CLEARED: self.levels_cleared} | times | ending

    def _end_of(self, level: int) -> int:
        """A player's own maze may be full before its quota is eaten."""
        assert self.difficulty.quota
        fruit = min((level + 1) * self.difficulty.quota, self.fruit)
        return self.eaten_ms[fruit - 1]
