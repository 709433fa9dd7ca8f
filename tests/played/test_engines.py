"""Outside engines, as real processes."""

import json
import shlex
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from arcade.core.errors import ArcadeError
from arcade.games.tetris.engines import process, protocol
from arcade.games.tetris.rules.board import SHAPES, Board
from arcade.games.tetris.rules.well import Well
from arcade.host.ssh import remote
from arcade.kit.game import Rng
from arcade.replay.log import parse
from arcade.replay.recorder import Recorder
from tests.support.fake_link import FakeLink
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
    "empty": "suggested no move that can be made",
    "malformed": "suggested a move that is not in the protocol's form",
    "no-list": "sent a suggestion with no list of moves",
    "refuse": "will not play by these rules",
}


class Engine:
    def __init__(self, path):
        self._path = path

    def command(self, fault="", after=0):
        script = ROOT / "tests" / "support" / "tetris" / "engine.py"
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


@pytest.fixture
def clock(monkeypatch):
    """The clock that engines are timed by. It stands still until a test moves it."""
    clock = SimpleNamespace(seconds=1000.0, monotonic=lambda: clock.seconds)
    monkeypatch.setattr(process, "time", clock)
    return clock


@pytest.fixture
def waits(clock):
    """The seconds of each sleep before a question. They take no real time."""
    waits = []

    def sleep(seconds):
        waits.extend([seconds] if seconds else [])
        clock.seconds += seconds

    clock.sleep = sleep
    return waits


def versus(command, flags="", **how):
    return Player(f"tetris --engine {shlex.quote(command)} {flags}", **how)


def test_it_plays_alone_and_is_told_the_board_only_once(cli, engine, tmp_path):
    flags = "--think", 0, "--pieces", 120, "--json", "--export", tmp_path / "game.log"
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
        "bot", "tetris", "--engine", engine.command(), "--against", 16, "--think", 0, "--json"
    )
    assert json.loads(output)["losses"] == 1 and "loses" not in errors
    counts = Counter(message["type"] for message in engine.got("start", "stop"))
    assert counts["start"] == counts["stop"] + 1 > 2
    board = engine.got("start")[-1]["board"]
    assert (len(board), board[0].count("G"), board[0].count(None)) == (40, 9, 1)


@pytest.mark.parametrize("fault", FAULTS)
def test_an_engine_with_a_fault_loses_with_one_line(cli, engine, monkeypatch, tmp_path, fault):
    monkeypatch.setattr(protocol, "_MOVE_SECONDS", 1 if fault in ("stall", "drip") else 30)
    monkeypatch.setattr(protocol, "_RETRY_DELAYS_MS", (1, 1))
    flags = "--against", 1, "--json", "--export", tmp_path / "game.log"
    _, output, errors = cli("bot", "tetris", "--engine", engine.command(fault, 3), *flags)
    lines = [line for line in errors.splitlines() if not line.startswith("game 1 of")]
    assert lines == [f"arcade: the engine loses: it {FAULTS[fault]}"]
    assert json.loads(output)["losses"] == 1 and engine.is_ended()


def test_the_bag_state_is_what_the_next_pieces_come_from():
    well, starts = Well(seed=5), []
    for number in range(30):
        if number % 4 == 3:
            well.act(0, "hold")
        starts.append((protocol._start_message(well), number + (well.held is not None)))
        well.board = Board()  # An empty board cannot top out.
        well.drop_distance = well.board.room_below(well.piece)
        well.act(0, "drop")
    rng = Rng(5)
    deal = [shape for _ in range(7) for shape in rng.shuffled(SHAPES)]
    for start, played in starts:
        seen = played + len(start["queue"])
        assert start["queue"][1:] == deal[played + 1 : seen]
        rest_of_the_bag = sorted(deal[seen : seen - seen % 7 + 7])
        assert start["randomizer"] == {"type": "seven_bag", "bag_state": rest_of_the_bag}


@pytest.mark.parametrize(("habit", "questions"), [("unready", 20 + 3), ("behind", 20 + 19 * 3)])
def test_an_engine_that_was_asked_too_early_is_asked_again(cli, engine, waits, habit, questions):
    flags = "--pieces", 20, "--think", 0, "--json"
    _, output, errors = cli("bot", "tetris", "--engine", engine.command(habit, 3), *flags)
    assert json.loads(output)["pieces"] == 20 and "arcade:" not in errors
    assert len(engine.got("suggest")) == questions


