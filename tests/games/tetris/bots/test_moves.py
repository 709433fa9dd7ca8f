"""The move generator, against a plain search that only presses keys in a real well."""

from copy import copy

from hypothesis import example, given, settings
from hypothesis import strategies as st

from arcade.games.tetris.bots.keys import press_all
from arcade.games.tetris.bots.moves import Move, entry, way_to
from arcade.games.tetris.rules.board import SHAPES, Board
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.scoring import spin_of
from arcade.games.tetris.rules.start import StartingPosition
from tests.support.tetris.wells import generated

TRIPLE = ["##........", "#.........", "#.########", "#..#######", "#.########"]
CAVE = ["###.######", "###.######", ".....#####", "###.######", "###.######", "###.######"]


def rows_with(cells):
    row = st.lists(st.sampled_from(cells), min_size=10, max_size=10).map("".join)
    return row.filter(lambda row: "." in row)


STACKS = st.one_of(
    st.lists(rows_with("..#"), max_size=7),
    st.lists(rows_with(".#"), max_size=6),
    st.lists(rows_with("....#"), min_size=16, max_size=21),  # up to where pieces spawn
)
OPENINGS = st.lists(st.sampled_from(["left", "right", "cw", "half", "soft", "floor"]), max_size=3)


def well_with(rows, shape, opening=()):
    well = PracticeWell(0, start=StartingPosition(Board.from_picture(rows), "", shape))
    press_all(well, opening)
    well._kick = None  # the generator is not told of a turn that is made already
    return well


def by_pressing_keys(start):
    """The cells and spin of every lock."""
    found, seen, queue = set(), {(start.piece, None)}, [start]
    for well in queue:
        if well.is_grounded:
            found.add((Move(well.piece).bits, spin_of(well.board, well.piece, well._kick)))
        for action in ("left", "right", "soft", "cw", "ccw", "half"):
            after = copy(well)
            after.act(0, action)
            state = after.piece, after._kick if well.piece.shape == "T" else None
            if state not in seen:
                seen.add(state)
                queue.append(after)
    return found


@settings(max_examples=250)
@given(STACKS, st.sampled_from([*SHAPES, "T", "T"]), OPENINGS)
@example(TRIPLE, "T", [])
@example(CAVE, "I", [])
def test_it_finds_exactly_what_keys_can_reach(rows, shape, opening):
    well = well_with(rows, shape, opening)
    moves = [(move.bits, move.spin) for move in generated(well)]
    assert len(set(moves)) == len(moves)
    assert set(moves) == (by_pressing_keys(well) if well.outcome == "running" else set())


@settings(max_examples=60)
@given(STACKS, st.sampled_from([*SHAPES, "T", "T"]))
@example(TRIPLE, "T")
@example(CAVE, "I")
def test_the_way_to_each_move_makes_it(rows, shape):
    start = well_with(rows, shape)
    assert start.outcome == "lost" or entry(start.board.bits, shape) == start.piece
    for move in generated(start):
        well = well_with(rows, shape)
        press_all(well, [*way_to(well.board.bits, well.piece, move), "drop"])
        assert move.is_same(Move(well.last_lock[1], well.last_spin))


def test_a_way_is_short_and_uses_only_keys_that_the_player_has():
    well = well_with(TRIPLE, "T")
    (triple,) = [move for move in generated(well) if move.piece.y == 0 and move.piece.x == 0]
    assert triple.spin == "full"
    assert way_to(well.board.bits, well.piece, triple) == ("floor", "left wall", "cw")
    assert way_to(well.board.bits, well.piece, triple, frozenset({"cw"})) is None
