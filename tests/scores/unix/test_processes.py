"""The store under many real processes, kills and accounts. Each is forked, to start at once."""

import os
import pwd
import random
import tempfile
import time
from pathlib import Path

import pytest

from arcade.cli import main
from arcade.core.progress import unreported
from arcade.replay.log import LogPosition
from arcade.scores import own_games
from arcade.scores.finishing import store
from arcade.scores.journals.journal import GameTakenOver
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.standing import verdict
from arcade.scores.store import ScoreStore
from tests.support.games import finished, has_unfinished, recorder_of
from tests.support.real.processes import FORK, as_account, end_game


def test_fifty_games_end_in_the_same_instant(folder, scores):
    barrier, results = FORK.Barrier(50), FORK.Queue()

    def player(recorder):
        barrier.wait()
        standing = end_game(folder, recorder)
        results.put((standing.entry.id, verdict(standing)))

    recorders = [finished(seed=n, bot_ms=1000 * n) for n in range(50)]
    players = [FORK.Process(target=player, args=[recorder]) for recorder in recorders]
    for process in players:
        process.start()
    verdicts, record = dict(results.get(timeout=60) for _ in players), 0
    for process in players:
        process.join()
    assert len(scores.entries()) == 50
    for entry in scores.entries():
        gap = record - entry.score
        short = f"{gap} behind the record" if gap else "Matched the record" * bool(record)
        assert verdicts[entry.id] == (f"New record: {entry.score}" if gap < 0 else short)
        record = max(record, entry.score)


def test_two_hundred_kills_while_storing(folder, scores):
    journals, chance, fates = JournalFolder(str(folder)), random.Random(1), set()
    began = time.perf_counter()
    end_game(folder, finished())
    span = time.perf_counter() - began

    def player(recorder, ready):
        journal = journals.start(recorder.log.setup)
        so_far = finished(**recorder.log.setup._asdict()).log
        so_far.cut(LogPosition(1, so_far.times[0]))
        journal.save(so_far)
        ready.send(True)
        store(str(folder), recorder, journal)

    for number in range(200):
        recorder, (listener, ready) = finished(player=f"p{number}"), FORK.Pipe()
        process = FORK.Process(target=player, args=[recorder, ready])
        process.start()
        listener.recv()
        time.sleep(span * 2 ** chance.uniform(-6, 1))
        process.kill()
        process.join()
        waiting = bool(list(folder.glob("unfinished*/*.done")))
        journals.store_finished(scores)
        rows = sum(entry.uid == recorder.log.setup.id for entry in scores.entries())
        assert rows + bool(journals.claim(recorder.log.setup)) == 1
        fates.add((rows, waiting))
    assert len(fates) > 1 and not journals.notes


def test_the_result_is_synced_before_its_journal_goes(folder, monkeypatch):
    order = []
    for owner, name in ((os, "fsync"), (ScoreStore, "add"), (os, "remove")):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *a, n=name, f=real: order.append(n) or f(*a))
    end_game(folder, finished())
    assert order == ["fsync", "add", "remove"]


@pytest.fixture
def shared():
    if os.geteuid():
        pytest.skip("needs root, to act as two accounts")
    with tempfile.TemporaryDirectory() as folder:
        os.chown(folder, 0, 60_000)
        os.chmod(folder, 0o2775)
        yield Path(folder)


def test_two_accounts_share_the_tables_but_not_unfinished_games(shared):
    unfinished, games_played = recorder_of("snake", "normal"), [finished(), finished()]
    unfinished.act("up")

    def play():
        journals = JournalFolder(str(shared))
        assert not has_unfinished(journals, unfinished.log.setup)
        journals.start(unfinished.log.setup).save(unfinished.log)
        assert has_unfinished(journals, unfinished.log.setup)
        assert end_game(shared, games_played[os.getuid() % 2]).places

    for uid in (60_001, 60_002):
        as_account(uid, play)
    assert len(ScoreStore(str(shared)).entries()) == 2


def test_in_a_shared_folder_a_new_name_takes_only_the_accounts_own_games(shared):
    scores = ScoreStore(str(shared))
    old_nickname, old_login, theirs, own = (
        finished(player=name) for name in ("ace", pwd.getpwuid(1).pw_name, "ace", "ace")
    )
    for game in (old_nickname, old_login):
        end_game(shared, game)
    with scores.transaction(write=True) as db:  # as an earlier release stored them
        db.execute("DELETE FROM game_accounts")
    as_account(60_001, lambda: end_game(shared, theirs))
    as_account(60_002, lambda: end_game(shared, own))

    def take_every_name(new):
        for name in ("ace", old_login.log.setup.player):
            own_games.move(scores, name, new, unreported)

    as_account(60_002, lambda: take_every_name("thief"))
    as_account(1, lambda: take_every_name("owner"))
    assert [entry.player for entry in scores.entries()] == ["ace", "owner", "ace", "thief"]


def test_a_read_only_file_says_so_and_the_game_waits(shared):
    ScoreStore(str(shared)).create()
    (shared / "scores.db").chmod(0o444)
    recorder = finished()

    def play():
        result = end_game(shared, recorder)
        assert result.kept and result.why.endswith("is read-only")

    as_account(60_001, play)
    (shared / "scores.db").chmod(0o664)
    as_account(60_001, lambda: JournalFolder(str(shared)).store_finished(ScoreStore(str(shared))))
    assert len(ScoreStore(str(shared)).entries()) == 1


def test_a_folder_that_may_not_be_read_is_an_error(shared, capfd):
    ScoreStore(str(shared / "closed")).create()
    assert main(["scores", "--scores", str(shared), "--import", str(shared / "closed")]) == 0
    (shared / "closed").chmod(0o700)

    def look():
        os.environ["ARCADE_CONFIG"] = str(shared / "none.toml")
        assert main(["scores", "--scores", str(shared / "closed")]) == 1
        assert main(["scores", "--scores", str(shared), "--import", str(shared / "closed")]) == 1

    as_account(60_001, look)
    assert capfd.readouterr().err.count("scores.db: Permission denied") == 2


def test_of_eight_that_arrive_at_once_one_has_the_game(folder):
    recorder = recorder_of("tetris", "marathon", bot=True)
    recorder.advance(60_000)
    barrier, results = FORK.Barrier(8), FORK.Queue()

    def arrive():
        barrier.wait()
        try:
            claimed = JournalFolder(str(folder)).claim(recorder.log.setup)
        except GameTakenOver:
            claimed = None
        barrier.wait()
        results.put(bool(claimed) and os.path.exists(claimed[0].path))

    JournalFolder(str(folder)).start(recorder.log.setup).save(recorder.log)
    for _ in range(10):
        windows = [FORK.Process(target=arrive) for _ in range(8)]
        for window in windows:
            window.start()
        assert sum(results.get(timeout=60) for _ in windows) == 1
        for window in windows:
            window.join()
