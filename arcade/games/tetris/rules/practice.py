"""Practice: a well in which nothing falls by itself, and every piece can be taken back."""

from typing import NamedTuple

from arcade.games.tetris.rules.board import SHAPES, Piece
from arcade.games.tetris.rules.finesse import SLOWEST_REPEAT_MS, FinesseJudge
from arcade.games.tetris.rules.goal import Goal
from arcade.games.tetris.rules.scoring import LineClear
from arcade.games.tetris.rules.start import EMPTY_START, StartingPosition, board_of
from arcade.games.tetris.rules.well import PREVIEWS, Well
from arcade.kit import GameStatus


class _UndoPoint(NamedTuple):
    """All that it takes to play a piece again. One is kept for every piece, so it is compact."""

    picture: str  # the rows from the top down, with "/" between them
    shape: str
    held: str | None
    can_hold: bool
    dealt: int
    score: int
    figures: tuple[int, ...]
    chain: int
    combo: int
    goal: Goal | None


class PracticeWell(Well):
    """A well with undo and no gravity. A top-out stops it until the next undo."""

    first_place: Piece  # of the piece in play
    shows_hint: bool

    def __init__(
        self, seed: int, is_drill: bool = False, start: StartingPosition = EMPTY_START
    ) -> None:
        self._shapes, self._dealt = list(start.queue), 0  # an undo deals the same ones again
        super().__init__(seed)
        self.is_drill, self.retries = is_drill, 0
        self._begin(0, start)

    @property
    def goal_left(self) -> Goal | None:
        return self._goal

    @property
    def pieces_at_the_turn(self) -> tuple[str, str, str]:
        """The piece in play, the held piece and the previews, as they were before any hold."""
        point = self._undo_points[-1]
        previews = self._shapes[point.dealt : point.dealt + PREVIEWS]
        return point.shape, point.held or "", "".join(previews)

    def due(self) -> int | None:
        return None

    def status(self) -> GameStatus:
        return super().status()._replace(outcome="running")

    def act(self, now: int, action: str) -> None:
        if action == "undo":
            if self.outcome == "running" and len(self._undo_points) > 1:
                self._undo_points.pop()
            self._go_back(now, self._undo_points[-1])
        elif action == "hint":
            self.shows_hint = not self.shows_hint
        elif action == "drop" and self.outcome == "running":
            self._drop(now)
        else:
            super().act(now, action)

    def after_lock(self, now: int, clear: LineClear | None) -> None:
        """The level stays."""

    def _begin(self, now: int, start: StartingPosition) -> None:
        """Set up this position, whose first piece is in play. No undo goes back past it."""
        self.start, self._goal, self.chain, self.combo = start, start.goal, 0, 0
        first = self._undo_point()._replace(picture=start.board.picture, held=start.held or None)
        self._undo_points = [first]  # the last is that of the piece in play
        self._go_back(now, first)

    def _drop(self, now: int) -> None:
        before, self.shows_hint = self._undo_point(), False
        super().act(now, "drop")
        if self.is_drill and (fault := self.fault):
            self._go_back(now, before)
            self.fault, self.retries = fault, self.retries + 1
        elif self.outcome == "running":
            self._undo_points.append(self._undo_point())

    def _deal(self) -> str:
        if len(self._shapes) <= self._dealt + PREVIEWS:
            self._shapes += self._rng.shuffled(SHAPES)
        self._deal_up_to(self._dealt + 1)
        return self._shapes[self._dealt - 1]

    def _deal_up_to(self, count: int) -> None:
        self._dealt, self.previews = count, tuple(self._shapes[count : count + PREVIEWS])

    def _spawn(self, now: int, shape: str) -> None:
        super()._spawn(now, shape)
        self.first_place = self.piece

    def _touch_down(self, now: int, with_delay: bool) -> None:
        """Only a hard drop locks."""

    def _undo_point(self) -> _UndoPoint:
        return _UndoPoint(
            self.board.picture,
            self.piece.shape,
            self.held,
            self.can_hold,
            self._dealt,
            self.score,
            tuple(self.figures.values()),
            self.chain,
            self.combo,
            self._goal,
        )

    def _go_back(self, now: int, point: _UndoPoint) -> None:
        self.board = board_of(point.picture)
        self.held, self.can_hold, self.score = point.held, point.can_hold, point.score
        self.figures = dict(zip(self.figures, point.figures, strict=True))
        self.chain, self.combo, self._goal = point.chain, point.combo, point.goal
        self.shows_hint = False
        self.outcome, self.last_clear, self.fault = "running", None, None
        self._deal_up_to(point.dealt)
        self._spawn(now, point.shape)


class Rules2Judge(FinesseJudge):
    """The judge of rules 2 in practice and rules 1 in puzzles. Quick taps pass for a held key."""

    sure_repeat_ms = 90

    def repeat_after(self, wait_ms: int) -> int:
        return min(max(wait_ms // 2, 125), SLOWEST_REPEAT_MS)


class _Rules1Judge(Rules2Judge):
    """The judge of rules 1: it takes slow repeats for taps, and searches from the top."""

    longest_wait_ms = 700

    def repeat_after(self, wait_ms: int) -> int:
        return self.sure_repeat_ms

    def note_move(self, piece: Piece, is_grounded: bool) -> None:
        """Rules 1 ignored where a piece was steered."""


class Rules2DrillWell(PracticeWell):
    """The drill of rules 2. Its logs replay only if the same pieces are taken back."""

    judge_kind = Rules2Judge


class Rules1DrillWell(PracticeWell):
    """The drill of rules 1. Its logs replay only if the same pieces are taken back."""

    judge_kind = _Rules1Judge
