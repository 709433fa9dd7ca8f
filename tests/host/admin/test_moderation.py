"""`arcade admin` on the tables: removing, restoring and renaming, with no server."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from arcade.host.accounts.registry import PlayerRegistry
from arcade.scores import schema
from arcade.scores.for_hosts import moderation
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.store import ScoreStore
from tests.support.games import DATA, finished, keep, recorder_of, setup_of


@pytest.fixture
def admin(cli):
    """Return what a command that must succeed prints."""

    def run(*arguments):
        status, output, errors = cli("admin", *arguments)
        assert (status, errors) == (0, "")
        return output

    return run


@pytest.fixture
def theirs(tmp_path):
    return ScoreStore(str(tmp_path / "theirs"))


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "record"
    path.write_bytes((2570).to_bytes(4, "little"))
    return path


def replay_file(tmp_path, game):
    path = tmp_path / "game.log"
    path.write_bytes(game.log.encode())
    return path


def rename(scores, old, new):
    PlayerRegistry(scores.folder).rename(old, new, guests=[])


def renames_of(scores):
    with scores.players() as record:
        return record.snapshot().renames


def listed(scores):
    return [(entry.id, entry.player) for entry in scores.entries()]


def version_of(folder):
    with closing(sqlite3.connect(folder / "scores.db")) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def copy_sample(name, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(DATA / name, path)


def test_a_removed_game_leaves_the_tables_and_comes_back_whole(admin, cli, scores):
    keep(scores, finished(player="ada"))
    keep(scores, finished(player="rude", bot_ms=20_000))
    before, log = scores.entries(), scores.log(2)
    assert "by rude" in admin("remove", 2)
    assert "rude" not in cli("scores")[1] + cli("scores", "--json")[1]
    assert scores.log(2) == log
    assert "has been removed" in cli("replay", 2, "--verify")[2]
    standing = keep(scores, finished(player="bob"))
    assert (standing.entry.id, standing.record) == (3, before[0].merit)
    admin("restore", 2)
    assert scores.entries()[:2] == before and scores.leaders(before[0].table)[0].id == 2
    assert cli("replay", 2, "--verify")[0] == 0


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("remove 9", "there is no game 9"),
        ("restore 9", "there is no game 9"),
        ("remove 2", "game 2 is removed already"),
        ("restore 1", "game 1 is not removed"),
        ("rename nobody eve", "there is no player called nobody"),
        ("rename ada guest~0123abcd", "would pass for a guest's name"),
        ("rename ada ada", "the name ada is in use"),
        ("rename ada bob", "the name bob is in use"),  # by a removed game alone
        ("rename ada CÝ", "the name CÝ is in use"),
        ("rename ada rude", "the name rude is in use"),
        ("rename ada dan", "the name dan is in use"),  # by an unfinished game alone
        ("rename rude eve", "rude has been renamed already, to cy"),
        ("rename ada \x1b[2J", "cannot hold control characters"),
        ("ban ada", "no visitor is called ada"),
        ("unban ada", "ada is not banned"),
    ],
)
def test_a_mistake_gets_a_reason_and_changes_nothing(admin, cli, scores, folder, words, reason):
    for player in ("ada", "bob", "rude"):
        keep(scores, finished(player=player))
    begun = recorder_of("snake", "normal", player="dan")
    JournalFolder(str(folder)).start(begun.log.setup).save(begun.log)
    admin("remove", 2)
    admin("rename", "rude", "cy")
    before = (folder / "scores.db").read_bytes()
    status, output, errors = cli("admin", *words.split())
    assert status and not output and reason in errors
    assert (folder / "scores.db").read_bytes() == before


def test_a_mistyped_folder_is_left_as_it_is(cli, folder):
    assert "is not a score folder" in cli("admin", "remove", 1)[2]
    folder.mkdir()
    assert "holds no scores.db" in cli("admin", "remove", 1)[2]
    assert not list(folder.iterdir())


@pytest.mark.parametrize("source", ["replay", "folder", "folder with a renaming"])
def test_an_import_does_not_bring_a_removed_game_back(admin, cli, scores, theirs, tmp_path, source):
    game = finished()
    keep(scores, game)
    keep(theirs, game)
    if source == "folder with a renaming":
        rename(theirs, "ada", "eve")
    admin("remove", 1)
    path = replay_file(tmp_path, game) if source == "replay" else theirs.folder
    assert "0 added, 1 already there" in cli("scores", "--import", path)[1]
    assert listed(scores) == []
    admin("restore", 1)
    assert listed(scores) == [(1, "ada")] and cli("replay", 1, "--verify")[0] == 0


@pytest.mark.parametrize("name", ["ada", "eve"])
def test_a_removed_record_stays_out_under_either_name(admin, cli, scores, record, name):
    cli("scores", "--import", record, "--name", "ada")
    admin("rename", "ada", "eve")
    admin("remove", 1)
    assert "0 added, 1 already there" in cli("scores", "--import", record, "--name", name)[1]
    assert "1 added" in cli("scores", "--import", record, "--name", "bob")[1]


def test_a_record_that_another_folder_renames_is_still_one_record(
    admin, cli, scores, theirs, record
):
    cli("scores", "--import", record, "--name", "ada", "--scores", theirs.folder)
    rename(theirs, "ada", "bob")
    cli("scores", "--import", theirs.folder)
    assert listed(scores) == [(1, "bob")]
    admin("remove", 1)
    rename(theirs, "bob", "cy")
    assert "0 added, 1 already there" in cli("scores", "--import", theirs.folder)[1]


def test_removing_a_daily_game_gives_no_second_try(admin, scores):
    assert keep(scores, finished(deal="daily")).entry.ranked
    admin("remove", 1)
    assert not keep(scores, finished(deal="daily")).entry.ranked


@pytest.mark.parametrize("new", ["polite", "Zoë'); DROP TABLE logs;--", "../x", "RUDE"])
def test_a_renaming_changes_the_tables_and_no_log(admin, cli, scores, new):
    for player in ("rude", "rude", "ada"):
        keep(scores, finished(player=player))
    log = scores.log(1)
    admin("remove", 2)
    assert admin("rename", "rude", new) == f"Renamed rude to {new}.\n"
    admin("restore", 2)
    assert listed(scores) == [(1, new), (2, new), (3, "ada")]
    assert scores.log(1) == log
    assert cli("replay", 1, "--verify")[1].endswith(f"by {new}\n")
    assert keep(scores, finished(player="rude")).entry.player == new


def test_a_name_changed_without_a_renaming_still_fails_to_verify(admin, cli, scores, folder):
    keep(scores, finished(player="rude"))
    admin("rename", "rude", "polite")
    with closing(sqlite3.connect(folder / "scores.db")) as db, db:
        eve = db.execute("INSERT INTO players (name) VALUES ('eve')").lastrowid
        db.execute("UPDATE scores SET player = ?", (eve,))
    assert "its player is listed as eve" in cli("replay", 1, "--verify")[2]


def test_renamings_add_up_and_can_be_undone(admin, cli, scores):
    keep(scores, finished(player="a"))
    admin("rename", "a", "b")
    admin("rename", "b", "c")
    assert renames_of(scores) == {"a": "c", "b": "c"}
    admin("rename", "c", "a")
    assert renames_of(scores) == {"b": "a", "c": "a"}
    assert listed(scores) == [(1, "a")] and cli("replay", 1, "--verify")[0] == 0


def test_an_import_applies_our_renaming(admin, cli, scores, tmp_path):
    keep(scores, finished(player="rude"))
    admin("rename", "rude", "polite")
    output = cli("scores", "--import", replay_file(tmp_path, finished(player="rude")))[1]
    assert "by polite" in output and listed(scores) == [(1, "polite"), (2, "polite")]


def test_a_merge_keeps_their_renaming_for_their_games_alone(cli, scores, theirs):
    keep(scores, finished(player="ada"))
    for _ in range(2):
        keep(theirs, finished(player="ada"))
    rename(theirs, "ada", "eve")
    moderation.remove(theirs.folder, 2)
    assert "by eve" in cli("scores", "--import", theirs.folder)[1]
    keep(scores, finished(player="ada"))
    assert listed(scores) == [(1, "ada"), (2, "eve"), (3, "ada")]
    assert cli("replay", 2, "--verify")[1].endswith("by eve\n")


def test_unfinished_games_follow_a_renaming(admin, scores, folder):
    journals = JournalFolder(str(folder))
    begun, ended = recorder_of("tetris", "marathon", player="rude"), finished(player="rude")
    begun.act("left")
    journals.start(begun.log.setup).save(begun.log)
    journals.start(ended.log.setup).finish(ended.log)
    admin("rename", "rude", "polite")
    assert [game.setup for game in journals.unfinished("polite")] == [begun.log.setup]
    _, log = journals.claim(setup_of("tetris", "marathon", player="polite"))
    assert log.encode() == begun.log.encode()
    journals.store_finished(scores)
    assert listed(scores) == [(1, "polite")]


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_file_is_read_as_it_is_and_migrated_by_its_first_writer(
    admin, cli, scores, folder, version
):
    path = copy_sample(f"scores-{version}.db", folder / "scores.db")
    before = scores.entries()
    assert cli("scores")[0] == cli("replay", 1, "--verify")[0] == 0
    assert cli("scores", "--scores", folder / "other", "--import", folder)[0] == 0
    assert cli("admin", "remove", 99)[0] == 1
    assert path.read_bytes() == (DATA / f"scores-{version}.db").read_bytes()
    scores.create()
    assert version_of(folder) == schema.VERSION and scores.entries() == before
    admin("remove", 1)
    assert scores.entries() == before[1:]
    admin("restore", 1)
    assert scores.entries() == before


def test_an_older_file_that_changes_is_read_again(scores, folder):
    path = copy_sample("scores-1.db", folder / "scores.db")
    count = len(scores.entries())
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DELETE FROM scores WHERE id = 1")
    assert len(scores.entries()) == count - 1


def test_a_version_2_file_opens_whole(admin, cli, scores, folder):
    """Game 2 is removed, rude is now polite, and game 4 came renamed from another folder."""
    copy_sample("scores-2.db", folder / "scores.db")
    assert listed(scores) == [(1, "polite"), (3, "ada"), (4, "Zoë")]
    assert renames_of(scores) == {"rude": "polite"}
    admin("restore", 2)
    for game_id, player in enumerate(["polite", "polite", "ada", "Zoë"], 1):
        assert cli("replay", game_id, "--verify")[1].endswith(f"by {player}\n")
