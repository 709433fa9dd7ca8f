import os
import shutil
from contextlib import suppress
from unittest.mock import Mock

import pytest

from arcade.replay.log import LogPosition, parse
from arcade.replay.recorder import Recorder
from arcade.scores.database import StoreError
from arcade.scores.journals import journal_names
from arcade.scores.journals import unfinished as journals_module
from arcade.scores.journals.journal import GameTakenOver, Journal
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.store import ScoreStore
from tests.support.games import DATA, finished, has_unfinished, recorder_of


@pytest.fixture
def journals(folder):
    return JournalFolder(str(folder))


def saved(journals, **fields):
    recorder = recorder_of("tetris", "marathon", bot=True, **fields)
    journal = journals.start(recorder.log.setup)
    for ms in (3000, 6010):
        recorder.advance(ms)
        journal.save(recorder.log)
    return recorder, journal


def the_file(folder):
    (path,) = folder.glob("unfinished*/*")
    return path


def test_a_journal_gives_the_same_game_back(journals):
    recorder, _ = saved(journals)
    assert journals.claim(recorder.log.setup)[1].encode() == recorder.log.encode()


def test_a_torn_last_line_is_dropped_and_play_goes_on(journals, folder):
    recorder, _ = saved(journals)
    with the_file(folder).open("ab") as file:
        file.write(b"7000 le")
    journal, log = journals.claim(recorder.log.setup)
    Recorder(log).act("hold")
    journal.save(log)
    assert parse(the_file(folder).read_bytes()).actions == [
        *recorder.log.actions,
        "hold",
    ]


def test_an_unreadable_journal_is_set_aside_whole(journals, folder):
    recorder, _ = saved(journals)
    the_file(folder).write_bytes(b"\0\0 junk\n")
    assert journals.claim(recorder.log.setup) is None
    assert the_file(folder).read_bytes() == b"\0\0 junk\n" and not has_unfinished(
        journals, recorder.log.setup
    )
    assert the_file(folder).name in journals.notes[0]


def test_each_player_and_mode_has_its_own_and_a_name_is_no_path(journals, folder):
    setup = saved(journals, player="../../x")[0].log.setup
    assert "x" not in the_file(folder).name and has_unfinished(journals, setup)
    assert not has_unfinished(journals, setup._replace(player="bob"))
    assert not has_unfinished(journals, setup._replace(mode="sprint"))


def test_file_names_alone_tell_which_games_have_a_journal(journals, folder):
    setup = saved(journals)[0].log.setup
    the_file(folder).with_name("notes.txt").touch()
    assert journal_names.game_ids(str(folder)) == {setup.id}


def test_names_with_one_checksum_do_not_share_games(journals):
    setup = saved(journals, player="plumless")[0].log.setup
    assert journals.claim(setup._replace(player="buckeroo")) is None
    assert journals.claim(setup)


def test_after_a_takeover_the_old_owner_can_neither_write_nor_finish(journals):
    recorder, old = saved(journals)
    assert journals.claim(recorder.log.setup)
    for write in (old.save, old.cut, old.finish):
        with pytest.raises(GameTakenOver):
            write(recorder.log)


def takeover_before(monkeypatch, owner, name, journals, setup):
    """Another window arrives just before the next call of this function."""
    real, arrivals = getattr(owner, name), []

    def late(*arguments, **named):
        monkeypatch.setattr(owner, name, real)
        arrivals.append(journals.claim(setup))
        return real(*arguments, **named)

    monkeypatch.setattr(owner, name, late)
    return arrivals


@pytest.mark.parametrize("moment", ["replace", "_wake_process", "continue_after"])
def test_of_two_that_arrive_at_once_one_has_the_game(journals, folder, monkeypatch, moment):
    recorder, _ = saved(journals)
    owner = {"replace": os, "_wake_process": journals_module, "continue_after": Journal}[moment]
    arrivals = takeover_before(monkeypatch, owner, moment, journals, recorder.log.setup)
    with suppress(GameTakenOver):
        arrivals.append(journals.claim(recorder.log.setup))
    owners = 0
    for journal, log in arrivals:
        with suppress(GameTakenOver):
            journal.save(log)
            owners += 1
    assert owners == 1
    assert parse(the_file(folder).read_bytes()).encode() == recorder.log.encode()


