"""The two displays put the same cells on a real terminal."""

import pickle
import re
import shlex
import sys
from itertools import product

import pytest

from arcade.draw.columns import columns
from arcade.draw.look import Appearance, Style
from arcade.settings import every_colour
from tests.support.fake_terminal import FakeTerminal, Player
from tests.support.games import finished, keep
from tests.support.model_terminal import DISPUTED
from tests.support.real.terminals import until

# Shows recorded strokes through one display, and then waits.
SHOW = """
import os, pickle, sys, time
from arcade.draw.canvas import Canvas
from arcade.draw.columns import columns
from arcade.terminal.capabilities import TerminalCapabilities
from arcade.terminal.ansi_display import AnsiDisplay
from arcade.terminal.local import local_terminal
from arcade.settings import every_colour

every_colour()
look, frames = pickle.load(open(sys.argv[1], "rb"))

def show(display):
    canvas = display.canvas((80, 24))
    for cleared, strokes in frames:
        if cleared:
            canvas.clear()
        for x, y, text, style in strokes:
            canvas.put(x, y, columns(text), style)
        display.show(canvas)
    os.write(1, b"\\x1b]2;shown\\a")
    time.sleep(60)

if sys.argv[2] == "curses":
    with local_terminal(look) as (_, display):
        show(display)
else:
    capabilities = TerminalCapabilities(int(sys.argv[2]))
    show(AnsiDisplay(lambda text: os.write(1, text.encode()), (80, 24), look, capabilities))
"""


def cells_of(tmux):
    """Each cell's character, ink, paper, and emphasis. A space has only a paper to show."""
    cells, ink, paper, emphasis = {}, "39", "49", set()
    for y, row in enumerate(tmux.painted_screen().splitlines()):
        x = 0
        for codes, text in re.findall(r"\x1b\[([\d;]*)m|([^\x1b]+)", row):
            for code in re.findall(r"[34]8;5;\d+|\d+", codes):
                if code == "0":
                    ink, paper, emphasis = "39", "49", set()
                elif len(code) == 1:
                    emphasis = emphasis | {code}
                else:
                    ink, paper = (code, paper) if code[0] in "39" else (ink, code)
            for char in columns(text):
                is_blank = char == " " and "7" not in emphasis
                if not (is_blank and paper == "49"):
                    cells[x, y] = (paper,) if is_blank else (char, ink, paper, emphasis)
                x += 1
    return cells


@pytest.mark.parametrize(("term", "colours"), [("tmux-256color", 256), ("screen", 8)])
@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("", "down down"),
        ("", "up up enter enter"),
        ("tetris --mode versus", "left space c up space ? x p right right space"),
        ("tetris --mode classic", "left down down space down"),
        ("snake", "down right up up x x x x x x x x x x x x x x x x x x x x x x x x x x x"),
        ("bounce", "+ + + up up"),
    ],
)
def test_curses_and_ansi_agree_cell_by_cell(
    new_tmux, scores, tmp_path, monkeypatch, command, keys, term, colours
):
    frames = []

    def record(terminal, canvas):
        terminal.shown = canvas
        frames.append(canvas.take_changes())
        return any(frames[-1])

    monkeypatch.setattr(FakeTerminal, "show", record)
    keep(scores, finished(player="山田　Zoe\u0308"))
    player = Player(command, ascii=False).keys(*keys.split(), gap=450)
    (tmp_path / "frames").write_bytes(pickle.dumps((player.terminal.look, frames)))
    (tmp_path / "show.py").write_text(SHOW)
    screens = []
    for display in ("curses", colours):
        show = shlex.join([sys.executable, f"{tmp_path}/show.py", f"{tmp_path}/frames"])
        tmux = new_tmux().run(f"PYTHONPATH=. TERM={term} {show} {display}")
        until(lambda tmux=tmux: tmux.ask("pane_title") == "shown", tmux.screen)
        screens.append(cells_of(tmux))
    assert screens[0] == screens[1]
    drawn = {
        (x, y): char
        for y, row in enumerate(player.terminal.shown.chars)
        for x, char in enumerate(row)
    }
    assert all(screens[1][cell][0] == char for cell, char in drawn.items() if char.strip())


def test_curses_does_not_run_out_of_colour_pairs_over_many_screens(new_tmux, tmp_path):
    own = tuple((name, 16 + number) for number, name in enumerate(every_colour()[:20]))
    styles = [Style(ink, paper) for (ink, _), (paper, _) in product(own, own)]
    frames = [
        (
            True,
            [(n % 50, n // 50, "x", style) for n, style in enumerate(styles[first : first + 100])],
        )
        for first in range(0, 400, 100)
    ]
    (tmp_path / "frames").write_bytes(pickle.dumps((Appearance(own_colours=own), frames)))
    (tmp_path / "show.py").write_text(SHOW)
    show = shlex.join([sys.executable, f"{tmp_path}/show.py", f"{tmp_path}/frames"])
    tmux = new_tmux().run(f"PYTHONPATH=. TERM=tmux-256color {show} curses")
    until(lambda: tmux.ask("pane_title") == "shown", tmux.screen)
    assert len({(ink, paper) for _, ink, paper, _ in cells_of(tmux).values()}) == 100


# Draws a row twice, the second time with a name in it, and then changes what follows the name.
OVERWRITE = """
import os, sys, time
from arcade.draw.look import Appearance
from arcade.draw.region import Region
from arcade.draw.text import fit
from arcade.terminal.capabilities import TerminalCapabilities
from arcade.terminal.ansi_display import AnsiDisplay
from arcade.terminal.local import local_terminal

def show(display):
    canvas = display.canvas((80, 24))
    for x, text in [(0, "#" * 50), (10, "{}│after"), (31, "A"), (40, "end")]:
        for y, name in enumerate(sys.argv[2:]):
            Region(canvas).move(x, y).text(text.format(fit(f"a{name}z" + "01" * 10, 20)))
        Region(canvas).move(77, 23).text(text[-3:].rjust(3))
        display.show(canvas)
    os.write(1, b"\\x1b]2;shown\\a")
    time.sleep(60)

if sys.argv[1] == "curses":
    with local_terminal(Appearance()) as (_, display):
        show(display)
else:
    look, capabilities = Appearance(), TerminalCapabilities()
    show(AnsiDisplay(lambda text: os.write(1, text.encode()), (80, 24), look, capabilities))
"""


@pytest.mark.parametrize("display", ["curses", "ansi"])
def test_a_letter_of_disputed_width_spoils_nothing_after_it(tmux, tmp_path, display):
    # ncurses drops the joiner of an emoji, so it takes a syllable to make tmux disagree with it.
    names = ["രാമന്\u200d", "ශ්\u200dර", *DISPUTED]
    (tmp_path / "show.py").write_text(OVERWRITE)
    tmux.run("PYTHONPATH=. " + shlex.join([sys.executable, f"{tmp_path}/show.py", display, *names]))
    until(lambda: tmux.ask("pane_title") == "shown", tmux.screen)
    rows = tmux.screen().splitlines()
    assert rows[23] == "end".rjust(80)
    for name, row in zip(names, rows, strict=False):
        assert re.fullmatch(f"#{{10}}a{name[0]}[^#z]*z(01)+0?~│After####end#######", row), rows
