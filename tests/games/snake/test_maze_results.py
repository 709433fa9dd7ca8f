"""Where a maze starts, which table it belongs to, and how many levels a game has passed."""

import pytest

from arcade.games.snake.rules.arena import SnakeArena
from arcade.games.snake.rules.solo import SnakeDifficulty
from arcade.games.snake.rules.timed import MazeRun
from arcade.scores.table_id import ScoreTableId
from tests.support.games import recorder_of, setup_of


@pytest.mark.parametrize(
    ("mark", "heading"), [("<", "left"), (">", "right"), ("^", "up"), ("v", "down")]
)
def test_the_snake_starts_the_way_that_the_picture_points(mark, heading):
    picture = f".....\n.....\n..{mark}..\n.....\n....."
    assert recorder_of("snake", "maze", options={"level": picture}).game.heading == heading


def test_each_picture_and_each_first_maze_has_a_table_of_its_own():
    levels = "garden", "pillars", "cross", "..>..\n.....", "..>..\n....#"
    tables = {ScoreTableId.of(setup_of("snake", "maze", options={"level": one})) for one in levels}
    assert len(tables) == len(levels)


def test_a_level_counts_once_its_quota_is_eaten():
    game = MazeRun(1, [SnakeArena(4, 1, (2, 0))] * 2, SnakeDifficulty(1, quota=1))
    seen = [game.status()]
    for _ in range(2):
        game.tick()
        seen.append(game.status())
    results = [(status.figures["levels"], status.outcome) for status in seen]
    assert results == [(0, "running"), (1, "running"), (2, "won")]
