"""Matches against bots are ranked by the highest level beaten. Old duels keep their tables."""

import json
import os
import re
import shutil

import pytest

from arcade.replay.log import LogPosition, parse
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.table_id import ScoreTableId
from tests.support.fake_terminal import Player
from tests.support.games import (
    REPLAYS,
    keep,
    recorder_of,
    saved_log,
    setup_of,
    tallies_in,
)
from tests.support.ladder import WIN, add_matches
from tests.support.results import bot_game, just_ended

LADDER = ScoreTableId.of(WIN.log.setup)
OLD_DUEL = REPLAYS / "tetris-versus-1.log"


def words_of(text):
    return [" ".join(line.strip("| ").split()) for line in text.splitlines()]


def test_the_highest_level_beaten_leads_and_then_whoever_beat_it_first(scores):
    add_matches(
        scores, ("eve", 15, "lost"), ("eve", 14, "draw"), ("bob", 4, "won"), ("cy", 4, "won")
    )
    add_matches(
        scores, *[("ada", 1, "won")] * 3, ("dan", 5, "won"), ("dan", 1, "won"), ("cy", 4, "won")
    )
    leaders = [(leader.player, leader.merit) for leader in scores.leaders(LADDER)]
    assert leaders == [("dan", 5), ("bob", 4), ("cy", 4), ("ada", 1), ("eve", None)]


def test_the_table_has_wins_and_losses_at_each_level(scores, cli):
    add_matches(
        scores, ("ada", 2, "won"), ("ada", 2, "won"), ("ada", 2, "lost"), ("ada", 7, "lost")
    )
    add_matches(scores, ("ada", 7, "draw"), ("eve", 3, "lost"), ("bob", 5, "won"))
    screen = Player().open("Scores", "high scores").keys("enter").screen
    for lines in words_of(cli("scores")[1]), words_of(screen):
        assert any(line.endswith("2 ada level 2 2 2 1 1") for line in lines)
        assert any(line.endswith("- eve - 0 1 0 6") for line in lines)
        first = lines.index("Bot level 2 7")
        assert lines[first + 1 : first + 4] == ["Wins 2 0", "Losses 1 1", "Draws 0 1"]


def test_the_start_screen_tells_of_the_chosen_level(scores):
    add_matches(
        scores, ("ada", 1, "won"), ("ada", 1, "lost"), ("ada", 2, "lost"), ("bob", 3, "won")
    )
    ada = Player(size=(80, 26)).click("versus").sees("Against level 1: 1 won, 1 lost")
    assert re.search(r"1 +bob +level 3.*\n.*2 +ada +level 1", ada.screen)
    ada.click("Bot level").keys("right").sees("Against level 2: 0 won, 1 lost")


@pytest.mark.parametrize(
    ("level", "words"),
    [
        (1, ["1 level behind the record", "Against level 1: 1 won, 0 lost"]),
        (2, ["Matched the record", "Against level 2: 2 won, 0 lost"]),
        (
            4,
            [
                "New record: level 4",
                "Against level 4: 1 won, 0 lost",
                "Your old best win was level 2",
            ],
        ),
    ],
)
def test_a_win_is_judged_by_its_level_and_not_by_its_time(folder, scores, level, words):
    add_matches(scores, ("ada", 2, "won"))
    options = {"level": level} if level > 1 else {}
    just_ended(folder, bot_game("tetris", "versus", options=options)).sees(*words)


def test_a_loss_counts_and_takes_no_place(scores, cli):
    ada = Player("tetris --mode versus --level 9").top_out()
    ada.sees("Against level 9: 0 won, 1 lost").sees_no("You are", "This puts you", "record")
    assert scores.top(LADDER) == [] and cli("replay", 1, "--verify")[0] == 0


def test_only_the_level_shares_a_ladder():
    def variant(**options):
        return ScoreTableId.of(setup_of("snake", "versus", options=options)).name.partition(", ")[2]

    assert variant() == variant(level=9) == "ladder"
    assert variant(level=9, bots=3) == "ladder, bots 3"
    assert variant(speed=7) == "ladder, speed 7"
    assert "ladder" not in variant(players=2)


