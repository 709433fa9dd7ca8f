"""A real host meets a full disk, a hang-up, a locked file, and changes by its operator."""

import asyncio
import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import time
from contextlib import closing
from unittest.mock import Mock

import asyncssh
import pytest

from arcade.host.host import LOGIN_SECONDS, VISITS_A_PLAYER
from arcade.host.ssh.connection import SshConnection
from tests.support.games import DATA, finished, keep
from tests.support.real.host import attempt, connect, name_given, start
from tests.support.real.playing import assert_given_back, get_ready, places
from tests.support.real.ssh import new_key, ssh
from tests.support.real.terminals import ARCADE, TIMEOUT, Pty, until

LUNCH = "tetris --room lunch"
_A_FEW_POLLS = 1.5  # seconds, for the host to do whatever it would do unasked


@pytest.fixture
def pair(visit):
    def run(server):
        players = [visit(server, name, LUNCH) for name in ("ada", "bob")]
        get_ready(*players)
        return players

    return run


def let_files_grow(server, can):
    """As on a full disk, when they cannot. Its log, which is a file here, stops too."""
    limit = resource.RLIM_INFINITY if can else 0
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))


def test_a_match_that_ends_on_a_full_disk_says_so_and_is_stored_later(serve, pair, cli, folder):
    server = serve()
    ada, bob = pair(server)
    let_files_grow(server, False)
    bob.keys("q", "y")
    screen = ada.expect("YOU WIN", "The result is not stored yet", "disk")
    assert str(folder) not in screen and not list(folder.glob("unfinished*/*.done"))
    let_files_grow(server, True)
    ada.expect_no("not stored")
    assert places(cli) == {"ada": 1, "bob": 2}
    until(lambda: not list(folder.glob("unfinished*/*")))


def test_a_new_key_on_a_full_disk_is_told_why_and_a_known_one_plays(serve, key, tmp_path, tmux):
    server = serve()
    name_given(server, "ada", key)
    let_files_grow(server, False)
    errors = attempt(server, new_key(tmp_path / "new"), "-qtt", user="bob").stderr
    assert "a new key cannot be taken just now" in errors and "full disk" in errors
    server.visit(tmux, "ada", key).expect("Playing as ada")


@pytest.mark.parametrize("host", ["serve", "forced command"])
def test_a_visitor_is_never_told_to_restore_a_backup(serve, new_tmux, folder, host):
    server, tmux = serve(), new_tmux(size=(160, 48))
    (folder / "scores.db").write_text("junk")

    def come(command):
        if host == "serve":
            return server.visit(tmux, "ada", None, command)
        return tmux.arcade("serve --forced-command", env=f"SSH_ORIGINAL_COMMAND='{command}'")

    screens = [come("").expect("is damaged")]
    tmux.keys("C-c").expect("status=0")
    come("snake --mode classic").expect("Score 0")
    screens.append(tmux.keys("Up").expect("not stored", "damaged"))
    tmux.keys("C-c").expect("status=0")
    screens.append(come("snake --race 1").expect("is damaged", "status=1"))
    assert not any("backup" in screen or str(folder) in screen for screen in screens)


def test_a_ban_gives_the_seat_up_at_once(serve, pair, cli):
    server = serve()
    ada, bob = pair(server)
    cli("admin", "ban", "bob")
    bob.expect("has banned you", "status=1"), ada.expect("YOU WIN")
    server.expect("admin by ").expect("Banned bob: their key is refused").expect("; game 1")
    assert places(cli) == {"ada": 1}
    cli("admin", "unban", "bob")
    assert places(cli) == {"ada": 1, "bob": 2}


def test_a_match_that_is_called_off_is_not_stored(serve, visit, cli):
    server = serve(
        prelude="from arcade.host.rooms import room_match; room_match.COUNT_IN_MS = 60_000"
    )
    ada, bob = (visit(server, name, LUNCH) for name in ("ada", "bob"))
    for player in (ada, bob):
        player.expect("ada", "bob")
    for player in (ada, bob):
        player.keys("Enter")
    bob.expect("Starts in"), bob.keys("C-c")
    ada.expect("bob left before the start")
    time.sleep(_A_FEW_POLLS)
    server.close()
    assert places(cli) == {} and "fault" not in server.log and "ends" not in server.log


@pytest.mark.parametrize("is_told", [True, False])
def test_a_removed_record_leaves_the_start_screen(
    serve, tmux, key, scores, cli, monkeypatch, is_told
):
    keep(scores, finished("tetris", "marathon", player="rude"))
    serve().visit(tmux, "ada", key).expect("Records rude")
    time.sleep(_A_FEW_POLLS)
    if not is_told:  # as by an account that may write the tables, and not host/
        monkeypatch.setattr("arcade.host.admin.control.tell_servers", lambda _: [])
    cli("admin", "remove", 1)
    tmux.expect_no("Records").expect("No record yet")


