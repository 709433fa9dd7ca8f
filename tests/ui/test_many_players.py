"""One process holds several players, and one canvas several games."""

import subprocess
import sys

import pytest

from arcade.draw.canvas import Canvas
from arcade.draw.look import Appearance
from arcade.draw.region import Rect, Region
from arcade.kit.view import Title, ViewContext
from tests.support.fake_terminal import Player
from tests.support.games import ROOT, recorder_of

ADA = ["left", "space", "c", "p", "?", "x", "q"]
BOB = ["down", "right", "p", "p", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x", "up", "left"]


def script(name, command, keys, size):
    """A whole flow, which yields the screen after each step."""
    player = Player(command, name, size)
    for key in keys:
        yield player.keys(key).screen
    if player.has_left:
        player = Player(command, name, size)
        yield player.keys("y", "p").wait(1200).screen
        yield player.top_out().screen
    yield player.wait(20_000).sees("Another round?").screen.replace("replay #2", "replay #1")
    assert player.keys("n").has_left


def scripts():
    return [
        script("ada", "tetris --seed 3", ADA, (80, 24)),
        script("bob", "snake --seed 4", BOB, (100, 30)),
    ]


def test_two_players_at_once_see_what_each_would_alone(scores, tmp_path, monkeypatch):
    together, running = ([], []), dict(enumerate(scripts()))
    while running:
        for number, steps in list(running.items()):
            screen = next(steps, None)
            together[number].append(screen) if screen else running.pop(number)
    assert sorted(entry.player for entry in scores.entries()) == ["ada", "bob"]
    for number, steps in enumerate(scripts()):
        monkeypatch.setenv("ARCADE_SCORES", str(tmp_path / f"alone {number}"))
        alone = list(steps)
        assert [screen.replace("replay #2", "replay #1") for screen in together[number]] == alone


@pytest.mark.parametrize("pair", [("snake normal",) * 2, ("tetris versus", "tetris dig")])
def test_two_games_side_by_side_on_one_canvas(pair):
    both, alone = Canvas(160, 24, Appearance()), [Canvas(80, 24, Appearance()) for _ in pair]
    recorders = [recorder_of(*name.split(), bot=True, seed=n) for n, name in enumerate(pair)]
    views = [
        (recorder, recorder.mode.view(recorder.game, region, ViewContext(Title("Title"))))
        for side, recorder in enumerate(recorders)
        for region in (Region(both, Rect(80 * side, 0, 80, 24)), Region(alone[side]))
    ]
    for ms in range(0, 8000, 200):
        for recorder, view in views:
            recorder.advance(ms)
            view.draw(ms)
        for grid in ("chars", "styles"):
            halves = zip(*[getattr(canvas, grid) for canvas in alone], strict=True)
            assert getattr(both, grid) == [left + right for left, right in halves]
    assert alone[0].chars != alone[1].chars


def test_a_region_keeps_to_its_place_and_leaves_no_half_letters():
    canvas = Canvas(8, 3, Appearance())
    Region(canvas).move(0, 1).text("日本語語")
    Region(canvas, Rect(1, 1, 4, 1)).move(-1, 0).text("あbい字").move(0, 1).text("gone")
    assert ["".join(row) for row in canvas.chars] == [" " * 8, "  bい 語", " " * 8]


def test_local_play_never_imports_asyncio():
    flows = "import arcade.cli.play, arcade.ui.start.flow, arcade.ui.results.screen, sys"
    check = f"{flows}; sys.exit('asyncio' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0
