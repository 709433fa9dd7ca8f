"""The reasons for which a move can be blamed. A move that none of them fits is left out.

Each reason is a fact that the picture shows, and none holds if the player's next pieces paid off.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from arcade.games.tetris.bots.moves import each_place, moves_of
from arcade.games.tetris.history import PlacedPiece
from arcade.games.tetris.review.lines import (
    FOLLOWED_PIECES,
    QUICK_REPAIR,
    LineStep,
    attack_of,
    buries_the_next_gap,
    covered_by,
    does_harm,
    next_gap_in,
    pieces_to_repair,
    prize_of,
    sealed_in,
    under,
)
from arcade.games.tetris.rules.board import GARBAGE, GRID, Board
from arcade.games.tetris.rules.scoring import LINE_NAMES, is_difficult
from arcade.kit import counted

DANGEROUS_HEIGHT = 14

_NUMBERS = ("no", "a", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_BAG = 7
_NEAR = 4  # moves; a person can be expected to see a chance this far ahead
_SAFE_HEIGHT = 10  # Above this, or over a hole, it is sensible to clear lines in any way.
# An overhang of this many cells is easily filled, so it is blamed only if it stayed this long.
_SMALL_OVERHANG, _LONG_OVERHANG = 2, 10
_LAST_LINES = 4  # of a sprint
_LONG_DIG = 5  # pieces for one row of garbage


class Case(NamedTuple):
    """A move that was played, beside a better line."""

    piece: PlacedPiece
    later: Sequence[PlacedPiece]  # what the player went on to do
    played: LineStep
    better: Sequence[LineStep]
    rewards_attacks: bool  # whether T-spins, Tetrises and back-to-back clears earn extra

    @property
    def shape(self) -> str:
        return self.piece.move.piece.shape

    @property
    def name(self) -> str:
        """The piece that was played. If only the player used the hold, these words say so."""
        in_play = self.piece.position.piece.shape
        is_swapped = self.shape != in_play == self.better[0].move.piece.shape
        return f"You swapped to the {self.shape}, and it" if is_swapped else f"This {self.shape}"


class Reason(NamedTuple):
    words: str
    holes: int = 0  # the cells to mark, as they lie before the move
    sealed_holes: int = 0  # how many of them no piece can slide into
    names_the_clear: bool = False  # whether the words already say what the better line clears


def is_safe(advised: LineStep) -> bool:
    """Advice near the top is believed only if it clears a line."""
    return bool(advised.clear) or GRID.height(advised.move.bits) <= DANGEROUS_HEIGHT


def reason_for(case: Case) -> Reason | None:
    if prize_of(case.played.clear) or not is_safe(case.better[0]):
        return None
    goal, reasons = case.piece.position.goal, list[Callable[[Case], Reason | None]]([_made_holes])
    if goal and goal.kind == "dig":
        reasons = [_missed_a_garbage_row, _made_holes, _buried_the_next_gap]
    elif case.rewards_attacks and not _attacked_in_another_way(case):
        reasons = [_missed_a_prize, _spoilt_a_slot, _made_holes, _spent_the_piece, _broke_the_run]
    return next(filter(None, (reason(case) for reason in reasons)), None)


def _attacked_in_another_way(case: Case) -> bool:
    """Whether the player's own plan soon paid as well as the better line, or ended in a T-spin."""
    if any(one.move.spin and prize_of(one.clear) for one in case.later[: 2 * _BAG]):
        return True
    first_prize = [step for step in case.better if prize_of(step.clear)][:1]
    return attack_of([case.piece, *case.later[:_BAG]]) >= attack_of(first_prize)


def _missed_a_prize(case: Case) -> Reason | None:
    first, last = prize_of(case.better[0].clear), case.better[-1].clear
    if last and last.perfect and len(case.better) > 1:
        pieces = in_words(len(case.better), "piece")
        return _missed(f"You missed a chance: a perfect clear was there, in {pieces}.")
    return _missed(f"You missed a chance: a {first} was there.") if first else None


def _spoilt_a_slot(case: Case) -> Reason | None:
    spin = next((step for step in case.better if step.move.spin and prize_of(step.clear)), None)
    if spin and _spin_lines(case.played.board) >= 2 > _spin_lines(case.played.after):
        what = "used the T without a spin" if case.shape == "T" else "spoilt it"
        return _missed(f"You had a slot for a {prize_of(spin.clear)}, but this move {what}.")
    return None


