"""Sizes and twists on the start screen, the sprint, the mazes' stars, and the rewind."""

import json
import shutil
import statistics
from bisect import bisect_left

import pytest

from arcade import games
from arcade.core.errors import UsageError
from arcade.draw.text import tenths
from arcade.games.snake.rules.levels import NAMES, PAR_STEPS
from arcade.kit.stages import Stage
from arcade.replay.log import LogPosition, parse
from arcade.replay.race import ReplayRace
from arcade.replay.recorder import verify
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.stage_times import best_stage_times
from arcade.scores.standing import verdict
from arcade.scores.store import ScoreStore
from benchmarks.snake import bots_steps_in
from tests.support.fake_terminal import Player
from tests.support.games import (
    DATA,
    drawn,
    entry_of,
    finished,
    keep,
    recorder_of,
    saved_log,
    setup_of,
)


def resumed(folder, recorder):
    """A player who has gone on with this game of the bot's, and has just been counted in."""
    JournalFolder(str(folder)).start(recorder.log.setup).save(recorder.log)
    flags = [f"--{name} {value}" for name, value in recorder.log.setup.options.items()]
    player = Player(f"snake --mode {recorder.mode.name} {' '.join(flags)}")
    return player.keys("y", "p", gap=0).wait(1200)


def until(fruit, mode, **fields):
    recorder = recorder_of("snake", mode, bot=True, **fields)
    while recorder.game.fruit < fruit:
        recorder.advance(recorder.game.due())
    return recorder


def test_sizes_and_twists_are_chosen_on_the_start_screen():
    ada = Player().go_to("Snake", "normal").keys("tab", "down").sees("<   small   >", "19x10")
    ada.keys("right").sees("<   medium  >").keys("right").sees("<   large   >")
    ada.keys("left", "left").sees("<   small   >")
    ada.keys("down", "right", "down", "right").sees("A new wall appears").keys("down", "right")
    ada.keys("enter").sees("Rings are fruit too")
    ada.keys("up", "?").sees("come out of the other").keys("x", "q")
    twists = {"fruit": 3, "walls": "on", "portals": "on"}
    assert saved_log().setup.options == {"size": "19x10", **twists}


def test_the_flags_name_the_same_tables():
    Player("snake --size Small --fruit 3 --walls --portals").keys("up", "q")
    Player("snake --portals --walls --fruit 3 --size 19x10").sees("Resume?")


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--mode maze --walls", "it goes with normal, wrap, sprint"),
        ("--fruit 2", "fruit must be 1, 3 or 5"),
        ("--goal 100 --size 10x10", "no room for 100 fruit"),
        ("--goal 25 --size 6x6 --walls", "no room for 25 fruit"),
    ],
)
def test_options_that_cannot_be_played_are_refused(flags, why):
    with pytest.raises(UsageError, match=why):
        Player(f"snake {flags}")


@pytest.mark.parametrize("goal", [25, 50, 100])
def test_a_sprint_ends_at_its_goal_with_five_splits_at_a_steady_pace(goal):
    recorder = finished("snake", "sprint", 10**6, options={"goal": goal})
    status, ms = recorder.status(), recorder.log.clock
    assert (status.outcome, status.figures["fruit"]) == ("won", goal)
    splits = [status.figures[f"ms_to_{goal * fifth // 5}"] for fifth in range(1, 6)]
    assert splits == sorted(set(splits)) and splits[-1] == ms == 125 * status.figures["steps"]


def test_a_sprint_is_timed_against_the_players_best(folder, scores):
    best = finished("snake", "sprint", 10**6, seed=2)
    keep(scores, best)
    mine = until(24, "sprint")
    gap = mine.game.eaten_ms[19] - best.game.eaten_ms[19]
    word = "faster" if gap < 0 else "slower"
    ada = resumed(folder, mine).sees("Fruit 24/25", "First 20 fruit in 0:")
    ada.sees(f"{abs(gap) / 1000:.1f} s {word}")
    ada.wait(6000).sees(
        "GAME OVER", "Not finished: 1 fruit left", f"was {tenths(best.game.eaten_ms[19])})"
    )
    ada.sees(f"20 fruit {tenths(mine.game.eaten_ms[19])} (")
    entry = scores.entries()[-1]
    ada.sees(f"Steps per fruit {entry.figures['steps'] / 24:.1f}")
    assert not entry.ranked


