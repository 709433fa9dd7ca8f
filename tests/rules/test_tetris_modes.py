from itertools import pairwise

from arcade.draw.view import ViewContext
from arcade.games.tetris.modes.dig import DigWell
from tests.rules.test_tetris_well import place, play
from tests.support.games import drawn, finished, recorder_of


def test_a_sprint_ends_on_the_lock_that_clears_line_forty():
    recorder = finished("tetris", "sprint", bot_ms=200_000)
    status = recorder.status()
    assert status.outcome == "won" and 40 <= status.figures["lines"] < 44
    assert recorder.log.clock == recorder.log.times[-1] == status.figures["ms_to_40"]


def test_a_sprint_shows_its_split_against_the_players_best():
    recorder = recorder_of("tetris", "sprint", bot=True)
    recorder.advance(20_000)
    split = recorder.status().figures["ms_to_10"]
    assert "1.250 ahead" in drawn(recorder, context=ViewContext("", "", {"ms_to_10": split + 1250}))
    assert "as your best" in drawn(recorder, context=ViewContext("", "", {"ms_to_10": split}))
    assert "0.020 behind" in drawn(recorder, context=ViewContext("", "", {"ms_to_10": split - 20}))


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
    assert "hold left" in drawn(recorder, context=ViewContext("", settings={"coach": True}))
    assert "hold left" not in drawn(recorder)


def test_the_look_follows_the_settings():
    recorder = recorder_of("tetris", "marathon")
    assert (drawn(recorder).count("[]"), drawn(recorder).count("::")) == (24, 4)
    bare = drawn(recorder, context=ViewContext("", settings={"ghost": False, "previews": 1}))
    assert (bare.count("[]"), bare.count("::")) == (8, 0)
    assert drawn(recorder, (200, 60)).count("[]") == 4 * 24


def test_a_clear_is_named_on_screen():
    recorder = recorder_of("tetris", "marathon")
    play(place(recorder.game, "#########o " * 4, "I", 1), (0, "drop"))
    assert "Perfect clear" in drawn(recorder) and "Tetrises 1" in drawn(recorder)
