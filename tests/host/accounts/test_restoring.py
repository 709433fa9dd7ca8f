"""The host's copy of the players and the score file disagree, as after a restore or a failure."""

import shutil
import sqlite3
from functools import partial

import pytest

from arcade.host.accounts.guest_list import GuestList
from arcade.scores.players import host_copy

GUEST = "guest~0123abcd"


@pytest.fixture
def back_up(here):
    """Calling this copies the score file, and returns a function that restores the backup."""

    def make():
        backup = (here.path / "scores.db").read_bytes()
        return lambda: (here.path / "scores.db").write_bytes(backup)

    return make


def test_a_restored_backup_does_not_bring_a_dropped_key_back(here, back_up):
    here.play("ada", "stolen")
    restore = back_up()
    here.registry.link("ada", "new")
    here.registry.drop_key("new", "stolen")
    here.play("thief", "stolen")
    restore()
    registry = here.registry
    assert [registry.name_of(key, "") for key in ("new", "stolen")] == ["ada", "thief"]


def test_a_restored_backup_keeps_later_names_and_links(here, cli, back_up):
    here.play("rude", "1"), here.play("laptop", "2"), here.play("bo", "3")
    cli("admin", "rename", "bo", "bob")
    restore = back_up()
    for words in ("rude nicer", "nicer polite", "bob bo"):
        assert cli("admin", "rename", *words.split())[0] == 0
    here.registry.link("polite", "2")
    names = cli("admin", "names")[1]
    restore()
    players = here.registry.players
    assert set(players.by_name["nicer"].keys) == {"1", "2"} and len(players.all) == 2
    assert here.players == ["polite", "polite", "bo"] and here.verifies(cli)
    assert names.count("was ") == cli("admin", "names")[1].count("was ")


def test_a_restored_backup_hides_the_games_of_a_banned_guest_who_was_renamed(here, cli, back_up):
    here.play("ada", "1"), here.play(GUEST)
    GuestList(str(here.path)).add(GUEST, "192.0.2.7")
    restore = back_up()
    cli("admin", "ban", GUEST), cli("admin", "rename", GUEST, "pest")
    restore()
    assert here.registry.players.refuses("192.0.2.7") and here.players == ["ada"]


def test_a_restored_backup_does_not_bring_a_players_lifted_ban_back(here, cli, back_up):
    here.play("ada", "1"), here.play("cheat", "2")
    cli("admin", "ban", "ada"), cli("admin", "ban", "cheat")
    restore = back_up()
    cli("admin", "unban", "ada")
    restore()
    assert here.registry.players.bans == [("cheat", "2")] and here.players == ["ada"]


def test_a_score_file_with_a_higher_revision_gains_the_players_that_it_never_knew(here, there, cli):
    here.play("ada", "1"), here.play("cheat", "2")
    cli("admin", "ban", "cheat")
    for key in "abcde":
        there.play(f"player {key}", key)
    shutil.copy(there.path / "scores.db", here.path)
    registry = here.registry
    assert registry.name_of("1", "") == "ada" and registry.players.refuses("2")


def test_a_change_whose_commit_fails_does_not_come_back_from_the_copy(here, cli, monkeypatch):
    class FullDisk(sqlite3.Connection):
        def execute(self, statement, *values):
            if statement == "COMMIT" and host_copy.read(str(here.path)).bans:
                error = sqlite3.OperationalError()
                error.sqlite_errorcode = sqlite3.SQLITE_FULL
                raise error
            return super().execute(statement, *values)

    here.play("cheat", "2")
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=FullDisk))
        assert "nothing has changed" in cli("admin", "ban", "cheat")[2]
    assert not here.registry.players.refuses("2") and here.players == ["cheat"]
