"""A puzzle: a few pieces and a goal. Any way that meets the goal solves it."""

from collections import deque
from functools import cache

from arcade.games.tetris.rules.board import FORMS, VISIBLE, WIDTH, Piece
from arcade.games.tetris.rules.finesse import actions_for
from arcade.games.tetris.rules.practice import PracticeWell, Rules2Judge
from arcade.games.tetris.rules.scoring import LineClear, Spin
from arcade.games.tetris.rules.start import StartingPosition, board_of
from arcade.kit import GameStatus, Outcome

FULL_POINTS, POINTS_AN_UNDO, POINTS_A_HINT, LEAST_POINTS = 100, 10, 25, 10

# In the solution, the wait before each action. A turn and a drop are worth a longer look.
_WAIT_MS = {"soft": 25, "left": 130, "right": 130}
_USUAL_WAIT_MS = 550
_LAST_LOOK_MS = 1200

# The action "hint" only asks. The answer is one of these two actions, or a `hint_action`.
NO_SOLUTION, NO_HINT_FOUND = "hint impossible", "hint unknown"
_ANSWER = "hint "


def hint_action(piece: Piece, spin: Spin) -> str:
    """The action that gives this move as a hint, such as "hint T 2 3 0 full"."""
    return f"{_ANSWER}{piece.shape} {piece.rotation} {piece.x} {piece.y} {spin}".rstrip()


@cache
def hinted_moves() -> dict[str, tuple[Piece, Spin]]:
    """Every move that can be a hint, by its action. A piece that locks any higher loses."""
    spins: tuple[Spin, ...] = ("", "mini", "full")
    moves = [
        (Piece(shape, rotation, x - form.left, y - form.bottom), spin)
        for shape, forms in FORMS.items()
        for rotation, form in enumerate(forms)
        for x in range(WIDTH - form.width + 1)
        for y in range(VISIBLE)
        for spin in (spins if shape == "T" else spins[:1])
    ]
    return {hint_action(*move): move for move in moves}