def test_a_finished_sprint_is_a_record_and_a_paused_one_hides_its_fruit(folder, scores):
    ada = Player("snake --mode sprint").sees("()").keys("up", "p").sees("@@").sees_no("()")
    ada.keys("r", "q")
    whole = finished("snake", "sprint", 10**6).log
    whole.cut(whole.position._replace(clock=whole.clock - 1))
    JournalFolder(str(folder)).start(whole.setup).save(whole)
    ada = Player("snake --mode sprint").keys("y", "p").wait(3000)
    ada.sees("FINISHED", f"New record: {tenths(scores.entries()[-1].ms)}", "20 fruit 0:")


def test_a_sprint_is_raced_by_its_fruit(scores):
    keep(scores, finished("snake", "sprint", 10**6, options={"size": "39x20", "fruit": 5}))
    ada = Player("snake --mode sprint --size large --fruit 5 --race 1")
    ada.keys("right").wait(3000).sees("fruit behind").sees_no("fruits")


def test_stars_go_by_the_par():
    stage = Stage("garden", 20_000)
    times = None, 26_001, 26_000, 20_001, 20_000
    assert [stage.stars(ms) for ms in times] == [0, 1, 2, 2, 3]


@pytest.mark.parametrize("name", NAMES)
def test_a_par_is_about_what_the_bot_takes(name):
    assert statistics.median(bots_steps_in(name, 25)) == pytest.approx(PAR_STEPS[name], rel=0.15)


def test_each_maze_is_timed_from_the_end_of_its_count_in():
    game = until(20, "maze").game
    first, second = game.level_times.values()
    assert first + second == 100 * game.steps and first == game.eaten_ms[9]


def cleared(count, **fields):
    recorder = until(10 * count, "maze", **fields)
    recorder.auto_players.clear()
    recorder.advance(10**6)
    return recorder


def test_the_best_times_come_from_every_ranked_game_at_that_speed(scores):
    counted = [cleared(2), cleared(1, seed=2), cleared(2, seed=3, options={"level": "pillars"})]
    others = [
        cleared(4, deal="chosen"),
        cleared(4, player="bob"),
        cleared(4, options={"speed": 9}),
        cleared(1, options={"level": "\n".join([">" + "." * 19, *["." * 20] * 9])}),
    ]
    for recorder in counted + others:
        keep(scores, recorder)
    times = [recorder.game.level_times for recorder in counted]
    assert best_stage_times(scores, setup_of("snake", "maze", options={"level": "comb"})) == {
        f"ms_in_{name}": min(one[name] for one in times if name in one) for name in NAMES[:3]
    }


@pytest.mark.parametrize("size", [(80, 24), (60, 30), (160, 48)])
def test_the_start_screen_shows_the_progress(scores, monkeypatch, size):
    for other in games.GAMES.keys() - {"tetris", "snake"}:  # More tabs could take a second row.
        monkeypatch.delitem(games.GAMES, other)
    recorder = cleared(2, seed=3)
    keep(scores, recorder)
    ada = Player(size=size).go_to("Snake", "maze").sees("2 of 8 cleared", "labyrinth ...")
    ada.keys("tab")
    for stage in recorder.mode.stages.of({})[:2]:
        ms = recorder.game.level_times[stage.name]
        ada.sees(f"{stage.name:<10}{'*' * stage.stars(ms):.<3}", f"0:{ms / 1000:04.1f}")
        ada.keys("right")
    ada.keys("left", "left", "down", "right").sees("0 of 8 cleared")


def test_mazes_that_a_release_stored_count_and_still_verify(folder, scores, cli):
    folder.mkdir()
    shutil.copy(DATA / "scores-1.db", folder / "scores.db")
    (old,) = [entry for entry in scores.entries() if entry.table.mode == "maze"]
    setup = setup_of("snake", "maze", player=old.player, options=old.options)
    assert best_stage_times(scores, setup) == {"ms_in_garden": 20400, "ms_in_pillars": 17300}
    assert cli("replay", old.id, "--verify")[0] == 0
    assert scores.entry(old.id).figures["ms_in_garden"] == 20400  # so it is replayed only once


def test_catching_up_on_old_mazes_shows_its_progress_and_can_be_stopped(scores, monkeypatch):
    monkeypatch.setattr("arcade.scores.stage_times._GAMES_A_SAVE", 2)
    for seed in range(3):
        recorder = cleared(1, seed=seed)
        scores.add(entry_of(recorder, figures={"levels": 1}), recorder.log.encode())

    def stop_near_the_end(done):
        if done > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        best_stage_times(scores, setup_of("snake", "maze"), stop_near_the_end)
    assert ["ms_in_garden" in entry.figures for entry in scores.entries()] == [True, True, False]


