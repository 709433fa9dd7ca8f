"""Fumen, the strings in which Tetris players pass positions round."""

import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import unquote

from arcade.core.errors import ArcadeError, UsageError
from arcade.core.game import Game
from arcade.games.match import Match
from arcade.games.tetris.board import GARBAGE, Board, Piece
from arcade.games.tetris.modes import Versus
from arcade.games.tetris.well import Well

MAX_LENGTH = 10_000  # the library's time grows with the pages, and a page can be 3 characters

_ROWS = 23  # of a fumen's field
_ROTATIONS = ("SPAWN", "RIGHT", "REVERSE", "LEFT")
_FUMEN = r"[vmdVMD](11[05]@[A-Za-z0-9+/?]+)(?:$|[&#])"
_QUIZ = r"#Q=\[([IJLOSTZ]?)\]\(([IJLOSTZ]?)\)([IJLOSTZ]*)"


def _library() -> Any:
    try:
        import py_fumen_py
    except ImportError:
        raise ArcadeError(
            "this needs the fumen extra; in a clone: pipx install -f '.[fumen]'"
        ) from None
    return py_fumen_py


def position_in(text: str) -> str:
    """The first page's stack, the held piece and the queue, as the log keeps them."""
    pages = _pages_in(text)
    rows = pages[0].field.string(with_garbage=False).split()
    picture = "/".join(row for row in rows if "_" in row)  # full rows are cleared
    if quiz := re.match(_QUIZ, "".join((pages[0].comment or "").split())):
        held, queue = quiz[1], quiz[2] + quiz[3]
    else:  # a page that does not lock shows a piece on its way
        placed = [page.operation for page in pages if page.flags.lock or page is pages[-1]]
        held, queue = "", "".join(piece.mino.name for piece in placed if piece)
    return "|".join([picture.replace("_", ".").replace("X", GARBAGE), held, queue])


def _pages_in(text: str) -> Any:
    library = _library()
    if len(text) > MAX_LENGTH:
        raise UsageError(f"a fumen has {MAX_LENGTH:,} characters at most")
    found = re.search(_FUMEN, "".join(unquote(text).split()))
    if not found:
        raise UsageError("that is not a fumen, which looks like v115@vhAAgH")
    try:
        first, *others = library.decode("v" + found[1])
    except Exception:  # bad data brings errors of many kinds out of it
        raise UsageError("that fumen cannot be read; it may be cut short or damaged") from None
    return [first, *others]


def of_a_game(game: Game, inputs: Iterable[tuple[int, str | None]], seat: int) -> str:
    """A page for each piece that stands. Each has its own field, so garbage needs no care."""
    well = game.side(seat) if isinstance(game, Match) else game
    well = well.player if isinstance(well, Versus) else well
    if not isinstance(well, Well):
        raise ArcadeError("a fumen shows modern Tetris, not classic")
    library = _library()
    locks: list[tuple[Board, Piece | None]] = []

    def follow(well: Well) -> None:
        del locks[well.figures["pieces"] :]  # after an undo
        if well.figures["pieces"] > len(locks):
            locks.append(well.last_lock)

    for ms, action in inputs:
        while (due := game.due()) is not None and due <= ms:
            game.tick()
            follow(well)
        if action:
            game.act(ms, action)
            follow(well)
    pages = (_page(library, *lock) for lock in locks or [(well.board, None)])
    return str(library.encode(pages))


def _page(library: Any, board: Board, piece: Piece | None) -> Any:
    rows = [row.replace(".", "_").replace(GARBAGE, "X") for row in board.rows[:_ROWS]]
    fits = piece and all(y < _ROWS for _, y in piece.cells)
    operation = _operation(library, piece) if piece and fits else None
    return library.Page(library.Field(rows[::-1]), operation, comment="")


def _operation(library: Any, piece: Piece) -> Any:
    """A fumen places a piece by one of its cells, and not by its box."""
    mino, rotation = library.Mino[piece.shape], library.Rotation[_ROTATIONS[piece.rotation]]
    left, bottom = min(piece.cells)
    dx, dy = min(library.Operation.shape_at(mino, rotation))
    return library.Operation(mino, rotation, left - dx, bottom - dy)
