from collections import Counter

from arcade.games.tetris.rules.classic import ClassicPiece, ClassicTetris
from tests.support.games import drawn, recorder_of

EMPTY = "." * 18


def game_with(block, *rows):
    game = ClassicTetris(1)
    game.block, game.rows = block, (EMPTY,) * (28 - len(rows)) + rows
    return game


def box_of(block):
    cells = block._replace(x=0, y=0).cells
    return ["".join("#" if (x, y) in cells else "." for x in range(4)) for y in range(4)]


def test_each_form_is_the_last_turned_in_its_box():
    pictures = """
        ....  ..#.  ....  ....
        ###.  .##.  ..#.  .#..
        .#..  ..#.  .###  .##.
        ....  ....  ....  .#.."""
    rows = pictures.split()
    assert [box_of(ClassicPiece("T", form)) for form in range(4)] == [rows[n::4] for n in range(4)]


def test_all_28_forms_are_dealt_at_column_seven():
    dealt = Counter(ClassicTetris(seed).block for seed in range(1400))
    assert len(dealt) == 28 and min(dealt.values()) > 25
    assert {(block.x, block.y) for block in dealt} == {(7, 0)}


def test_a_turn_lowers_the_piece_or_does_nothing():
    game = game_with(ClassicPiece("I", 0, 7, 23))
    game.act(0, "turn")
    assert game.block == ClassicPiece("I", 1, 7, 24)
    game.act(0, "turn")
    assert game.block == ClassicPiece("I", 1, 7, 24)


def test_down_never_locks_and_never_moves_the_clock():
    game = game_with(ClassicPiece("O", 0))
    for _ in range(40):
        game.act(100, "down")
    assert (game.pieces, game.due()) == (0, 500)
    game.tick()
    assert game.pieces == 1


def test_a_line_pays_ten():
    game = game_with(ClassicPiece("O", 0, -1, 25), "..TTTTTTTTTTTTTTT.", "..TTTTTTTTTTTTTTTT")
    game.tick()
    assert game.rows[-2:] == (EMPTY, "OOTTTTTTTTTTTTTTT.") and game.status().score == 10


def test_a_block_in_the_second_row_ends_the_game():
    for height, outcome in ((24, "running"), (25, "lost")):
        game = game_with(ClassicPiece("O", 0, 0, 25 - height), *[".T" + "." * 16] * height)
        game.tick()
        assert game.outcome == outcome


def test_full_rows_at_the_very_top_are_cleared_before_the_check():
    game = game_with(ClassicPiece("O", 0, -1, -1), *[".." + "T" * 16] * 2, *["T" + "." * 17] * 26)
    game.tick()
    assert (game.outcome, game.lines) == ("running", 2)


def test_half_cells_are_for_a_window_shorter_than_the_well():
    recorder = recorder_of("tetris", "classic")
    assert drawn(recorder, (80, 24)).count("[]") == 0  # nor is the preview larger
    assert drawn(recorder, (80, 31)).count("[]") == 8
