"""From the start screen to the result, on a fake terminal."""

import re
import time

import pytest

from arcade.core.events import Key, TerminalNotice
from arcade.replay.log import LogPosition, parse
from arcade.replay.recorder import verified, verify
from arcade.scores.journals.unfinished import JournalFolder
from tests.support.fake_terminal import Player
from tests.support.games import (
    DATA,
    ENDING_MODES,
    MODES,
    entry_of,
    finished,
    keep,
    result_contents,
    saved_log,
)

QUESTION = "Another round? (y/n)"
CRASH = 1600  # classic Snake's first step, and the final board's second


def test_the_start_screen_leads_to_a_game_and_back():
    ada = Player().sees("marathon", "Enter play")
    ada.keys(*["down"] * MODES.index(("snake", "classic")), "enter").sees("Snake classic")
    ada.keys("up").wait(CRASH).sees(QUESTION)
    ada.keys("n").sees("> classic").sees_no("unfinished game")
    ada.keys("enter", "down", "q").sees("unfinished game. Enter", "resumes it.")
    assert ada.keys("q").has_left


def test_a_game_waits_for_its_first_move_and_nothing_wakes_it():
    ada = Player("tetris").sees("Move to start", "Score 0", "Best 0")
    assert ada.terminal.deadline is None
    ada.wait(5000).keys("left").wait(2000).sees("Time 0:02")


def test_a_result_is_stored_and_the_question_is_asked_until_it_is_answered(scores):
    ada = Player("tetris").top_out()
    (entry,) = scores.entries()
    ada.sees("GAME OVER", f"New record: {entry.score}").sees_no("1st of 1")
    ada.keys("x").sees("Wrong choice", QUESTION)
    ada.keys("y").sees("Score 0", f"Best {entry.score}")
    assert ada.keys("q").has_left and saved_log() is None


def test_the_final_board_stays_a_second_and_drops_keys(scores):
    ada = Player("snake --mode classic").keys("up", gap=500)
    assert len(scores.entries()) == 1
    ada.keys("n", "y", "q", "x", gap=249).sees_no("GAME OVER")
    ada.wait(4).sees("GAME OVER", "Matched the record").sees_no("Wrong choice")


def test_short_of_the_record_and_an_unranked_seed(scores):
    scores.add(entry_of(finished("snake", "classic"), score=180), b"")
    ada = Player("snake --mode classic").sees("Best 180")
    ada.keys("up").wait(CRASH).sees("180 behind the record", "Your best is 180")
    Player("snake --mode classic --seed 4").keys("up").wait(CRASH).sees("Not ranked:")


def test_a_burst_of_pieces_is_kept_but_not_ranked():
    ada = Player("tetris").send(*[Key("left"), Key("right"), Key("space")] * 20)
    ada.wait(1100).sees("Not ranked: it is faster")


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_every_mode_pauses_helps_and_restarts(game, mode):
    ada = Player(f"{game} --mode {mode}")
    if game in ("tetris", "snake"):  # In another game, the first move might be the last.
        ada.keys("right")
    ada.keys("p").sees("Paused", "resume")
    paused = ada.screen
    assert re.search("Any key closes this|Down scrolls, Esc closes", ada.keys("?").screen)
    assert ada.keys("x").screen == paused
    assert ada.keys("r").sees_no("Paused").keys("q").has_left


def test_a_pause_stops_the_clock_and_the_keys_and_ends_with_a_count_in():
    ada = Player("tetris").keys("left", "p")
    paused = ada.screen
    assert ada.terminal.deadline is None
    assert ada.keys("space", "c", "left").wait(9000).screen == paused
    ada.keys("p", gap=400).sees(" 2 ").keys("space", gap=799).sees(" 1 ", "Score 0")
    ada.wait(1).keys("space").sees("Score 3", "Time 0:00")


@pytest.mark.parametrize("mode", ["sprint", "ultra", "dig", "versus", "versus --bots 3"])
def test_a_paused_race_shows_nothing_to_plan_with(mode):
    ada = Player(f"tetris --mode {mode}").keys("space", "c", "p").sees("Paused").sees_no("[]")
    ada.keys("?").sees_no("[]").keys("x", "q")
    ada = Player(f"tetris --mode {mode}").sees("Resume? (y/n)").sees_no("[]")
    ada.keys("y", "p").sees("[]", " 3 ")


def test_a_small_window_or_lost_focus_pauses():
    ada = Player("tetris").keys("left").resize(30, 10).sees("too small")
    ada.wait(5000).resize(80, 24).sees("Paused", "Time 0:00")
    ada.keys("p").wait(1200).send(TerminalNotice("unfocused")).sees("lost focus")


def test_a_late_wake_up_pauses_instead_of_catching_up():
    ada = Player("snake").keys("right")
    ada.terminal.clock += 60_000
    ada.send().sees("Paused", "Time 0:00")


def test_a_held_space_drops_two_pieces():
    Player("tetris").keys("space", gap=400).keys(*["space"] * 30, gap=30).keys("q")
    assert saved_log().actions == ["drop", "drop"]


def test_the_key_bar_and_the_game_follow_the_settings(config):
    config.write_text('[keys.tetris]\ndrop = "Enter"\nquit = "f"')
    ada = Player("tetris").sees("Enter drop", "F quit").keys("enter").sees("Score 38")
    assert ada.keys("?").sees("Enter hard drop").keys("x", "f").has_left


