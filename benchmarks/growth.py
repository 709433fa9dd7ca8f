"""Costs that must not grow with the game, and the toy's share of a core."""

from arcade.draw.canvas import Canvas
from arcade.draw.look import Appearance
from arcade.draw.region import Region
from arcade.games import find
from arcade.games.snake.rules.arena import SnakeArena
from arcade.games.snake.rules.solo import SnakeDifficulty, SoloSnakeGame
from arcade.kit.view import Title, ViewContext
from benchmarks.common import installed, median_ms, report, schedule
from benchmarks.terminal import Terminal
from tests.support.games import recorder_of


def frame_microseconds(mode, game, size, step):
    canvas = Canvas(*size, Appearance())
    view = mode.view(game, Region(canvas), ViewContext(Title(""), ""))

    def frames():
        for _ in range(1000):
            view.draw(step())
            canvas.take_changes()

    return median_ms(frames)


def snake_step(length):
    game = SoloSnakeGame(1, [SnakeArena(200, 200, (2, 0), wraps=True)], SnakeDifficulty(1))

    def step():
        game.act(0, "down" if game.steps % 200 == 100 else "right")
        food = game.arena.step(game.body[-1], "right") if len(game.body) < length else (-1, -1)
        game.fruits = [(food,)]
        game.tick()
        return 0

    while game.due() and len(game.body) < length:
        step()
    microseconds = frame_microseconds(find("snake").modes[0], game, (402, 204), step)
    assert game.outcome == "running"
    return microseconds


def tetris_frame(minutes):
    recorder = recorder_of("tetris", "marathon", bot=True, options={"level": 15})
    recorder.advance(minutes * 60_000)

    def step():
        recorder.advance(recorder.log.clock + 16)
        return recorder.log.clock

    return frame_microseconds(recorder.mode, recorder.game, (80, 24), step)


def run():
    for length in (10, 10_000):
        report(f"a step and its frame, snake of {length:,}", snake_step(length), "µs")
    for minutes in (1, 600):
        report(f"a Tetris frame, with the bot, after {minutes} min", tetris_frame(minutes), "µs")
    for size in ((80, 24), (200, 60)):
        with Terminal([installed(), "bounce"], size) as terminal:
            terminal.press(b"f++++++++", 1)
            busy = schedule(terminal.pid)[0]
            terminal.listen(5)
            share = (schedule(terminal.pid)[0] - busy) / 5
            report("nine moving bodies at {}x{}".format(*size), 100 * share, "% of a core")
