"""`arcade replay --export` and `--cast`."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.games import finished, keep
from tests.support.players import keep_match

FLAGS = ["--export", "--cast"]


@pytest.fixture
def out(tmp_path, scores):
    keep(scores, finished("tetris", "marathon", bot_ms=0))
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / "notes.txt"


@pytest.mark.parametrize("flag", FLAGS)
@pytest.mark.parametrize("notes", [b"my notes", b""])
def test_a_file_that_exists_is_replaced_only_by_force(cli, out, flag, notes):
    out.write_bytes(notes)
    status, _, errors = cli("replay", 1, flag, out)
    assert (status, errors.count("\n")) == (1, 1) and "--force" in errors
    assert [path.read_bytes() for path in out.parent.iterdir()] == [notes]
    assert cli("replay", 1, flag, out, "--force")[0] == 0 and out.read_bytes().startswith(b"{")


@pytest.mark.parametrize("flag", FLAGS)
def test_the_same_bytes_are_no_conflict_but_the_same_length_is(cli, out, flag):
    assert [cli("replay", 1, flag, out) for _ in range(2)] == [(0, "", "")] * 2
    out.write_bytes(out.read_bytes().swapcase())
    assert cli("replay", 1, flag, out)[0] == 1


@pytest.mark.parametrize("flag", FLAGS)
@pytest.mark.parametrize("name", ["-", "/dev/stdout"])
def test_a_dash_is_standard_output_and_has_it_to_itself(cli, out, monkeypatch, flag, name):
    monkeypatch.chdir(out.parent)
    status, output, errors = cli("replay", 1, flag, name, "--verify")
    assert status == 0 and "Verified" in errors and not list(out.parent.iterdir())
    cli("replay", 1, flag, out)
    assert output == out.read_text("utf-8")


@pytest.mark.parametrize(
    "flags",
    [
        ["--export", "-", "--cast", "-"],
        ["--cast", "-", "--fumen"],
        ["--force"],
        ["--export", ""],
        ["--export", "new/"],
    ],
)
def test_outputs_that_make_no_sense_get_one_line(cli, out, flags):
    status, output, errors = cli("replay", 1, *flags)
    assert (status, output, errors.count("\n")) == (2, "", 1)


def test_a_cast_follows_its_rows_seat(cli, scores):
    keep_match(scores, "ada", "bob")
    casts = [cli("replay", entry.id, "--cast", "-")[1].splitlines() for entry in scores.entries()]
    assert [json.loads(cast[0])["title"].split()[-1] for cast in casts] == ["ada", "bob"]
    assert casts[0][1] != casts[1][1]


def test_a_damaged_row_does_not_keep_its_log_from_being_exported(cli, scores, folder, out):
    with closing(sqlite3.connect(folder / "scores.db")) as db, db:
        db.execute("UPDATE scores SET figures = '{'")
    assert cli("replay", 1, "--export", out)[0] == 0 and out.read_bytes() == scores.log(1)
