"""A race is only ever against a game of its own kind."""

import pytest

from tests.support.fake_terminal import Player
from tests.support.games import finished, keep


@pytest.mark.parametrize(("game", "mode"), [("snake", "normal"), ("tetris", "classic")])
def test_a_resumed_game_does_not_race_a_replay_of_another_game_or_mode(scores, folder, game, mode):
    keep(scores, finished("snake", "classic"))
    Player("snake --mode classic --race best").sees("Neck and neck").keys("down", "q")
    (copy,) = folder.glob("opponents*/*")
    copy.write_bytes(finished(game, mode, bot_ms=0).log.encode())
    Player("snake --mode classic").keys("y").sees("No race")
