"""A name belongs to its key."""

import asyncio
import json
import os
import re
import socket
import sqlite3
import threading
from contextlib import closing, contextmanager, suppress
from unittest.mock import Mock

import asyncssh
import pytest
from asyncssh.constants import MSG_USERAUTH_REQUEST
from asyncssh.packet import Boolean, String

from arcade.core.errors import ArcadeError
from arcade.serve import known_players
from arcade.serve.connection import Connection
from arcade.serve.host import Host, Limits
from arcade.serve.names import MOST_NAMES_A_KEY, CannotCheck, Names
from arcade.store.journals import Journals
from tests.support.games import finished, keep, recorder_of
from tests.support.host import attempt, connect, name_given, start
from tests.support.ssh import new_key, ssh
from tests.support.terminals import PATIENCE, Pty, until


@pytest.fixture
def key(tmp_path):
    return new_key(tmp_path / "key")


@pytest.fixture
def name_for(folder):
    """Each call is to a host that has just started."""

    def ask(wish, fingerprint):
        host = Host(str(folder), "root", Limits(1, None, 1), program=None)
        return asyncio.run(host.names.name_for(wish, fingerprint))

    return ask


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / "scores.db", isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


def save_journal(folder, session):
    journal = Journals(str(folder)).start(session.log.setup)
    journal.save(session.log)
    return journal


def unfinished(player):
    session = recorder_of("tetris", "marathon", player=player)
    session.act("left")
    return session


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
    monkeypatch.setattr("arcade.serve.connection.Visit", lambda host, visitor: visitor)

    async def log_in():
        connection = Connection(Host(str(folder), "root", Limits(1, None, 1), program=None), None)
        connection.connection_made(Mock(get_extra_info=facts.get))
        connection.validate_public_key("ada", own)
        connection.auth_completed()
        connection.validate_public_key("ada", anothers)
        return connection.session_requested()

    assert asyncio.run(log_in()).fingerprint == own.get_fingerprint()


def test_names_are_kept_and_lookalikes_told_apart(name_for):
    assert [name_for("ada", "1"), name_for("Ada", "1")] == ["ada", "ada"]
    second = name_for("ÁDA", "2")
    assert second.startswith("ÁDA~") and name_for("ÁDA", "2") == second != name_for(second, "3")
    assert name_for("root", "1") != "root" and name_for("\x1b[2J" + "x" * 99, "1").isprintable()
    for lookalike in ("a\u200dda", "ada\ufe0f", "ada\U000e0100"):
        assert "~" in name_for(lookalike, lookalike)
    assert name_for("\u200d", "1") == "player"


@pytest.mark.parametrize("game", ["stored", "unfinished", "waiting to be stored"])
def test_any_game_keeps_a_local_players_name_theirs(name_for, folder, scores, game):
    if game == "stored":
        keep(scores, finished(player="Zoë"))
    elif game == "unfinished":
        save_journal(folder, unfinished("Zoë"))
    else:
        session = finished(player="Zoë")
        save_journal(folder, session).finish(session.log)
    assert name_for("Zoë", "1").startswith("Zoë~") and name_for("zoe", "2").startswith("zoe~")
    assert name_for("bob", "3") == "bob"


def test_a_journal_that_is_renamed_during_the_check_still_counts(name_for, folder, monkeypatch):
    session, list_folder = unfinished("ada"), os.listdir
    save_journal(folder, session)

    def list_then_take_over(path):
        names = list_folder(path)
        monkeypatch.setattr(os, "listdir", list_folder)
        assert Journals(str(folder)).claim(session.log.setup)
        return names

    monkeypatch.setattr(os, "listdir", list_then_take_over)
    assert name_for("ada", "1").startswith("ada~")


def test_a_key_keeps_its_suffix_when_the_plain_name_comes_free(name_for, folder):
    journal = save_journal(folder, unfinished("ada"))
    first = name_for("ada", "1")
    journal.discard()
    assert name_for("ada", "1") == first != "ada"


