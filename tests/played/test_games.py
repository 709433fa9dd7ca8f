"""Whole games, played as a person plays them."""

import re
import time

import pytest

from arcade import games
from arcade.replay.log import Position, parse
from arcade.store.journal import Journals
from tests.support.games import CABINET_MODES, DATA, entry_of, finished, keep
from tests.support.terminals import until

QUESTION = "Another round? (y/n)"


def top_out(tmux):
    for _ in range(16):
        tmux.keys("Left", "Right", "Space", gap=0.03)  # any faster is not ranked
    return tmux.expect("GAME OVER", QUESTION)


def test_tetris_from_the_first_frame_to_the_record_next_time(tmux, scores, folder, cli):
    screen = tmux.arcade("tetris --ascii --name ada").still("Score 0", "Best 0", "Q quit")
    assert (screen.count("[]"), screen.count("::")) == (24, 4)
    time.sleep(1.2)
    assert tmux.screen("-J") == screen and (folder / "scores.db").exists()
    assert "Place 1 of 1" in top_out(tmux)
    (entry,) = scores.entries()
    tmux.expect(f"New record: {entry.score}")
    tmux.keys("x").expect("Wrong choice", QUESTION)
    tmux.keys("Y").expect("Score 0", f"Best {entry.score}")
    tmux.keys("Q").expect("status=0")
    tmux.arcade().expect(f"Best {entry.score}")
    assert entry.player == "ada" and cli("replay", 1, "--verify")[0] == 0
    assert not list(folder.glob("unfinished*/*"))


def test_the_final_board_stays_a_second_and_drops_keys(tmux, scores):
    tmux.arcade("snake --mode classic --speed 9").expect("Score 0")
    tmux.keys("Up")
    until(scores.entries)
    assert "GAME OVER" not in tmux.keys("n", "y", "q", "x").screen()
    assert "Wrong choice" not in tmux.expect("GAME OVER", "Matched the record", QUESTION)
    tmux.keys("N").expect("status=0")


def test_short_of_the_record_and_an_unranked_seed(tmux, scores):
    scores.add(entry_of(finished("snake", "classic"), score=180), b"")
    tmux.arcade("snake --mode classic").expect("Best 180")
    tmux.keys("Up").expect("180 short of the record", "Place 2 of 2")
    tmux.keys("Escape").expect("status=0")
    tmux.arcade("snake --mode classic --seed 4").expect("Best 180")
    tmux.keys("Up").expect("not ranked")


def test_only_the_first_daily_game_counts(tmux):
    assert "Not ranked" not in tmux.arcade("snake --mode classic --daily").still("daily")
    tmux.keys("Up").expect("Place 1 of 1")
    tmux.keys("y").expect("Move to start", "Not ranked")
    tmux.keys("Up").expect("not ranked")


@pytest.mark.parametrize("way", ["restart", "leave", "top out"])
def test_a_begun_daily_race_uses_the_days_try(tmux, way):
    tmux.arcade("tetris --mode sprint --daily").expect("Move to start")
    assert "Not ranked" not in tmux.keys("r", "Space").still("Score 3")
    if way == "top out":
        top_out(tmux)
    elif way == "restart":
        tmux.keys("r").expect("one ranked try", "Give it up? (y/n)")
    else:
        tmux.keys("q").expect("status=0")
        tmux.arcade("tetris --mode sprint --daily").expect("Resume? (y/n)")
        tmux.keys("n").expect("one ranked try", "Give it up? (y/n)")
    tmux.keys("y").expect("Move to start", "Not ranked")
    tmux.keys("Space").expect("Score 3")
    tmux.keys("r").expect("Score 0", "Not ranked")


def test_a_daily_game_that_waited_in_another_window_displaces_nothing(new_tmux, scores):
    first, second = new_tmux(), new_tmux()
    for window in (first, second):
        window.arcade("snake --mode classic --daily").expect("Move to start")
    second.keys("Up").expect("Place 1 of 1")
    first.keys("Down").expect("Not ranked")
    first.keys("Right", "Up").expect("not ranked")
    assert [entry.ranked for entry in scores.entries()] == [True, False]