def test_a_takeover_in_the_middle_of_a_cut_leaves_one_game(journals, folder, monkeypatch):
    recorder, old = saved(journals)
    takeover_before(monkeypatch, type(recorder.log), "lines_between", journals, recorder.log.setup)
    with pytest.raises(GameTakenOver):
        old.cut(recorder.log)
    assert the_file(folder).suffix == ".log"


@pytest.mark.parametrize("suffix", [".log", ".done"])
@pytest.mark.parametrize(
    "change", [('"format": 1', '"format": 2'), ('"rules": 1', '"rules": 9'), ("{}", '{"zen": 1}')]
)
def test_a_newer_versions_journal_is_left_untouched(journals, scores, folder, change, suffix):
    setup = saved(journals)[0].log.setup
    path = the_file(folder).rename(the_file(folder).with_suffix(suffix))
    path.write_text(text := path.read_text().replace(*change))
    journals.store_finished(scores)
    journals.forget(setup.player)
    assert journals.claim(setup) is None and not has_unfinished(journals, setup)
    assert (the_file(folder), path.read_text()) == (path, text)
    assert len(journals.notes) == 1 and "left as it is" in journals.notes[0]


@pytest.mark.parametrize("inputs", range(0, 40, 3))
def test_a_cut_between_inputs_of_one_millisecond(journals, folder, inputs):
    recorder, journal = saved(journals)
    recorder.log.times[5:25] = recorder.log.times[5:6] * 20
    journal.discard()
    journal = journals.start(recorder.log.setup)
    journal.save(recorder.log)
    recorder.log.cut(LogPosition(inputs, recorder.log.times[inputs]))
    journal.cut(recorder.log)
    assert parse(the_file(folder).read_bytes()).encode() == recorder.log.encode()


def test_a_game_killed_after_its_end_line_is_finished_once(journals, folder):
    recorder = finished()
    journals.start(recorder.log.setup).save(recorder.log)
    journal, log = journals.claim(recorder.log.setup)
    assert Recorder(log).over and journal.finish(log)
    assert the_file(folder).read_bytes() == recorder.log.encode()


def test_cutting_back_cuts_the_file(journals):
    recorder, journal = saved(journals)
    position = recorder.log.position
    recorder.advance(9000)
    journal.save(recorder.log)
    recorder.log.cut(position)
    journal.cut(recorder.log)
    assert journals.claim(recorder.log.setup)[1].position == position


def test_a_deleted_folder_costs_nothing(journals, folder):
    recorder, journal = saved(journals)
    shutil.rmtree(folder)
    journal.save(recorder.log)
    assert journals.claim(recorder.log.setup)[1].encode() == recorder.log.encode()


def test_a_finished_game_is_stored_the_next_time(journals, scores, folder):
    recorder = finished()
    assert journals.start(recorder.log.setup).finish(recorder.log)
    assert not has_unfinished(journals, recorder.log.setup)
    journals.store_finished(scores)
    assert scores.log(1) == recorder.log.encode() and not list(folder.glob("unfinished*/*"))


def test_listing_the_scores_says_that_a_game_still_waits(journals, cli, monkeypatch):
    recorder = finished()
    journals.start(recorder.log.setup).finish(recorder.log)
    monkeypatch.setattr(ScoreStore, "add_all", Mock(side_effect=StoreError("the disk is full")))
    status, _, errors = cli("scores")
    assert status == 0 and "waiting to be stored: the disk is full" in errors


def test_a_format_1_journal_resumes(journals, folder):
    (kept,) = (DATA / "unfinished-1").iterdir()
    wanted = saved(journals)[0].log.setup
    home = the_file(folder).parent
    the_file(folder).unlink()
    shutil.copy(kept, home)
    recorder = Recorder(journals.claim(wanted)[1])
    assert (recorder.log.clock, recorder.status().score, recorder.over) == (12_345, 1944, False)
