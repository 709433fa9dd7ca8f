"""Quick taps all count, and the repeats of a held key do not."""

from itertools import accumulate

import pytest

from arcade.core.events import Key
from arcade.replay.log import parse
from arcade.replay.recorder import Recorder
from tests.support.fake_terminal import Player
from tests.support.games import DATA, saved_log
from tests.support.keys import drops_in_the_log, hold
from tests.support.rooms import actions, match_of
from tests.support.settings import choose, opened, saved

PRACTICE = "tetris --mode practice"
DRILL = "tetris --drill --seed 1"


def drops_from(gaps):
    """Space is pressed, and again after each gap. Presses with a gap of 0 arrive in one read."""
    ada, times = Player(PRACTICE), [0, *accumulate(gaps)]
    start = ada.terminal.clock
    for ms in sorted(set(times)):
        ada.wait(start + ms - ada.terminal.clock).send(*[Key("space")] * times.count(ms))
    return drops_in_the_log(ada)


@pytest.mark.parametrize(
    "gaps",
    [[0], [30], [90], [150], [90] * 2, [60] * 4, [120] * 8, [140, 80], [2000, 90], [400, 200, 200]],
    ids=str,
)
def test_every_tap_of_space_drops_a_piece(gaps):
    assert drops_from(gaps) == 1 + len(gaps)


@pytest.mark.parametrize("wait", [160, 250, 660, 1100])
@pytest.mark.parametrize("every", [15, 40, 90])
def test_a_held_space_drops_two_pieces(wait, every):
    assert drops_from([wait, *[every] * 40]) == 2


@pytest.mark.parametrize(
    ("gaps", "drops"),
    [
        ([0] * 30, 2),
        ([600, *[0, 0, 0, 0, 200] * 8, 0], 2),
        ([600, *[0, 700] * 8, 0], 2),
        ([500, *[83, 83, 83, 140, 26] * 8], 2),
        ([100, *[33] * 30], 3),
        ([90] * 30, 5),
    ],
    ids=["one burst", "bursts", "long silences", "jitter", "no wait", "no wait and slow repeats"],
)
def test_a_space_that_is_held_on_a_slow_link_does_not_drop_piece_after_piece(gaps, drops):
    assert drops_from(gaps) == drops


def test_taps_count_again_after_a_hold():
    assert drops_from([600, *[40] * 10, 300, 200, 200]) == 5


def test_a_space_that_is_held_through_the_count_in_drops_nothing():
    ada = Player("tetris").keys("left", "p", "p")
    assert drops_in_the_log(hold(ada, "space", wait=500, every=90)) == 0


def test_two_quick_taps_drop_two_pieces_in_a_room(host):
    ada, _ = match_of(host, "ada", "bob")
    ada.keys("space", "space", gap=90)
    assert actions(host) == ["1 drop"] * 2


def test_a_quick_second_tap_of_the_key_that_opens_the_prompt_is_bound():
    choose(opened("Tetris"), "Swap with the hold box").keys("enter", "enter", gap=90).sees_no(
        "Press a key"
    )
    assert saved().keys["tetris"]["hold"] == ("enter",)


@pytest.mark.parametrize(("wait", "every"), [(0, 0), (500, 120)])
def test_a_burst_or_slow_repeats_of_that_key_are_not_bound(wait, every):
    hold(choose(opened("Tetris"), "Swap with the hold box"), "enter", wait, every).sees(
        "Press a key"
    )


@pytest.mark.parametrize("gap", [60, 90, 120, 150, 250])
def test_the_drill_takes_back_three_taps_to_the_wall_at_any_speed(gap):
    Player(DRILL).keys(*["left"] * 3, "space", gap=gap).sees("Retries 1", "2 wasted keys")


@pytest.mark.parametrize(("wait", "every"), [(250, 33), (500, 90)])
def test_the_drill_accepts_a_held_key(wait, every):
    hold(Player(DRILL), "left", wait, every).keys("space").sees("Retries 0", "Pieces 1")


@pytest.mark.parametrize("delay", [20, 100, 150, 167, 700])
@pytest.mark.parametrize("every", [0, 33, 49, 50, 90])
def test_the_drill_accepts_auto_shift_with_any_settings(config, delay, every):
    config.write_text(f"shift_delay_ms = {delay}\nshift_repeat_ms = {every}")
    ada = Player(DRILL)
    ada.terminal.offers_releases = ada.terminal.reports_releases = True
    ada.keys("left", gap=delay + 400).send(Key("left", motion="release"))
    ada.keys("space").sees("Retries 0", "Pieces 1").keys("q")
    game = Recorder(saved_log()).game
    assert (game.figures["keys"], game.board.rows[0][0] != ".") == (2, True)


@pytest.mark.parametrize(("rules", "retries", "pieces"), [(2, 0, 2), (3, 1, 1)])
def test_a_stored_drill_is_judged_by_its_own_rules(rules, retries, pieces):
    log = parse((DATA / "practice" / f"drill-quick-taps-{rules}.log").read_bytes())
    game = Recorder(log).game
    assert (log.setup.rules, game.retries, game.figures["pieces"]) == (rules, retries, pieces)