def test_a_daily_demo_names_its_day(tmux):
    tmux.arcade("snake --daily --demo").expect(time.strftime("daily %Y-%m-%d", time.gmtime()))


@pytest.mark.parametrize("mode", ["sprint", "versus"])
def test_a_paused_race_shows_nothing_to_plan_with(tmux, mode):
    tmux.arcade(f"tetris --ascii --mode {mode}").expect("Move to start")
    assert "[]" not in tmux.keys("Space", "c", "p").still("Paused", "Score 3")
    assert "[]" not in tmux.keys("?").still("Any key")
    tmux.keys("x", "q").expect("status=0")
    assert "[]" not in tmux.arcade(f"tetris --ascii --mode {mode}").still("Resume? (y/n)")
    tmux.keys("y", "p").expect("[]", " 3 ")


def test_a_long_seek_shows_progress_and_obeys_ctrl_c(tmux, tmp_path):
    header = '{"format":1,"game":"snake","mode":"wrap","rules":1,"seed":1,"options":{"speed":9}}'
    (tmp_path / "day.log").write_text(f"{header}\n86400000 end 0\n")
    tmux.arcade(f"replay {tmp_path}/day.log").expect("/24:00:00")
    tmux.keys("End").expect("Seeking")
    assert tmux.figure("Seeking: *") < 90
    tmux.keys("C-c").expect("status=0")


def test_a_lost_race_is_not_finished(tmux):
    tmux.arcade("tetris --mode sprint").expect("Lines 0/40")
    assert "Not finished" in top_out(tmux)


def test_the_start_screen_leads_to_a_game_and_back(tmux):
    tmux.arcade().expect("marathon", "Enter play")
    tmux.keys(*["Down"] * 7, "Enter").expect("Snake classic")
    tmux.keys("Up").expect(QUESTION)
    tmux.keys("n").expect("> classic")
    tmux.keys("Enter", "Down", "q").expect("unfinished")
    tmux.keys("q").expect("status=0")


@pytest.mark.parametrize(
    ("cabinet", "mode"), CABINET_MODES, ids=[f"{c.name}-{m.name}" for c, m in CABINET_MODES]
)
def test_every_mode_pauses_helps_restarts_and_quits(tmux, cabinet, mode):
    tmux.arcade(cabinet.name + f" --mode {mode.name}" * (not cabinet.toy)).expect("? help")
    paused = tmux.keys("Right", "P").still("Paused", "go on")
    tmux.keys("?").expect("Any key closes this", *mode.rules.split()[:3])
    assert tmux.keys("x").still("Paused", "go on") == paused
    tmux.keys("R").expect_no("Paused").keys("Q").expect("status=0")


def test_game_keys_do_nothing_in_a_pause(tmux):
    tmux.arcade("tetris --ascii").expect("Score 0")
    paused = tmux.keys("Left", "p").still("Paused", "go on")
    tmux.keys("Space", "c", "Left")
    time.sleep(1.2)
    assert tmux.screen("-J") == paused
    tmux.keys("p").expect("Time 0:01")


def test_the_originals_keys_win(tmux):
    tmux.arcade("tetris --mode classic").expect("Space turn", "S pause")
    tmux.keys("Left", "S").expect("Paused")
    tmux.keys("x").expect_no("Paused").keys("Escape").expect("status=0")
    tmux.arcade("snake --mode maze").expect("garden")
    tmux.keys("Right", "Enter").expect("Paused")
    tmux.keys("Escape").expect("status=0")


def test_a_held_space_drops_two_pieces(pty, folder):
    game = pty("tetris").expect(b"Score")
    for wait in (0.4, *[0.03] * 30):
        game.send(b" ")
        time.sleep(wait)
    game.send(b"q")
    assert game.wait() == 0 and next(folder.glob("unfinished*/*")).read_text().count(" drop") == 2


def test_a_u_turn_in_one_read(tmux):
    tmux.arcade("snake --ascii --speed 2 --seed 1").expect("<>[]@@")
    assert "GAME OVER" not in tmux.keys("k", "A").expect("@@[]<>")


