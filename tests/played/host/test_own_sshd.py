"""Play through a real sshd."""

import getpass
import os
import re
import shlex
import subprocess
import time

import pytest

from tests.support.games import ROOT
from tests.support.manual import block_in
from tests.support.real.playing import RESUME, head_column, journal, top_out
from tests.support.real.ssh import Link, Sshd
from tests.support.real.terminals import ARCADE, until

SLOW_LINK_SECONDS = int(os.environ.get("ARCADE_SLOW_LINK_SECONDS", 8))


@pytest.fixture
def sshd(own, tmp_path):
    return own(Sshd(tmp_path / "sshd"))


@pytest.fixture
def arcade(folder, config):
    return f"cd {ROOT} && ARCADE_CONFIG={config} {shlex.join(ARCADE)} --scores {folder} --ascii"


def log_in(tmux, sshd, command, link=None):
    return tmux.run(shlex.join([*sshd.client("-qt", port=link and link.port), command]))


def test_a_whole_game_and_its_record(tmux, sshd, arcade, scores):
    log_in(tmux, sshd, f"{arcade} tetris").expect("Score 0")
    assert "New record" in top_out(tmux)
    tmux.keys("n").expect("status=0")
    log_in(tmux, sshd, f"{arcade} tetris").expect(f"Best {scores.entries()[0].score}")


def test_without_a_terminal_it_says_ssh_t(sshd, arcade):
    result = subprocess.run(
        [*sshd.client("-q"), f"{arcade} snake"], input="", capture_output=True, text=True
    )
    assert result.returncode == 1 and "ssh -t" in result.stderr


@pytest.mark.parametrize("drop", ["closed", "silent"])
def test_a_dropped_link_resumes(new_tmux, own, sshd, arcade, drop):
    first, second, link = new_tmux(), new_tmux(), own(Link(sshd.port))
    log_in(first, sshd, f"{arcade} tetris", link).expect("Score 0")
    first.keys("Space").expect("Score 38")
    time.sleep(0.1)  # for the terminal's word that it has shown this
    link.close() if drop == "closed" else link.flowing.clear()
    log_in(second, sshd, f"{arcade} tetris").expect(RESUME)
    second.keys("y").expect("Paused", "Score 38")


@pytest.mark.parametrize("steps_from_the_wall", [9, 2])
def test_a_snake_survives_an_eight_second_freeze(
    tmux, own, sshd, arcade, scores, folder, steps_from_the_wall
):
    link = own(Link(sshd.port))
    width = {9: 14, 2: 7}[steps_from_the_wall]
    log_in(tmux, sshd, f"{arcade} snake --size {width}x6 --speed 3 --seed 2", link).expect(
        "Score 0"
    )
    tmux.keys("Right").expect_no("Move to start")
    start = tmux.screen()
    until(lambda: tmux.screen() != start)
    link.flowing.clear()
    time.sleep(0.1)
    seen = tmux.screen()
    tmux.keys("Up", "p", "Left", "r", "Down", gap=1.6)
    link.flowing.set()
    tmux.expect("Paused: the connection stalled")
    time.sleep(1.5)
    back = tmux.expect("Paused: the connection stalled")
    one_step = len(re.search("@+", back)[0])  # the freeze may hold the last frame's answer
    assert head_column(seen) - head_column(back) in (0, one_step)
    assert not scores.entries() and set(journal(folder).actions) <= {"right"}
    tmux.keys("p").expect("GAME OVER")


def test_a_slow_link_is_no_stall_and_leaves_nothing_in_the_shell(tmux, own, sshd, arcade):
    link = own(Link(sshd.port, round_trip=0.3, jitter=0.1))
    then_listen = "stty -icanon min 0 time 10; echo left=$(head -c 99 | wc -c)"
    log_in(tmux, sshd, f"{arcade} snake --mode wrap; {then_listen}", link).expect("Score 0")
    tmux.keys("Right")
    for _ in range(2 * SLOW_LINK_SECONDS):
        assert "Paused" not in tmux.keys("Right", gap=0.5).screen()
    tmux.keys("q").expect("left=0")


def test_the_documented_force_command_block(tmux, own, tmp_path, folder):
    block = block_in("docs/reference/host.md", "Match User")
    block = block.replace("User arcade", f"User {getpass.getuser()}").replace(
        "/var/lib/arcade", str(folder)
    )
    block = block.replace("/opt/arcade/bin/arcade", f"cd {ROOT} && {shlex.join(ARCADE)}")
    sshd = own(Sshd(tmp_path / "sshd", block))
    log_in(tmux, sshd, "").expect("marathon")
    tmux.keys("q").expect("status=0")
    log_in(tmux, sshd, "snake --mode wrap").expect("Snake wrap")
    tmux.keys("q").expect("status=0")
    log_in(tmux, sshd, f"snake; touch {tmp_path}/made").expect("not allowed", "status=1")
    assert not (tmp_path / "made").exists()
