"""Outside engines, as real processes."""

import json
import shlex
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from arcade.cli import remote
from arcade.core.errors import ArcadeError
from arcade.games.tetris.bots import engine as protocol
from arcade.replay.log import parse
from arcade.replay.recorder import Recorder
from tests.support.fake_terminal import Player
from tests.support.games import ROOT, saved_log

FAULTS = {
    "die": "ended before the game did",
    "stall": "gave no answer for 1 s",
    "drip": "gave no answer for 1 s",
    "flood": "sent far more than it was asked for",
    "endless-line": "sent far more than it was asked for",
    "nonsense": "sent a line that is no JSON object: '\\x1b[2Jhello'",
    "illegal": "suggested no move that can be made",
    "malformed": "suggested a move that is not in the protocol's form",
    "no-list": "sent a suggestion with no list of moves",
    "refuse": "will not play by these rules",
}


class Engine:
    def __init__(self, path):
        self._path = path

    def command(self, fault="", after=0):
        script = ROOT / "tests" / "support" / "engine.py"
        return shlex.join([sys.executable, str(script), fault, str(after), str(self._path)])

    def got(self, *kinds):
        lines = self._path.read_text().split("\n")[:-1] if self._path.exists() else []
        return [message for message in map(json.loads, lines) if message["type"] in kinds]

    def is_ended(self):
        pids = [pid for message in self.got("pids") for pid in message["pids"]]
        return bool(pids) and soon(lambda: not any(map(is_running, pids)))


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def soon(condition, step=lambda: None):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        step()
        time.sleep(0.01)
    return condition()


@pytest.fixture
def engine(tmp_path):
    return Engine(tmp_path / "messages")


def versus(command):
    return Player(f"tetris --engine {shlex.quote(command)}")


def test_it_plays_alone_and_is_told_the_board_only_once(cli, engine, tmp_path):
    flags = "--pieces", 120, "--json", "--export", tmp_path / "game.log"
    status, output, errors = cli("bot", "tetris", "--engine", engine.command(), *flags)
    figures = json.loads(output)
    assert (status, figures["pieces"], figures["top_outs"]) == (0, 120, 0)
    assert figures["lines"] > 40 and "loses" not in errors
    assert Recorder(parse((tmp_path / "game.log").read_bytes())).game.figures["pieces"] == 120
    played = [message["move"]["location"] for message in engine.got("play")]
    assert played[:120] == [message["location"] for message in engine.got("chose")][:120]
    assert len({(one["type"], one["orientation"]) for one in played}) > 15
    assert [message["type"] for message in engine.got("start", "stop", "quit")] == ["start", "quit"]
    assert engine.is_ended()


def test_in_a_duel_it_is_told_again_after_garbage(cli, engine):
    _, output, errors = cli(
        "bot", "tetris", "--engine", engine.command(), "--against", 16, "--json"
    )
    assert json.loads(output)["losses"] == 1 and "loses" not in errors
    counts = Counter(message["type"] for message in engine.got("start", "stop"))
    assert counts["start"] == counts["stop"] + 1 > 2
    board = engine.got("start")[-1]["board"]
    assert (len(board), board[0].count("G"), board[0].count(None)) == (40, 9, 1)


@pytest.mark.parametrize("fault", FAULTS)
def test_an_engine_with_a_fault_loses_with_one_line(cli, engine, monkeypatch, tmp_path, fault):
    monkeypatch.setattr(protocol, "_MOVE_SECONDS", 1 if fault in ("stall", "drip") else 30)
    flags = "--against", 1, "--json", "--export", tmp_path / "game.log"
    _, output, errors = cli("bot", "tetris", "--engine", engine.command(fault, 3), *flags)
    lines = [line for line in errors.splitlines() if not line.startswith("game 1 of")]
    assert lines == [f"arcade: the engine loses: it {FAULTS[fault]}"]
    assert json.loads(output)["losses"] == 1 and engine.is_ended()


def test_one_that_never_speaks_loses_a_game_alone(cli, engine, monkeypatch):
    monkeypatch.setattr(protocol, "_START_SECONDS", 1)
    _, output, errors = cli("bot", "tetris", "--engine", engine.command("stall", -1), "--json")
    assert json.loads(output)["top_outs"] == 1 and "gave no answer for 1 s" in errors


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stalled_engine_and_its_child_end_however_the_arcade_does(engine, how):
    command = [sys.executable, "-m", "arcade", "bot", "tetris", "--engine"]
    with subprocess.Popen([*command, engine.command("stall", 2)], cwd=ROOT) as arcade:
        assert soon(lambda: len(engine.got("suggest")) == 3)
        arcade.send_signal(how)
    assert engine.is_ended()


def test_a_player_beats_an_engine_that_dies_and_the_game_is_not_ranked(engine, scores, cli):
    ada = versus(engine.command("die", 4)).sees("Tiny?").keys("left")
    assert soon(lambda: "YOU WIN" in ada.screen, lambda: ada.wait(20))
    ada.sees("The engine loses: it ended", "an outside engine").sees_no("level 2", "record")
    (entry,) = scores.entries()
    assert not entry.ranked and len(engine.got("play")) == 4 and engine.is_ended()
    assert cli("replay", entry.id, "--verify")[0] == 0
    assert b"engine.py" not in scores.log(entry.id)


def test_a_game_that_is_left_ends_its_engine_and_resumes_only_with_one(engine):
    ada = versus(engine.command()).keys("left")
    assert soon(lambda: len(engine.got("play")) > 2, lambda: ada.wait(20))
    assert ada.keys("q").has_left and engine.is_ended()
    Player().open("Scores", "unfinished").keys("enter").sees("needs --engine")
    before = len(saved_log().actions)
    ada = versus(engine.command()).sees("Resume?").keys("y", "p")
    assert soon(lambda: len(saved_log().actions) > before + 20, lambda: ada.wait(20))
    assert ada.keys("ctrl-c").has_left and not ada.notes and engine.is_ended()


def test_the_command_is_no_shells(cli, tmp_path):
    status, _, errors = cli("bot", "tetris", "--engine", f"nothing; touch {tmp_path}/made")
    assert status == 1 and "cannot start" in errors and not (tmp_path / "made").exists()


@pytest.mark.parametrize("command", ["tetris --engine ls", "tetris --mode versus --engine=ls"])
def test_a_visitor_cannot_name_an_engine(command):
    with pytest.raises(ArcadeError, match="not allowed here"):
        remote.parse(command)


def test_in_a_real_terminal_its_failure_ends_the_game_and_does_not_pause_it(engine, tmux):
    tmux.arcade(f"tetris --ascii --engine {shlex.quote(engine.command('illegal', 2))}")
    tmux.expect("Tiny?")
    tmux.keys("Left").expect("YOU WIN", "The engine loses")
    assert engine.is_ended()
