from itertools import pairwise

import pytest

from arcade.games.tetris import Board, definition
from arcade.games.tetris.bots.modern import ModernTetrisBot
from arcade.games.tetris.modes.common import ModernTetrisMode
from arcade.games.tetris.modes.dig import DigWell
from arcade.games.tetris.rules.well import Well
from arcade.kit.view import Title, ViewContext
from tests.support.fake_terminal import Player
from tests.support.games import drawn, finished, recorder_of, saved_log
from tests.support.tetris.wells import place, play


def test_a_sprint_ends_on_the_lock_that_clears_line_forty():
    recorder = finished("tetris", "sprint", bot_ms=200_000)
    status = recorder.status()
    assert status.outcome == "won" and 40 <= status.figures["lines"] < 44
    assert recorder.log.clock == recorder.log.times[-1] == status.figures["ms_to_40"]


def test_a_sprint_shows_its_split_against_the_players_best():
    recorder = recorder_of("tetris", "sprint", bot=True)
    recorder.advance(20_000)
    split = recorder.status().figures["ms_to_10"]
    assert "1.2 s faster" in drawn(
        recorder, context=ViewContext(Title(""), "", {"ms_to_10": split + 1200})
    )
    assert "as your best" in drawn(
        recorder, context=ViewContext(Title(""), "", {"ms_to_10": split})
    )
    assert "0.020 s slower" in drawn(
        recorder, context=ViewContext(Title(""), "", {"ms_to_10": split - 20})
    )


def test_ultra_ends_at_two_minutes_exactly():
    recorder = finished("tetris", "ultra", bot_ms=500_000)
    assert (recorder.log.clock, recorder.status().outcome) == (120_000, "won")


def test_dig_starts_with_ten_rows_whose_holes_never_line_up():
    for seed in range(50):
        rows = DigWell(seed, 1).board.rows
        assert len(rows) == 10 and all(row.count(".") == 1 for row in rows)
        assert all(lower != upper for lower, upper in pairwise(rows))


def test_dig_keeps_ten_rows_up_until_eighteen_are_gone():
    recorder, seen = recorder_of("tetris", "dig", bot=True), set()
    while not recorder.over:
        recorder.advance(recorder.log.clock + 250)
        well = recorder.game
        assert sum("#" in row for row in well.board.rows) == min(well.rows_left, 10)
        seen.add(well.rows_left)
    assert (max(seen), min(seen), recorder.status().outcome) == (18, 0, "won")


def test_the_rivals_inputs_are_in_the_log():
    assert "2 drop" in finished("tetris", "versus").log.actions


def test_the_meter_shows_waiting_garbage():
    recorder = recorder_of("tetris", "versus")
    for rows in (2, 1):
        recorder.game.wells[0].receive(0, rows, sender=None)
    assert drawn(recorder).count("!") == 3


def test_only_the_coach_shows_the_shortest_way():
    recorder = recorder_of("tetris", "marathon")
    play(recorder.game, *[(200 * n, "left") for n in range(4)], (900, "drop"))
    assert "to left wall" in drawn(recorder, context=ViewContext(settings={"coach": True}))
    assert "to left wall" not in drawn(recorder)


def test_the_look_follows_the_settings():
    recorder = recorder_of("tetris", "marathon")
    assert (drawn(recorder).count("[]"), drawn(recorder).count("::")) == (24, 4)
    bare = drawn(recorder, context=ViewContext(settings={"ghost": False, "previews": 1}))
    assert (bare.count("[]"), bare.count("::")) == (8, 0)
    assert drawn(recorder, (200, 60)).count("[]") == 4 * 24


def test_a_clear_is_named_on_screen():
    recorder = recorder_of("tetris", "marathon")
    play(place(recorder.game, "#########o " * 4, "I", 1), (0, "drop"))
    assert "Perfect clear" in drawn(recorder) and "Tetrises 1" in drawn(recorder)


class BareWell(Well):
    has_hold = has_ghost = has_kicks = False


class BareMode(ModernTetrisMode):
    name = blurb = help = "bare"
    well_kind = BareWell


@pytest.fixture
def with_a_bare_mode(monkeypatch):
    modes = (*definition.DEFINITION.modes, BareMode())
    monkeypatch.setattr(definition, "DEFINITION", definition.DEFINITION._replace(modes=modes))


@pytest.mark.parametrize(("mode", "has_them"), [("marathon", True), ("bare", False)])
def test_the_screen_and_keys_follow_a_wells_hold_and_ghost(with_a_bare_mode, mode, has_them):
    ada = Player(f"tetris --mode {mode} --seed 1").keys("left", "c")
    assert [word in ada.screen for word in ("Hold", "C hold", "::")] == [has_them] * 3
    assert ("hold" in saved_log().actions) == has_them
    assert bool(play(recorder_of("tetris", mode).game, (0, "hold")).held) == has_them


@pytest.mark.parametrize(("kind", "kicks"), [(Well, True), (BareWell, False)])
def test_a_piece_turns_at_the_wall_only_with_kicks(kind, kicks):
    well = place(kind(1), "o......... oo........ o......... ..........", "T", 1)
    assert (play(well, (0, "cw")).piece.rotation == 2) == kicks
    well = place(kind(1), ".o........ .oo....... .o........ ..........", "T", 1)
    assert play(well, (0, "cw")).piece.rotation == 2


def test_the_bot_needs_no_hold_or_kicks(with_a_bare_mode):
    recorder = recorder_of("tetris", "bare", bot=True)
    recorder.advance(120_000)
    assert not recorder.over and recorder.status().figures["lines"] > 80


def test_the_bot_plans_no_turn_that_the_well_would_refuse():
    """The stack is so high that some turns need a kick."""
    for seed in range(100):
        well, bot = BareWell(seed), ModernTetrisBot()
        well.board = Board.from_picture(["...####..."] * (18 + seed % 2))
        well.drop_distance = well.board.room_below(well.piece)
        while (action := bot.move(well, bot.due(well))) != "drop":
            before = well.piece
            assert not action or play(well, (0, action)).piece != before
