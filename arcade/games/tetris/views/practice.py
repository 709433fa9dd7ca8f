"""The screens of practice and of a puzzle: a well with a hint in it, and advice beside it."""

from typing import TypeVar

from arcade.games.tetris.bots.hint import hint_for, pieces_to_a_perfect_clear
from arcade.games.tetris.bots.keys import first_playable
from arcade.games.tetris.bots.moves import Move
from arcade.games.tetris.puzzles.lessons import LESSONS
from arcade.games.tetris.rules.board import Piece
from arcade.games.tetris.rules.finesse import Way
from arcade.games.tetris.rules.goal import Goal
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.puzzle import NO_SOLUTION, PuzzleWell, Rules1PuzzleWell, hinted_moves
from arcade.games.tetris.rules.scoring import LINE_NAMES
from arcade.games.tetris.rules.well import PREVIEWS
from arcade.games.tetris.views import layout
from arcade.games.tetris.views.modern import SoloTetrisView, back_to_back_line, pace_figures
from arcade.games.tetris.views.panel import PanelLine
from arcade.kit import ACCENT, BAD, BOLD, GOOD, MUTED, PLAIN, Style, Title, counted, wrap

_W = TypeVar("_W", bound=PracticeWell)

_NO_HINT = [PanelLine("", "No hint found", BAD), PanelLine("", "Try an undo", PLAIN)]


class _HintedView(SoloTetrisView[_W]):
    def draw(self, now: int) -> int | None:
        game = self.game
        self._wants_a_hint = game.shows_hint and game.outcome == "running"
        self._main.hinted, self._hint_lines = self._hint() if self._wants_a_hint else (None, [])
        return super().draw(now)

    def _hint(self) -> tuple[Piece | None, list[PanelLine]]:
        """The place to mark in the well, and the words to show beside it."""
        hint = hint_for(self.game)
        return (hint[0].piece, self._steps_of_a_hint(hint[1])) if hint else (None, _NO_HINT)

    def _steps_of_a_hint(self, way: Way) -> list[PanelLine]:
        return [PanelLine("", "Hint (outlined)", ACCENT), *self.steps_of(way)]


class PracticeView(_HintedView[PracticeWell]):
    def _hint(self) -> tuple[Piece | None, list[PanelLine]]:
        """The way to a perfect clear can look like a mistake, so the hint says where it leads."""
        piece, lines = super()._hint()
        pieces = piece and pieces_to_a_perfect_clear(self.game, piece)
        aim = _words(GOOD, "Perfect clear", f"in {counted(pieces, 'piece')}") if pieces else []
        return piece, [*aim, *lines]

    def _other_figures(self) -> object:
        return self._hint_lines, self.game.fault, self.game.retries

    def _draw_figures(self, ms: int, callouts: list[PanelLine]) -> None:
        game, counts = self.game, self.game.figures
        lines = [
            PanelLine("Score", str(game.score)),
            self.lines_line(),
            PanelLine("Pieces", str(counts["pieces"])),
            *([PanelLine("Retries", str(game.retries))] if game.is_drill else []),
            *[PanelLine(*figure, MUTED) for figure in pace_figures(counts, 0)[1:]],
            back_to_back_line(game),
        ]
        review = self.context.review_key
        keys = [PanelLine("", f"{review}: review moves", MUTED)] if review else []
        self._details.show_with_notes([], [*keys, *self._shortcuts], kept=0)
        lines += [] if self._details.area.height else keys
        notes = self._advice() or callouts
        notes = notes[-self._figures.area.height :]  # The presses matter more than their headings.
        self._figures.show_with_notes(lines, notes, kept=0)

    def _advice(self) -> list[PanelLine]:
        if self.game.outcome == "lost":
            return _words(BAD, "No room left", "Undo to go on")
        if self._wants_a_hint:
            return self._hint_lines
        if self.game.is_drill and self.game.fault:
            return self.advice_on(*self.game.fault)
        return self._coaching()