def test_a_key_taken_out_of_the_authorized_keys_is_out_at_once(serve, new_tmux, key, tmp_path):
    other, keys = new_key(tmp_path / "other"), tmp_path / "keys"
    hers, his = (path.with_suffix(".pub").read_text() for path in (key, other))
    keys.write_text(hers)
    server = serve("--authorized-keys", keys)
    ada = server.visit(new_tmux(), "ada", key)
    ada.expect("Playing as ada")

    async def take_out():
        async with connect(server, "ada", key) as open_connection:
            keys.write_text(his)
            return await open_connection.run("link")

    assert "does not admit your key any longer" in asyncio.run(take_out()).stderr
    assert "Permission denied" in attempt(server, key).stderr
    ada.expect("does not admit your key any longer", "status=1")
    assert name_given(server, "bob", other) == "bob"
    keys.unlink()
    assert "Permission denied" in attempt(server, other).stderr


def test_a_host_that_starts_on_a_locked_score_file_learns_the_renames_later(
    serve, tmux, key, folder, scores
):
    """In a folder of the last release, only the score file has them."""
    fingerprint = asyncssh.read_public_key(f"{key}.pub").get_fingerprint()
    (folder / "host").mkdir(parents=True)
    shutil.copy(DATA / "scores-2.db", folder / "scores.db")  # In it, rude is now polite.
    names = f'{{"format": 1, "names": {{"rude": "{fingerprint}", "polite": "{fingerprint}"}}}}'
    (folder / "host" / "names.json").write_text(names)
    with closing(sqlite3.connect(folder / "scores.db", isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        server = serve(
            prelude="from arcade.host.accounts import directory; directory._TIMEOUT_SECONDS = 0"
        )
        server.visit(tmux, "rude", key).expect("Playing as")
        time.sleep(_A_FEW_POLLS)
    tmux.expect("Playing as polite")


def test_a_first_visitor_has_as_long_to_log_in_as_sshd_allows(monkeypatch):
    loop = Mock()
    monkeypatch.setattr(asyncio, "get_running_loop", lambda: loop)
    SshConnection(Mock()).connection_made(Mock(get_extra_info=lambda _: None))
    assert loop.call_later.call_args.args[0] == LOGIN_SECONDS == 120


def test_more_visits_share_a_control_masters_connection(serve, own, key, tmp_path_factory):
    server, socket = serve(), tmp_path_factory.mktemp("s") / "s"
    client = ssh(server.port, "ada", key, "-t", "-o", "ControlMaster=auto", "-S", str(socket))
    first = own(Pty([*client, "tetris"])).expect(b"Score")
    for _ in range(2):
        second = own(Pty([*client, "snake"])).expect(b"Length")
        second.send(b"q")
        assert second.wait() == 0 and b"refused" not in second.output
    first.send(b"q")
    assert first.wait() == 0


@pytest.mark.parametrize("has_key", [True, False])
def test_sessions_on_one_connection_keep_to_the_limits(serve, key, has_key):
    server = serve(*([] if has_key else ["--max-per-address", VISITS_A_PLAYER]))

    async def one_too_many():
        async with connect(server, "ada", key if has_key else None) as connection:
            games = [await start(connection) for _ in range(VISITS_A_PLAYER)]
            refused = await connection.run("tetris", term_type="xterm")
            assert len(games) == VISITS_A_PLAYER and refused.exit_status == 1
            return refused.stderr

    assert ("visits at once" if has_key else "too many visits") in asyncio.run(one_too_many())


def test_a_hang_up_of_the_hosts_terminal_sees_the_visitors_out(own, key, folder):
    host = own(Pty([*ARCADE, "serve", "--port", "0"])).expect(b"Host key")
    port = int(host.output.split(b"-p ")[1].split()[0])
    visitor = own(Pty([*ssh(port, "ada", key, "-qt"), "tetris"])).expect(b"quit").begin(b" ")
    host.hang_up()
    assert visitor.wait() == 1 and b"the host is stopping" in visitor.output
    assert_given_back(visitor)
    assert host.process.wait(TIMEOUT) == 0 and list(folder.glob("unfinished*/*.log"))


def test_under_nohup_a_hang_up_changes_nothing(serve, key):
    server = serve(prelude="import signal; signal.signal(signal.SIGHUP, signal.SIG_IGN)")
    os.kill(server.process.pid, signal.SIGHUP)
    assert name_given(server, "ada", key) == "ada"
    with pytest.raises(subprocess.TimeoutExpired):
        server.process.wait(0.5)
