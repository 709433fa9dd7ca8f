"""The NES rules, frame by frame."""

from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.draw.canvas import Canvas
from arcade.draw.look import Appearance
from arcade.draw.region import Region
from arcade.games.tetris import Board
from arcade.games.tetris.rules.nes import (
    NesTetris,
    draw_shape,
    frame_at,
    level_after,
    ms_of,
    spawned,
)
from arcade.games.tetris.views.nes import NesView
from arcade.kit.game import Rng, catch_up
from arcade.kit.view import Title, ViewContext
from tests.support.games import drawn, finished, picture_of, recorder_of, text_of

READY_FOR_FOUR = ["#####.####"] * 4


def game_with(shape="T", level=0, stack=(), preview="O"):
    game = NesTetris(1, level)
    game.board, game.piece, game.preview = Board.from_picture(stack), spawned(shape), preview
    return game


def frames(game, last, inputs=None, first=0):
    """The piece at the end of each frame. `inputs` has actions, parted by commas, by frame."""
    pieces = {}
    for frame in range(first, last + 1):
        catch_up(game, ms_of(frame))
        for action in (inputs or {}).get(frame, "").split(","):
            if action:
                game.act(ms_of(frame), action)
        pieces[frame] = game.piece
    return pieces


def changes(pieces, part):
    """The frames in which a piece's x or y changes."""
    steps = pairwise(pieces.items())
    return [at for (_, a), (at, b) in steps if a and b and getattr(a, part) != getattr(b, part)]


def lock_and_spawn(pieces):
    lock = next(frame for frame, piece in pieces.items() if not piece)
    return lock, next(frame for frame, piece in pieces.items() if piece and frame > lock)


@given(st.integers(0, 6_000_000))
def test_frames_and_milliseconds_agree_however_long_the_game(frame):
    assert 0 <= frame * 1000 / 60.0988 - ms_of(frame) + 1e-6 < 1
    assert (frame_at(ms_of(frame)), frame_at(ms_of(frame + 1) - 1)) == (frame, frame)


@pytest.mark.parametrize(
    ("level", "frames_a_row"),
    [
        *enumerate((48, 43, 38, 33, 28, 23, 18, 13, 8, 6)),
        *{10: 5, 12: 5, 13: 4, 15: 4, 16: 3, 18: 3, 19: 2, 28: 2, 29: 1, 40: 1}.items(),
    ],
)
def test_gravity_after_the_first_pieces_wait(level, frames_a_row):
    falls = changes(frames(game_with(level=level), 97 + 2 * frames_a_row), "y")
    assert falls == [97, 97 + frames_a_row, 97 + 2 * frames_a_row]


def test_down_ends_the_first_wait():
    assert (
        changes(frames(game_with(level=9), 20, {3: "press soft", 4: "release soft"}), "y")[0] == 9
    )
    assert changes(frames(game_with(level=9), 20, {3: "soft"}), "y") == [3, 9, 15]


TURNS = {
    "T": [".... ###. .#..", ".#.. ##.. .#..", ".#.. ###. ....", ".#.. .##. .#.."],
    "J": [".... ###. ..#.", ".#.. .#.. ##..", "#... ###. ....", ".##. .#.. .#.."],
    "L": [".... ###. #...", "##.. .#.. .#..", "..#. ###. ....", ".#.. .#.. .##."],
    "S": [".... .##. ##..", ".#.. .##. ..#."] * 2,
    "Z": [".... ##.. .##.", "..#. .##. .#.."] * 2,
    "O": [".... ##.. ##.."] * 4,
}


def cells_in(picture, left, top):
    rows = enumerate(picture.split())
    return {(left + x, top - y) for y, row in rows for x, char in enumerate(row) if char == "#"}


@pytest.mark.parametrize("shape", TURNS)
@pytest.mark.parametrize(("turn", "order"), [("cw", [0, 1, 2, 3, 0]), ("ccw", [0, 3, 2, 1, 0])])
def test_where_a_piece_spawns_and_how_it_turns(shape, turn, order):
    game = game_with(shape)
    for state in order:
        assert set(game.piece.cells) == cells_in(TURNS[shape][state], left=4, top=20)
        game.act(0, turn)


@pytest.mark.parametrize("turn", ["cw", "ccw"])
def test_the_i_has_two_states(turn):
    game = game_with("I")
    for _ in range(2):
        assert set(game.piece.cells) == {(x, 19) for x in range(3, 7)}
        game.act(0, turn)
        assert set(game.piece.cells) == {(5, y) for y in range(18, 22)}
        game.act(0, turn)


