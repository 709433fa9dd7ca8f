"""What is loaded before the first frame, and that the game is the one which that frame showed."""

import re
import subprocess
import sys

from tests.support.games import ROOT, saved_log
from tests.support.terminals import Pty, until

# Stops the launch where it first wants the store, until it is sent a key.
HELD_UP = """
import os, sys
def hold(event, arguments):
    if event == "import" and arguments[0] == "sqlite3" and not hold.__doc__:
        hold.__doc__ = "once"
        os.read(0, 1)
sys.addaudithook(hold)
import arcade.__main__
"""


def test_the_first_frame_needs_no_sqlite_and_its_game_is_the_one_played(own):
    game = own(Pty([sys.executable, "-S", "-c", HELD_UP, "tetris", "--ascii"]))
    mark = len(game.expect(b"Move to start").expect(b"quit").output)
    game.send(b"x")
    game.expect(b"\x1b[5n", mark)
    assert not re.search(rb"\[\]|::", game.output[mark:])
    game.send(b" ")
    assert until(saved_log).actions == ["drop"]


def test_no_new_game_is_shown_before_the_question_about_an_old_one(pty):
    first = pty("tetris").expect(b"Move to start")
    first.send(b" q")
    first.wait()
    assert b"Move to start" not in pty("tetris").expect(b"Resume?").output


def test_the_search_is_not_loaded_with_the_game():
    code = "import sys, arcade.games.tetris.definition; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "arcade.games.tetris.bots.modern" in loaded
    assert "arcade.games.tetris.bots.moves" not in loaded