def test_a_daily_match_is_one_try_whatever_its_level():
    Player("tetris --mode versus --daily --level 2").sees_no("Not ranked").top_out()
    Player("tetris --mode versus --daily --level 3").sees("Not ranked")


def test_an_old_duel_keeps_its_table_beside_the_ladder(scores, cli):
    keep(scores, bot_game("tetris", "versus", rules=1, player="bot"))
    keep(scores, WIN)
    rows = json.loads(cli("scores", "--json")[1])
    assert [row["table"] for row in rows] == ["Tetris versus", "Tetris versus, ladder 2"]
    assert all(row["ranked"] and cli("replay", row["id"], "--verify")[0] == 0 for row in rows)
    bot = (
        Player(name="bot").open("Scores", "high scores").keys("enter").sees("Tetris versus", "Time")
    )
    bot.sees_no("Best win").keys("enter").wait(3000).sees("0:03/", "Space pause")


def test_an_old_duel_is_resumed_under_its_rules_and_the_next_is_a_match(folder, scores):
    log = parse(OLD_DUEL.read_bytes())
    log.cut(LogPosition(30, log.times[29]))
    JournalFolder(str(folder)).start(log.setup).save(log)
    bot = Player("tetris --mode versus", name="bot").sees("Resume? (y/n)").keys("y", "p")
    bot.wait(5000).top_out()
    (entry,) = scores.entries()
    resumed = parse(scores.log(entry.id)).actions[30:]
    assert entry.table.name == "Tetris versus" and {"drop", "rival drop"} <= set(resumed)
    bot.keys("y", "left").wait(1500)
    assert (saved_log().setup.rules, saved_log().actions[0]) == (3, "1 left")


@pytest.mark.parametrize("game", ["tetris", "snake"])
@pytest.mark.parametrize("way", ["restart", "do not resume", "discard"])
def test_giving_up_a_match_that_is_under_way_is_a_loss(scores, cli, folder, game, way):
    recorder = recorder_of(game, "versus", bot=True, options={"level": 3})
    recorder.advance(5000)
    JournalFolder(str(folder)).start(recorder.log.setup).save(recorder.log)
    if way == "discard":
        ada = Player().open("Scores", "unfinished").keys("d")
    else:
        ada = Player(f"{game} --mode versus --level 3").keys(*"yr" if way == "restart" else "n")
    ada.sees("loss", "Give it up? (y/n)").keys("y").sees(
        "no unfinished games" if way == "discard" else "Move to start"
    )
    assert tallies_in(scores, ScoreTableId.of(recorder.log.setup)) == [("ada", 0, 1, 0)]
    assert saved_log() is None and cli("replay", 1, "--verify")[0] == 0


@pytest.mark.parametrize(("flags", "ms"), [("", 4800), ("--seed 1", 9000), ("--teams 2", 9000)])
def test_a_false_start_or_an_unranked_match_is_restarted_for_free(scores, flags, ms):
    Player(f"tetris --mode versus {flags}").keys("left").wait(ms).keys("r").sees("Move to start")
    assert not scores.entries()


def test_a_match_that_is_given_up_is_lost_in_its_series_too():
    ada = Player("tetris --mode versus --series 3").keys("left").wait(6000).keys("r", "y")
    ada.sees("Bot leads 1-0")


def test_the_bots_follow_the_players_and_teams_as_they_do_with_the_flags():
    def options_after(*keys):
        Player().go_to("Snake", "versus").keys("tab", *keys, "enter", "up", "q")
        options = saved_log().setup.options
        shutil.rmtree(os.environ["ARCADE_SCORES"])
        return options

    bots = "down", "down"
    assert options_after(*bots, "down", "right") == {"players": 2, "bots": 0}
    assert options_after(*bots, "down", "right", "left") == {}
    assert options_after(*bots, "right", "down", "right") == {"players": 2, "bots": 2}
    assert options_after(*bots, "down", "down", "right") == {"teams": 2, "bots": 3}
