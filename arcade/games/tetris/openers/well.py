"""The opener trainer's rules: one deal after another, in which a wrong piece is taken back."""

from typing import Literal

from arcade.games.tetris.bots.moves import Move
from arcade.games.tetris.openers.build import Build, can_place, deal_for, next_move
from arcade.games.tetris.openers.shapes import Opener
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.start import StartingPosition
from arcade.kit import GameStatus, Rng

# Why a piece was taken back: it was not where it belongs, or the opener could not follow from it.
Slip = Literal["", "wrong place", "dead end"]


class OpenerWell(PracticeWell):
    # The opener and its mirror image, as far as both fit what was played. The first is outlined,
    # and the second counts only while the outline is off.
    builds: list[Build]
    _began_ms: int | None  # A deal's time runs from its first key press.

    def __init__(self, seed: int, opener: Opener) -> None:
        self.opener, self._dealer = opener, Rng(seed)
        self.shows_outline = True
        self.slip: Slip = ""  # with the piece in play
        self.finished = self.successes = 0  # deals, and those in which no piece was taken back
        self.last_ms = self.best_ms = self.total_ms = 0  # of the successes
        super().__init__(seed, start=self._next_deal())

    @property
    def advice(self) -> Move | None:
        """A right move for the piece in play, or for the piece that a hold would bring."""
        return next_move(self.builds[0], self._pieces_to_come(), self._needs_a_tuck)

    @property
    def must_hold(self) -> bool:
        """Whether the piece in play has no place yet. In a perfect clear, the player must judge."""
        build, shape = self.builds[0], self.piece.shape
        if not self.can_hold or not (build.places or build.payoff[0].kind == "spin"):
            return False
        later_pieces = self._pieces_to_come().replace(shape, "", 1)
        return not can_place(build, shape, later_pieces, self._needs_a_tuck)

    @property
    def _needs_a_tuck(self) -> bool:
        """A player may build with tucks, but is led to plain drops for as long as those will do."""
        return not next_move(self.builds[0], self._pieces_to_come(), may_tuck=False)

    def act(self, now: int, action: str) -> None:
        if action == "hint":
            self.shows_outline = not self.shows_outline
        else:
            self._began_ms = now if self._began_ms is None else self._began_ms
            super().act(now, action)

    def status(self) -> GameStatus:
        return super().status()._replace(score=self.successes)

    def _drop(self, now: int) -> None:
        super()._drop(now)
        move, pieces = Move(self.last_lock[1], self.last_spin), self._pieces_to_come()
        allowed = self.builds[:1] if self.shows_outline else self.builds
        fitting = [after for build in allowed if (after := build.after(move))]
        has_room = self.outcome == "running"
        if not all(build.payoff for build in fitting):
            self._finish(now)
        elif builds := [build for build in fitting if has_room and next_move(build, pieces)]:
            self.builds, self.slip = builds, ""
        else:
            super().act(now, "undo")
            self.slip, self._has_slipped = "dead end" if fitting else "wrong place", True

    def _pieces_to_come(self) -> str:
        """The held piece, the piece in play, and the rest of the deal."""
        shape, held, _ = self.pieces_at_the_turn
        return held + shape + "".join(self._shapes[self._undo_points[-1].dealt :])

    def _finish(self, now: int) -> None:
        self.finished += 1
        if not self._has_slipped:
            self.last_ms = now - (self._began_ms or 0)
            self.best_ms = min(self.best_ms, self.last_ms) if self.successes else self.last_ms
            self.successes, self.total_ms = self.successes + 1, self.total_ms + self.last_ms
        payoff = self.last_clear  # Its name stays on the screen for a moment.
        start = self._next_deal()
        self._shapes, self._dealt = list(start.queue), 0
        self._spawn(now, self._deal())
        self._begin(now, start)
        self.last_clear = payoff

    def _next_deal(self) -> StartingPosition:
        is_mirrored = bool(self._dealer.below(2))
        self.builds = [Build.of(self.opener, side) for side in (is_mirrored, not is_mirrored)]
        self.slip, self._has_slipped = "", False
        self._began_ms = None
        return StartingPosition(queue=deal_for(self.builds[0], self._dealer))