class PuzzleWell(PracticeWell):
    """After its solution is played out, the player may try it. A second showing ends the game."""

    def __init__(
        self,
        start: StartingPosition,
        number: int = 0,
        is_a_lesson: bool = False,
        is_practice: bool = False,
    ) -> None:
        """`number` is its place in the player's series of puzzles, and 0 outside that."""
        self.number, self.is_a_lesson, self.is_practice = number, is_a_lesson, is_practice
        self.undos = 0
        self._hinted: set[int] = set()  # the pieces, by their number
        self._answers: dict[StartingPosition, str] = {}  # to the requests for a hint
        self.showings = 0  # of the solution
        self._presses: deque[str] = deque()  # of the solution, that are still to come
        self._actions: list[str] = []  # of the press in hand
        self._next_ms: int | None = None
        super().__init__(0, start=start)

    @property
    def hints(self) -> int:
        return len(self._hinted)

    @property
    def rest(self) -> StartingPosition:
        """What was left of the puzzle when the piece in play appeared."""
        point = self._undo_points[-1]
        queue = point.shape + "".join(self._shapes[point.dealt :])
        return StartingPosition(board_of(point.picture), point.held or "", queue, point.goal)

    @property
    def hint_answer(self) -> str | None:
        """The action that answered a request for a hint for this piece, if one has."""
        return self._answers.get(self.rest)

    @property
    def awaits_a_hint(self) -> bool:
        return self.shows_hint and self.outcome == "running" and not self.hint_answer

    @property
    def shows_solution(self) -> bool:
        return self._next_ms is not None or self.showings > 1

    @property
    def pieces_left(self) -> int:
        in_play = self.outcome == "running"
        return in_play + bool(self.held) + len(self._shapes) - self._dealt

    def due(self) -> int | None:
        return self._next_ms

    def tick(self) -> None:
        now = self._next_ms
        assert now is not None
        if self._actions:
            self._play(now, self._actions.pop())
            self._plan_the_next_action(now)
        else:
            self._next_ms = None
            if self.showings == 1:
                self._start_again(now)

    def act(self, now: int, action: str) -> None:
        if self.shows_solution or self.outcome == "won":
            return
        if action == "solution":
            self._start_again(now)
            self.showings += 1
            self._presses = deque(self.start.solution)
            self._plan_the_next_action(now)
        elif action in ("undo", "retry"):
            self._take_back(now, action)
        elif action.startswith(_ANSWER):
            self._take_answer(action)
        else:
            self._play(now, action)

    def status(self) -> GameStatus:
        outcome: Outcome = "won" if self.outcome == "won" else "running"
        if self.shows_solution:
            outcome = "lost" if self._next_ms is None else "running"
        figures = {**self.figures, "undos": self.undos, "hints": self.hints}
        return GameStatus(self.points if outcome == "won" else 0, outcome, figures)

    def after_lock(self, now: int, clear: LineClear | None) -> None:
        if clear and self._goal:
            self._goal = self._goal.after(clear)
        if self._goal and not self._goal.rows:
            self.end(now, "won")
        elif not (self.previews or self.held):
            self.end(now, "lost")

    @property
    def points(self) -> int:
        """What solving it pays now. In the series, that says how far the player has come."""
        if self.is_a_lesson:
            return self.number
        if self.showings or self.is_practice:
            return 0
        if self.number:
            return 0 if self.hints else self.number
        lost = POINTS_AN_UNDO * self.undos + POINTS_A_HINT * self.hints
        return max(FULL_POINTS - lost, LEAST_POINTS)

    def _play(self, now: int, action: str) -> None:
        is_the_last_piece = not (self.previews or self.held)
        if not (action == "hold" and is_the_last_piece):
            super().act(now, action)

    def _take_answer(self, action: str) -> None:
        if self.awaits_a_hint:
            self._answers[self.rest] = action
            if action not in (NO_SOLUTION, NO_HINT_FOUND):
                self._hinted.add(self.figures["pieces"])

    def _take_back(self, now: int, action: str) -> None:
        """An undo first lifts a piece that has been lowered or held, and that is free."""
        placed = self.figures["pieces"]
        is_committed = self.piece.y < self.first_place.y - 2 or not self.can_hold
        if action == "retry":
            self._start_again(now)
        elif is_committed and self.outcome == "running":
            self._lift(now)
        else:
            super().act(now, "undo")
        self.undos += self.figures["pieces"] < placed

    def _lift(self, now: int) -> None:
        """The hint stays, because the player may be lifting the piece in order to follow it."""
        shows_hint = self.shows_hint
        self._go_back(now, self._undo_points[-1])
        self.shows_hint = shows_hint

    def _start_again(self, now: int) -> None:
        del self._undo_points[1:]
        self._go_back(now, self._undo_points[0])

    def _plan_the_next_action(self, now: int) -> None:
        while self._presses and not self._actions and self.outcome == "running":
            self._actions = actions_for(self.board, self.piece, self._presses.popleft())
        wait_ms = (
            _WAIT_MS.get(self._actions[-1], _USUAL_WAIT_MS) if self._actions else _LAST_LOOK_MS
        )
        self._next_ms = now + wait_ms

    def _deal(self) -> str:
        """No bag follows the queue. After it comes the piece that is held."""
        if self._dealt == len(self._shapes):
            shape, self.held = self.held, None
            assert shape
            return shape
        self._deal_up_to(self._dealt + 1)
        return self._shapes[self._dealt - 1]


class Rules1PuzzleWell(PuzzleWell):
    """A puzzle of rules 1. Asking for a hint costs points, and the log holds no answer."""

    judge_kind = Rules2Judge  # Stored rows hold the counts of keys and faults that it gave.

    def _play(self, now: int, action: str) -> None:
        super()._play(now, action)
        if self.shows_hint:
            self._hinted.add(self.figures["pieces"])

    def _lift(self, now: int) -> None:
        super()._lift(now)
        self.shows_hint = False
