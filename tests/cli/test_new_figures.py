"""`--verify` judges a stored game by the figures that it was stored with."""

from arcade.games.snake.rules.solo import SoloSnakeGame
from tests.support.games import entry_of, finished, keep


def test_an_older_row_still_verifies_after_its_game_gains_a_figure(scores, cli, monkeypatch):
    keep(scores, finished("snake", "normal"))
    figures = SoloSnakeGame.figures
    monkeypatch.setattr(SoloSnakeGame, "figures", lambda game: figures(game) | {"turns": 3})
    assert finished("snake", "normal").status().figures["turns"] == 3
    assert cli("replay", 1, "--verify")[0] == 0


def test_a_figure_that_the_log_does_not_give_is_refused(scores, cli):
    game = finished("snake", "normal")
    scores.add(entry_of(game, figures=game.status().figures | {"turns": 3}), game.log.encode())
    status, _, errors = cli("replay", 1, "--verify")
    assert status == 1 and "figures" in errors
