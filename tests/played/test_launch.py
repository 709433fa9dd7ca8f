"""What a game on the player's own terminal loads."""

import sys

import pytest

from tests.support.real.terminals import Pty

LISTING_THE_MODULES = """
import atexit, sys
atexit.register(lambda: print("loaded:", *sys.modules, "that is all"))
import arcade.__main__
"""


@pytest.mark.parametrize("command", [[], ["tetris"], ["snake"]], ids=str)
def test_local_play_loads_nothing_of_the_host_and_no_heavy_library(own, command):
    """import-linter cannot see this, because a command's module is imported by its name."""
    game = own(Pty([sys.executable, "-S", "-c", LISTING_THE_MODULES, *command, "--ascii"]))
    game.expect(b"quit").send(b"q")
    loaded = game.expect(b"that is all").output.partition(b"loaded:")[2].decode().split()
    assert "arcade.ui.loop" in loaded
    assert [name for name in loaded if name.startswith("arcade.host")] == []
    assert {"asyncio", "_hashlib", "decimal"}.isdisjoint(loaded)


def test_no_new_game_is_shown_before_the_question_about_an_old_one(pty):
    first = pty("tetris").expect(b"Move to start")
    first.send(b" q")
    first.wait()
    assert b"Move to start" not in pty("tetris").expect(b"Resume?").output