def test_the_tables_lead_to_a_replay_that_can_be_steered(scores):
    game = finished("tetris", "marathon", bot_ms=30_000)
    keep(scores, game)
    ada = (
        Player()
        .open("Scores", "high scores")
        .keys("enter")
        .sees("Tetris marathon", "Ranked games      1", "Score, old")
    )
    ada.keys("enter", "space").sees("0:00/", "Paused")
    ada.keys("right", "right", "right", "left").sees("0:10/")
    ada.keys("home", *["."] * 12).sees("0:01/", "Score 112")
    ada.keys(*[","] * 12).sees("0:00/", "Score 0")
    ada.keys(*["+"] * 9, "space").wait(30_000).sees(" End ", f"Score {game.status().score}")
    ada.keys("q").sees("Ranked games      1")


def test_only_the_first_daily_game_counts():
    ada = Player("snake --mode classic --daily").sees_no("Not ranked")
    ada.sees(time.strftime("daily %Y-%m-%d"))
    ada.keys("up").wait(CRASH).sees("Another round?").sees_no("Not ranked:")
    ada.keys("y").sees("Not ranked").keys("up").wait(CRASH).sees("Not ranked:")


@pytest.mark.parametrize("way", ["restart", "leave", "top out"])
def test_a_begun_daily_race_uses_the_days_try(way):
    ada = Player("tetris --mode sprint --daily").keys("r", "space").sees_no("Not ranked")
    if way == "top out":
        ada.top_out()
    elif way == "restart":
        ada.keys("r").sees("one ranked attempt", "Give it up? (y/n)")
    else:
        ada.keys("q")
        ada = Player("tetris --mode sprint --daily").keys("n").sees("one ranked attempt")
    ada.keys("y").sees("Move to start", "Not ranked")
    ada.keys("space", "r").sees("Score 0", "Not ranked")


def test_a_daily_game_that_waited_in_another_window_displaces_nothing(scores):
    first, second = Player("snake --mode classic --daily"), Player("snake --mode classic --daily")
    second.keys("up").wait(CRASH).sees("Another round?").sees_no("Not ranked:")
    first.keys("up").sees("Not ranked").wait(CRASH).sees("Not ranked:")
    assert [entry.ranked for entry in scores.entries()] == [True, False]


def test_a_level_file_is_played_to_its_win(tmp_path):
    (tmp_path / "mine.txt").write_bytes(b"\xef\xbb\xbf\r\n#..>.#\r\n")
    ada = Player(f"snake --level '{tmp_path}/mine.txt'").sees("Snake maze: mine.txt")
    ada.keys("d").wait(2000).sees("YOU WIN", "New record")


@pytest.mark.parametrize(("game", "mode"), ENDING_MODES)
def test_every_mode_is_played_to_its_end(folder, scores, game, mode):
    """A recorded game is resumed just before its end; the player makes any last move."""
    log = parse((DATA / "replays" / f"{game}-{mode}-2.log").read_bytes())
    contents = result_contents(verified(log))
    outcome, last_move = verify(log).outcome, log.times[-1] == log.clock and log.actions[-1]
    log.cut(LogPosition(len(log.actions) - bool(last_move), log.clock - 1))
    JournalFolder(str(folder)).start(log.setup).save(log)
    bot = Player(name="bot").open("Scores", "unfinished").keys("enter", "p").wait(1200)
    if last_move == "drop":  # The last piece may have been placed in the same millisecond.
        bot.top_out()
    else:
        (bot.act(last_move) if last_move else bot).wait(1100)
    (entry,) = scores.entries()
    assert entry.outcome == outcome
    heading = contents.victory if outcome == "won" else contents.defeat
    bot.sees(QUESTION, "Saved as replay #1", heading)


@pytest.mark.parametrize("game", ["tetris", "snake"])
def test_the_demo_plays_and_stores_nothing(folder, game):
    ada = Player(f"{game} --demo --seed 1").sees("Demo 1x")
    ada.keys("+", "+", "+", "-").wait(3000).sees("Demo 4x").sees_no("Score 0")
    assert ada.keys("r", gap=0).sees("Score 0").keys("q").has_left and not folder.exists()


def test_a_toy_starts_at_once_pauses_and_keeps_nothing(folder):
    ada = Player("bounce")
    first = ada.screen
    assert ada.wait(200).screen != first and "drags" in ada.terminal.features
    paused = ada.keys("p", "+").sees("Paused").sees_no("Sun").screen
    assert ada.keys("?").sees("Any key closes").keys("x").screen == paused
    ada.keys("p", "+").sees("Sun").keys("r").sees("Earth")
    assert ada.wait(60_000).terminal.deadline is None
    assert ada.keys("q").has_left and not folder.exists()


def test_the_question_before_giving_an_ultra_up_hides_its_well():
    Player("tetris --mode ultra").keys("space").wait(31_000).keys("r").sees("Give it up?").sees_no(
        "[]"
    )
    Player("tetris").keys("space", "p").sees("[]")


def test_pausing_again_and_again_gives_no_more_looks():
    ada = Player("tetris --mode ultra").keys("space", "p", "p").sees("[]", " 3 ")
    ada.keys("p", "p").sees(" 3 ").sees_no("[]").wait(1200).sees("[]")
    ada.wait(4000).keys("p", "p").sees(" 3 ").sees_no("[]").wait(2200)
    ada.keys("p", "p").sees("[]", " 3 ")
    Player("tetris").keys("space", "p", "p", "p", "p").sees("[]", " 3 ")
