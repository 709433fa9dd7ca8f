"""Rooms in which some of the players are far away."""

from copy import deepcopy

import pytest

from arcade.core.events import Key
from arcade.games.snake.rules.match_board import BOARD
from arcade.replay.recorder import verify
from tests.support.fake_link import FakeLink
from tests.support.rooms import row_of, start_a_match
from tests.support.scripted_players import snake_duel

STEP_MS = 160


def at_the_wall(host, *round_trips):
    """Nobody steers. Return the players, their match, and the time of the first crash."""
    players, match = start_a_match(host, "snake", [FakeLink(ms) for ms in round_trips])
    left_alone = match.recorder.mode.start(match.recorder.log.setup)
    while not left_alone.out_ms:
        left_alone.tick()
    return players, match, min(left_alone.out_ms.values())


def circle(player, match, seat):
    """Keep a snake alive, by a turn after every second step."""
    ways = ["up", "right", "down", "left"]

    def turn(picture):
        if picture.game and picture.game.steps >= turn.next_step:
            turn.next_step += 2
            turn.way = ways[(ways.index(turn.way) + 1) % 4]
            player.link.press(turn.way, after_ms=20)

    turn.next_step, turn.way = 1, match.game.snakes[seat].heading
    player.link.on_picture = turn


def turn_at_the_last_moment(player, match, seat):
    """Go straight on, and turn 1 ms before the wall. Return when the snake would have hit it."""
    snake = match.game.snakes[seat]
    (x, y), is_going_right = snake.body[-1], snake.heading == "right"
    crash_ms = match.game.due() + STEP_MS * (BOARD.width - 1 - x if is_going_right else x)
    on_their_screen_ms = crash_ms + player.link.round_trip_ms // 2
    player.link.press("up" if y > 10 else "down", after_ms=on_their_screen_ms - 1)
    return crash_ms


def test_a_room_shows_each_seats_delay(host):
    ada = host.visit("ada", "snake --room x", link=FakeLink(4))
    host.visit("bob", "snake --room x", link=FakeLink(150))
    host.visit("cy", "snake --room x", answering=False).wait(1000)
    assert " 4 ms" in row_of(ada.sees("Ping"), "ada") and " 150 ms" in row_of(ada, "bob")
    assert "ms" not in row_of(ada, "cy")


def test_a_room_with_uneven_links_still_sleeps(host):
    ada = host.visit("ada", "snake --room x", link=FakeLink(150, jitter_ms=100))
    host.visit("bob", "snake --room x", link=FakeLink(200, jitter_ms=100)).wait(5000)
    frames = ada.terminal.frames
    assert ada.wait(20_000).terminal.frames == frames


@pytest.mark.parametrize("round_trips", [(0, 150), (200, 0), (80, 200)])
def test_every_turn_of_a_near_and_a_far_player_lands_on_its_cell(host, round_trips):
    match, players = snake_duel(host, round_trips, seed=1, level=6, jitter_ms=30)
    log, first_step_ms = (
        match.recorder.log,
        match.recorder.mode.start(match.recorder.log.setup).due(),
    )
    for seat, player in enumerate(players):
        made = [
            ((ms - first_step_ms) // STEP_MS + 1, action.split()[1])
            for ms, action in zip(log.times, log.actions, strict=True)
            if action.startswith(str(seat + 1))
        ]
        assert made and made == player.turns[: len(made)] and len(player.turns) - len(made) <= 2
    assert verify(log) == match.recorder.status()


def test_each_player_sees_the_others_turns_as_early(host):
    """A near player's steps are held back until they reach the far player too."""
    (ada, bob), _ = start_a_match(host, "snake", [FakeLink(0), FakeLink(150)])
    first_seen = {ada: {}, bob: {}}
    for player, seen in first_seen.items():
        player.link.on_picture = lambda one, seen=seen: seen.setdefault(
            one.game and one.game.steps, host.clock
        )
    host.wait(1500)
    assert all(abs(first_seen[ada][step] - first_seen[bob][step]) <= 16 for step in (2, 3, 4))


def test_a_crash_that_a_far_key_undoes_is_seen_by_nobody(host):
    (ada, bob), match = start_a_match(host, "snake", [FakeLink(0), FakeLink(200)])
    watchers = [host.visit("cy", "watch bob", link=FakeLink(0))]
    watchers.append(host.visit("dan", "snake --room lunch", link=FakeLink(0)))
    circle(ada, match, 0)
    host.wait(turn_at_the_last_moment(bob, match, 1) + 600)
    assert match.game.living == [0, 1]
    assert any(one.game.in_doubt for one in ada.link.pictures if one.game)
    for visitor in (ada, bob, *watchers):
        assert not any(one.game.out_ms for one in visitor.link.pictures if one.game)
    for watcher in watchers:
        assert not any(one.game.in_doubt for one in watcher.link.pictures if one.game)


def test_a_real_crash_ends_the_match_at_its_own_time(host, scores):
    _, match, crash_ms = at_the_wall(host, 0, 200)
    host.wait(crash_ms + 199)
    assert not match.game.out_ms and not scores.entries()
    host.wait(50)
    assert match.recorder.log.clock == crash_ms + 1
    assert host.wait(250) and len(scores.entries()) == 2
    assert verify(match.recorder.log) == match.recorder.status()


def test_giving_up_does_not_make_a_far_players_crash_final(host):
    (ada, bob), match = start_a_match(host, "snake", [FakeLink(0), FakeLink(200)])
    circle(ada, match, 0)
    crash_ms = turn_at_the_last_moment(bob, match, 1)
    host.wait(crash_ms + 20)
    assert match.game.in_doubt == {1: crash_ms}
    ada.keys("q", "y", gap=0).sees("Giving up").wait(1000)
    assert match.game.winners == [1] and match.game.how_it_ended(0) == "gave up"


def test_a_top_out_that_is_in_doubt_is_not_drawn(host):
    (ada, _), match = start_a_match(host, "tetris", [FakeLink(0), FakeLink(200)])
    while not match.game.in_doubt:
        before = deepcopy(ada.keys("left", "right", gap=60).terminal.shown.styles)
        ada.keys("space", gap=0)
    assert ada.wait(100).terminal.shown.styles == before
    ada.resize(80, 24).sees("[]")
    ada.sees_no("2nd", "wins").wait(200).sees("bob wins")


def test_a_far_player_who_has_gone_holds_no_result_up(host):
    (_, bob), match, crash_ms = at_the_wall(host, 0, 200)
    bob.hang_up().wait(crash_ms + 1)
    assert match.is_over


def test_a_near_screen_is_woken_for_a_correction(host):
    (ada, bob), match = start_a_match(host, "snake", [FakeLink(0), FakeLink(200)])
    host.wait(match.game.due() + 100 + 80)  # bob has seen the first step for 80 ms
    turn = "up" if match.game.snakes[1].body[-1][1] > 10 else "down"
    bob.link.send([Key(turn)])
    host.wait(100)
    assert ada.link.pictures[-1].game.snakes[1].heading == turn
