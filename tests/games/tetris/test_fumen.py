"""Our fumens, read back by another implementation."""

import pytest

from arcade.games.tetris import Board, Piece
from arcade.games.tetris.fumen import position_in
from arcade.games.tetris.fumen_format import write
from arcade.kit.matches.match import seating_of
from arcade.replay.log import parse
from arcade.replay.recorder import verified
from arcade.scores.entries import ScoreEntry
from tests.support.games import DATA, bots_match, recorder_of

library = pytest.importorskip("py_fumen_py", reason="install the dev extra")

PICTURE = "/".join(["######...."] * 4)


def rows_after(page):
    field = page.field.copy()
    field.lock(page.operation)
    field.clear_line()
    return field.string(with_garbage=False).replace("_", ".").replace("X", "#").split()


@pytest.mark.parametrize("mode", ["marathon", "sprint", "dig", "versus"])
def test_a_game_has_a_page_for_each_piece(cli, mode):
    path = DATA / "replays" / f"tetris-{mode}-2.log"
    game = verified(parse(path.read_bytes())).game
    well = seating_of(game).playfield(0)
    pages = library.decode(cli("replay", path, "--fumen")[1])
    assert len(pages) == well.figures["pieces"]
    assert rows_after(pages[-1]) == list(well.board.rows[::-1])
    if mode == "sprint":  # with no garbage, each field follows from the piece before it
        assert all(page.refs.field == 0 for page in pages[1:])


def test_a_match_gives_the_rows_seat(cli, scores):
    recorder = bots_match("tetris", (15, 1, 6), seed=1)
    while not recorder.over:
        recorder.advance(recorder.log.clock + 1000)
    scores.add_all([(entry, recorder.log.encode()) for entry in ScoreEntry.all_of(recorder)])
    assert len({entry.figures["pieces"] for entry in scores.entries()}) == 3
    for entry in scores.entries():
        pages = library.decode(cli("replay", entry.id, "--fumen")[1])
        assert len(pages) == entry.figures["pieces"]


def test_practice_gives_what_stands_and_reads_back(cli, tmp_path):
    recorder = recorder_of("tetris", "practice", options={"fumen": f"{PICTURE}||TSZL"})
    for action in ("drop", "drop", "undo", "hold", "drop", "drop", "undo"):
        recorder.act(action)
    (tmp_path / "game.log").write_bytes(recorder.log.encode())
    assert position_in(cli("replay", tmp_path / "game.log", "--fumen")[1]) == f"{PICTURE}||TZ"


@pytest.mark.parametrize("name", ["tetris-classic", "snake-normal"])
def test_other_games_get_one_line(cli, name):
    status, _, errors = cli("replay", DATA / "replays" / f"{name}-1.log", "--fumen")
    assert (status, errors.count("\n")) == (1, 1) and "modern Tetris" in errors


@pytest.mark.parametrize("shape", "IJLOSTZ")
def test_each_rotation_has_its_cells(shape):
    pieces = [Piece(shape, rotation, 3, 5) for rotation in range(4)]
    pages = library.decode(write((Board(), piece) for piece in pieces))
    for page, piece in zip(pages, pieces, strict=True):
        assert sorted(map(tuple, page.operation.shape())) == sorted(piece.cells)


def test_what_is_above_a_fumens_field_is_left_out():
    board = Board.from_picture(["#........."] * 25)
    (page,) = library.decode(write([(board, Piece("O", 0, 4, 22))]))
    assert len(page.field.string(with_garbage=False).split()) == 23 and not page.operation
