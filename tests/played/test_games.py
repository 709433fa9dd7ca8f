"""Whole games, played as a person plays them."""

import re
import time

from tests.support.real.playing import QUESTION, top_out
from tests.support.real.terminals import until


def test_tetris_from_the_first_frame_to_the_record_next_time(tmux, scores, folder, cli):
    screen = tmux.arcade("tetris --ascii --name ada").still("Score 0", "Best 0", "Q quit")
    assert (screen.count("[]"), screen.count("::")) == (24, 4)
    time.sleep(1.2)
    assert tmux.screen("-J") == screen and (folder / "scores.db").exists()
    assert "1st of 1" not in top_out(tmux)
    (entry,) = scores.entries()
    tmux.expect(f"New record: {entry.score}")
    tmux.keys("x").expect("Wrong choice", QUESTION)
    tmux.keys("Y").expect("Score 0", f"Best {entry.score}")
    tmux.keys("Q").expect("status=0")
    tmux.arcade().expect(f"Best {entry.score}")
    assert entry.player == "ada" and cli("replay", 1, "--verify")[0] == 0
    assert not list(folder.glob("unfinished*/*"))


def test_snake_from_the_first_frame_to_the_record_next_time(tmux, scores, cli, tmp_path):
    (tmp_path / "corridor.txt").write_text("..>.")  # one step fills it
    command = f"snake --level {tmp_path}/corridor.txt --name ada"
    tmux.arcade(command).expect("Best -")
    tmux.keys("Right").expect(QUESTION)
    (entry,) = scores.entries()
    shown = entry.table.ranking.show(entry.merit)
    tmux.expect(f"New record: {shown}")
    tmux.keys("n").expect("status=0")
    tmux.arcade(command).expect(f"Best {shown}")
    assert cli("replay", 1, "--verify")[0] == 0


def test_a_long_seek_shows_progress_and_obeys_ctrl_c(tmux, tmp_path):
    header = '{"format":1,"game":"snake","mode":"wrap","rules":1,"seed":1,"options":{"speed":9}}'
    (tmp_path / "day.log").write_text(f"{header}\n86400000 end 0\n")
    tmux.arcade(f"replay {tmp_path}/day.log").expect("/24:00:00")
    tmux.keys("End").expect("Seeking")
    assert tmux.figure("Seeking: *") < 90
    tmux.keys("C-c").expect("status=0")


def test_a_lost_race_is_not_finished(tmux):
    tmux.arcade("tetris --mode sprint").expect("Lines left 40")
    assert "Not finished" in top_out(tmux)


def test_the_originals_keys_win(tmux):
    tmux.arcade("tetris --mode classic").expect("Space rotate", "S pause")
    tmux.keys("Left", "S").expect("Paused")
    tmux.keys("x").expect_no("Paused").keys("Escape").expect("status=0")
    tmux.arcade("snake --mode maze").expect("garden")
    tmux.keys("Right", "Enter").expect("Paused")
    tmux.keys("Escape").expect("status=0")


def test_a_u_turn_in_one_read(tmux):
    tmux.arcade("snake --size large --ascii --speed 2 --seed 1").expect("<>[]@@")
    assert "GAME OVER" not in tmux.keys("k", "A").expect("@@[]<>")


def test_bounce_with_the_mouse(tmux, folder):
    def mouse(*reports):
        tmux.keys("-l", "".join(f"\x1b[<{report}" for report in reports))

    def earth():
        rows = enumerate(tmux.screen().splitlines(), 1)
        return [(m.start() + 3, y) for y, row in rows if (m := re.search("::::", row))]

    top_row = tmux.arcade("bounce --ascii").expect("Bounce", "Earth").splitlines()[0]
    until(lambda: tmux.ask("mouse_button_flag") == "1")  # switched on after the first frame
    tmux.keys("Space").still("Earth, held")
    x, y = earth()[1]
    mouse(f"0;{x};{y}M", "32;60;8M")
    until(lambda: earth()[1][0] > 50, tmux.screen)
    mouse("0;60;8m", f"0;{top_row.index('Add') + 1};1M")
    tmux.expect("Sun")
    mouse(f"0;{top_row.index('Quit') + 1};1M")
    tmux.expect("status=0")
    assert tmux.ask("mouse_button_flag") == "0" and not folder.exists()
