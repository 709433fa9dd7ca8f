"""The rules of a Tetris match."""

import pytest

from arcade import games
from arcade.games.tetris import Board
from arcade.kit.game import catch_up
from arcade.kit.scoring import PlayedGame
from arcade.replay.log import parse
from arcade.replay.recorder import verified
from tests.support.games import DATA, picture_of, recorder_of, setup_of
from tests.support.tetris.matches import aim, attack, frozen, match, places, waiting
from tests.support.tetris.wells import TETRIS, place, play

DOUBLE = "#......... ########oo ########oo"


def lock_at(well, ms):
    well.drop_distance, well._due = 0, ms


def risen(well):
    return sum("#" in row for row in well.board.rows)


def test_all_get_the_same_pieces_at_level_one():
    game = recorder_of("tetris", "versus", options={"bots": 7, "level": 9}).game
    assert len({(well.piece, well.previews) for well in game.wells}) == 1
    for _ in range(3):
        attack(game, 0)
    assert {well.level for well in game.wells} == {1}


def test_an_attack_goes_to_who_was_sent_least_and_a_tie_to_the_next_seat_round():
    game, seen = match(), []
    for picture in (TETRIS, DOUBLE, TETRIS, TETRIS, DOUBLE):
        attack(game, 2, picture=picture)
        seen.append(waiting(game))
    assert seen == [[0, 0, 0, 4], [1, 0, 0, 4], [1, 4, 0, 4], [5, 4, 0, 4], [5, 4, 0, 5]]
    assert game.status(2).figures["sent"] == 14


def test_nothing_is_sent_to_a_seat_that_is_out():
    game = play(match(), (0, "2 leave"))
    attack(game, 0)
    assert waiting(game) == [0, 0, 4, 0]


@pytest.mark.parametrize("turn", range(4))
def test_attacks_of_one_moment_favour_no_seat(turn):
    game = match()
    first, second, third, fourth = [(seat + turn) % 4 for seat in range(4)]
    game.wells[first].received = game.wells[second].received = 9
    lock_at(aim(game, first), 7)
    lock_at(aim(game, second, DOUBLE), 7)
    catch_up(game, 7)
    assert [(g.sender, g.rows) for g in game.wells[third].waiting] == [(first, 4), (second, 1)]
    assert not game.wells[fourth].waiting


def test_attacks_of_one_moment_cross_and_do_not_cancel():
    game = match(2)
    for seat in (0, 1):
        lock_at(aim(game, seat), 7)
    catch_up(game, 7)
    assert waiting(game) == [4, 4]


def test_an_attack_cancels_first_and_sends_the_rest():
    game = match(2)
    attack(game, 0, picture=DOUBLE)
    attack(game, 1)
    assert waiting(game) == [3, 0]


@pytest.mark.parametrize("ms, rows", [(599, 0), (600, 4)])
def test_garbage_can_rise_after_half_a_second(ms, rows):
    game = match(2)
    attack(game, 0, 100)
    assert risen(play(game, (ms, "2 drop")).wells[1]) == rows
    assert waiting(game) == [0, 4 - rows]


def test_eight_rows_rise_at_most_and_a_split_attack_keeps_its_hole():
    game = match(2)
    for picture in (DOUBLE, TETRIS, TETRIS):
        attack(game, 0, picture=picture)
    well = place(game.wells[1], "oo........ oo........", "O", 0)
    play(game, (500, "2 drop"))
    assert picture_of(well.board, None, 10) == [
        "##........",
        "##........",
        "########.#",
        "#.########",
        "#.########",
        "#.########",
        "#.########",
        "#######.##",
        "#######.##",
        "#######.##",
    ]
    assert well.rows_waiting == 1
    play(game, (501, "2 drop"))
    assert risen(well) == 9 and well.board.rows[0] == "#######.##"


@pytest.mark.parametrize(
    "share, taken",
    [(100, [1, 2, 3, 4]), (75, [0, 1, 2, 3]), (50, [0, 1, 1, 2]), (25, [0, 0, 0, 1])],
)
def test_a_handicap_carries_its_remainder(share, taken):
    game, seen = match(2, (100, share)), []
    for _ in range(4):
        attack(game, 0, picture=DOUBLE)
        seen.append(waiting(game)[1])
    assert seen == taken


