from itertools import pairwise

from arcade.cabinet import Scene
from arcade.games.tetris import Board
from arcade.games.tetris.modes import Dig, Versus
from arcade.look import Look
from tests.rules.test_tetris_well import TETRIS, place, play
from tests.support.games import drawn, finished, session_of


def test_a_sprint_ends_on_the_lock_that_clears_line_forty():
    session = finished("tetris", "sprint", bot_ms=200_000)
    status = session.status()
    assert status.outcome == "won" and 40 <= status.figures["lines"] < 44
    assert session.log.clock == session.log.times[-1] == status.figures["ms_to_40"]


def test_a_sprint_shows_its_split_against_the_players_best():
    session = session_of("tetris", "sprint", bot=True)
    session.advance(20_000)
    split = session.status().figures["ms_to_10"]
    assert "1.250 ahead" in drawn(session, scene=Scene("", "", {"ms_to_10": split + 1250}))
    assert "0.020 behind" in drawn(session, scene=Scene("", "", {"ms_to_10": split - 20}))


def test_ultra_ends_at_two_minutes_exactly():
    session = finished("tetris", "ultra", bot_ms=500_000)
    assert (session.log.clock, session.status().outcome) == (120_000, "won")


def test_dig_starts_with_ten_rows_whose_holes_never_line_up():
    for seed in range(50):
        rows = Dig(seed, 1).board.rows
        assert len(rows) == 10 and all(row.count(".") == 1 for row in rows)
        assert all(lower != upper for lower, upper in pairwise(rows))


def test_dig_keeps_ten_rows_up_until_eighteen_are_gone():
    session, seen = session_of("tetris", "dig", bot=True), set()
    while not session.over:
        session.advance(session.log.clock + 250)
        well = session.game
        assert sum("#" in row for row in well.board.rows) == min(well.rows_left, 10)
        seen.add(well.rows_left)
    assert (max(seen), min(seen), session.status().outcome) == (18, 0, "won")


def test_garbage_waits_and_rises_after_a_lock_that_clears_nothing():
    game = Versus(1)
    place(game.player, TETRIS, "I", 1)
    assert play(game, (0, "drop")).rival.waiting == [4]
    rows = play(game, (0, "rival drop")).rival.board.rows
    assert len(set(rows[:4])) == 1 and rows[0].count("#") == 9 and not game.rival.waiting


def test_an_attack_first_cancels_waiting_garbage():
    game = Versus(1)
    place(game.player, TETRIS, "I", 1).waiting = [1, 2]
    play(game, (0, "drop"))
    assert (game.player.waiting, game.rival.waiting) == ([], [1])


def test_garbage_past_the_top_loses_and_the_other_side_wins():
    game = Versus(1)
    game.rival.board, game.rival.waiting = Board.from_picture(["#........."] * 18), [23]
    assert (play(game, (5, "rival drop")).status().outcome, game.due()) == ("won", None)


def test_the_rivals_inputs_are_in_the_log():
    assert "rival drop" in finished("tetris", "versus").log.actions


def test_the_meter_shows_waiting_garbage():
    session = session_of("tetris", "versus")
    session.game.player.waiting = [2, 1]
    assert drawn(session).count("!") == 3


def test_only_the_coach_shows_the_shortest_way():
    session = session_of("tetris", "marathon")
    play(session.game, *[(200 * n, "left") for n in range(4)], (900, "drop"))
    assert "hold left" in drawn(session, look=Look(switches=frozenset({"coach"})))
    assert "hold left" not in drawn(session)


def test_the_look_follows_the_settings():
    session = session_of("tetris", "marathon")
    assert (drawn(session).count("[]"), drawn(session).count("::")) == (24, 4)
    bare = drawn(session, look=Look(ascii=True, ghost=False, previews=1))
    assert (bare.count("[]"), bare.count("::")) == (8, 0)
    assert drawn(session, (200, 60)).count("[]") == 4 * 24


def test_a_clear_is_named_on_screen():
    session = session_of("tetris", "marathon")
    play(place(session.game, "#########o " * 4, "I", 1), (0, "drop"))
    assert "Perfect clear" in drawn(session) and "Tetrises 1" in drawn(session)
