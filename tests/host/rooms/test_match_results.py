"""The result of a room's match is stored once, whatever it takes, and only if it has one."""

import pytest

from arcade.scores.journals.unfinished import JournalFolder
from tests.support.rooms import LUNCH, match_of

RESULT = [("ada", "won"), ("bob", "lost")]


def results(scores):
    return [(entry.player, entry.outcome) for entry in scores.entries()]


def journals(folder):
    return list(folder.glob("unfinished*/*"))


def damage_the_score_file(folder):
    folder.mkdir(exist_ok=True)
    (folder / "scores.db").write_bytes(b"not a score file" * 100)
    return folder / "scores.db"


def block_the_whole_folder(folder):
    folder.write_text("not a folder")
    return folder


def ada_wins(host):
    ada, bob = match_of(host, "ada", "bob")
    bob.keys("q", "y").wait(2000)
    return ada.sees("YOU WIN")


def test_a_finished_match_is_stored_logged_and_leaves_no_journal(host, scores, folder):
    ada_wins(host).sees_no("not stored").wait(10_000)
    assert results(scores) == RESULT and not journals(folder)
    (line,) = host.logged
    assert "1st ada, 2nd bob" in line and "game 1" in line


def test_a_match_that_is_called_off_leaves_nothing(host, scores, folder):
    ada, bob = (host.visit(name, LUNCH) for name in ("ada", "bob"))
    ada.keys("enter"), bob.keys("enter").sees("Starts in").keys("q").wait(10_000)
    assert results(scores) == [] and not journals(folder) and host.logged == []


@pytest.mark.parametrize("trouble", [damage_the_score_file, block_the_whole_folder])
def test_a_result_that_cannot_be_stored_is_tried_again_every_two_seconds(
    host, scores, folder, trouble
):
    obstacle = trouble(folder)
    ada = ada_wins(host).wait(60_000).sees("not stored yet")
    assert len(host.logged) == 1 and "not stored yet" in host.logged[0]
    obstacle.unlink()
    ada.wait(2000).sees("YOU WIN").sees_no("not stored")
    assert results(scores) == RESULT
    assert len(host.logged) == 2 and "game 1" in host.logged[1]
    JournalFolder(str(folder)).store_finished(scores)
    assert results(scores) == RESULT and not journals(folder)


def test_a_host_that_stops_gives_a_running_match_no_result(host, scores):
    for player in match_of(host, "ada", "bob"):
        player.hang_up()
    host.is_stopping = True
    host.wait(600_000)
    assert results(scores) == []
    (line,) = host.logged
    assert line.endswith("is cut off unfinished: ada, bob")


def test_a_match_is_at_risk_from_its_start_until_it_is_on_the_disk(host, folder):
    obstacle = block_the_whole_folder(folder)
    _, bob = match_of(host, "ada", "bob")
    assert host.has_a_match_to_lose and not host.only_in_memory
    bob.keys("q", "y").wait(10_000)
    (words,) = host.only_in_memory
    assert host.has_a_match_to_lose and "(1st ada, 2nd bob): " in words
    obstacle.unlink(), damage_the_score_file(folder)  # now its journal can be written
    host.wait(2000)
    assert journals(folder) and not (host.has_a_match_to_lose or host.only_in_memory)


def test_a_host_that_stops_has_one_last_try_at_a_result(host, scores, folder):
    obstacle = block_the_whole_folder(folder)
    ada_wins(host)
    host.is_stopping = True
    obstacle.unlink()
    host.wait(2000)
    assert results(scores) == RESULT


def test_a_host_that_stops_says_that_its_only_copy_is_lost(host, folder):
    block_the_whole_folder(folder)
    ada_wins(host)
    host.is_stopping = True
    host.wait(2000)
    assert "lost" in host.logged[-1]


def test_a_host_that_stops_leaves_an_unstored_result_in_its_journal(host, scores, folder):
    obstacle = damage_the_score_file(folder)
    ada_wins(host)
    host.is_stopping = True
    host.wait(2000)
    assert len(host.logged) == 2 and "not stored yet" in host.logged[1]
    obstacle.unlink()
    host.wait(10_000)
    assert results(scores) == []
    JournalFolder(str(folder)).store_finished(scores)
    assert results(scores) == RESULT


def test_a_fault_in_a_match_ends_it_with_no_result_and_is_not_hidden(host, scores, monkeypatch):
    def fail(now):
        raise ZeroDivisionError

    for player in match_of(host, "ada", "bob"):
        player.stalled = True  # so that the host meets the fault, and no screen does
    (room,) = host.lobby.rooms
    monkeypatch.setattr(room.match, "advance", fail)
    with pytest.raises(ZeroDivisionError):
        host.wait(1000)
    assert room.match is None and room.last_match is None and results(scores) == []
