"""A score file of version 4.

Games 1 to 5 are in a player's own maze: 4 is removed, and 5 was lost. Game 8 is a made-up puzzle.
"""

import shutil

import pytest

from arcade.kit.rankings import BY_SCORE
from tests.support.fake_terminal import Player
from tests.support.games import DATA, saved_log


@pytest.fixture(autouse=True)
def sample(folder):
    folder.mkdir()
    shutil.copy(DATA / "scores-4.db", folder / "scores.db")


@pytest.mark.parametrize("is_migrated", [False, True])
def test_it_opens_whole_with_its_own_maze_ranked_by_time(cli, scores, is_migrated):
    if is_migrated:
        scores.create()
        cli("admin", "restore", 4)
    entries = scores.entries()
    assert len(entries) == 7 + is_migrated
    assert [entry.id for entry in entries if not entry.ranked] == [5]
    times = [entry.ms for entry in scores.top(entries[0].table)]
    assert times == sorted(times) and len(set(times)) == 3 + is_migrated
    assert "Snake maze: box.txt" in cli("scores")[1] and scores.entry(6).table.ranking is BY_SCORE
    assert [entry.id for entry in entries if cli("replay", entry.id, "--verify")[0]] == [8]


def test_its_daily_game_keeps_its_day(scores):
    assert scores.entry(7).table.day == "2026-12-29"


def test_the_player_with_the_made_up_score_can_start_a_puzzle():
    Player("tetris --mode puzzle", name="eve").keys("left", "q")
    assert saved_log().setup.options["number"] == 999_999