class PuzzleView(_HintedView[PuzzleWell]):
    def lay_out(self) -> None:
        """A puzzle is about its pieces, so it shows them whatever the settings say."""
        game, region = self.game, self.region
        lesson = LESSONS[game.number - 1] if game.is_a_lesson else None
        self._advice = lesson.advice if lesson else ""
        if lesson:
            self.context = self.context._replace(
                title=Title("Lesson", str(game.number), (lesson.title,))
            )
        elif game.number:
            self.context = self.context._replace(title=Title("Puzzle", str(game.number)))
        self._take_places(game, layout.modern(region.area, PREVIEWS))

    def _other_figures(self) -> object:
        game = self.game
        news = self._hint_lines, game.shows_solution, game.showings, game.outcome
        return news, game.previews, game.points

    def _draw_figures(self, ms: int, callouts: list[PanelLine]) -> None:
        game, panel = self.game, self._figures
        space = panel.area.width
        task = [PanelLine("", line, BOLD) for line in wrap(task_of(game.start.goal), space)]
        pieces = [PanelLine("", f"{counted(game.pieces_left, 'piece')} left", MUTED)]
        if len(game.previews) > self._next.slots:
            pieces = [PanelLine("Next", "".join(game.previews))]
        pieces += (
            [] if game.number or game.is_practice else [PanelLine("Worth", f"{game.points} points")]
        )
        advice = [PanelLine("", line) for line in wrap(self._advice, space)]
        lines, notes = [*task, *pieces, *advice], self._news()
        if len(lines) > panel.area.height and advice:
            lines = [*task, *pieces, PanelLine("", "? shows advice")]
        elif len(lines) + 2 <= panel.area.height:
            lines = [PanelLine(), *task, *pieces, PanelLine(), *advice]
        if self._details.area.height:
            self._details.show(notes or callouts or self._shortcuts)
            panel.show(lines)
        else:
            panel.show_with_notes(lines, notes[-panel.area.height :], kept=0)

    def _hint(self) -> tuple[Piece | None, list[PanelLine]]:
        game, answer = self.game, self.game.hint_answer
        if isinstance(game, Rules1PuzzleWell):
            return super()._hint()
        if not answer:
            return None, _words(MUTED, "Searching...")
        if answer == NO_SOLUTION:
            return None, _words(BAD, "No solution now", "Undo to go back")
        if answer not in hinted_moves():
            return None, _NO_HINT
        move = Move(*hinted_moves()[answer])
        if playable := first_playable(game, [move], game.unbound):
            return move.piece, self._steps_of_a_hint(playable[1])
        return move.piece, _words(ACCENT, "Hint", "undo a piece")

    def _news(self) -> list[PanelLine]:
        game = self.game
        if game.shows_solution:
            return _words(ACCENT, "The solution")
        if game.outcome == "won":
            return _words(GOOD, "SOLVED")
        if game.outcome == "lost":
            return _words(BAD, "Not solved", *self._why_not(), "Undo to go back")
        if game.showings and not (game.figures["pieces"] or self._wants_a_hint):
            return _words(ACCENT, "Now you try.", "Ask again to", "skip this one.")
        return self._hint_lines

    def _why_not(self) -> list[str]:
        game = self.game
        if not (game.goal_left and game.goal_left.kind == "spin"):
            return []
        if game.last_spin:
            return ["Only a mini spin" if game.last_spin == "mini" else "Too few lines"]
        return ["No spin: the T", "must rotate last", "under a roof"]


def task_of(goal: Goal | None) -> str:
    if goal and goal.kind == "spin":
        return f"Make a T-spin {LINE_NAMES[min(goal.rows, 3)].lower()}"
    if goal and goal.kind == "dig":
        return f"Clear the bottom {goal.rows} rows" if goal.rows > 1 else "Clear the bottom row"
    if goal and goal.kind == "lines":
        return f"Clear {counted(goal.rows, 'line')}"
    return "Clear every block"


def _words(style: Style, first: str, *rest: str) -> list[PanelLine]:
    return [PanelLine("", first, style), *[PanelLine("", line, PLAIN) for line in rest]]