@pytest.mark.parametrize("trouble", ["locked", "damaged", "journals unreadable"])
def test_a_name_that_cannot_be_checked_is_not_given(name_for, folder, scores, monkeypatch, trouble):
    monkeypatch.setattr(known_players, "_PATIENCE_SECONDS", 0)
    keep(scores, finished(player="ada"))
    known = {wish: name_for(wish, "1") for wish in ("bob", "ada")}
    before = (folder / "host" / "names.json").read_bytes()
    with closing(sqlite3.connect(folder / "scores.db", isolation_level=None)) as db:
        if trouble == "locked":
            db.execute("BEGIN EXCLUSIVE")
        elif trouble == "damaged":
            (folder / "scores.db").write_text("rubbish" * 99)
        else:
            (folder / f"unfinished-{os.getuid()}").write_text("not even root can list a file")
        with pytest.raises(CannotCheck):
            name_for("ada", "2")
        assert {wish: name_for(wish, "1") for wish in known} == known
    assert (folder / "host" / "names.json").read_bytes() == before


def test_a_key_with_too_many_names_keeps_them_and_gets_no_more(name_for, folder):
    held = [f"name{number}" for number in range(MOST_NAMES_A_KEY + 2)]
    (folder / "host").mkdir(parents=True)
    names = {"format": 1, "names": dict.fromkeys(held, "1")}
    (folder / "host" / "names.json").write_text(json.dumps(names))
    assert [name_for(name, "1") for name in held] == held
    with pytest.raises(ArcadeError, match="a key can have 10 names"):
        name_for("another", "1")
    assert name_for("another", "2") == "another"


def test_the_name_past_a_keys_limit_costs_a_line_that_names_one_to_use(serve, name_for, key):
    name_for("ada", "another key")
    fingerprint = asyncssh.read_public_key(f"{key}.pub").get_fingerprint()
    first, *_ = [name_for(wish, fingerprint) for wish in ("ada", *"bcdefghij")]
    server = serve()
    result = attempt(server, key, "-tt", "-o", "LogLevel=quiet", user="k")
    assert result.returncode == 1
    assert result.stderr == f"arcade: a key can have 10 names; use one of yours, such as {first}\n"
    assert name_given(server, first, key) == first != "ada"


def test_two_keys_that_ask_at_once_get_two_names(tmp_path):
    all_are_checking = threading.Barrier(3, timeout=PATIENCE)

    def nobody():
        all_are_checking.wait()
        return []

    async def ask():
        names = Names(str(tmp_path), nobody)
        given = await asyncio.gather(*(names.name_for("ada", key) for key in "112"))
        assert given[0] == given[1] != given[2] and "ada" in given

    asyncio.run(ask())


def test_a_locked_score_file_costs_a_new_key_one_line(serve, key, folder, scores):
    keep(scores, finished(player="ada"))
    server = serve()
    with locked(folder):
        result = attempt(server, key, "-tt", "-o", "LogLevel=quiet")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == "arcade: a new name cannot be checked just now; try again later\n"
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
            return await game.wait(timeout=PATIENCE)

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


def test_a_user_name_in_any_script_gets_a_game(serve, own, key, folder):
    server = serve()
    # The last two keep the spelling that the first release stored.
    users = {name: name for name in ("שרה_2", "ada😀", "Ali علي")}
    users |= {"山田\u3000花子": "山田 花子", "علی\u200cقلی": "علیقلی"}
    for user in users:
        own(Pty([*ssh(server.port, user, key, "-t"), "snake"])).expect(b"Score").send(b"w")
    names = json.loads((folder / "host" / "names.json").read_text())["names"]
    assert list(names) == list(users.values())
    until(lambda: known_players.KnownPlayers(str(folder)).everybody() == set(names))


@pytest.mark.parametrize("user", [b"zo\xeb", "x" * 1024], ids=["Latin-1", "too long"])
def test_a_user_name_that_cannot_be_read_gets_a_plain_line(serve, key, user):
    errors = attempt(serve(), key, user=user).stderr
    assert re.search(r"arcade: a user name must be UTF-8, and under 1,024 bytes$", errors, re.M)
