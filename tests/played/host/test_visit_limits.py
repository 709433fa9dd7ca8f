"""What one visitor may have, and that their trouble holds up nobody else."""

import asyncio
import os
import signal
import sqlite3
from contextlib import AsyncExitStack

from arcade.host.host import VISITS_A_PLAYER
from arcade.host.ssh.session import FREE_DISK_MB, UNFINISHED_A_PLAYER
from arcade.scores.journals.unfinished import JournalFolder
from tests.support.games import finished, recorder_of
from tests.support.real.host import attempt, connect, name_given, start
from tests.support.real.playing import RESUME, dropped_a_piece, top_out
from tests.support.real.ssh import new_key
from tests.support.real.terminals import TIMEOUT, until


def test_a_player_has_only_so_many_visits_at_once(serve, key, tmp_path):
    server = serve()

    async def visit():
        async with AsyncExitStack() as stack:
            for _ in range(VISITS_A_PLAYER):
                connection = await stack.enter_async_context(connect(server, "ada", key))
                game = await start(connection)
            refused = attempt(server, key, "-qtt", user="eve")
            assert refused.returncode == 1 and f"{VISITS_A_PLAYER} visits at once" in refused.stderr
            async with connect(server, "eve", new_key(tmp_path / "other")) as connection:
                await start(connection)
            game.stdin.write(b"q")
            await game.wait()
            async with connect(server, "ada", key) as connection:
                await start(connection)

    asyncio.run(visit())
    server.expect(" eve arrives")  # so the refused visit had not taken that name


def test_a_player_has_only_so_many_unfinished_games(serve, tmux, key, folder, scores):
    server = serve()
    assert name_given(server, "eve", key) == "eve"
    for seed in range(UNFINISHED_A_PLAYER - 1):
        log = recorder_of("snake", "wrap", player="eve", seed=seed).log
        JournalFolder(str(folder)).start(log.setup).save(log)
    dropped_a_piece(server.visit(tmux, "ada", key, "tetris")).keys("q").expect("status=0")
    server.visit(tmux, "ada", key, "snake").expect(f"{UNFINISHED_A_PLAYER} unfinished", "status=1")
    server.visit(tmux, "bob", None, "snake").expect("Score 0")
    tmux.keys("q").expect("status=0")
    finish_tetris(server, tmux, key).keys("y").expect("Move to start")
    assert len(scores.entries()) == 1


def finish_tetris(server, tmux, key):
    server.visit(tmux, "ada", key, "tetris").expect(RESUME)
    tmux.keys("y").expect("Paused")
    tmux.keys("p")
    until(lambda: tmux.keys("Left", "Right", "Space").figure("Score") > 38)
    top_out(tmux)
    return tmux


def test_below_the_disk_floor_only_begun_games_are_played(serve, tmux, key, tmp_path, scores):
    free = tmp_path / "free"
    free.write_text(str(FREE_DISK_MB * 2**20))
    server = serve(
        prelude=f"""
import pathlib, shutil, types
free = pathlib.Path({str(free)!r})
shutil.disk_usage = lambda _: types.SimpleNamespace(free=int(free.read_text()))
"""
    )
    dropped_a_piece(server.visit(tmux, "ada", key, "tetris")).keys("q").expect("status=0")
    free.write_text(str(FREE_DISK_MB * 2**20 - 1))
    server.visit(tmux, "ada", key, "snake").expect("disk is nearly full", "status=1")
    finish_tetris(server, tmux, key).keys("y").expect("disk is nearly full", "status=1")
    assert [entry.player for entry in scores.entries()] == ["ada"]
    server.expect(f"under {FREE_DISK_MB} MB free")


def test_a_host_that_is_short_of_time_turns_newcomers_away(serve, tmux, key):
    prelude = "import arcade.host.scheduler as scheduler; scheduler._OVERLOAD = -1"
    server = serve(prelude=prelude)
    server.visit(tmux, "bob", None, "tetris").expect("Score 0")  # an empty host always has room
    refused = attempt(server, key, "-qtt")
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert "too busy" in refused.stderr
    dropped_a_piece(tmux)


def test_a_host_that_other_programs_keep_waiting_still_lets_people_in(serve, tmux, key):
    server = serve(prelude="import arcade.host.scheduler as s; s._MAX_LAG_SECONDS = -1")
    server.visit(tmux, "bob", None, "tetris").expect("Score 0")
    assert name_given(server, "ada", key) == "ada"


def test_a_locked_score_file_holds_up_nobody_else(serve, new_tmux, own, key, folder, scores):
    server, ada, guest = serve(), new_tmux(), new_tmux()
    server.visit(ada, "ada", key, "snake --mode classic").expect("Score 0")
    server.visit(guest, "bob", None, "tetris").expect("Score 0")
    scores.create()
    lock = own(sqlite3.connect(folder / "scores.db", isolation_level=None))
    lock.execute("BEGIN EXCLUSIVE")
    ada.keys("Up").expect("Storing")
    dropped_a_piece(guest)
    assert "finishes" not in server.log
    os.kill(ada.pid, signal.SIGKILL)
    server.expect("ada finishes Snake classic").expect("not stored yet").expect("ada leaves")
    lock.execute("ROLLBACK")
    assert until(scores.entries)[0].player == "ada"


def test_a_bug_in_storing_one_game_does_not_end_the_storing(serve, key, folder, scores):
    game = finished()
    JournalFolder(str(folder)).start(game.log.setup).finish(game.log)
    server = serve(
        prelude="""
from arcade.scores.journals.unfinished import JournalFolder
real = JournalFolder.store_finished
def fail_once(*_):
    JournalFolder.store_finished = real
    raise KeyError("staged")
JournalFolder.store_finished = fail_once
"""
    )
    server.expect("KeyError: 'staged'")
    name_given(server, "bob", key)
    assert until(scores.entries)[0].player == "ada"


def test_a_visitor_who_stops_reading_is_held_back_and_holds_up_nobody(serve, key, tmp_path):
    server, repaints_then_quit = serve(), b"\x0c" * 2000 + b"q"

    async def visit():
        hers = new_key(tmp_path / "hers")
        async with connect(server, "bob", key) as one, connect(server, "ada", hers) as other:
            deaf, reading = await start(one, window=4096), await start(other)
            for game in (deaf, reading):
                game.stdin.write(repaints_then_quit)
            assert (await reading.wait(timeout=TIMEOUT)).exit_status == 0
            assert "bob leaves" not in server.expect("ada leaves").log
            assert (await deaf.wait(timeout=TIMEOUT)).exit_status == 0

    asyncio.run(visit())