def test_a_false_time_in_a_maze_does_not_verify(scores, cli):
    figures = keep(scores, cleared(1)).entry.figures | {"ms_in_garden": 1}
    with scores.transaction(write=True) as db:
        db.execute("UPDATE scores SET figures = ?", (json.dumps(figures),))
    assert "its figures is listed as" in cli("replay", 1, "--verify")[2]


def test_a_maze_shows_its_par_and_the_result_its_stars(folder, scores):
    before = cleared(1, seed=2)
    keep(scores, before)
    best = before.game.level_times["garden"]
    Player("snake --mode maze").sees(
        "Beat 0:19.8 for 3 stars", f"your best 0:{best / 1000:04.1f} *"
    ).keys("q")
    mine = until(10, "maze")
    ada = resumed(folder, mine).sees("Garden cleared in").wait(10_000)
    ada.sees("garden *", f"{tenths(mine.game.level_times['garden'])} (", f"was {tenths(best)})")
    assert ada.screen.isascii()


def after_the_first_maze(folder, **fields):
    return resumed(folder, until(10, "maze", options={"speed": 9}, **fields))


def stage_times(scores, player="ada"):
    return best_stage_times(scores, setup_of("snake", "maze", player=player, options={"speed": 9}))


def test_the_menu_counts_a_maze_that_an_unfinished_game_has_cleared(folder):
    resumed(folder, until(10, "maze")).keys("esc")
    Player().go_to("Snake", "maze").sees("1 of 8 cleared")
    Player(name="bob").go_to("Snake", "maze").sees("0 of 8 cleared")


def test_a_clear_is_on_the_disk_from_the_moment_that_it_happens(folder, scores):
    recorder = until(10, "maze", options={"speed": 9})
    cleared_ms, times = recorder.log.clock, recorder.status().figures
    recorder.log.cut(LogPosition(bisect_left(recorder.log.times, cleared_ms), cleared_ms - 1))
    ada = resumed(folder, recorder)
    assert not stage_times(scores)
    ada.wait(20).sees("Garden cleared")
    assert stage_times(scores) == {"ms_in_garden": times["ms_in_garden"]}


@pytest.mark.parametrize("way", ["restart", "do not resume", "discard"])
def test_a_game_that_is_given_up_keeps_its_stars_but_sets_no_record(folder, scores, cli, way):
    ada = after_the_first_maze(folder)
    before = stage_times(scores)
    if way == "restart":
        ada.keys("r").sees("stars").keys("y").sees("Move to start")
    elif way == "discard":
        Player().open("Scores", "unfinished").keys("d", "y")
    else:
        Player("snake --mode maze --speed 9").keys("n", "y").sees("Move to start")
    assert saved_log() is None and stage_times(scores) == before and "ms_in_garden" in before
    assert [entry.ranked for entry in scores.entries()] == [False]
    assert cli("replay", 1, "--verify")[0] == 0
    cli("scores", "--scores", folder / "other", "--import", folder)
    assert stage_times(ScoreStore(str(folder / "other"))) == before


def test_a_game_with_no_clear_is_not_stored_when_it_is_given_up(folder, scores):
    resumed(folder, until(9, "maze")).keys("r", "y").sees("Move to start")
    assert not scores.entries()


def test_a_chosen_seed_earns_no_stars_unfinished_or_given_up(folder, scores):
    recorder = until(10, "maze", options={"speed": 9}, deal="chosen")
    JournalFolder(str(folder)).start(recorder.log.setup).save(recorder.log)
    recorder.act("leave")
    keep(scores, recorder)
    assert not stage_times(scores)


def test_a_resumed_game_is_not_compared_with_itself(folder):
    ada = after_the_first_maze(folder).wait(20_000).sees("Another round?", "garden")
    ada.sees_no("best 0:")


def test_the_replay_of_a_game_that_was_given_up_ends_in_no_crash(scores):
    recorder = until(10, "maze")
    recorder.act("leave")
    assert recorder.over and "XX" not in drawn(recorder)
    keep(scores, recorder)
    Player().open("Scores", "your games").keys("enter").wait(60_000).sees("pillars").sees_no("XX")


OWN_MAZE = {"level": "\n".join(["." * 12] * 4 + ["....>......."] + ["." * 12] * 4)}


def test_your_own_maze_is_ranked_by_time(folder, scores):
    wins = [finished("snake", "maze", 10**6, seed=seed, options=OWN_MAZE) for seed in (1, 2, 3)]
    fast, middling, slow = sorted(wins, key=lambda recorder: recorder.log.clock)
    lost = finished("snake", "maze", 0, options=OWN_MAZE)
    assert [verdict(keep(scores, game))[:12] for game in (lost, middling, fast)] == [
        "Not finished",
        *["New record: "] * 2,
    ]
    assert verdict(keep(scores, slow)).endswith(" s behind the record")


