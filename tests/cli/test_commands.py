import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from arcade import __version__
from arcade.cli import arguments
from arcade.core.errors import ArcadeError
from arcade.draw import text
from arcade.draw.canvas import Canvas
from arcade.draw.look import Appearance
from arcade.draw.region import Region
from arcade.host.ssh import remote
from tests.support.games import ROOT, entry_of, finished, keep, text_of

COMMANDS = ["tetris", "snake", "bounce", "scores", "replay", "bot", "config", "serve"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("pong", "tetris"),
        ("tetris --mode zen", "marathon"),
        ("tetris --level 16", "1 to 15"),
        ("tetris --level ²", "1 to 15"),
        ("tetris --mode classic --level 2", "goes with marathon"),
        ("tetris --mode classic --coach", "goes with marathon"),
        ("tetris --seed -1", "from 0 to"),
        ("tetris --seed 1 --daily", "not allowed with"),
        ("snake --speed 0", "1 to 9"),
        ("snake --size 3x9", "from 4 to 200"),
        ("snake --size big", "WxH"),
        ("snake --mode wrap --level garden", "goes with maze"),
        ("snake --level nowhere", "garden"),
        (f"snake --name {'x' * 33}", "1 to 32"),
        ("scores pong", "tetris, snake"),
        ("scores snake --mode ultra", "normal, wrap"),
        ("bot bounce", "snake"),
        ("bot tetris --size 9x9", "not for tetris"),
        ("bot snake --games 0", "from 1 to"),
    ],
)
def test_a_usage_error_gives_the_valid_choices(cli, arguments, message):
    status, _, errors = cli(*arguments.split())
    assert status == 2 and message in errors


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "ssh -t"),
        ("snake", "ssh -t"),
        ("replay 7 --verify", "no game 7"),
        ("replay nowhere.log", "nowhere.log"),
        ("scores --import nowhere", "nowhere"),
        ("scores --import tests", "holds no scores.db"),
        ("snake --level tests", "tests"),
    ],
)
def test_a_failure_is_one_line(cli, arguments, message):
    status, _, errors = cli(*arguments.split())
    assert (status, errors.count("\n")) == (1, 1) and message in errors


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_has_an_example(cli, command):
    status, output, _ = cli(*command.split(), "--help")
    assert status == 0 and f"example:\n  arcade {command}" in output


def test_a_python_without_curses_gets_one_line():
    without = "import sys; sys.modules['_curses'] = None; import arcade.__main__"
    result = subprocess.run(
        [sys.executable, "-c", without], cwd=ROOT, capture_output=True, text=True
    )
    assert (result.returncode, result.stderr.count("\n")) == (1, 1) and "_curses" in result.stderr


def test_version(cli):
    assert cli("--version")[:2] == (0, f"arcade {__version__}\n")


def test_an_empty_store_says_how_to_get_a_score(cli):
    assert "arcade tetris" in cli("scores")[1] and cli("scores", "--json")[1] == "[]\n"


def test_tables_show_ten_rows_and_json_shows_all(cli, scores):
    game = finished()
    scores.add_all((entry_of(game, uid=str(n), score=n, player=f"p{n}"), b"") for n in range(12))
    keep(scores, finished("tetris", "classic"))
    lines = cli("scores", "snake")[1].splitlines()
    assert lines[0] == "Snake normal: large board"
    assert (len(lines), lines[2].split()[:3]) == (12, ["1", "p11", "11"])
    assert "Snake" not in cli("scores", "--mode", "classic")[1]
    assert "in that game or mode" in cli("scores", "--mode", "dig")[1]
    rows = json.loads(cli("scores", "--json")[1])
    assert len(rows) == 13 and {"id", "game", "mode", "player", "score", "ms"} <= set(rows[0])


def test_json_has_only_the_game_or_mode_that_is_asked_for(cli, scores):
    for game, mode in (("snake", "classic"), ("tetris", "classic"), ("tetris", "ultra")):
        keep(scores, finished(game, mode))

    def ids(*words):
        return [row["id"] for row in json.loads(cli("scores", "--json", *words)[1])]

    assert ids("tetris") == [2, 3] and ids("--mode", "classic") == [1, 2]
    assert ids("tetris", "--mode", "classic") == [2]


