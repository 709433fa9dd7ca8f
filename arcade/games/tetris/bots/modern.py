"""The simple bot for modern Tetris, which plays the demos. It sees only the piece in play."""

from collections.abc import Iterator
from itertools import pairwise

from arcade.games.tetris.bots.rating import landing_worth
from arcade.games.tetris.rules.board import FORMS, Board, Piece
from arcade.games.tetris.rules.finesse import REPEAT, SHIFTS, TURNS
from arcade.games.tetris.rules.well import Well

Plan = list[str]


def _landings(board: Board, piece: Piece, has_kicks: bool) -> Iterator[tuple[Piece, Plan]]:
    """Where one turn, some moves and a drop can put the piece."""
    seen = set()
    for turn in ("", *TURNS):
        turned, kick = board.kick(piece, TURNS[turn]) if turn else (piece, 0)
        if turned is None or (kick and not has_kicks):
            continue
        if FORMS[piece.shape][turned.rotation].bits in seen:
            continue
        seen.add(FORMS[piece.shape][turned.rotation].bits)
        start = [turn] if turn else []
        for shift, dx in SHIFTS.items():
            steps = 0 if dx < 0 else 1  # the unshifted place is found once, going left
            while board.fits(moved := turned.moved(dx * steps, 0)):
                yield moved.moved(0, -board.room_below(moved)), start + [shift] * steps
                steps += 1


class ModernTetrisBot:
    """Plays a well. Its timing follows from the game, so a resume meets the same bot."""

    def __init__(self, piece_ms: int = 500) -> None:
        self._piece_ms = piece_ms
        self._due = 0
        self._plan: Plan = []
        self._planned_for = -1

    def due(self, well: Well) -> int:
        return self._due

    def move(self, well: Well, now: int) -> str | None:
        # At speed it must be in place before the piece has fallen far.
        key_ms = min(self._piece_ms // 8, well.gravity_ms // 5)
        if self._planned_for != well.figures["pieces"]:
            self._planned_for, self._plan = well.figures["pieces"], _plan_for(well)
            self._due = well.locked_ms + key_ms
            return None
        drop_ms = well.locked_ms + self._piece_ms
        if len(self._plan) == 1 and now < drop_ms:
            self._due = drop_ms
            return None
        self._due = now if len(self._plan) == 1 else now + key_ms
        return self._plan.pop(0)


def _plan_for(well: Well) -> Plan:
    """It holds a key to move several cells, so that it wastes no key presses."""
    choices = _landings(well.board, well.piece, well.has_kicks)
    _, actions = max(choices, key=lambda choice: landing_worth(well.board, choice[0])[0])
    return [
        REPEAT + action if action == before and action in SHIFTS else action
        for before, action in pairwise(["", *actions, "drop"])
    ]
