"""Fumen, the strings in which Tetris players pass positions round."""

import re
from itertools import dropwhile

from arcade.games.tetris import fumen_format
from arcade.games.tetris.history import placed_pieces
from arcade.games.tetris.rules.board import WIDTH, Board, Piece
from arcade.games.tetris.rules.well import Well
from arcade.kit import ArcadeError, Game, Inputs, UsageError, seating_of

MAX_LENGTH = 150_000  # a piece takes three characters, and the queue must fit in a log's header

_FUMEN = r"[vmdVMD](11[05])@([A-Za-z0-9+/?]*)(?:$|[&#])"
_QUIZ = r"#Q=\[([IJLOSTZ]?)\]\(([IJLOSTZ]?)\)([IJLOSTZ]*)"


def position_in(text: str) -> str:
    """The first page's stack, the held piece and the queue, as the log keeps them."""
    if len(text) > MAX_LENGTH:
        raise UsageError(f"a fumen has {MAX_LENGTH:,} characters at most")
    found = re.search(_FUMEN, "".join(fumen_format.unescaped(text).split()))
    if not found:
        raise UsageError("that is not a fumen, which looks like v115@vhAAgH")
    rows, pages = fumen_format.read(found[1], found[2].replace("?", ""))
    stack = dropwhile(lambda row: row == "." * WIDTH, rows)
    picture = "/".join(row for row in stack if "." in row)  # full rows are cleared
    if quiz := re.match(_QUIZ, "".join(pages[0].comment.upper().split())):
        held, queue = quiz[1], quiz[2] + quiz[3]
    else:  # a page that does not lock shows a piece on its way
        placed = [page for page in pages[:-1] if page.locks] + pages[-1:]
        held, queue = "", "".join(page.shape for page in placed)
    return "|".join([picture, held, queue])


def of_a_game(game: Game, inputs: Inputs, seat: int) -> str:
    """A fumen with a page for each piece. Each page has its whole field, garbage too."""
    well = seating_of(game).playfield(seat)
    if not isinstance(well, Well):
        raise ArcadeError("a fumen shows modern Tetris, not classic or nes")
    locks: list[tuple[Board, Piece | None]] = []
    for placed in placed_pieces(game, well, inputs):
        locks[placed.number :] = [(placed.board, placed.move.piece)]
    del locks[well.figures["pieces"] :]
    return fumen_format.write(locks or [(well.board, None)])