def test_a_race_in_your_own_maze_goes_to_the_faster():
    wins = [finished("snake", "maze", 10**6, seed=seed, options=OWN_MAZE) for seed in (1, 2)]
    fast, slow = sorted(wins, key=lambda recorder: recorder.log.clock)
    assert ReplayRace(fast, slow.log).result()[0] == slow.log.clock - fast.log.clock > 0


def crashed(command="snake --size large"):
    """It runs into the right wall, which on the large board takes 4.8 s."""
    return Player(command).keys("right", gap=0).wait(20_000).sees("Another round?")


def test_one_key_goes_back_three_seconds_and_plays_on_unranked(scores):
    ada = crashed().sees("B rewind 3 seconds").keys("b", gap=0).sees(" 3 ", "Not ranked")
    first = scores.entry(1)
    assert saved_log().clock == first.ms - 3000 and saved_log().setup.seed == first.seed
    ada.wait(1200).keys("up").wait(20_000).sees("Not ranked", "rewound")
    assert [entry.ranked for entry in scores.entries()] == [True, False]
    assert scores.entry(1) == first and verify(parse(scores.log(2)))
    ada.keys("y", "up", "q")
    assert (saved_log().setup.deal, saved_log().setup.played_on) == ("random", False)


def test_each_rewind_in_the_same_dead_end_goes_further_back():
    ada = Player("snake --size large --speed 1 --seed 1").keys("right", gap=0).wait(20_000)
    crash_ms = 15_000
    for seconds in (3, 6, 9, 12, 15, 15):
        ada.sees(f"B rewind {seconds} seconds").keys("b", gap=0)
        assert saved_log().clock == crash_ms - 1000 * seconds
        ada.wait(20_000)


def test_a_crash_after_getting_out_of_the_dead_end_goes_back_three_seconds():
    ada = crashed().keys("b", gap=0).wait(3000).keys("up").wait(300).keys("left").wait(20_000)
    ada.sees("B rewind 3 seconds")


def test_it_works_at_once_after_the_crash_and_again_and_again(scores):
    ada = (
        Player("snake --size large --seed 1").keys("up", gap=0).wait(1900).sees_no("Another round?")
    )
    for count in (1, 2, 3):
        ada.keys("b", gap=0).sees("Time 0:00", "Not ranked")
        assert len(scores.entries()) == count
        ada.wait(1200 + 1900)


def test_a_rewind_that_is_left_at_once_leaves_no_unfinished_game():
    crashed().keys("b", "q")
    assert saved_log() is None


def test_the_same_command_offers_a_rewound_game_that_was_left():
    crashed().keys("b").wait(1500).keys("up", "q")
    left = saved_log().setup
    Player().go_to("Snake", "normal").sees("You have an unfinished game")
    Player("snake --size large").sees("Resume?", "It was rewound").keys("y").sees("Paused").keys(
        "q"
    )
    assert saved_log().setup == left


def test_a_rewound_daily_game_keeps_its_one_ranked_result(scores):
    crashed("snake --daily --mode normal --size large").keys("b").wait(20_000).keys("n")
    results = [(entry.deal, entry.ranked) for entry in scores.entries()]
    assert results == [("daily", True), ("chosen", False)]


@pytest.mark.parametrize("mode", ["sprint", "maze", "classic", "versus"])
def test_the_other_modes_rewind_too(mode):
    crashed(f"snake --mode {mode}").keys("b").sees("Not ranked")


def test_a_win_two_people_and_tetris_have_no_rewind():
    assert not finished("snake", "sprint", 10**6).rewind_ms
    crashed("snake --players 2").sees_no("rewind").keys("b").sees("Wrong choice")
    Player("tetris").top_out().sees_no("rewind")


def test_a_key_that_steers_is_no_rewind(config):
    config.write_text('[keys.snake]\nup = "b"\n')
    Player("snake --size large --seed 1").keys("b", gap=0).wait(1900).keys("b").sees_no(
        "Not ranked"
    )


@pytest.mark.parametrize("x", range(4, 24, 3))
def test_the_result_leaves_the_crash_in_sight_wherever_it_is_on_a_medium_board(x):
    ada = Player("snake --size medium --seed 1").keys("right", gap=0).wait(160 * max(x - 6, 0))
    ada.keys("up", *["left"] * (x < 6)).wait(20_000).sees("Another round?", "@@", "X")
