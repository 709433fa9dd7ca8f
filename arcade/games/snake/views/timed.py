"""The games that keep times: a sprint shows its splits, and the mazes their pars and stars."""

from collections.abc import Hashable

from arcade.games.snake.rules import levels
from arcade.games.snake.rules.solo import LEVEL_WAIT_MS
from arcade.games.snake.rules.timed import MazeRun, SnakeSprint
from arcade.games.snake.views.solo import SnakeView
from arcade.kit import (
    BOLD,
    GOOD,
    MUTED,
    Stage,
    duration,
    lead_in_words,
    split_figure,
    tenths,
)

_COUNT_MS = LEVEL_WAIT_MS // 3
_CHEER = GOOD._replace(reverse=True)


class SnakeSprintView(SnakeView[SnakeSprint]):
    """The clock shows tenths. It moves on with each step, and so needs no frames of its own."""

    clock_step_ms = 100

    def _figures(self, ms: int) -> dict[str, str]:
        return super()._figures(ms) | {"Time": tenths(ms)}

    def _widest_figures(self) -> dict[str, int]:
        widths = super()._widest_figures() | {"Time": len("10:00.0")}
        del widths["Speed"]
        return widths

    def _news_at(self, now: int) -> tuple[int, None]:
        """The last mark that was passed."""
        return max(self.game.marks_passed, default=0), None

    def _draw_news(self, now: int) -> None:
        count, _ = self._news_at(now)
        if not count:
            return
        ms, best = self.game.eaten_ms[count - 1], self.context.own_best.get(split_figure(count))
        split = f"First {count} fruit in {tenths(ms)}"
        if best is None:
            self._caption(self.board.bottom, [split], BOLD)
            return
        parts = lead_in_words(ms, best)
        (lead, style), whole = parts[0], " ".join(text for text, _ in parts)
        self._caption(self.board.bottom, [f"{split}, {whole}", f"{split}, {lead}", lead], style)


class MazeView(SnakeView[MazeRun]):
    clock_step_ms = 100  # as its two clocks reach their seconds at different times

    def _figures(self, ms: int) -> dict[str, str]:
        in_this_maze = max(ms - self.game.start_of(self.game.level), 0)
        return super()._figures(ms) | {"This maze": duration(in_this_maze)}

    def _widest_figures(self) -> dict[str, int]:
        return super()._widest_figures() | {"This maze": len("10:00")}

    def _titles(self) -> list[str]:
        game, mode = self.game, self.context.title.name
        if not self._stage(game.level):  # the title names a player's own maze
            return super()._titles()
        maze = f"{game.arena.name}, {game.level + 1} of {len(game.arenas)}"
        return [f"{mode}: {maze}", maze]

    def _news_at(self, now: int) -> tuple[Hashable, int | None]:
        count = self._count_in(now)
        next_count = self.game.start_of(self.game.level) - (count - 1) * _COUNT_MS
        return (self.game.level, count), next_count if count else None

    def _draw_news(self, now: int) -> None:
        game, board = self.game, self.board
        if game.outcome == "won":
            last = ["That was the last maze: you win!"] if self._stage(game.level) else []
            self._caption(board.bottom, [*last, "You win!"], GOOD)
        elif count := self._count_in(now):
            choices = [f"{words} Go in {count}" for words in self._on_clearing(game.level - 1)]
            # Near the middle, but hiding nothing: the player is reading the new maze.
            row = self.region.blank_row(board, len(choices[0]) + 2)
            self._caption(row or board.bottom, choices, _CHEER)
        elif stage := self._stage(game.level):
            par, best = (
                f"Beat {tenths(stage.par_ms)} for 3 stars",
                self.context.own_best.get(stage.figure),
            )
            own = f", your best {tenths(best)} {self._stars(stage, best)}" if best else ""
            self._caption(board.bottom, [par + own, par], MUTED)

    def _on_clearing(self, level: int) -> list[str]:
        stage = self._stage(level)
        assert stage  # a player's own maze has none after it
        name, ms = stage.name.capitalize(), self.game.level_times[stage.name]
        result = f"{tenths(ms)} {self._stars(stage, ms)} "
        return [f"{name} cleared in {result}", f"{name} {result}"]

    def _count_in(self, now: int) -> int:
        """The number to show in the wait before a new maze, or 0."""
        wait_ms = self.game.start_of(self.game.level) - now
        return (wait_ms - 1) // _COUNT_MS + 1 if wait_ms > 0 else 0

    def _stage(self, level: int) -> Stage | None:
        name = self.game.arenas[level].name
        return levels.stage_of(name, self.game.difficulty.speed) if name in levels.NAMES else None

    def _stars(self, stage: Stage, ms: int) -> str:
        return self.region.in_its_look(stage.drawn_stars(ms))
