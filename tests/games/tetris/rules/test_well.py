import pytest

from arcade.games.tetris.rules.board import SHAPES
from arcade.games.tetris.rules.scoring import LineClear
from arcade.games.tetris.rules.well import GRAVITY_MS, Well
from arcade.kit.game import catch_up
from tests.support.games import picture_of, side_by_side
from tests.support.tetris.wells import SINGLE, TETRIS, place, play, points_for


def grounded(seed=1):
    well = Well(seed)
    return play(well, *[(0, "soft")] * well.drop_distance)


def test_gravity_is_the_guidelines_formula():
    assert [round(1000 * (0.8 - 0.007 * n) ** n) for n in range(15)] == list(GRAVITY_MS)
    assert Well(1, 40).gravity_ms == GRAVITY_MS[-1]


def test_a_piece_drops_a_row_at_once_and_then_one_a_second():
    well = Well(1)
    lowest = []
    for ms in (0, 999, 1000, 2000):
        catch_up(well, ms)
        lowest.append(min(y for _, y in well.piece.cells))
    assert lowest == [19, 19, 18, 17]


def test_every_seven_pieces_are_one_of_each_as_previewed():
    well, dealt, promised = Well(3), [], []
    for _ in range(28):
        dealt.append(well.piece.shape)
        promised.append(well.previews)
        place(well, "oooo......", "I", 0)
        well.act(0, "drop")
    assert all(sorted(dealt[n : n + 7]) == sorted(SHAPES) for n in range(0, 28, 7))
    assert all(promised[n] == tuple(dealt[n + 1 : n + 6]) for n in range(22))


def test_hold_works_once_a_lock_and_returns_the_piece_as_it_spawns():
    well = Well(1)
    first, second = well.piece, well.previews[0]
    play(well, (0, "cw"), (0, "left"), (0, "hold"), (0, "hold"))
    assert (well.held, well.piece.shape) == (first.shape, second)
    assert play(well, (0, "drop"), (0, "hold")).piece == first


def test_drops_pay_one_and_two_a_row_at_any_level():
    assert play(Well(1, 9), (0, "soft"), (0, "soft"), (0, "drop")).score == 2 + 2 * 17


def test_a_grounded_piece_locks_after_half_a_second_and_a_move_restarts_that():
    assert grounded().due() == 500
    assert play(grounded(), (400, "left")).due() == 900
    assert play(grounded(), (400, "soft")).due() == 500


def test_a_blocked_move_restarts_nothing():
    well = play(grounded(), *[(0, "left")] * 4)
    assert play(well, (400, "left")).due() == 500


def test_there_are_fifteen_restarts():
    well = play(grounded(), *[(100 * n, "left" if n % 2 else "right") for n in range(1, 16)])
    assert (well.figures["pieces"], well.due()) == (0, 2000)
    assert play(well, (1600, "right")).figures["pieces"] == 1


def test_a_new_lowest_row_gives_the_restarts_back():
    well = place(Well(1), "oo........ oo........ ###.......", "O", 0)
    play(well, *[(0, "right"), (0, "left")] * 6, *[(0, "right")] * 3, (0, "soft"))
    play(well, *[(0, "right"), (0, "left")] * 7)
    assert well.figures["pieces"] == 0


def test_a_t_spin_double():
    before, after = side_by_side("""
        ####o.....  ..........
        ###.oo####  ..........
        ####o#####  ####......""")
    well = Well(1)
    assert points_for(well, before, "T", 1, "cw") == 1200
    assert picture_of(well.board, None, 3) == after
    assert well.last_clear.names() == ["T-spin Double"]


def test_a_t_that_did_not_turn_is_no_spin():
    assert points_for(Well(1), "####...... ###ooo#### ####o#####", "T", 2) == 300


def test_a_mini_against_the_wall():
    well = Well(1)
    assert points_for(well, ".o........ ooo....... .#########", "T", 0, "cw") == 200
    assert well.last_clear.names() == ["Mini T-spin Single"]


def test_the_last_kick_makes_a_full_spin():
    picture = "##o....... #ooo...... #.######## #..####### #..#######"
    assert points_for(Well(1), picture, "T", 0, "cw") == 1200


def test_back_to_back_and_combo():
    well = Well(1, level=2)
    assert points_for(well, TETRIS, "I", 1) == 2 * 800
    assert points_for(well, TETRIS, "I", 1) == 2 * (1200 + 50)
    assert well.last_clear.names() == ["Tetris", "Back-to-back", "Combo 1"]
    assert points_for(well, "oooo......", "I", 0) == 0
    assert points_for(well, TETRIS, "I", 1) == 2 * 1200
    assert well.level == 3
    assert points_for(well, SINGLE, "I", 0) == 3 * (100 + 50)
    assert points_for(well, TETRIS, "I", 1) == 3 * (800 + 100)


def test_perfect_clears():
    well = Well(1)
    assert points_for(well, "#########o " * 4, "I", 1) == 800 + 2000
    assert points_for(well, "#########o " * 4, "I", 1) == 1200 + 3200 + 50
    assert "Perfect clear" in well.last_clear.names()


@pytest.mark.parametrize(
    ("lines", "spin", "chained", "combo", "perfect", "rows"),
    [
        *[(n, "", False, 0, False, rows) for n, rows in [(1, 0), (2, 1), (3, 2), (4, 4)]],
        *[(n, "full", False, 0, False, 2 * n) for n in (1, 2, 3)],
        (2, "mini", False, 0, False, 1),
        (4, "", True, 0, False, 5),
        (1, "", False, 4, False, 2),
        (1, "", False, 30, False, 5),
        (2, "", False, 0, True, 10),
    ],
)
def test_garbage_sent(lines, spin, chained, combo, perfect, rows):
    assert LineClear(0, tuple(range(lines)), spin, chained, combo, perfect).garbage() == rows


def test_a_blocked_spawn_loses():
    well = play(Well(1), *[(0, "drop")] * 20)
    assert (well.outcome, well.due()) == ("lost", None)


def test_a_lock_wholly_above_the_well_loses():
    well = place(Well(1), "oo........ oo........ " + "#......... " * 20, "O", 0)
    assert play(well, (0, "drop")).outcome == "lost"
