"""Real processes that write to a score folder, and are killed."""

import multiprocessing
import os
from contextlib import contextmanager

from arcade.kit.setup import Seat
from arcade.replay.log import LogPosition
from arcade.scores.finishing import store
from arcade.scores.journals.unfinished import JournalFolder
from tests.support.games import finished, recorder_of
from tests.support.real.terminals import TIMEOUT

FORK = multiprocessing.get_context("fork")


def end_game(folder, recorder):
    journal = JournalFolder(str(folder)).start(recorder.log.setup)
    return store(str(folder), recorder, journal)


def as_account(uid, work):
    def act():
        os.setgroups([60_000])
        os.setgid(uid)
        os.setuid(uid)
        os.umask(0o022)
        work()

    process = FORK.Process(target=act)
    process.start()
    process.join()
    assert process.exitcode == 0


@contextmanager
def held_at(call, work):
    """Run the work in a process that waits at its first use of `os.<call>`, and is then killed.

    Gives a function that lets the process finish instead.
    """
    ours, theirs = FORK.Pipe()

    def run():
        real = getattr(os, call)

        def wait_first(*arguments):
            setattr(os, call, real)
            theirs.send("held"), theirs.recv()
            return real(*arguments)

        setattr(os, call, wait_first)
        work()

    def let_it_finish():
        ours.send("go on")
        process.join(TIMEOUT)
        assert process.exitcode == 0

    process = FORK.Process(target=run)
    process.start()
    try:
        assert ours.poll(TIMEOUT)
        yield let_it_finish
    finally:
        process.kill()
        process.join()


def kill_at(call, work):
    with held_at(call, work):
        pass


def a_match():
    recorder = recorder_of("tetris", "versus", seats=(Seat("ada"), Seat("bob")))
    while not recorder.over:
        recorder.advance(recorder.due())
    return recorder


def end_a_saved_game(folder, player="ada"):
    """As a game that is played alone ends: its last lines are added to its journal."""
    recorder = finished(player=player)
    journal = JournalFolder(str(folder)).start(recorder.log.setup)
    so_far = finished(**recorder.log.setup._asdict()).log
    so_far.cut(LogPosition(1, so_far.times[0]))
    journal.save(so_far)
    store(str(folder), recorder, journal)
