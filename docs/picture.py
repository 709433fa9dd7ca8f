"""Makes the manual's pictures from the real program. docs/testing.md says how to run it."""

import os
import subprocess
import tempfile
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

from arcade import games
from arcade.scores.store import ScoreStore
from tests.support.games import finished, keep, seed_of_its_date
from tests.support.real.terminals import Tmux

PICTURES = Path(__file__).with_name("pictures")
XTERM = ["xterm", "-fa", "DejaVu Sans Mono", "-fs", "11", "-bg", "gray7", "-fg", "gray90"]
XTERM += ["-geometry", "80x24", "-b", "8", "-bw", "0"]
# Given the screen's file: show it with no cursor, and photograph this window.
SHOW_AND_SHOOT = 'printf "\\033[?25l"; cat "$0"; sleep 1; import -window "$WINDOWID" "$0.png"'


def start(tmux):
    tmux.arcade("--name ada").still("marathon")


def today(tmux):
    tmux.arcade("--name ada").expect("marathon")
    tmux.keys("Left").still("played all")


def tetris(tmux):
    tmux.arcade("tetris --mode versus --bots 3 --level 6 --seed 5 --demo --name ada")
    tmux.expect("Time 0:27", seconds=120)


def snake(tmux):
    tmux.arcade("snake --seed 3 --demo --name ada")
    tmux.expect("Length 22", "+10", seconds=120)


def keys(tmux):
    tmux.arcade("--name ada").expect("marathon")
    tmux.keys("End").expect("Theme")
    while "> Tetris" not in tmux.still():
        tmux.keys("Down")
    tmux.keys("Enter").expect("Keys for")
    while "> Swap" not in tmux.still():
        tmux.keys("Down")


def store_daily_games(folder):
    """The bot plays them, so that Today has some weeks to show."""
    scores = ScoreStore(str(folder))
    for days_ago in [*range(9), *range(10, 16), 18, 19]:
        day = datetime.now() - timedelta(days_ago)
        for setup in games.daily_setups(day.toordinal())[: 1 if days_ago % 5 == 4 else 3]:
            when = {"deal": "daily", "date": f"{day:%Y-%m-%d}T00:00:00Z", "options": setup.options}
            seed = seed_of_its_date(setup._replace(**when))
            keep(scores, finished(setup.game, setup.mode, 90_000, seed=seed, **when))


def photograph(scene, folder):
    with closing(Tmux(folder / f"{scene.__name__}.socket")) as tmux:
        scene(tmux)
        screen = folder / scene.__name__
        screen.write_text(tmux.painted_screen().removesuffix("\n"))
    subprocess.run([*XTERM, "-e", "sh", "-c", SHOW_AND_SHOOT, screen], check=True)
    picture = PICTURES / f"{scene.__name__}.png"
    subprocess.run(["convert", f"{screen}.png", "-strip", "-depth", "8", picture], check=True)
    return picture


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ.update(LANG="C.UTF-8", ARCADE_SCORES=scratch, XDG_CONFIG_HOME=scratch)
        store_daily_games(folder)
        shots = [photograph(scene, folder) for scene in (snake, tetris, start, today)]
        photograph(keys, folder)
        layout = ["-tile", "2x", "-geometry", "+3+3", "-background", "gray35", "-strip"]
        subprocess.run(
            ["montage", *shots, *layout, "-depth", "8", PICTURES / "overview.png"], check=True
        )


if __name__ == "__main__":
    main()
