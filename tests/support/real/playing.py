"""What the tests on real terminals do again and again."""

import json
import re
import termios

from arcade.replay.log import parse

RESUME = "Resume? (y/n)"


def journal(folder):
    (path,) = folder.glob("unfinished*/*.log")
    return parse(path.read_bytes())


def assert_given_back(terminal):
    output = terminal.output
    assert termios.tcgetattr(terminal.terminal) == terminal.settings
    for mode in (b"1049", b"1000", b"1002", b"1004", b"1006", b"2004"):
        assert output.rfind(b"?%bh" % mode) <= output.rfind(b"?%bl" % mode), mode
    assert output.count(b"\x1b[>15u") == output.count(b"\x1b[<u")
    assert output.rfind(b"?25l") < output.rfind(b"?25h") and terminal.unread_input() == b""


QUESTION = "Another round? (y/n)"


def top_out(tmux):
    # Keys that queue up during the launch would be played at once, too fast to be ranked.
    tmux.keys("Left", "Right").expect_no("Move to start")
    for _ in range(16):
        tmux.keys("Left", "Right", "Space", gap=0.03)  # any faster is not ranked
    return tmux.expect("GAME OVER", QUESTION)


def get_ready(*players):
    for player in players:
        player.expect("when you are ready", *["ada", "bob", "cy"][: len(players)])
    for player in players:
        player.keys("Enter")
    for player in players:
        player.expect("give up")
        player.expect_no("Starts in")


def places(cli):
    return {row["player"]: row["place"] for row in json.loads(cli("scores", "--json")[1])}


def head_column(screen):
    return next(row.index("@@") for row in screen.splitlines() if "@@" in row)


COLOUR = re.compile(rb"\x1b\[([0-9]*;)*(3[0-8]|4[0-8]|9[0-7]|10[0-7])([;:][0-9;:]*)?m")


def dropped_a_piece(tmux):
    tmux.expect("Score 0")
    tmux.keys("Space").expect("Score 38")
    return tmux
