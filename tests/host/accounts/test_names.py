"""Which name a key gets, and which names count as one."""

import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from arcade.core.errors import ArcadeError, UsageError
from arcade.host.accounts import directory
from arcade.host.accounts.names import chosen, proposed_by
from arcade.host.accounts.registry import (
    NAME_CHANGE_DAYS,
    NAME_CHANGES,
    PlayerChangeRefused,
    PlayerRegistry,
)
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.players import names
from arcade.scores.players.likeness import LookalikeNames, look_alike
from tests.support.games import finished, recorder_of

ALIKE = [
    ("ada", "\u0430d\u0430"),
    ("ada", "\u0410D\u0410"),
    ("bob", "\u0412\u041e\u0412"),
    ("coco", "\u0441\u043e\u0441\u043e"),
    ("zoe", "z\u03bfe"),
    ("zoë", "zo\u0451"),
    ("ada", "ÁDA"),
    ("ada", "\U0001d41a\U0001d41d\U0001d41a"),
    ("ada", "\u0251d\u0251"),
    ("ada", "a\u200dda\ufe0f\U000e0100\u3164"),
    ("Alice", "AIice"),
    ("Paul", "pau1"),
    ("bob", "b0b"),
    ("Ada L", "Ada  L"),
    ("\u30ab\u30ca", "\u529b\u30ca"),
    ("\u0633\u0639\u064a\u062f", "\u0633\u0639\u06cc\u062f"),
]
APART = [
    ("Ian", "Lan"),
    ("Ali", "All"),
    ("Arnie", "Amie"),
    ("Hà", "Hạ"),
    ("はな", "ばな"),
    ("ปู", "ปี"),
    ("มานี", "ฆานี"),
    ("कुल", "कल"),
    ("Андрей", "Андреи"),
    ("Анна", "Anna"),
    ("רון", "רוו"),
    ("아까", "악가"),
    ("土", "士"),
]


@pytest.mark.parametrize(("one", "other"), ALIKE, ids=range(len(ALIKE)))
def test_names_that_look_alike_are_one(one, other):
    assert look_alike(one, other) and look_alike(other, one)
    assert one in LookalikeNames([other]) and other in LookalikeNames([one])


@pytest.mark.parametrize(("one", "other"), APART, ids=range(len(APART)))
def test_names_that_readers_tell_apart_are_two(one, other):
    assert one not in LookalikeNames([other]) and other not in LookalikeNames([one])


def test_the_key_decides_and_the_user_name_only_proposes(here):
    assert [here.name_for(wanted, "1") for wanted in ("ubuntu", "ada", "bob")] == ["ubuntu"] * 3
    assert here.name_for("ada", "2") == "ada"
    second = here.name_for("\u0430d\u0430", "3")
    assert second.startswith("\u0430d\u0430~") and here.name_for("cy", "3") == second


@pytest.mark.parametrize("word", ["You", "Y\u03bfU", "admin", "Bot A", "bot  3", "guest", "root"])
def test_a_word_of_the_screens_cannot_be_had_bare(here, word):
    assert names.stem(here.name_for(word, "1")) == word != here.name_for(word, "1")
    with pytest.raises(PlayerChangeRefused):
        here.registry.change_own_name(here.name_for("ada", "2"), word)


def test_any_user_name_gives_a_name_that_is_text_and_has_no_mark(here):
    assert here.name_for("\x1b[2J" + "x" * 99, "1") == "?[2J" + "x" * 15
    assert here.name_for("\u200d", "2").startswith("player~")
    assert here.name_for("ada~1234", "3") == "ada-1234" == proposed_by("ada\u223c1234")
    for typed in ("a~b", "a\u223cb", "x" * 20):
        with pytest.raises(UsageError, match="1 to 19"):
            chosen(typed)


