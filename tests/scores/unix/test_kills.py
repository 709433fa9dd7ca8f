"""What a kill leaves in the score folder. The writers are real processes, and are really killed."""

import os
import signal

import pytest

from arcade.core.files import write_whole
from arcade.scores.folder import of_this_account
from arcade.scores.journals.recovery import finish_ended_journals
from arcade.scores.journals.unfinished import JournalFolder
from tests.support.fake_terminal import Player
from tests.support.games import finished, recorder_of
from tests.support.real.processes import FORK, a_match, end_a_saved_game, end_game, held_at, kill_at


def start_again(folder, scores):
    """Start as a host does. Return whose games are stored, and all the other files left."""
    finish_ended_journals(str(folder))
    journals = JournalFolder(str(folder))
    journals.store_finished(scores)
    assert not journals.notes
    left = [path for path in folder.rglob("*") if path.is_file() and "scores.db" not in path.name]
    return sorted(entry.player for entry in scores.entries()), left


@pytest.mark.parametrize("call", ["fsync", "replace", "remove"])
def test_a_match_is_stored_once_wherever_the_kill_came(folder, scores, call):
    kill_at(call, lambda: end_game(folder, a_match()))
    assert start_again(folder, scores) == (["ada", "bob"], [])


def test_a_local_start_stores_a_game_from_a_temporary_file_too(folder, scores):
    kill_at("fsync", lambda: end_game(folder, finished()))
    Player("tetris").sees("Score")
    assert len(scores.entries()) == 1 and not list(folder.glob("unfinished*/*"))


def test_a_game_that_ended_in_its_journal_is_stored_without_being_resumed(folder, scores):
    kill_at("fsync", lambda: end_a_saved_game(folder))
    assert start_again(folder, scores) == (["ada"], [])


@pytest.mark.parametrize("end", [end_a_saved_game, lambda folder: end_game(folder, finished())])
def test_a_game_that_a_live_process_is_ending_is_left_to_it(folder, scores, end):
    with held_at("fsync", lambda: end(folder)) as let_it_finish:
        (file,) = folder.glob("unfinished*/*")
        os.utime(file, (0, 0))  # however long the disk takes
        assert start_again(folder, scores) == ([], [file])
        let_it_finish()
    assert start_again(folder, scores) == (["ada"], [])


def test_an_unfinished_game_stays_unfinished(folder, scores):
    recorder = recorder_of("snake", "normal")
    recorder.act("up")
    JournalFolder(str(folder)).start(recorder.log.setup).save(recorder.log)
    players, (journal,) = start_again(folder, scores)
    assert (players, journal.suffix) == ([], ".log")


@pytest.mark.parametrize(
    "place",
    [
        ".",
        "host",
        "host/settings",
        of_this_account(".", "choices"),
        of_this_account(".", "unfinished"),
    ],
)
def test_a_temporary_file_goes_once_its_writer_is_dead(folder, scores, place):
    (folder / place).mkdir(parents=True, exist_ok=True)
    path = folder / place / "file"
    path.write_text("old")
    with held_at("replace", lambda: write_whole(str(path), [b"new"])):
        assert len(start_again(folder, scores)[1]) == 2
    assert start_again(folder, scores) == ([], [path]) and path.read_text() == "old"


def test_half_a_match_is_removed_and_a_newer_versions_match_is_kept(folder, scores):
    kill_at("fsync", lambda: end_game(folder, a_match()))
    (whole,) = folder.glob("unfinished*/.arcade-*")
    data = whole.read_bytes()
    whole.with_name(".arcade-00000000.tmp").write_bytes(data[:-4])
    whole.write_bytes(data.replace(b'"rules": ', b'"rules": 99', 1))
    assert start_again(folder, scores) == ([], [whole])


def test_an_empty_temporary_file_may_be_new_and_goes_only_when_it_is_old(folder, scores):
    def pieces():
        os.kill(os.getpid(), signal.SIGKILL)
        yield b""

    folder.mkdir(exist_ok=True)
    process = FORK.Process(target=write_whole, args=[str(folder / "file"), pieces()])
    process.start(), process.join()
    (empty,) = start_again(folder, scores)[1]
    os.utime(empty, (0, 0))
    assert start_again(folder, scores) == ([], [])
