import sqlite3
import time
from contextlib import closing

import pytest

from arcade.games.tetris.bots.modern import ModernTetrisBot
from arcade.scores.importing import importer
from arcade.scores.store import ScoreStore
from tests.support.games import entry_of, finished, keep, recorder_of


def hours_ahead(hours):
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time() + 3600 * hours))


def sql(scores, statement):
    with closing(sqlite3.connect(f"{scores.folder}/scores.db")) as db, db:
        db.execute(statement)


@pytest.fixture
def laptop(tmp_path):
    theirs = ScoreStore(str(tmp_path / "laptop"))
    for seed in range(4):
        keep(theirs, finished(seed=seed))
    return theirs


@pytest.mark.parametrize(
    ("data", "record"),
    [
        ("2c010000", 300),
        ("0d0a000000", 10),
        ("0d0a0d0a0000", 2570),
        ("0a0a0000", 2570),
        ("00000000", 0),
    ],
)
def test_the_originals_record_becomes_a_classic_score(cli, scores, tmp_path, data, record):
    (tmp_path / "any name").write_bytes(bytes.fromhex(data))
    assert "with no replay" in cli("scores", "--import", tmp_path / "any name")[1]
    assert "0 added, 1 already there" in cli("scores", "--import", tmp_path / "any name")[1]
    (entry,) = scores.entries()
    assert (entry.table.name, entry.score, entry.ranked) == ("Tetris classic", record, True)
    assert "has no replay" in cli("replay", 1, "--verify")[2]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "neither a replay nor"),
        (b"\1\2\3\4\5", "neither a replay nor"),
        (b"120\n", "a typed number"),
        (b"abc\n", "neither a replay nor"),
        (b"dog\r\n", "neither a replay nor"),
        (b"\0\xff\xff\xff", "-256 cannot be a record"),
        (b"\x04\0\0\x01", "16777220 cannot be a record"),
        (b"\x0d\x0a\0\0", "2573 cannot be a record"),
        (finished(date="2026-99-99T00:00:00Z").log.encode(), "no such date"),
        (finished(date="2026-01-01T25:00:00Z").log.encode(), "no such date"),
        (finished(date=hours_ahead(25)).log.encode(), "more than a day ahead"),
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
        if text == "importing: 50%":
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(importer, "_BATCH_SECONDS", -1)
        patch.setattr("arcade.cli.output.ProgressLine.show", interrupt)
        assert cli("scores", "--import", laptop.folder)[0] == 1
    assert "2 added, 2 already there" in cli("scores", "--import", laptop.folder)[1]
    assert all(cli("replay", n, "--verify")[0] == 0 for n in range(1, 5))


def test_a_clock_that_is_a_time_zone_ahead_is_no_fault(cli, tmp_path):
    (tmp_path / "game.log").write_bytes(finished(date=hours_ahead(23)).log.encode())
    assert "1 added" in cli("scores", "--import", tmp_path / "game.log")[1]


@pytest.mark.parametrize(
    "harm", ["figures = ''", "ms = 'x'", "board = 99", "player = CAST(x'ff' AS TEXT)"]
)
def test_a_damaged_row_is_refused_alone(cli, scores, laptop, harm):
    sql(laptop, f"UPDATE scores SET {harm} WHERE id = 2")
    status, output, _ = cli("scores", "--import", laptop.folder)
    assert status == 1 and "Refused game 2: its row is damaged" in output
    assert [entry.seed for entry in scores.entries()] == [0, 2, 3]


def test_a_merge_keeps_the_daily_game_that_was_ranked_there(cli, scores, laptop):
    daily = {"deal": "daily", "seed": 20260102}
    displaced, ranked = finished(**daily), finished(bot_ms=9000, **daily)
    laptop.add(entry_of(displaced, ranked=False), displaced.log.encode())
    keep(laptop, ranked)
    cli("scores", "--import", laptop.folder)
    assert [entry.ranked for entry in scores.entries()[4:]] == [False, True]


@pytest.mark.parametrize(("piece_ms", "ranked"), [(0, False), (80, False), (90, True)])
def test_a_sprint_too_fast_for_a_person_is_kept_but_not_ranked(
    cli, scores, tmp_path, piece_ms, ranked
):
    recorder = recorder_of("tetris", "sprint")
    recorder.auto_players.append(ModernTetrisBot(piece_ms))
    recorder.advance(60_000)
    (tmp_path / "game.log").write_bytes(recorder.log.encode())
    assert cli("scores", "--import", tmp_path / "game.log")[0] == 0
    assert [(entry.outcome, entry.ranked) for entry in scores.entries()] == [("won", ranked)]
    assert cli("replay", 1, "--verify")[0] == 0


@pytest.mark.parametrize(
    "edit",
    [
        "scores SET date = '2026-01-01T00:00:00Z'",
        "scores SET deal = 'daily'",
        "scores SET seed = 5",
        "scores SET options = '{\"speed\": 2}'",
        "scores SET figures = json_set(figures, '$.fruit', 99)",
        "scores SET merit = merit + 1",
        "scores SET merit = NULL",
        "scores SET ms = 1",
        "scores SET outcome = 'won'",
        "players SET name = 'eve'",
        "scores SET uid = 'ab'",
        "boards SET ranking = 'time'",
        "boards SET options_in_words = 'speed 9'",
    ],
)
def test_verifying_a_row_checks_all_that_it_shows_or_is_ranked_by(cli, scores, edit):
    keep(scores, finished())
    assert cli("replay", 1, "--verify")[0] == 0
    sql(scores, f"UPDATE {edit}")
    status, _, errors = cli("replay", 1, "--verify")
    assert status == 1 and "but its log" in errors


@pytest.mark.parametrize(
    "fields", [{"deal": "chosen"}, {"deal": "daily", "seed": 20260102, "retry": True}]
)
def test_verifying_finds_a_place_that_was_not_earned(cli, scores, fields):
    keep(scores, finished(**fields))
    sql(scores, "UPDATE scores SET merit = score")
    assert "can take no place" in cli("replay", 1, "--verify")[2]