def test_routing_counts_rows_before_the_handicap():
    game = match(3, (100, 25))
    for picture in (TETRIS, DOUBLE, DOUBLE):
        attack(game, 0, picture=picture)
    assert waiting(game) == [0, 1, 2]


def test_sudden_death_comes_ever_faster_and_is_handicapped():
    game = frozen(match(2, (100, 50)))
    catch_up(game, 240_000)
    times = [garbage.ms for garbage in game.wells[0].waiting]
    assert times[:4] == [185_000, 189_500, 193_550, 197_195]
    assert times[-1] - times[-2] == 100
    assert [garbage.ms for garbage in game.wells[1].waiting] == times[1::2]


def test_a_row_of_sudden_death_cannot_be_cancelled_and_waits_like_any():
    game = frozen(match(2))
    attack(game, 0, 185_000)
    assert waiting(game) == [1, 5]
    assert risen(play(game, (185_499, "2 drop")).wells[1]) == 0
    assert risen(play(game, (185_500, "2 drop")).wells[1]) == 5


def test_places_follow_the_order_of_going_out_and_one_moment_shares_a_place():
    game = play(match(), (5, "3 leave"), (9, "1 leave"), (9, "4 leave"))
    catch_up(game, 10)
    assert places(game) == [2, 1, 4, 2]
    assert [well.outcome for well in game.wells] == ["lost", "won", "lost", "lost"]
    assert game.due() is None


@pytest.mark.parametrize("seats", [2, 8])
def test_wells_that_top_out_together_draw(seats):
    game = match(seats)
    catch_up(game, 10**6)
    assert {game.status(seat).outcome for seat in range(seats)} == {"draw"}


def test_garbage_past_the_top_puts_a_seat_out():
    game = match(3)
    attack(game, 0)
    game.wells[1].board = Board.from_picture(["#........."] * 37)
    assert play(game, (500, "2 drop")).living == [0, 2]


def test_a_seat_is_woken_for_its_own_well_and_for_the_end():
    game = play(match(2), (300, "2 soft"))
    assert (game.due_for(0), game.due_for(1)) == (1000, 1300)
    assert play(game, (400, "1 leave")).due_for(1) == 401


@pytest.mark.parametrize("level", [1, 8, 15])
def test_bots_of_one_level_differ_in_pace_and_in_their_stacks(level):
    recorder = recorder_of("tetris", "versus", options={"bots": 7, "level": level}, bot=True)
    wells, stacks, times = recorder.game.wells[1:], {}, {}
    while len(stacks) < 7:
        recorder.advance(recorder.log.clock + 100)
        for seat, well in enumerate(wells):
            well.waiting.clear()  # garbage would make them differ anyway
            if well.figures["pieces"] == 20:
                stacks[seat], times[seat] = well.board.rows, well.locked_ms
    assert len(set(stacks.values())) >= 6 and len(set(times.values())) >= 6


def test_no_seat_may_drop_faster_than_a_person():
    setup = setup_of("tetris", "versus", options={"bots": 2})

    def too_fast(*played):
        return "faster" in games.mode_of(setup).scoring.why_unranked(PlayedGame(setup, *played))

    assert too_fast({"pieces": 0}, ["3 drop"] * 13, 1000)
    assert not too_fast({"pieces": 12}, ["1 drop", "2 drop", "3 drop"] * 12, 1000)


@pytest.mark.parametrize(
    "name, expected, sent, ms",
    [
        ("tetris-bots-3", [1, 2, 3, 4], [47, 14, 12, 2], 194_310),
        ("tetris-room", [3, 1, 2], [31, 39, 37], 221_239),
    ],
)
def test_recorded_matches_keep_their_results(name, expected, sent, ms):
    recorder = verified(parse((DATA / "matches" / f"{name}.log").read_bytes()))
    assert (places(recorder.game), recorder.log.clock) == (expected, ms)
    assert [well.figures["sent"] for well in recorder.game.wells] == sent
