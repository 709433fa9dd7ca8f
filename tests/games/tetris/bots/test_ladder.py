"""The twenty levels. benchmarks/search.py measures how often each beats the one below."""

import json
from itertools import pairwise

import pytest

from arcade.games.tetris.bots.ladder import SKILLS
from arcade.kit.thinking import ThinkingQueue
from arcade.replay.log import parse
from arcade.replay.recorder import verified
from tests.support.fake_terminal import Player
from tests.support.games import REPLAYS, bots_match, drawn, keep, recorder_of
from tests.support.ladder import WIN
from tests.support.tetris.wells import TETRIS, place, play


def test_each_level_is_labelled_as_faster_and_stronger_than_the_last():
    assert list(SKILLS) == list(range(1, 21))
    for weaker, stronger in pairwise(SKILLS.values()):
        assert stronger.piece_ms < weaker.piece_ms and stronger.attack > weaker.attack


def test_level_20_is_the_bot_that_it_was_under_rules_2(cli):
    figures = json.loads(cli("bot", "tetris", "--strength", 20, "--pieces", 150, "--json")[1])
    assert (figures["lines"], figures["sent"]) == (57, 122)


@pytest.mark.parametrize("level", [2, 7])
def test_a_level_beats_the_one_below_more_often_than_not_but_not_always(cli, level):
    flags = "--strength", level, "--against", level - 1, "--games", 100, "--json"
    assert 55 <= json.loads(cli("bot", "tetris", *flags)[1])["wins"] <= 80


@pytest.mark.parametrize("level", [1, 5, 9])
def test_a_levels_label_is_what_it_does_in_duels(level):
    attack = pieces = minutes = 0
    for seed in range(20):
        recorder = bots_match("tetris", [level, level], seed)
        recorder.advance(10**7)
        attack += sum(well.attack for well in recorder.game.wells)
        pieces += sum(well.figures["pieces"] for well in recorder.game.wells)
        minutes += 2 * recorder.log.clock / 60_000
    assert attack / minutes == pytest.approx(SKILLS[level].attack, rel=0.15, abs=0.6)
    assert pieces / minutes == pytest.approx(60_000 / SKILLS[level].piece_ms, rel=0.05)


def test_the_start_screen_and_a_room_show_the_label(host):
    ada = Player().go_to("Tetris", "versus").sees(f"0.4 pieces/s, {SKILLS[1].attack} attack/min")
    ada.keys("tab", "left").sees(f"3.4 pieces/s, {SKILLS[20].attack} attack/min")
    bob = host.visit("bob", "tetris --room lunch").sees_no("attack/min")
    bob.keys("b").sees("pieces/s", "attack/min")


@pytest.mark.parametrize(("level", "waits"), [(6, False), (7, True)])
def test_the_cheap_levels_do_not_wait_behind_a_hosts_strong_bots(level, waits):
    queue = ThinkingQueue()
    queue.makes_bots_wait = True  # and nothing ever runs it
    recorder = recorder_of("tetris", "versus", options={"level": level})
    recorder.think_in(queue)
    recorder.advance(5000)
    assert (recorder.game.wells[1].figures["pieces"] == 0) == waits


def test_the_old_ladder_stays_visible_beside_the_new_one(scores):
    logs = [parse(path.read_bytes()) for path in sorted(REPLAYS.glob("tetris-versus-*.log"))]
    old = next(one for one in map(verified, logs) if one.log.setup.rules == 2)
    tables = keep(scores, old).entry.table, keep(scores, WIN).entry.table
    assert [table.name for table in tables] == ["Tetris versus, ladder", "Tetris versus, ladder 2"]
    Player().open("Scores", "high scores").sees("bots beaten, old levels")
    assert [table.is_retired for table in tables] == [True, False]


def test_a_match_counts_back_to_back_clears_and_attack_before_cancelling():
    recorder = recorder_of("tetris", "versus")
    well = recorder.game.wells[0]
    well.receive(0, 30, sender=1)
    for _ in range(3):
        place(well, TETRIS, "I", 1).combo = 0
        play(recorder.game, (0, "1 drop"))
    assert (well.attack, well.figures["sent"]) == (14, 0)
    text = drawn(recorder)
    assert "Back-to-back 2" in text and " 840 " in text
