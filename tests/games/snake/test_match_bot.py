from itertools import product

import pytest

from arcade.games.snake.bots.match import SnakeMatchBot
from arcade.games.snake.rules.match import GROWTH_FROM_MS, MatchSnake
from arcade.replay.log import parse
from arcade.replay.recorder import Recorder
from tests.support.games import bots_match, recorder_of
from tests.support.snake.matches import match_from
from tests.support.snake.people import circler, duel, forager, lapper


def choices(match, level=15):
    """Of the bot in the first seat, over several seeds. None is straight on."""
    return {SnakeMatchBot(seed, 0, level).move(match, 0) for seed in range(4)}


def in_the_open(row):
    return match_from(". " * 9 + "." * 15 + row)


def test_it_eats():
    recorder = bots_match("snake", [15, 15], seed=1)
    recorder.advance(40_000)
    assert sum(snake.fruit for snake in recorder.game.snakes) >= 6


def test_it_keeps_out_of_a_pocket_with_a_fruit_in_it():
    picture = """aaaaaaA*.b....
                 .......bbb....
                 .......b......
                 .......bbbbB.."""
    match = match_from(picture)
    match.snakes[1].body.extendleft((x, 0) for x in range(10, 20))
    match.snakes[1] = MatchSnake(match.snakes[1].body, "right")
    assert choices(match) == choices(match, level=5) == {"down"}


def test_it_avoids_a_head_that_would_beat_it_but_not_one_that_it_beats():
    assert None not in choices(in_the_open(".aaA*Bbb"))
    assert None not in choices(in_the_open(".aaA*Bbb"), level=4)
    assert choices(in_the_open("aaaA*Bbb")) == {None}


def test_it_cuts_off_a_snake_that_runs_along_a_wall():
    match = match_from("....bbbbB..... ..aaaaaaaaaA..")
    assert choices(match) == {"up"}


@pytest.mark.parametrize("way", ["up", "down"])
def test_it_does_not_see_queued_turns(way):
    match = in_the_open(".aaA*Bbb")
    unwarned = choices(match, level=5), choices(match)
    match.act(0, f"2 {way}")
    assert (choices(match, level=5), choices(match)) == unwarned


def test_it_decides_in_the_middle_of_a_step():
    recorder = recorder_of("snake", "versus", options={"level": 15})
    recorder.advance(4000)
    assert {ms % 160 for ms in recorder.log.times} == {80}


@pytest.mark.parametrize("level", [2, 8])
def test_a_resumed_match_meets_the_same_bots(level):
    def play(stops):
        recorder = recorder_of("snake", "versus", id="1", options={"bots": 5, "level": level})
        for ms in stops:
            recorder.advance(ms)
            recorder = Recorder(parse(recorder.log.encode()))
        recorder.advance(60_000)
        return recorder.log.encode()

    assert play(range(0, 3000, 70)) == play([])


def test_it_does_not_think_again_when_resumed_after_somebody_left():
    match = match_from("aaA. .... bbB. .... ccC.")
    assert SnakeMatchBot(1, 0, 15).due(match) == 80
    match.act(100, "2 leave")
    assert SnakeMatchBot(1, 0, 15).due(match) is None


def wins(levels, count):
    recorders = [bots_match("snake", levels, seed) for seed in range(count)]
    for recorder in recorders:
        recorder.advance(3_600_000)
    return sum(recorder.game.leaders == [0] for recorder in recorders)


def test_higher_levels_win():
    assert wins([15, 1], 20) >= 18
    assert wins([7, 1], 20) >= 14


@pytest.mark.parametrize("level", range(1, 16))
def test_no_level_dies_in_the_first_half_minute_beside_somebody_who_leaves_it_alone(level):
    for person, speed, seed in product((circler, lapper), (4, 9), range(3)):
        match = duel(person, level, seed, until_ms=30_000, speed=speed)
        assert match.is_in(1), (person, speed, seed)


@pytest.mark.parametrize("level", [1, 5])
def test_circling_on_the_spot_never_wins(level):
    assert [duel(circler, level, seed).leaders for seed in range(20)] == [[1]] * 20


def test_the_weakest_is_beaten_by_plain_play():
    matches = [duel(forager, 1, seed, until_ms=GROWTH_FROM_MS) for seed in range(20)]
    assert sum(not match.is_in(1) for match in matches) >= 13


def test_the_strongest_cuts_a_careful_player_off():
    matches = [duel(forager, 15, seed, until_ms=GROWTH_FROM_MS) for seed in range(10)]
    assert sum(match.leaders == [1] for match in matches) >= 7


def test_only_after_half_a_minute_is_a_weak_one_caught_out_and_only_by_a_snake_that_cuts_across():
    def drives_on(picture, now):
        bots = [SnakeMatchBot(seed, 0, 1) for seed in range(10)]
        return sum(bot.move(match_from(picture), now) is None for bot in bots)

    cutting = "..... ...B. aaAb* ...b. ...b. ...b."
    assert drives_on(cutting, 29_999) == 0 and drives_on(cutting, 30_000) >= 7
    assert drives_on("..... ...bb aaABb*", 30_000) == 0


def test_a_hunter_turns_from_the_fruit_to_get_in_front_of_a_shorter_snake():
    picture = ". " * 8 + " ".join(
        "." * 15 + row for row in ["aaaaA......*", ".", ".", ".", ".", "......Bbb"]
    )
    assert choices(match_from(picture)) == {"down"}
    assert choices(match_from(picture), level=10) == {None}