@pytest.mark.parametrize("game", ["stored", "unfinished", "waiting to be stored"])
def test_any_game_keeps_a_local_players_name_theirs(here, game):
    log = finished(player="Zoë").log
    journal = JournalFolder(str(here.path)).start(log.setup)
    if game == "stored":
        here.play("Zoë")
    else:
        journal.save(log) if game == "unfinished" else journal.finish(log)
    assert here.name_for("Zoë", "1").startswith("Zoë~")
    assert here.name_for("zoe", "2").startswith("zoe~")


def test_a_journal_that_is_renamed_during_the_check_still_counts(here, monkeypatch):
    log, list_folder = recorder_of("tetris", "marathon", player="ada").log, os.listdir
    JournalFolder(str(here.path)).start(log.setup).save(log)

    def list_then_take_over(path):
        files = list_folder(path)
        monkeypatch.setattr(os, "listdir", list_folder)
        assert JournalFolder(str(here.path)).claim(log.setup)
        return files

    monkeypatch.setattr(os, "listdir", list_then_take_over)
    assert "ada" in JournalFolder(str(here.path)).players()


def test_keys_that_ask_at_once_get_a_name_each(here):
    with ThreadPoolExecutor(6) as threads:
        given = list(threads.map(lambda key: here.name_for("ada", key), "112233"))
    assert given[::2] == given[1::2] and len(set(given)) == 3 and "ada" in given


@pytest.mark.parametrize("trouble", ["locked", "damaged"])
def test_without_the_score_file_keys_keep_their_new_names_and_no_name_is_given(
    here, monkeypatch, trouble
):
    monkeypatch.setattr(directory, "_TIMEOUT_SECONDS", 0)
    here.registry.rename(here.play("rude", "1"), "polite", guests=[])
    with closing(sqlite3.connect(here.path / "scores.db", isolation_level=None)) as db:
        if trouble == "locked":
            db.execute("BEGIN EXCLUSIVE")
        else:
            (here.path / "scores.db").write_text("rubbish" * 99)
        started = PlayerRegistry(str(here.path))
        with pytest.raises(ArcadeError, match=trouble):
            started.admit("2", "bob")
        assert (started.name_of("1", "rude"), started.name_of("2", "bob")) == ("polite", None)


def test_names_outlast_a_score_file_that_is_moved_away(here):
    here.registry.rename(here.play("rude", "1"), "polite", guests=[])
    here.registry.link("polite", "2")
    here.registry.drop_key("1", "2")
    before = here.registry.players.all
    (here.path / "scores.db").unlink()
    assert here.name_for("rude", "3").startswith("rude~")
    assert here.registry.players.all[:1] == before


def test_a_visitor_changes_their_name_and_the_old_one_stays_theirs(here, cli):
    here.play("ubuntu", "1")
    here.registry.change_own_name("ubuntu", "ada")
    assert here.players == ["ada"] == [here.name_for("ubuntu", "1")] and here.verifies(cli)
    assert here.name_for("ubuntu", "2").startswith("ubuntu~")
    with pytest.raises(PlayerChangeRefused, match="in use"):
        here.registry.change_own_name(here.name_for("", "2"), "\u0430da")
    here.registry.change_own_name("ada", "ubuntu")
    assert here.players == ["ubuntu"]


def test_a_name_changes_only_so_often(here, monkeypatch):
    start, name = 1_800_000_000, here.name_for("ada", "1")
    monkeypatch.setattr("time.time", lambda: start)
    for number in range(NAME_CHANGES):
        here.registry.change_own_name(name, f"ada {number + 2}")
    end = start + NAME_CHANGE_DAYS * 24 * 3600
    monkeypatch.setattr("time.time", lambda: end - 1)
    with pytest.raises(PlayerChangeRefused, match="yours can again on 2027-02-14"):
        here.registry.change_own_name(name, "eve")
    assert here.name_for("eve", "2") == "eve"
    monkeypatch.setattr("time.time", lambda: end)
    here.registry.change_own_name(name, "fay")
    assert here.name_for("ada", "1") == "fay"