def _spent_the_piece(case: Case) -> Reason | None:
    shape = case.shape
    if case.played.move.spin or case.better[0].move.piece.shape == shape or _is_in_trouble(case):
        return None
    first_use = next((step for step in case.better[:_NEAR] if step.move.piece.shape == shape), None)
    if first_use and (prize := prize_of(first_use.clear)):
        wait = in_words(case.better.index(first_use), "piece")
        return _missed(f"You spent the {shape}, which could make a {prize} {wait} later.")
    return None


def _broke_the_run(case: Case) -> Reason | None:
    clear = case.played.clear
    if not clear or is_difficult(len(clear.rows), clear.spin) or _is_in_trouble(case):
        return None
    kept = next((step.clear for step in case.better if step.clear), None)
    if kept and kept.back_to_back and (prize := prize_of(kept)):
        name = LINE_NAMES[len(clear.rows)].lower()
        return _missed(f"This {name} broke your back-to-back run, with a {prize} in sight.")
    return None


def _made_holes(case: Case) -> Reason | None:
    played, holes = case.played, covered_by(case.played)
    if not holes or covered_by(case.better[0]):
        return None
    if case.rewards_attacks and _spin_lines(played.after) > _spin_lines(played.board):
        return None  # It is the roof of a T-spin slot.
    goal = case.piece.position.goal
    if goal and goal.kind == "lines" and goal.rows <= _LAST_LINES:  # Nothing has to be dug out.
        return None
    is_high = len(played.board.rows) + case.piece.position.rows_waiting > DANGEROUS_HEIGHT
    wants_lines = is_high or not case.rewards_attacks
    if wants_lines and played.clear and not case.better[0].clear:
        return None
    pieces, sealed = pieces_to_repair(holes, played, case.later), holes & sealed_in(played.after)
    holes, is_open = sealed or holes, not sealed
    is_cheap_to_mend = is_open and holes.bit_count() <= _SMALL_OVERHANG
    if pieces is None:
        return None
    if is_cheap_to_mend and (pieces < _LONG_OVERHANG or any(map(covered_by, case.better))):
        return None
    what = "left an overhang" if is_open else f"made {in_words(holes.bit_count(), 'hole')}"
    if pieces == FOLLOWED_PIECES:
        what += f", which stayed for more than {pieces - 1} pieces"
    elif pieces > QUICK_REPAIR:
        what += f", which stayed for {pieces} pieces"
    rows = played.clear.rows if played.clear else ()
    cells = [cell for cell in each_place(under(played)) if GRID.without_rows(cell, rows) & holes]
    return Reason(f"{case.name} {what}.", sum(cells), 0 if is_open else len(cells))


def _missed(words: str) -> Reason:
    return Reason(words, names_the_clear=True)


def _missed_a_garbage_row(case: Case) -> Reason | None:
    if _digs(case.better[0]) and not (_digs(case.played) or any(map(_digs, case.later[:2]))):
        return _missed("You missed a chance: a row of garbage could be cleared.")
    return None


def _buried_the_next_gap(case: Case) -> Reason | None:
    if not buries_the_next_gap(case.played) or covered_by(case.played):
        return None
    pieces = next((count for count, one in enumerate(case.later, 1) if _digs(one)), 0)
    if pieces < _LONG_DIG or does_harm(case.better[0]) or not case.better[-1].clear:
        return None
    words = f"{case.name} piled more over the next garbage hole, which then took {pieces} pieces."
    return Reason(words, next_gap_in(case.played.board))


def _digs(step: LineStep | PlacedPiece) -> bool:
    rows = step.clear.rows if step.clear else ()
    return any(GARBAGE in row for y, row in enumerate(step.board.rows) if y in rows)


def _is_in_trouble(case: Case) -> bool:
    position = case.piece.position
    height = GRID.height(position.stack) + position.rows_waiting
    return height > _SAFE_HEIGHT or bool(GRID.holes(position.stack))


def _spin_lines(board: Board) -> int:
    """The most lines that a T-spin could clear on this board."""
    spins = moves_of(board.bits, "T", "full")
    return max((len(board.lock(move.piece)[1]) for move in spins), default=0)


def in_words(count: int, unit: str) -> str:
    number, _, units = counted(count, unit).partition(" ")
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else number} {units}"