def test_there_are_no_kicks():
    game = game_with("I")
    at_the_wall = frames(game, 0, {0: "cw" + ",left" * 5})[0]
    game.act(0, "cw")
    assert game.piece == at_the_wall and {x for x, _ in game.piece.cells} == {0}


def test_a_held_arrow_shifts_on_frames_0_16_22_and_28():
    assert changes(frames(game_with(), 60, {1: "press left"}), "x") == [1, 17, 23, 29]
    assert changes(frames(game_with(), 60, {1: "press left", 20: "release left"}), "x") == [1, 17]


def test_the_later_arrow_counts_and_then_the_earlier_one_again():
    pieces = frames(game_with(), 40, {1: "press left", 5: "press right", 25: "release right"})
    assert [(at, pieces[at].x) for at in changes(pieces, "x")] == [
        (1, 3),
        (5, 4),
        (21, 5),
        (27, 4),
        (33, 3),
        (39, 2),
    ]


def test_a_blocked_shift_fills_the_charge_so_that_a_piece_tucks_in_at_once():
    game = game_with("O", level=9, stack=["####......", "..........", "..........", "#########."])
    game.piece = game.piece.moved(0, -16)
    pieces = frames(game, 100, {94: "press left"})
    assert (changes(pieces, "y"), changes(pieces, "x")) == ([97], [98])


def resting(**fields):
    """Its O locks on frame 97, and the next piece comes on frame 107."""
    game = game_with("O", **fields)
    game.piece = game.piece.moved(-4, -18)
    return game


def test_the_charge_lasts_through_the_delay_even_for_the_other_arrow():
    inputs = {96: "press left", 100: "release left,press right"}
    assert changes(frames(resting(), 115, inputs), "x") == [108, 114]


def test_the_charge_does_not_grow_in_the_delay():
    inputs = {90: "press right", 200: "release right"}  # 7 of its 16 frames are before the lock
    assert changes(frames(resting(), 120, inputs), "x") == [90, 116]


def test_taps_and_turns_in_the_delay_do_nothing():
    pieces = frames(resting(preview="T"), 107, {100: "left,cw,soft"})
    assert pieces[107] == spawned("T")


def test_a_soft_drop_falls_every_second_frame_pays_a_row_and_ends_with_its_piece():
    game = game_with("O")
    pieces = frames(game, 100, {0: "press soft"})
    assert changes(pieces, "y") == [*range(2, 37, 2), 48 + 48]
    assert (lock_and_spawn(pieces), game.score) == ((38, 48), 18)


def test_only_the_last_unbroken_soft_drop_pays():
    game = game_with("O")
    frames(game, 60, {0: "press soft", 21: "release soft", 30: "press soft"})
    assert (game.pieces, game.score) == (1, 8)
    game = game_with("O", level=19)
    frames(game, 40, {0: "press soft", 35: "release soft"})
    assert (game.pieces, game.score) == (1, 0)


def test_where_keys_cannot_be_held_a_run_of_taps_is_one_soft_drop():
    game = game_with("O")
    pieces = frames(game, 90, dict.fromkeys([*range(0, 70, 2), 85], "soft"))
    assert (lock_and_spawn(pieces), game.score) == ((36, 46), 18)
    assert [at for at in changes(pieces, "y") if at > 36] == [85]
    game = game_with("O")
    frames(game, 200, dict.fromkeys(range(0, 190, 10), "soft"))
    assert (game.pieces, game.score) == (1, 0)


@pytest.mark.parametrize(
    ("pivot_row", "delay"),
    [(1, 10), (2, 12), (5, 12), (6, 14), (9, 14), (10, 16), (13, 16), (14, 18)],
)
def test_the_entry_delay_goes_by_the_height_of_the_lock(pivot_row, delay):
    game = game_with("O", stack=["....##...."] * (pivot_row - 1))
    lock, spawn = lock_and_spawn(frames(game, 60, {0: "press soft"}))
    assert spawn - lock == delay


@pytest.mark.parametrize(("lines", "points"), [(1, 40), (2, 100), (3, 300), (4, 1200)])
def test_a_clear_pays_by_the_level_after_it_and_adds_to_the_delay(lines, points):
    game = game_with("I", level=5, stack=["#####....."] * (4 - lines) + READY_FOR_FOUR[:lines])
    game.lines = 59
    lock, spawn = lock_and_spawn(frames(game, 600, {0: "cw"}))
    assert (game.level, game.score, spawn - lock) == (6, 7 * points, 10 + 18)
    assert game.status().figures["tetrises"] == (lines == 4)