def test_a_blank_line_stands_between_every_two_of_many_tables(cli, scores):
    entry = entry_of(finished())
    tables = [entry.table._replace(day=f"2026-01-{day:02}") for day in range(1, 21)]
    scores.add_all((entry._replace(uid=table.day, table=table), b"") for table in tables)
    assert [len(table.splitlines()) for table in cli("scores")[1].split("\n\n")] == [3] * 20


def test_names_line_up_and_carry_no_escapes(cli, scores, folder):
    game = finished()
    names = ["ada", "日本語の名前", "Zoe\u0308", "あ" * 30, "planted"]
    scores.add_all((entry_of(game, uid=name, player=name), b"") for name in names)
    with closing(sqlite3.connect(folder / "scores.db")) as db, db:
        escapes = ["\x1b[2J\x9b\u202e"]
        db.execute("UPDATE players SET name = ? WHERE name = 'planted'", escapes)
        db.execute("UPDATE scores SET date = ? WHERE id = 5", escapes)
        db.execute("UPDATE boards SET options_in_words = ?", ["\x1b]0;x\a"])
    lines = cli("scores")[1].splitlines()
    assert len({text.width(line) for line in lines[1:]}) == 1 and "".join(lines).isprintable()
    assert text.width("日本e\u0308") == 5


def test_the_canvas_cuts_and_cleans_text():
    canvas = Canvas(6, 2, Appearance())
    Region(canvas).move(-1, 0).text("a\x1b[2Jxyz").move(2, 1).text("日本語").move(0, 5).text("gone")
    assert text_of(canvas) == "?[2Jxy\n  日本"


def test_a_cast_is_asciicast_v2(cli, scores, tmp_path):
    recorder = finished("tetris", "marathon")
    keep(scores, recorder)
    assert cli("replay", 1, "--cast", tmp_path / "game.cast")[0] == 0
    header, *events = map(json.loads, (tmp_path / "game.cast").read_text().splitlines())
    times = [event[0] for event in events]
    assert (header["version"], header["width"], header["height"]) == (2, 80, 24)
    assert times == sorted(times) and times[-1] >= recorder.log.clock / 1000
    assert "Score" in events[0][2] and len(events) > 50


def test_an_export_cannot_overwrite_the_score_file(cli, scores, folder):
    keep(scores, finished())
    assert cli("replay", 1, "--export", folder / "scores.db")[0] == 1 and scores.entries()


def test_bot_figures(cli, folder):
    snake = json.loads(cli("bot", "snake", "--games", 3, "--size", "6x6", "--json")[1])
    tetris = json.loads(cli("bot", "tetris", "--games", 2, "--pieces", 500, "--json")[1])
    assert (snake["games"], snake["wins"], snake["mean_steps"] > 33) == (3, 3, True)
    assert (tetris["pieces"], tetris["top_outs"], tetris["lines"] > 380) == (1000, 0, True)
    assert not folder.exists()


@pytest.mark.parametrize(
    "command",
    ["", "arcade snake", "tetris --mode=dig --level 3 --coach", "snake --level rooms --daily"],
)
def test_visitors_may_ask_for_games(command):
    theirs, own = remote.parse(command), arguments.parse(command.removeprefix("arcade").split())
    assert all(vars(own).get(name) == value for name, value in vars(theirs).items() if value)


@pytest.mark.parametrize(
    "command",
    [
        *(
            "sh",
            "scores --import x",
            "replay 1",
            "serve",
            "config --scores x",
            "tetris; id",
            "tetris $(id)",
            "tetris --mode",
        ),
        *("snake --level /etc/passwd", "snake --level mine", "snake --level >...", "snake --lev x"),
        *("tetris --scores x", "--scores=x", "tetris --name bob", "bounce --seed 1"),
        "tetris" + " --ascii" * 50,
    ],
)
def test_visitors_may_ask_for_nothing_else(command):
    with pytest.raises(ArcadeError):
        remote.parse(command)
