"""A name belongs to its key."""

import asyncio
import re
import socket
import sqlite3
from contextlib import closing, contextmanager, suppress
from unittest.mock import Mock

import asyncssh
import pytest
from asyncssh.constants import MSG_USERAUTH_REQUEST
from asyncssh.packet import Boolean, String

from arcade.host.host import Host, HostLimits
from arcade.host.ssh.connection import SshConnection
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.players import host_copy
from tests.support.games import finished, keep
from tests.support.real.host import attempt, connect, name_given, start
from tests.support.real.ssh import new_key, ssh
from tests.support.real.terminals import TIMEOUT, Pty, until


@pytest.fixture
def key(tmp_path):
    return new_key(tmp_path / "key")


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / "scores.db", isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


@pytest.mark.parametrize("signs_as", ["ada", "eve"])
def test_offering_anothers_key_after_signing_does_not_win_their_name(
    serve, key, tmp_path, monkeypatch, signs_as
):
    server, hers = serve(), asyncssh.read_public_key(f"{key}.pub")
    assert name_given(server, "ada", key) == "ada"
    send, offered = asyncssh.SSHClientConnection.send_userauth_request, []

    async def sign_then_offer(connection, *request, **how):
        link = connection.get_extra_info("socket")
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_CORK, 1)  # so that both arrive together
        await send(connection, *request, **how)
        if how.get("key"):
            header = String("ada"), String("ssh-connection"), String("publickey")
            unsigned = Boolean(False), String(hers.algorithm), String(hers.public_data)
            connection.send_packet(MSG_USERAUTH_REQUEST, *header, *unsigned)
            offered.append(connection)
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_CORK, 0)

    def ignore_a_late_answer(client):
        offered[0]._auth = Mock()  # an honest client would hang up on it

    async def visit():
        async with connect(server, signs_as, new_key(tmp_path / "other")) as connection:
            await asyncio.sleep(0.2)  # for the host to look at the offer
            await start(connection)

    monkeypatch.setattr(asyncssh.SSHClientConnection, "send_userauth_request", sign_then_offer)
    monkeypatch.setattr(asyncssh.SSHClient, "auth_completed", ignore_a_late_answer)
    with suppress(asyncssh.ProtocolError):  # the offer may cancel the login, which is as good
        asyncio.run(visit())
    assert offered and server.log.count(hers.get_fingerprint()) == 1


def test_who_the_visitor_is_stays_as_it_was_when_they_got_in(folder, monkeypatch):
    """asyncssh before 2.24.1 made these calls in this order."""
    own, anothers = (asyncssh.generate_private_key("ssh-ed25519") for _ in range(2))
    facts = {"peername": ("127.0.0.1", 1), "username": "ada"}
    monkeypatch.setattr("arcade.host.ssh.connection.SshChannel", lambda host, visitor: visitor)

    async def log_in():
        connection = SshConnection(Host(str(folder), "root", HostLimits(1, None, 1)))
        connection.connection_made(Mock(get_extra_info=facts.get))
        connection.validate_public_key("ada", own)
        connection.auth_completed()
        connection.validate_public_key("ada", anothers)
        return connection.session_requested()

    assert asyncio.run(log_in()).fingerprint == own.get_fingerprint()


def test_a_locked_score_file_costs_a_new_key_one_line(serve, key, folder, scores):
    keep(scores, finished(player="ada"))
    server = serve()
    with locked(folder):
        result = attempt(server, key, "-tt", "-o", "LogLevel=quiet")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == (
        "arcade: a new key cannot be taken just now: "
        "the host's scores.db is locked by another program; try again later\n"
    )
    server.expect("scores.db is locked")
    assert name_given(server, "ada", key).startswith("ada~")


def test_a_short_lock_is_waited_out_and_keys_typed_meanwhile_count(serve, key, folder, scores):
    scores.create()
    server = serve()

    async def visit():
        async with connect(server, "ada", key) as connection:
            with locked(folder):
                game = await connection.create_process("tetris", term_type="xterm", encoding=None)
                game.stdin.write(b"q")
                await asyncio.sleep(0.3)
            return await game.wait(timeout=TIMEOUT)

    assert asyncio.run(visit()).exit_status == 0


@pytest.mark.parametrize("has_key", [True, False])
def test_an_empty_user_name_counts_against_its_address(serve, key, has_key):
    server, identity = serve("--max-per-address", 1), key if has_key else None

    async def visit_twice():
        async with connect(server, "", identity) as first:
            await start(first)
            with pytest.raises(asyncssh.DisconnectError, match="too many connections"):
                await connect(server, "", identity)

    asyncio.run(visit_twice())


def test_a_user_name_in_any_script_gets_a_game(serve, own, tmp_path, folder):
    server = serve()
    # The last two keep the spelling that the first release stored.
    users = {name: name for name in ("שרה_2", "ada😀", "Ali علي")}
    users |= {"山田\u3000花子": "山田 花子", "علی\u200cقلی": "علیقلی"}
    for number, user in enumerate(users):
        key = new_key(tmp_path / f"key{number}")
        own(Pty([*ssh(server.port, user, key, "-t"), "snake"])).expect(b"Score").send(b"w")
    names = host_copy.read(str(folder)).by_name
    assert list(names) == list(users.values())
    until(lambda: JournalFolder(str(folder)).players() == set(names))


@pytest.mark.parametrize("user", [b"zo\xeb", "x" * 1024], ids=["Latin-1", "too long"])
def test_a_user_name_that_cannot_be_read_gets_a_plain_line(serve, key, user):
    errors = attempt(serve(), key, user=user).stderr
    assert re.search(r"arcade: a user name must be UTF-8, and under 1,024 bytes$", errors, re.M)