@pytest.mark.parametrize(
    ("first", "lines"), [(0, 10), (5, 60), (9, 100), (10, 100), (15, 100), (16, 110), (19, 140)]
)
def test_when_the_level_rises(first, lines):
    levels = [level_after(lines + more, first) for more in (-1, 0, 9, 10)]
    assert levels == [first, first + 1, first + 1, first + 2]


def test_a_piece_may_spawn_on_the_stack_and_the_game_ends_only_if_it_locks_there():
    stack = ["......#..."] * 20
    trapped, saved = game_with(stack=stack), game_with(stack=stack)
    assert frames(trapped, 96)[96] and trapped.outcome == "running"
    trapped.board = Board.from_picture([".....##..."] * 20)
    frames(trapped, 97, first=97)
    assert (trapped.outcome, trapped.ended_ms, trapped.due()) == ("lost", ms_of(97), None)
    frames(saved, 60, {5: "left", 6: "press soft"})
    assert (saved.pieces, saved.outcome) == (1, "running")


def test_cells_above_the_well_are_lost():
    game = game_with("I", stack=[".....#...."] * 18)
    frames(game, 97, {0: "cw"})
    assert game.outcome == "running" and picture_of(game.board, None, 22)[:3] == [
        "..........",
        "..........",
        ".....#....",
    ]


# In 64ths: the chance of each of T J Z O S L I, after each piece.
CHANCES = {
    "T": [2, 10, 12, 10, 10, 10, 10],
    "J": [12, 2, 10, 10, 10, 10, 10],
    "Z": [10, 12, 2, 10, 10, 10, 10],
    "O": [10, 10, 10, 4, 10, 10, 10],
    "S": [10, 10, 10, 10, 4, 10, 10],
    "L": [12, 10, 10, 10, 10, 2, 10],
    "I": [10, 10, 10, 10, 12, 10, 2],
}


@pytest.mark.parametrize("last", CHANCES)
def test_the_randomiser_has_the_consoles_bias(last):
    class Loaded(Rng):
        def __init__(self, *draws):
            self.draws = list(draws)

        def below(self, limit):
            assert limit == 8
            return self.draws.pop(0)

    counts = Counter(draw_shape(Loaded(a, b), last) for a in range(8) for b in range(8))
    assert [counts[shape] for shape in "TJZOSLI"] == CHANCES[last]


def test_the_drought_and_the_tetris_rate_follow_the_game():
    recorder, dealt = recorder_of("tetris", "nes", bot=True, seed=2), ""
    game = recorder.game
    while game.lines < 40:
        if game.piece and len(dealt) == game.pieces:
            dealt += game.piece.shape
        recorder.advance(recorder.due())
    droughts = [len(run) for run in dealt.split("I")]
    assert (game.drought, game.longest_drought) == (droughts[-1], max(droughts))
    assert game.tetrises and game.dealt == Counter(dealt)
    screen = drawn(recorder)
    assert f"4-line rate {400 * game.tetrises / game.lines:.0f}%" in screen
    assert f"Pieces since last I {droughts[-1]} " in screen


def test_the_bot_plays_on_to_level_29():
    game = finished("tetris", "nes", 10**7, options={"level": 19}).game
    assert game.level == 29 and game.tetrises


def shown(game, now=0, **context):
    canvas = Canvas(80, 24, Appearance())
    view = NesView(game, Region(canvas), ViewContext(Title("Title"), "0", **context))
    view.draw(now)
    board = view.board
    return [
        [style.paper for style in row[board.x : board.right : 2]]
        for row in canvas.styles[board.y : board.bottom]
    ], text_of(canvas)


def test_ten_levels_have_ten_sets_of_colours():
    floors = [tuple(shown(game_with(level=n, stack=["JLT......."]))[0][-1][:3]) for n in range(11)]
    assert len(set(floors)) == 10 and floors[10] == floors[0]
    assert all(len(set(floor)) == 3 for floor in floors)


def test_the_stack_falls_only_after_the_clear():
    game = game_with("I", stack=["J.........", *READY_FOR_FOUR])
    lock, _ = lock_and_spawn(frames(game, 70, {0: "cw,press soft"}))
    game.piece = None
    heights = [
        [bool(row[0]) for row in shown(game, ms_of(lock + later))[0][::-1]].index(True)
        for later in (17, 18)
    ]
    assert heights == [4, 0]


def test_a_pause_hides_the_well_as_the_console_does():
    well, text = shown(game_with(stack=READY_FOR_FOUR), covered=True)
    assert not any(map(any, well)) and "Score 0" in text