def test_an_engine_with_no_move_is_asked_ten_times_in_five_seconds(cli, engine, waits):
    errors = cli("bot", "tetris", "--engine", engine.command("empty"), "--think", 0)[2]
    assert "suggested no move" in errors
    assert len(engine.got("suggest")) == 10 and round(sum(waits)) == 5


@pytest.mark.parametrize(("flags", "seconds"), [([], 0.1), (["--think", 7000], 7)])
def test_think_is_the_wait_before_each_move(cli, engine, waits, flags, seconds):
    output = cli("bot", "tetris", "--engine", engine.command(), "--pieces", 3, "--json", *flags)[1]
    assert json.loads(output)["pieces"] == 3 and waits == pytest.approx([seconds] * 3)


def test_against_a_person_the_game_goes_on_while_the_engine_thinks(engine, clock, waits):
    ada = versus(engine.command(), "--think 3000").keys("left").wait(2000)
    assert not engine.got("suggest") and not waits
    clock.seconds += 60  # as in a long pause, which must not count toward the timeout
    assert soon(lambda: engine.got("play"), lambda: ada.wait(20))
    assert ada.keys("ctrl-c").has_left and not ada.notes and not waits


def test_an_engine_does_not_lose_when_its_piece_has_fallen_too_far_for_its_move():
    well = Well(seed=1)
    well.board = Board.from_picture([".#........"] * 10)
    location = {"type": well.piece.shape, "orientation": "north", "x": 1, "y": 10}
    link = Mock(**{"answer.return_value": {"moves": [{"location": location}]}})
    bot = protocol.ProtocolBot(link, seed=1, seat=0)
    bot.consider(well, 0)
    assert bot.decide(well)  # From the top, the piece can be put on the tower.
    while well.drop_distance:
        well.tick()
    bot.consider(well, 0)
    assert bot.decide(well) == ()


@pytest.mark.parametrize("command", ["bot tetris", "tetris"])
def test_think_needs_an_engine(cli, command):
    assert cli(*command.split(), "--think", 0) == (2, "", "arcade: --think needs --engine\n")


def test_the_end_of_its_error_output_is_shown_as_text(cli, engine):
    errors = cli("bot", "tetris", "--engine", engine.command("crash", 1))[2]
    assert [line for line in errors.splitlines() if not line.startswith("game 1 of")] == [
        "arcade: the engine loses: it ended before the game did. Its error output ended with:",
        *["arcade: a line of its log"] * 3,
        "arcade: ?[2Jpanic \ufffd",
        "arcade: in café.rs",
    ]


def test_only_the_end_of_a_long_line_of_error_output_is_kept(cli):
    command = shlex.join([sys.executable, "-c", "raise SystemExit('x' * 10**7 + 'end')"])
    errors = cli("bot", "tetris", "--engine", command)[2]
    assert errors.endswith("xxxend\n") and len(errors) < 1000


def test_the_result_screen_shows_the_error_output_too(engine):
    ada = versus(engine.command("crash", 1)).keys("left")
    assert soon(lambda: "YOU WIN" in ada.screen, lambda: ada.wait(20))
    ada.sees("?[2Jpanic")
    assert ada.notes[-1] == "in café.rs"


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


def test_one_that_fails_against_a_far_player_gives_up_once_and_loses(engine, scores):
    ada = versus(engine.command("die"), link=FakeLink(100)).wait(600).keys("left")
    assert soon(lambda: "YOU WIN" in ada.screen, lambda: ada.wait(100))
    assert parse(scores.log(1)).actions == ["1 left", "2 leave"]


def test_the_command_is_no_shells(cli, tmp_path):
    status, _, errors = cli("bot", "tetris", "--engine", f"nothing; touch {tmp_path}/made")
    assert status == 1 and "cannot start" in errors and not (tmp_path / "made").exists()


@pytest.mark.parametrize(
    "command", ["tetris --engine ls", "tetris --mode versus --engine=ls", "tetris --think 5"]
)
def test_a_visitor_cannot_name_an_engine(command):
    with pytest.raises(ArcadeError, match="not allowed here"):
        remote.parse(command)


def test_in_a_real_terminal_its_failure_ends_the_game_and_does_not_pause_it(engine, tmux):
    tmux.arcade(f"tetris --ascii --engine {shlex.quote(engine.command('nonsense', 2))}")
    tmux.expect("Tiny?")
    tmux.keys("Left").expect("YOU WIN", "The engine loses")
    assert engine.is_ended()
