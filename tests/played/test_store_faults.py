"""The game plays on when the store does not."""

import shlex
import sqlite3
from contextlib import closing

import pytest

from tests.support.games import ROOT
from tests.support.real.terminals import ARCADE


def lose(tmux, command=""):
    tmux.run(f"({command} {shlex.join(ARCADE)} snake --mode classic)").expect("Score 0")
    screen = tmux.keys("Up").expect("GAME OVER", "Another round? (y/n)", "not stored")
    # Join the rows of the result's box, because a sentence can wrap anywhere.
    rows = [row.split("│")[-2] for row in screen.splitlines() if row.count("│") >= 2]
    return " ".join(" ".join(rows).split())


def test_a_locked_store_gets_the_score_next_time(tmux, scores, folder):
    scores.create()
    with closing(sqlite3.connect(folder / "scores.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert "locked" in (screen := lose(tmux)) and "next time" in screen
    tmux.keys("y").expect("Move to start")
    assert len(scores.entries()) == 1


@pytest.mark.parametrize(("kilobytes", "outlook"), [(2, "next time"), (0, "cannot be kept")])
def test_a_disk_that_takes_no_more(tmux, scores, cli, kilobytes, outlook):
    scores.create()
    screen = lose(tmux, f"ulimit -f {kilobytes};")
    assert "full" in screen and outlook in screen
    assert ("Snake classic" in cli("scores")[1]) == bool(kilobytes)


def test_a_folder_that_is_a_file(tmux, folder):
    folder.write_text("mine")
    assert "folder" in lose(tmux) and folder.read_text() == "mine"


def test_a_damaged_file_is_left_alone_and_the_score_waits(tmux, folder, cli):
    folder.mkdir()
    (folder / "scores.db").write_text("junk")
    assert "damaged" in lose(tmux) and (folder / "scores.db").read_text() == "junk"
    (folder / "scores.db").unlink()
    assert "Snake classic" in cli("scores")[1]


def test_with_no_home_the_game_is_played_and_nothing_is_made(tmux, tmp_path):
    (tmp_path / "here").mkdir()
    homeless = f"env -C {tmp_path}/here HOME= PYTHONPATH={ROOT}"
    tmux.arcade("snake --mode classic --scores '~/scores'", homeless).expect("Not saved: no home")
    tmux.keys("Up").expect("not stored", "no home folder")
    assert not list((tmp_path / "here").iterdir())
