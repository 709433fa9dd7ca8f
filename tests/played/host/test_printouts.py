"""`ssh host scores` and the like, with no terminal."""

import asyncio
import json
import tomllib

import pytest

from arcade.core.clock import utc_timestamp
from tests.support.games import entry_of, finished, keep
from tests.support.players import keep_match
from tests.support.real.host import attempt, connect, name_given, start
from tests.support.real.ssh import new_key
from tests.support.real.terminals import TIMEOUT

COMMANDS = [
    "scores",
    "scores --json",
    "league",
    "league --json",
    "results",
    "who",
    "config",
    "help",
]


def printed(server, key, command, **how):
    result = attempt(server, key, "-o", "LogLevel=error", command=command, **how)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def test_each_prints_what_the_host_has_and_no_path_address_or_key(
    serve, visit, tmp_path, scores, cli, folder
):
    server = serve()
    ada, bob = visit(server, "ada", "tetris --room secret"), visit(server, "bob", "")
    ada.expect("when you are ready"), bob.expect("Playing as bob")
    bob.keys("q").expect("status=0")
    keep_match(scores, "ada", "bob", date=utc_timestamp())
    key = tmp_path / "ada"
    said = {command: printed(server, key, command) for command in COMMANDS}
    for command in COMMANDS[:4]:
        assert said[command] == cli(*command.split(), "--name", "ada")[1]
    assert "Tetris: ada (+59) beat bob (-59)." in said["results"]
    assert "1559" in said["league"] and "1 of 1" in said["league"]
    assert "in a Tetris room" in said["who"] and "Lately: bob, just now" in said["who"]
    assert tomllib.loads(said["config"])["name"] == "ada" and "replay ID --export -" in said["help"]
    for hidden in (str(tmp_path), "127.0.0.1", "SHA256", "secret"):
        assert hidden not in "".join(said.values())
    cli("admin", "ban", "bob")
    assert "bob" not in printed(server, key, "who") + printed(server, key, "league")
    assert "starts at 1500" in printed(server, key, "help league")
    assert "--teams" in printed(server, key, "help snake") == printed(server, key, "snake --help")


def test_who_lists_the_open_rooms_and_no_named_one(serve, visit, key):
    server = serve()
    visit(server, "ada", "tetris --room secret").expect("when you are ready")
    bob = visit(server, "bob", "")
    bob.expect("Playing as bob")
    bob.keys("m").expect("room open1")
    lines = printed(server, key, "who").splitlines()
    assert [line for line in lines if "Open room" in line] == [
        "Open room: Tetris 1/8, waiting: bob"
    ]


def test_they_change_nothing_and_a_new_key_gets_no_name(serve, key, scores, folder):
    keep(scores, finished())
    server = serve()

    def files():
        return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    before = files()
    for command in [*COMMANDS, "replay 1 --export -"]:
        assert printed(server, key, command) and printed(server, None, command)
    assert files() == before


def test_a_strangers_config_can_be_used_at_home(serve, key, config, cli):
    config.write_text(printed(serve(), key, "config"))
    assert cli("config")[0] == 0


def test_a_replay_can_be_taken_home_unless_it_is_hidden(serve, key, scores, cli, tmp_path):
    recorder, server = finished(), serve()
    keep(scores, recorder)
    assert printed(server, key, "replay 1 --export -").encode() == recorder.log.encode()
    cli("admin", "remove", 1)
    result = attempt(server, key, command="replay 1 --export -")
    assert (result.returncode, result.stdout) == (1, "") and "there is no game 1" in result.stderr


def test_no_word_is_taken_as_a_path(serve, key, tmp_path):
    server, path = serve(), tmp_path / "made"
    for command in (
        *(f"replay 1 --export {path}", f"replay {key} --export -", "replay 1 --cast -"),
        *(f"scores --import {key}", f"league --scores {tmp_path}", f"config {path}"),
    ):
        result = attempt(server, key, command=command)
        assert (result.returncode, result.stdout) == (1, "") and not path.exists()


def test_a_damaged_score_file_is_not_named_by_its_path(serve, key, folder):
    server = serve()
    (folder / "scores.db").write_bytes(b"junk" * 100)
    for command in ("scores", "league"):
        errors = attempt(server, key, command=command).stderr
        assert "is damaged" in errors and str(folder) not in errors


def test_in_a_terminal_each_line_starts_at_the_left(serve, key):
    async def visit(server):
        async with connect(server, "ada", key) as connection:
            return (await connection.run("help", term_type="xterm")).stdout

    text = asyncio.run(visit(serve()))
    assert text.count("\r\n") == text.count("\n") > 5


def test_a_key_with_no_terminal_may_print_and_a_banned_one_may_not(serve, key, tmp_path, cli):
    other, listed = new_key(tmp_path / "other"), tmp_path / "listed"
    public = [path.with_suffix(".pub").read_text() for path in (key, other)]
    listed.write_text(f"restrict {public[0]}{public[1]}")
    server = serve("--authorized-keys", listed)
    assert "No scores yet" in printed(server, key, "scores")
    cli("admin", "ban", name_given(server, "rude", other))
    assert "banned" in attempt(server, other, command="scores").stderr


@pytest.mark.parametrize("ending", ["they read on", "they never do", "the host stops"])
def test_a_client_that_does_not_read_holds_nobody_up(serve, key, scores, ending):
    entry = entry_of(finished())
    scores.add_all((entry._replace(uid=str(number)), None) for number in range(1500))
    prelude = "import arcade.host.ssh.printing; arcade.host.ssh.printing._READING_SECONDS = 3"
    server = serve(prelude=prelude if ending == "they never do" else "")

    async def visit():
        async with connect(server, "ada", key) as connection:
            slow = await connection.create_process("scores --json", window=4096)
            text = await slow.stdout.read(100)
            await start(connection)
            keep(scores, finished())
            assert "Snake normal" in (await connection.run("scores")).stdout
            if ending == "they read on":
                text += await asyncio.wait_for(slow.stdout.read(), TIMEOUT)
                assert len(json.loads(text)) == 1500
            elif ending == "they never do":
                await asyncio.to_thread(server.expect, "nothing was read for 3 seconds")
            else:
                await asyncio.to_thread(server.close)

    asyncio.run(visit())
