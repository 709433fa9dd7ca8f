"""A real host on the folder that release d234009 left. In it, rude is now polite."""

import json
import sqlite3
from contextlib import closing

import asyncssh
import pytest

from arcade.scores import schema
from tests.support.games import DATA
from tests.support.players import copy_the_host_of
from tests.support.real.host import attempt
from tests.support.real.ssh import new_key
from tests.support.real.terminals import until

FACTS = json.loads((DATA / "host-d234009.json").read_text())
BANNED = "the operator has banned you"


@pytest.fixture
def keys(folder, tmp_path):
    """The sample has no private keys, so two of its players get new ones in the copy."""
    copy_the_host_of("d234009", folder)
    keys = {name: new_key(tmp_path / name) for name in ("polite", "cheat")}
    for name, key in keys.items():
        (old,), new = FACTS["keys"][name], asyncssh.read_public_key(f"{key}.pub").get_fingerprint()
        with closing(sqlite3.connect(folder / "scores.db")) as db, db:
            db.execute("UPDATE keys SET key = ? WHERE key = ?", (new, old))
        for path in (folder / "host").glob("*.json"):
            path.write_text(path.read_text().replace(old, new))
    return keys


def test_it_migrates_the_folder_and_a_renamed_player_finishes_their_game(
    serve, keys, tmux, folder, scores
):
    server = serve()
    with closing(sqlite3.connect(folder / "scores.db")) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (schema.VERSION,)
    assert BANNED in attempt(server, keys["cheat"]).stderr
    printed = attempt(server, keys["polite"], command="results").stdout
    assert "polite (+" in printed and "rude" not in printed and "cheat" not in printed
    server.visit(tmux, "rude", keys["polite"], "tetris --mode sprint").expect("Resume?")
    tmux.keys("y", "p")
    until(lambda: tmux.keys("Space", gap=0.12) and scores.entry(51))
    assert scores.entry(51).player == "polite"


@pytest.mark.parametrize("has_run_before", [False, True])
def test_known_keys_play_and_banned_keys_stay_out_while_the_score_file_is_locked(
    serve, keys, tmux, folder, has_run_before
):
    if has_run_before:
        serve().close()
        for name in ("names.json", "bans.json"):
            (folder / "host" / name).unlink()
    with closing(sqlite3.connect(folder / "scores.db", isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        server = serve()
        assert BANNED in attempt(server, keys["cheat"]).stderr
        server.visit(tmux, "rude", keys["polite"], "tetris").expect("Score")
        until(lambda: tmux.keys("Space", gap=0.12) and tmux.figure("Score"))
        server.expect("polite arrives")


def test_a_change_that_nobody_announces_reaches_the_host_without_admin_log(
    serve, keys, tmux, scores
):
    serve().visit(tmux, "polite", keys["polite"]).expect("Playing as polite")
    with scores.players(write=True) as record:
        record.rename("polite", "kind")
        record.note_change()
    tmux.expect("Playing as kind")
