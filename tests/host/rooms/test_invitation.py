"""The command that brings a friend, copied from the screen into a real shell."""

import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.draw.text import width
from arcade.host.rooms.room_names import room_name
from arcade.host.rooms.screens.shell_command import command_lines
from arcade.host.ssh import remote
from tests.support.fake_host import FakeHost

ADDRESS = ["-p", "2222", "games.example.org"]
NAMES = ["lunchtime", "it's $(echo x); *", "x" * 32, "昼" * 32, "a" + "昼 ごはん" * 6, "`!" * 16]


def pasted(lines, shell="bash"):
    """The arguments that ssh gets. Anything else that runs is a fault."""
    script = 'ssh() { printf "%s\\0" "$@"; }\n' + "\n".join(lines)
    result = subprocess.run([shell, "-c", script], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.split("\0")[:-1]


def invitation_on(visitor):
    rows = visitor.screen.splitlines()
    first = next(number for number, row in enumerate(rows) if row.lstrip().startswith("ssh -t"))
    last = next(number for number in range(first, len(rows)) if not rows[number].endswith("\\"))
    return rows[first : last + 1]


def opened(name, size):
    host = FakeHost()
    host.lobby.ssh_address = ADDRESS
    ada = host.visit("ada", size=size).open("People", "named room")
    keys = ["space" if letter == " " else letter for letter in name]
    return host, ada.keys(*keys, "enter", gap=0)


@pytest.mark.parametrize("size", [(40, 13), (44, 13), (44, 16), (45, 16), (57, 14), (80, 24)])
@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_it_pastes_whole_at_every_size_also_under_a_result(name, size):
    host, ada = opened(name, (80, 24))
    for _ in range(2):
        ada.resize(*size).sees("leave")
        for shell in ("bash", "sh"):
            assert pasted(invitation_on(ada), shell) == ["-t", *ADDRESS, "tetris", "--room", name]
        ada.resize(80, 24).keys("b", "enter").wait(3000).keys("q", "y").wait(2000)
    assert host.lobby.rooms[0].last_match


@given(st.text("a昼 '\"\\$é-~#", min_size=1, max_size=32), st.integers(40, 90))
def test_any_words_survive_any_width(name, room):
    words = ["ssh", "-t", *ADDRESS, "tetris", "--room", name]
    lines = command_lines(words, room)
    assert pasted(lines) == words[1:] and max(map(width, lines)) <= room


def test_a_terminal_that_cannot_show_the_name_gets_a_spelling_that_leads_there():
    _, ada = opened("昼 ごはん", (80, 24))
    ada.session.shows_unicode = False
    lines = invitation_on(ada.resize(80, 25))
    command = " ".join(pasted(lines)[len(ADDRESS) + 1 :])
    assert command.isascii()
    assert room_name(remote.parse(command).room) == "昼 ごはん"


def test_so_does_a_name_that_may_be_drawn_with_a_gap_in_it():
    _, ada = opened("❤\ufe0fx", (80, 24))
    word = pasted(invitation_on(ada))[-1]
    assert word.isascii() and room_name(word) == "❤\ufe0fx"
