"""However play ends, the game is kept and the terminal is given back."""

import os
import re
import signal
import sys
import time
from pathlib import Path

import pytest

from tests.support.real.playing import RESUME, assert_given_back, journal
from tests.support.real.terminals import Pty, alive, until


def started(tmux, arguments=""):
    tmux.arcade(f"tetris --ascii {arguments}").expect("Score 0")
    tmux.keys("Space", "c", "Space").expect("Score 7")
    return tmux


def stack_and_previews(screen):
    """The falling piece is left out: gravity may move it between two looks."""
    rows = screen.splitlines()
    return [row[51:] for row in rows[:19]] + rows[15:22] + re.findall(r"Score \d+", screen)


def wake_ups(pid):
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[2])


@pytest.mark.parametrize("ending", ["q", "C-c", "window", "SIGHUP", "SIGTERM", "SIGKILL"])
def test_the_game_comes_back_paused(new_tmux, ending):
    first = started(new_tmux())
    before, pid = first.still(), first.pid
    if ending == "window":
        first.close()
    elif ending.startswith("SIG"):
        os.kill(pid, getattr(signal, ending))
    else:
        first.keys(ending)
    until(lambda: not alive(pid))
    second = new_tmux()
    second.arcade("tetris --ascii").expect(RESUME)
    second.keys("y").still("Paused", "resume")
    assert stack_and_previews(second.screen()) == stack_and_previews(before)


def test_a_kill_costs_a_second_at_most(tmux, folder):
    started(tmux).expect("Time 0:03")
    os.kill(tmux.pid, signal.SIGKILL)
    assert journal(folder).clock >= 2000


@pytest.mark.parametrize("old_one", ["running", "paused"])
def test_a_new_login_takes_the_game_over(new_tmux, scores, old_one):
    old, new = started(new_tmux()), new_tmux()
    if old_one == "paused":
        old.keys("p").expect("Paused")
    new.arcade("tetris").expect(RESUME)
    old.expect("taken over", "status=1")
    new.keys("y", "p").expect("Time 0:0")
    until(lambda: "GAME OVER" in new.keys("Left", "Right", "Space").screen())
    assert len(scores.entries()) == 1


def test_an_unreadable_journal_is_set_aside_with_a_message(tmux, folder):
    started(tmux).keys("q").expect("status=0")
    next(folder.glob("unfinished*/*")).write_text("junk\n")
    tmux.arcade("tetris").expect("set aside")
    tmux.keys("x", "q").expect(next(folder.glob("unfinished*/*.unreadable")).name)


@pytest.mark.parametrize("game", ["tetris", "bounce"])
@pytest.mark.parametrize("ending", [b"q", b"\x03", signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_the_terminal_is_given_back(pty, game, ending):
    terminal = pty(game, kitty=True).expect(b"quit")
    terminal.send(b"\x1b[D")
    terminal.expect(b"\x1b[>15u" if game == "tetris" else b"\x1b[?1002h")
    terminal.send(ending) if isinstance(ending, bytes) else terminal.process.send_signal(ending)
    assert terminal.wait() == 0
    assert_given_back(terminal)


def test_a_bug_gives_the_terminal_back_and_keeps_the_game(own, folder):
    broken = (
        "from arcade.games.tetris.rules.well import Well; Well._lock = None; import arcade.__main__"
    )
    terminal = own(Pty([sys.executable, "-c", broken, "tetris"])).expect(b"Score")
    terminal.send(b"x ")
    assert terminal.wait() == 1 and journal(folder).actions == ["cw"]
    assert_given_back(terminal)


def test_a_hang_up_ends_the_process(pty, folder):
    terminal = pty("tetris").expect(b"Score").begin(b"x")
    terminal.hang_up()
    assert terminal.wait() == 0 and journal(folder).actions == ["cw"]


@pytest.mark.parametrize(
    ("game", "flag"), [("tetris", "alternate_on"), ("bounce", "mouse_any_flag")]
)
def test_ctrl_z_gives_a_sane_shell_and_fg_a_whole_pause(tmux, game, flag):
    tmux.arcade(game).expect("quit")
    paused = tmux.keys("Left", "p").still("Paused", "resume")
    tmux.keys("p").expect_no("Paused").keys("C-z").expect("Stopped")
    assert tmux.ask(flag) == "0"
    tmux.run("stty -a | grep -o ' icanon .* echo '").expect(" icanon iexten echo", "status=0")
    back = tmux.run("fg").still("Paused", "resume")
    assert back.count("│") == paused.count("│")
    tmux.keys("q").expect("status=0")


def test_a_sleeping_machine_pauses_instead_of_catching_up(pty, folder):
    terminal = pty("snake").expect(b"Score").begin(b"d")
    terminal.process.send_signal(signal.SIGSTOP)
    time.sleep(2)
    terminal.process.send_signal(signal.SIGCONT)
    terminal.expect(b"Paused")
    assert until(lambda: list(folder.glob("unfinished*/*.log"))) and journal(folder).clock < 1000


def test_losing_focus_pauses_and_a_pause_is_silent_and_asleep(pty):
    terminal = pty("tetris").expect(b"Score").begin(b"x")
    terminal.send(b"\x1b[O")
    terminal.expect(b"lost focus")
    time.sleep(0.5)
    before = terminal.output, wake_ups(terminal.process.pid)
    time.sleep(2)
    assert (terminal.output, wake_ups(terminal.process.pid)) == before


def test_bounce_sleeps_once_the_earth_rests(pty):
    pid = pty("bounce").expect(b"Earth").process.pid

    def asleep():
        before = wake_ups(pid)
        time.sleep(1.2)
        return wake_ups(pid) == before

    assert until(asleep)
