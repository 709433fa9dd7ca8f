"""The score file is the one record of players and bans, and the host keeps a copy of it."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest

from arcade.core.errors import ArcadeError
from arcade.host.accounts import directory
from arcade.host.accounts.guest_list import GuestList
from arcade.host.accounts.registry import PlayerRegistry
from arcade.scores import own_games
from arcade.scores.database import StoreError
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.players import host_copy
from tests.support.games import DATA, entry_of, finished, recorder_of
from tests.support.players import copy_the_host_of

GUEST = "guest~0123abcd"
CHEATS_KEY = "SHA256:Hiz3unYgo9GbtKrGwf+azGPIleNxtqHYJES2D4L96jI"  # in the d234009 sample


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(directory, "_TIMEOUT_SECONDS", 0)


def populate(here, cli):
    """polite was once rude. The key 2 is banned, and so are the guests from one address."""
    here.play("rude", "1"), here.play("cheat", "2"), here.play(GUEST)
    GuestList(str(here.path)).add(GUEST, "192.0.2.7")
    for words in ("rename rude polite", "ban cheat", f"ban {GUEST}"):
        assert cli("admin", *words.split())[0] == 0


def knows_everybody(registry):
    refused = [registry.players.refuses(one) for one in ("1", "2", "192.0.2.7", "192.0.2.8")]
    return registry.name_of("1", "rude") == "polite" and refused == [False, True, True, False]


@contextmanager
def locked(here):
    with closing(sqlite3.connect(here.path / "scores.db", isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


def rows_by_table(here):
    with closing(sqlite3.connect(here.path / "scores.db")) as db:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {table: set(db.execute(f"SELECT * FROM {table}")) for (table,) in tables}


@pytest.mark.parametrize("by", ["the operator", "a local player"])
def test_a_rename_changes_one_row_and_adds_one_however_many_games_there_are(here, cli, by):
    entry = entry_of(finished(player="ada"))
    here.scores.add_all((entry._replace(uid=str(number)), None) for number in range(300))
    cli("admin", "remove", 1)
    before = rows_by_table(here)
    if by == "the operator":
        cli("admin", "rename", "ada", "eve")
    else:
        own_games.move(here.scores, "ada", "eve", lambda _: None)
    after = rows_by_table(here)
    new_rows = {table: after[table] - before[table] for table in after if table != "revisions"}
    assert new_rows.pop("players") == {(1, "eve", None)}
    assert sum(map(len, new_rows.values())) == 1 and here.players == ["eve"] * 299


@pytest.mark.parametrize("trouble", ["locked", "damaged"])
def test_a_host_that_starts_without_the_score_file_knows_keys_and_bans(here, cli, trouble):
    populate(here, cli)
    with locked(here):
        if trouble == "damaged":
            (here.path / "scores.db").unlink()
            (here.path / "scores.db").write_text("rubbish" * 99)
        started = PlayerRegistry(str(here.path))
        with pytest.raises(StoreError, match=trouble):
            started.refresh()
        assert knows_everybody(started)


def test_a_ban_that_is_made_just_before_a_lock_reaches_a_running_host(here, cli):
    here.play("cheat", "2")
    running = here.registry
    cli("admin", "ban", "cheat")
    with locked(here), pytest.raises(StoreError):
        running.refresh()
    assert running.players.refuses("2")


@pytest.mark.parametrize("replacement", ["none", "a local game makes one", "a backup"])
def test_a_new_or_restored_score_file_gets_the_players_and_bans_back(here, cli, replacement):
    here.play("early", "0")
    backup = shutil.copy(here.path / "scores.db", here.path / "backup")
    populate(here, cli)
    (here.path / "scores.db").unlink()
    if replacement == "a backup":
        shutil.copy(backup, here.path / "scores.db")
    elif replacement != "none":
        here.play("cheat")
    here.registry.refresh()
    (here.path / "host" / "players.json").unlink()
    assert knows_everybody(here.registry) and "cheat" not in here.players


@pytest.mark.parametrize("harm", ["damaged", "edited"])
def test_the_copy_is_written_again_from_the_score_file(here, cli, harm):
    populate(here, cli)
    path = here.path / "host" / "players.json"
    edited = json.loads(path.read_text()) | {"bans": [["polite", "1"]]}
    path.write_text("rubbish" if harm == "damaged" else json.dumps(edited))
    assert knows_everybody(here.registry)
    assert knows_everybody(PlayerRegistry(str(here.path)))  # This one reads only the copy.


def test_a_change_is_not_made_if_the_copy_cannot_be_saved(here, cli, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    here.play("cheat", "2")
    monkeypatch.setattr(host_copy, "write", fail)
    assert "cheat was not banned" in cli("admin", "ban", "cheat")[2] and here.players == ["cheat"]


def test_the_files_of_an_earlier_release_are_read_only_once(here, cli):
    copy_the_host_of("d234009", here.path)
    cli("admin", "unban", "cheat")
    (here.path / "host" / "players.json").unlink()
    assert not here.registry.players.refuses(CHEATS_KEY) and "cheat" in here.players
    (here.path / "scores.db").unlink()
    assert not here.registry.players.refuses(CHEATS_KEY)


def test_bans_are_not_lost_if_an_account_that_cannot_read_them_migrates_the_file(here, monkeypatch):
    def refuse(_):
        raise PermissionError

    copy_the_host_of("d234009", here.path)
    with monkeypatch.context() as as_another_account:
        as_another_account.setattr(host_copy, "read", refuse)
        here.scores.create()
    assert "cheat" not in here.players
    assert here.registry.players.bans == [("cheat", CHEATS_KEY), ("guest~5e170924", "127.0.0.7")]


def test_a_format_1_file_of_bans_opens_whole(here):
    shutil.copy(DATA / "bans-1.json", here.path / "host" / "bans.json")
    refuses = here.registry.players.refuses
    assert refuses("SHA256:HJ94PnIJi2/OkXc4CRNn4vGWsHyq5cXTomO7AVCe9ag") and refuses("192.0.2.7")
    assert not refuses("192.0.2.1") and not refuses("SHA256:another")


@pytest.mark.parametrize("ban", [{"rude": "a lost key"}, {"a misspelt name": "its key"}])
def test_an_earlier_ban_holds_by_a_former_name_alone_or_by_the_key_alone(here, cli, ban):
    copy_the_host_of("d234009", here.path)
    (key,) = here.registry.players.by_name["polite"].keys
    bans = {name: refused.replace("its key", key) for name, refused in ban.items()}
    (here.path / "host" / "bans.json").write_text(json.dumps({"format": 1, "bans": bans}))
    here.scores.create()
    assert here.registry.players.refuses(key) and "polite" not in here.players
    cli("admin", "unban", "polite")
    assert not here.registry.players.refuses(key) and "polite" in here.players


@pytest.mark.parametrize(
    ("content", "reason"),
    [({"format": 2, "bans": {}}, "from a newer version"), ({"bans": []}, "is damaged")],
)
def test_earlier_bans_that_cannot_be_read_are_not_taken_for_none(here, there, cli, content, reason):
    copy_the_host_of("b97a96f", here.path)
    (here.path / "host" / "bans.json").write_text(json.dumps(content))
    assert reason in cli("scores", "--scores", there.path, "--import", here.path)[2]
    here.play("lou")  # Local play goes on, and migrates the file.
    with pytest.raises(ArcadeError, match=reason):
        PlayerRegistry(str(here.path))


def test_a_banned_guests_address_stays_out_of_the_score_file_and_outlasts_the_guest_list(here, cli):
    populate(here, cli)
    assert b"192.0.2.7" not in (here.path / "scores.db").read_bytes()
    (here.path / "host" / "guests.txt").unlink()
    assert cli("admin", "rename", GUEST, "pest")[0] == 0
    registry = PlayerRegistry(str(here.path))
    registry.refresh()
    assert knows_everybody(registry) and "guests from 192.0.2.7" in cli("admin", "bans")[1]
    assert cli("admin", "unban", "pest")[0] == 0
    assert not PlayerRegistry(str(here.path)).players.refuses("192.0.2.7")


def test_the_migration_keeps_a_banned_address_out_of_the_score_file(folder, cli):
    copy_the_host_of("d234009", folder)
    assert cli("admin", "unban", "cheat")[0] == 0
    assert b"127.0.0.7" not in (folder / "scores.db").read_bytes()
    assert PlayerRegistry(str(folder)).players.refuses("127.0.0.7")


def test_a_local_change_of_name_takes_neither_a_visitors_name_nor_their_unfinished_game(here):
    here.name_for("ada", "1")
    recorder = recorder_of("snake", "normal", player="ada")
    JournalFolder(str(here.path)).start(recorder.log.setup).save(recorder.log)
    assert own_games.games_under(here.scores, "ada") == (0, 1)
    own_games.move(here.scores, "ada", "eve", lambda _: None)
    assert here.registry.name_of("1", "ada") == "ada"
    assert JournalFolder(str(here.path)).players() == {"ada"}
