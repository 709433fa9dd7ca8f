"""The score file itself: where it is, and what is said when it is locked or damaged."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from arcade.kit.stages import stage_times_in
from arcade.replay.log import parse
from arcade.replay.recorder import verify
from arcade.scores import folder as folders
from arcade.scores.database import StoreError
from arcade.scores.store import ScoreStore
from tests.support.games import (
    DATA,
    ROOT,
    entry_of,
    finished,
)

GAME = finished()


def add(scores, uid, **changes):
    return scores.add(entry_of(GAME, uid=str(uid), **changes), b"")


def sql(folder, statement):
    with closing(sqlite3.connect(folder / "scores.db")) as db, db:
        db.execute(statement)


def test_reading_makes_no_file_and_creating_does(scores, folder):
    assert scores.entries() == [] and not folder.exists()
    scores.create()
    assert (folder / "scores.db").stat().st_size and scores.entries() == []


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda folder: (folder / "scores.db").write_bytes(b"x"), "is damaged; restore"),
        (lambda folder: (folder / "scores.db").write_bytes(b"junk" * 5000), "is damaged; restore"),
        (lambda folder: sql(folder, "PRAGMA application_id = 5"), "is damaged; restore"),
        (lambda folder: sql(folder, "DROP TABLE scores"), "is damaged; restore"),
        (lambda folder: sql(folder, "PRAGMA user_version = 99"), "is from a newer version"),
    ],
)
def test_a_bad_file_is_named_and_left_untouched(scores, folder, harm, message):
    add(scores, 1)
    harm(folder)
    before = (folder / "scores.db").read_bytes()
    for use in (scores.entries, lambda: add(scores, 2)):
        with pytest.raises(StoreError, match=f"scores.db {message}"):
            use()
    assert (folder / "scores.db").read_bytes() == before


def test_a_row_of_the_wrong_shape_is_named_and_keeps_no_new_game_out(scores, folder):
    add(scores, 1)
    sql(folder, "UPDATE scores SET score = 'x'")
    with pytest.raises(StoreError, match="is damaged; restore"):
        scores.entries()
    assert add(scores, 2).entry.id == 2


def test_a_locked_file_says_so(scores, folder):
    scores.create()
    with closing(sqlite3.connect(folder / "scores.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StoreError, match="is locked"):
            add(ScoreStore(str(folder), timeout=0), 1)


def test_the_wait_for_a_lock_is_reported_and_can_be_stopped(scores, folder):
    def impatient(waited):
        raise KeyboardInterrupt

    scores.create()
    with closing(sqlite3.connect(folder / "scores.db")) as other:
        other.execute("BEGIN")
        other.execute("SELECT * FROM scores").fetchall()
        with pytest.raises(KeyboardInterrupt):
            add(ScoreStore(str(folder), report=impatient), 1)


def test_a_folder_that_is_not_one_says_so(scores, folder):
    folder.write_text("mine")
    with pytest.raises(StoreError, match="not a folder"):
        add(scores, 1)


def test_a_version_1_file_opens_whole(scores, folder, cli):
    folder.mkdir()
    shutil.copy(DATA / "scores-1.db", folder / "scores.db")
    *played, imported = scores.entries()
    assert (len(played), imported.score, imported.seed) == (10, 2570, None)
    for entry in played:
        log = parse(scores.log(entry.id))
        status = verify(log)
        # The finesse of a stored game is judged anew.
        judged = status.figures.keys() & {"keys", "faults", "wasted_keys"}
        finesse = {name: status.figures[name] for name in judged}
        assert status == (
            entry.score,
            entry.outcome,
            entry.figures | stage_times_in(status.figures) | finesse,
        )
        assert cli("replay", entry.id, "--verify")[0] == 0
    assert add(scores, "new").entry.id == 12


def test_where_the_folder_is(tmp_path, folder, monkeypatch):
    assert folders.locate(str(tmp_path / "given")) == str(tmp_path / "given")
    assert folders.locate(None) == str(folder)
    monkeypatch.delenv("ARCADE_SCORES")
    assert folders.locate(None) == str(ROOT / "scores")
    monkeypatch.setattr(
        folders, "__file__", str(tmp_path / "lib" / "arcade" / "store" / "folder.py")
    )
    for name in ("XDG_DATA_HOME", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path))
    assert folders.locate(None) == str(tmp_path / "arcade")


def test_a_commit_asks_macos_to_empty_the_drives_cache(scores):
    with scores.transaction(write=True) as db:
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)