def test_a_level_file_is_played_to_its_win(tmux, tmp_path):
    (tmp_path / "mine.txt").write_bytes(b"\xef\xbb\xbf\r\n#..>.#\r\n")
    tmux.arcade(f"snake --level {tmp_path}/mine.txt").expect("custom")
    tmux.keys("d").expect("You win!", "New record")


def test_the_key_bar_and_the_game_follow_the_settings(tmux, config):
    config.write_text('[keys.tetris]\ndrop = "Enter"\nquit = "f"')
    tmux.arcade("tetris").expect("Enter drop", "F quit")
    tmux.keys("Enter").expect("Score 38")
    tmux.keys("?").expect("Enter hard drop")
    tmux.keys("x", "F").expect("status=0")


def test_the_tables_lead_to_a_replay_that_can_be_steered(tmux, scores):
    session = finished("tetris", "marathon", bot_ms=30_000)
    keep(scores, session)
    tmux.arcade("--name ada").expect("tables")
    tmux.keys("Up", "Enter").expect("Tetris marathon", "Games 1", "Your recent scores")
    tmux.keys("Enter", "Space").expect("0:00/", "Paused")
    tmux.keys("Right", "Right", "Right", "Left").expect("0:10/")
    tmux.keys("Home", *["."] * 12).expect("0:01/", "Score 112")
    tmux.keys(*[","] * 12).expect("0:00/", "Score 0")
    tmux.keys(*["+"] * 9, "Space").expect(" End ", f"Score {session.status().score}")
    tmux.keys("q").expect("Games 1")


@pytest.mark.parametrize("game", ["tetris", "snake"])
def test_the_demo_plays_and_stores_nothing(tmux, folder, game):
    tmux.arcade(f"{game} --demo").expect("Demo 1x")
    tmux.keys("+", "+", "+", "-").expect("Demo 4x")
    until(lambda: tmux.figure("Score"))
    tmux.keys("q").expect("status=0")
    assert not folder.exists()


def test_bounce_with_the_mouse(tmux, folder):
    def mouse(*reports):
        tmux.keys("-l", "".join(f"\x1b[<{report}" for report in reports))

    def earth():
        rows = enumerate(tmux.screen().splitlines(), 1)
        return [(m.start() + 3, y) for y, row in rows if (m := re.search("::::", row))]

    top_row = tmux.arcade("bounce --ascii").expect("Astrophysics", "Earth").splitlines()[0]
    assert tmux.ask("mouse_button_flag") == "1"
    tmux.keys("Space").expect("Earth, held")
    x, y = earth()[1]
    mouse(f"0;{x};{y}M", "32;60;8M")
    until(lambda: earth()[1][0] > 50, tmux.screen)
    mouse("0;60;8m", f"0;{top_row.index('Add') + 1};1M")
    tmux.expect("Sun")
    mouse(f"0;{top_row.index('Quit') + 1};1M")
    tmux.expect("status=0")
    assert tmux.ask("mouse_button_flag") == "0" and not folder.exists()


@pytest.mark.parametrize(
    "name", [f"{c.name}-{mode.name}" for c, mode in CABINET_MODES if not c.toy]
)
def test_every_mode_is_played_to_its_end(tmux, folder, scores, name):
    """A recorded game is resumed just before its end; the player makes any last drop."""
    log = parse((DATA / "replays" / f"{name}-2.log").read_bytes(), games.find)
    last_drop = log.times[-1] == log.clock
    log.cut(Position(len(log.actions) - last_drop, log.clock - 1))
    Journals(str(folder), games.find).start(log.setup).save(log)
    tmux.arcade(f"{log.setup.game} --mode {log.setup.mode} --name bot").expect("Resume? (y/n)")
    tmux.keys("y", "p")
    until(lambda: "GAME OVER" in tmux.keys(*["Space"] * last_drop, gap=0.15).screen(), tmux.screen)
    (entry,) = scores.entries()
    won = name not in ("tetris-marathon", "tetris-classic", "tetris-versus")
    assert (entry.outcome == "won") == won
    tmux.expect(QUESTION, "Replay 1", games.find(log.setup.game).mode(log.setup.mode).victory * won)
