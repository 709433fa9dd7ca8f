"""A folder with several journals: each is found, and none is in another's way."""

import os
from pathlib import Path

import pytest

from arcade.replay.log import GameLog
from arcade.scores.finishing import store
from arcade.scores.journals.unfinished import JournalFolder
from tests.support.games import finished, recorder_of


@pytest.fixture
def journals(folder):
    return JournalFolder(str(folder))


def begun(journals, mode="marathon", ms=700, **fields):
    recorder = recorder_of("tetris", mode, **fields)
    for moment in (0, ms):
        recorder.advance(moment)
        recorder.act("left")
    journal = journals.start(recorder.log.setup)
    journal.save(recorder.log)
    return recorder.log.setup, Path(journal.path)


def test_they_are_listed_newest_first_with_their_time_of_play(journals):
    for mode, day, ms in [("marathon", 2, 700), ("sprint", 3, 1800), ("ultra", 1, 2900)]:
        begun(journals, mode, ms, date=f"2026-01-0{day}T00:00:00Z")
    listed = [(game.setup.mode, game.ms) for game in journals.unfinished("ada")]
    assert listed == [("sprint", 1800), ("marathon", 700), ("ultra", 2900)]


@pytest.mark.parametrize("wanted", [0, 1])
def test_of_two_games_in_one_place_the_one_that_is_asked_for_is_resumed(journals, wanted):
    setups = [begun(journals)[0] for _ in range(2)]
    _, log = journals.claim(setups[wanted])
    assert log.setup.id == setups[wanted].id


def test_forgetting_a_player_removes_their_games_alone(journals):
    begun(journals), begun(journals, "sprint"), begun(journals, player="bob")
    journals.forget("ada")
    assert (journals.count(["ada"]), journals.count(["bob"])) == (0, 1)


@pytest.mark.parametrize("header", ["not JSON", "{}", "[]"])
def test_a_damaged_header_is_nobodys_and_hides_nobody_else(journals, header):
    begun(journals)[1].write_text(f"{header}\n")
    begun(journals, player="bob")
    assert journals.players() == {"bob"}


@pytest.mark.parametrize("damaged", [0, 1])
def test_a_damaged_finished_game_keeps_no_other_out_of_the_tables(journals, scores, damaged):
    games, paths = [finished(bot_ms=0) for _ in range(2)], []
    for game in games:
        journal = journals.start(game.log.setup)
        journal.finish(game.log)
        paths.append(Path(journal.path))
    paths[damaged].write_text("?\n")
    journals.store_finished(scores)
    assert [entry.uid for entry in scores.entries()] == [games[1 - damaged].log.setup.id]


def test_a_game_that_the_score_file_refuses_waits_in_its_journal(journals, scores, folder):
    folder.mkdir()
    (folder / "scores.db").write_bytes(b"not a score file" * 100)
    game = finished(bot_ms=0)
    unstored = store(str(folder), game, journals.start(game.log.setup))
    assert unstored.kept and "damaged" in unstored.why
    (folder / "scores.db").unlink()
    journals.store_finished(scores)
    assert [entry.uid for entry in scores.entries()] == [unstored.entry.uid]


def test_a_journal_that_cannot_be_written_says_why_and_catches_up_later(journals, folder):
    folder.write_text("in the way")
    game = finished(bot_ms=0)
    journal = journals.start(game.log.setup)
    assert not journal.finish(game.log) and "not a folder" in journal.trouble
    folder.unlink()
    assert journal.finish(game.log) and not journal.trouble
    assert Path(journal.path).read_bytes() == game.log.encode()


@pytest.mark.parametrize("was_saved", [False, True])
def test_a_finished_game_is_synced_whole_to_the_disk(journals, monkeypatch, was_saved):
    game, synced_sizes = finished(bot_ms=0), []
    journal = journals.start(game.log.setup)
    if was_saved:
        journal.save(GameLog(game.log.setup))
    monkeypatch.setattr(os, "fsync", lambda file: synced_sizes.append(os.fstat(file).st_size))
    journal.finish(game.log)
    assert Path(journal.path).stat().st_size in synced_sizes
