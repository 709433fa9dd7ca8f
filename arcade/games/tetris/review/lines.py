"""Lines of play: what the player went on to do after a piece, and what the search would do."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from arcade.games.tetris.bots.moves import CELLS, Move
from arcade.games.tetris.history import PlacedPiece
from arcade.games.tetris.rules.board import GARBAGE, GRID, Board
from arcade.games.tetris.rules.finesse import SHIFTS, is_open_above
from arcade.games.tetris.rules.scoring import LINE_NAMES, T_CORNERS, LineClear, is_difficult

FOLLOWED_PIECES = 21  # An opener can take three bags to pay off.
QUICK_REPAIR = 4  # A hole that is gone within this many pieces cost little.

_PIECES_TO_A_PAYOFF = 14


class LineStep(NamedTuple):
    """One move of a line that the player could have played."""

    board: Board  # before the move
    move: Move
    clear: LineClear | None
    chain: int  # as `Well.chain`, before the move
    after: Board


def line_of(piece: PlacedPiece, moves: Iterable[Move]) -> list[LineStep]:
    """Make these moves in place of the piece and those after it."""
    board, chain, combo, steps = piece.board, piece.chain, piece.position.combo, []
    for move in moves:
        after, rows = board.lock(move.piece)
        if not rows and is_open_above(board, move.piece):  # A spin here would be for nothing.
            move = Move(move.piece)
        keeps_the_chain = is_difficult(len(rows), move.spin)
        clear = LineClear(0, rows, move.spin, keeps_the_chain and chain > 0, combo, not after.bits)
        steps.append(LineStep(board, move, clear if rows else None, chain, after))
        board, combo = after, combo + 1 if rows else 0
        if rows:
            chain = chain + 1 if keeps_the_chain else 0
    return steps


def prize_of(clear: LineClear | None) -> str:
    """The name of a clear that is worth playing for, or "" for any other."""
    if not (clear and clear.rows):
        return ""
    if clear.perfect:
        return "perfect clear"
    if clear.spin == "full" and len(clear.rows) > 1:
        return f"T-spin {LINE_NAMES[len(clear.rows)].lower()}"
    return "Tetris" if len(clear.rows) == 4 else ""


def attack_of(pieces: Iterable[PlacedPiece | LineStep]) -> int:
    return sum(one.clear.garbage() for one in pieces if one.clear and one.clear.rows)


def under(step: LineStep) -> int:
    """The empty cells that a move is the first to cover, before any rows clear."""
    before = step.board.bits
    return GRID.holes(before | step.move.bits) & ~GRID.holes(before)


def sealed_in(board: Board) -> int:
    """The covered cells that cannot be reached from the side."""
    sealed = GRID.holes(board.bits)
    reached = CELLS[-1] & ~board.bits & ~sealed
    while reached := (reached << 1 | reached >> 1) & sealed:
        sealed ^= reached
    return sealed


def next_gap_in(board: Board) -> int:
    """The empty cell of the top row of garbage, or 0."""
    rows = [y for y, row in enumerate(board.rows) if GARBAGE in row]
    return GRID.moved(1, board.rows[rows[-1]].index("."), rows[-1]) if rows else 0


def buries_the_next_gap(step: LineStep) -> bool:
    return not step.clear and bool(GRID.covered(step.move.bits) & next_gap_in(step.board))


def does_harm(step: LineStep) -> bool:
    """Whether the move makes a hole, seals one, or buries the next gap in the garbage."""
    seals = sealed_in(step.after).bit_count() > sealed_in(step.board).bit_count()
    return seals or bool(covered_by(step)) or buries_the_next_gap(step)


def way_in(board: Board, move: Move) -> Literal["", "tuck", "spin"]:
    """What it takes to get a new piece to this place, besides a plain drop."""
    if move.spin:
        return "spin"
    if is_open_above(board, move.piece):
        return ""
    for dx in SHIFTS.values():
        beside = move.piece
        while board.fits(beside := beside.moved(dx, 0)):
            if is_open_above(board, beside):
                return "tuck"
    return "spin"


def is_a_trick(step: LineStep) -> bool:
    """Whether the move takes a spin that is not a T-spin. Few players look for those."""
    return not step.move.spin and way_in(step.board, step.move) == "spin"


def is_tidy(step: LineStep) -> bool:
    """Whether the move does no harm, and piles nothing on any hole unless it clears a line."""
    is_over_a_hole = GRID.covered(step.move.bits) & GRID.holes(step.board.bits)
    return not (under(step) or does_harm(step)) and bool(step.clear or not is_over_a_hole)


def covered_by(step: LineStep) -> int:
    """The empty cells that a move covers and its clear does not open, as they lie after it."""
    rows = step.clear.rows if step.clear else ()
    return GRID.without_rows(under(step), rows) & GRID.holes(step.after.bits)


def paid_off(placed: PlacedPiece, later: Sequence[PlacedPiece]) -> bool:
    """Whether a perfect clear soon followed, or the piece became a part of a T-spin's slot."""
    soon = later[:_PIECES_TO_A_PAYOFF]
    if any(one.clear and one.clear.perfect for one in [placed, *soon]):
        return True
    board, rows = placed.board.lock(placed.move.piece)
    cells = GRID.without_rows(placed.move.bits, rows)
    for piece, risen in _with_rows_risen(board, soon):
        cells, rows = GRID.moved(cells, 0, risen), piece.clear.rows if piece.clear else ()
        if piece.move.spin and prize_of(piece.clear):
            t = piece.move.piece
            corners = {(t.x + dx, t.y + dy) for dx, dy in T_CORNERS}
            if any(cell in corners or cell[1] in rows for cell in GRID.cells_in(cells)):
                return True
        cells = GRID.without_rows(cells, rows)
    return False


def pieces_to_repair(holes: int, played: LineStep, later: Sequence[PlacedPiece]) -> int | None:
    """For how many of the `later` pieces these holes stayed, or None if they were no mistake.

    They were none if they went at once, or if they were part of a plan: a T-spin used them, a
    piece slid in and filled the last of them, or a clear worth playing for opened them again.
    """
    for count, (piece, risen) in enumerate(_with_rows_risen(played.after, later)):
        holes = GRID.moved(holes, 0, risen)
        filled = holes & piece.move.bits
        after, rows = piece.board.lock(piece.move.piece)
        holes = GRID.without_rows(holes & ~filled, rows) & GRID.holes(after.bits)
        if filled and piece.move.spin:
            return None
        if not holes:
            was_planned = filled or prize_of(piece.clear) or (piece.move.spin and rows)
            return None if was_planned or count < QUICK_REPAIR else count + 1
    return len(later)


def _with_rows_risen(
    board: Board, later: Iterable[PlacedPiece]
) -> Iterator[tuple[PlacedPiece, int]]:
    """Each piece, with the rows of garbage that lifted the stack just before it was placed."""
    for piece in later:
        yield piece, len(piece.board.rows) - len(board.rows)
        board, _ = piece.board.lock(piece.move.piece)
