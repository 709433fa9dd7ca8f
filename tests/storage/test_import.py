import sqlite3
from contextlib import closing

import pytest

from arcade.store import importing
from arcade.store.scores import Scores
from tests.support.games import finished, keep


@pytest.fixture
def laptop(tmp_path):
    theirs = Scores(str(tmp_path / "laptop"))
    for seed in range(4):
        keep(theirs, finished(seed=seed))
    return theirs


@pytest.mark.parametrize(
    ("data", "record"),
    [
        ("2c010000", 300),
        ("0d0a000000", 10),
        ("0d0a0d0a0000", 2570),
        ("0d0a0000", 2573),
        ("0d0d0a0000", 2573),
    ],
)
def test_the_originals_record_becomes_a_classic_score(cli, scores, tmp_path, data, record):
    (tmp_path / "any name").write_bytes(bytes.fromhex(data))
    assert "with no replay" in cli("scores", "--import", tmp_path / "any name")[1]
    assert "0 added, 1 already there" in cli("scores", "--import", tmp_path / "any name")[1]
    (entry,) = scores.entries()
    assert (entry.table.title, entry.score, entry.ranked) == ("Tetris classic", record, True)
    assert "has no replay" in cli("replay", 1, "--verify")[2]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "neither a replay nor"),
        (b"\1\2\3\4\5", "neither a replay nor"),
        (b"120\n", "a typed number"),
        (b"\xff\xff\xff\xff", "-1 cannot be a record"),
        (b"Dear diary, today", "line 1"),
        (finished().log.encode().rstrip() + b"0", "claims a score of"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_reason(cli, scores, tmp_path, data, why):
    (tmp_path / "file").write_bytes(data)
    status, _, errors = cli("scores", "--import", tmp_path / "file")
    assert (status, scores.entries(), errors.count("\n")) == (1, [], 1) and why in errors


def test_an_exported_replay_is_known_again(cli, scores, tmp_path):
    keep(scores, finished())
    cli("replay", 1, "--export", tmp_path / "game.log")
    assert "0 added, 1 already there" in cli("scores", "--import", tmp_path / "game.log")[1]


def test_folders_merge_once_and_both_ways(cli, scores, folder, laptop):
    keep(scores, finished(seed=9))
    assert "4 added, 0 already there" in cli("scores", "--import", laptop.folder)[1]
    assert "0 added, 4 already there" in cli("scores", "--import", laptop.folder)[1]
    assert "1 added, 4 already" in cli("scores", "--scores", laptop.folder, "--import", folder)[1]


def test_a_merge_believes_replays_and_not_rows(cli, scores, laptop):
    true_scores = [entry.score for entry in laptop.entries()]
    with closing(sqlite3.connect(f"{laptop.folder}/scores.db")) as db, db:
        db.execute("UPDATE scores SET score = 99999, merit = 99999 WHERE id = 1")
        db.execute("UPDATE logs SET log = x'00112233' WHERE id = 4")
    assert "listed as 99999" in cli("replay", 1, "--verify", "--scores", laptop.folder)[2]
    status, output, _ = cli("scores", "--import", laptop.folder)
    assert status == 1 and "Refused game 4" in output
    assert [entry.score for entry in scores.entries()] == true_scores[:3]


def test_an_interrupted_merge_leaves_whole_games_and_can_go_on(cli, scores, laptop, monkeypatch):
    def interrupt(self, text):
        if text == "2 of 4 games":
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(importing, "_BATCH_SECONDS", -1)
        patch.setattr("arcade.cli.output.Progress.show", interrupt)
        assert cli("scores", "--import", laptop.folder)[0] == 1
    assert "2 added, 2 already there" in cli("scores", "--import", laptop.folder)[1]
    assert all(cli("replay", n, "--verify")[0] == 0 for n in range(1, 5))
