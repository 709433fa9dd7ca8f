"""Playing a chosen move with real keys, in real time, for the versus bot and outside engines."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable

from arcade.games.tetris.bots.moves import Move, entry, way_to
from arcade.games.tetris.bots.pace import UnevenPace
from arcade.games.tetris.rules.finesse import NONE_UNBOUND, Unbound, Way, actions_for
from arcade.games.tetris.rules.well import Well

_THINKING_PERCENT = 65  # of the time for a piece. The keys take the rest
_RETRY_MS = 20


def first_playable(
    well: Well, moves: Iterable[Move], unbound: Unbound = NONE_UNBOUND
) -> tuple[Move, Way] | None:
    """The first of the moves that can be made from where the piece is, and the presses for it."""
    stack, other_shape = well.board.bits, well.held or "".join(well.previews[:1])
    for move in moves:
        if move.spin and move == Move(well.piece, well.spin):  # It has been spun in already.
            return move, ()
        if move.piece.shape == well.piece.shape:
            start, before = well.piece, Way()
        elif move.piece.shape == other_shape and well.has_hold and well.can_hold:
            start, before = entry(stack, other_shape), ("hold",)
        else:
            continue
        if (way := way_to(stack, start, move, unbound)) is not None:
            return move, (*before, *way)
    return None


def press_all(well: Well, presses: Iterable[str]) -> None:
    """With no time between them."""
    for press in presses:
        for action in actions_for(well.board, well.piece, press):
            well.act(0, action)


def presses_for(well: Well, moves: Iterable[Move]) -> Way:
    """Make the moves in the well, as far as they can be made. Return what that took."""
    presses: Way = ()
    for move in moves:
        if well.outcome != "running" or not (playable := first_playable(well, [move])):
            break
        way = (*playable[1], "drop")
        press_all(well, way)
        presses += way
    return presses


class KeyPressingBot(ABC):
    """Thinks for the first part of each piece's time, and presses its keys in the rest."""

    def __init__(self, pace: UnevenPace) -> None:
        self._pace = pace
        self._pieces = -1  # that had been placed when it last began to think
        self._presses: deque[str] | None = None  # before the drop; None until it has decided
        self._actions: list[str] = []  # what is left of the press in hand
        self._due = self._drop_ms = 0

    @abstractmethod
    def consider(self, well: Well, until_ms: int) -> None:
        """Begin to think about a new piece."""

    @abstractmethod
    def decide(self, well: Well) -> Way | None:
        """The presses before the drop, or None to be asked again in a moment."""

    def forget_its_plan(self) -> None:
        """Think about the piece in play again, because the game was taken back."""
        self._pieces = -1

    def due(self, well: Well) -> int | None:
        return self._due if self._pieces == well.figures["pieces"] else well.locked_ms

    def move(self, well: Well, now: int) -> str | None:
        if self._pieces != well.figures["pieces"]:
            self._take_a_new_piece(well)
            return None
        if self._presses is None:
            if (way := self.decide(well)) is None:
                self._due = now - now % _RETRY_MS + _RETRY_MS  # one wake-up serves all seats
                return None
            self._presses = deque(way)
        if not self._actions and self._presses:
            self._actions = actions_for(well.board, well.piece, self._presses.popleft())
        if not self._actions:
            self._due = max(now, self._drop_ms)
            return "drop" if now >= self._drop_ms else None
        action = self._actions.pop()
        if not self._actions:
            self._due = now + self._gap_ms(well, now, len(self._presses))
        return action

    def _take_a_new_piece(self, well: Well) -> None:
        self._pieces, self._presses, self._actions = well.figures["pieces"], None, []
        piece_ms = self._pace.piece_ms(self._pieces)
        self._drop_ms = well.locked_ms + piece_ms
        self._due = well.locked_ms + min(piece_ms * _THINKING_PERCENT // 100, well.gravity_ms // 2)
        self.consider(well, self._due)

    def _gap_ms(self, well: Well, now: int, presses_left: int) -> int:
        """The keys are all pressed before the piece next falls, as the way is from this row."""
        deadline = min(self._drop_ms, well.due() or now, now + well.gravity_ms)
        return max(deadline - 1 - now, 0) // (presses_left + 1)
