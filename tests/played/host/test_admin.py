"""`arcade admin` beside a real server, and under other accounts."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import asyncssh
import pytest

from arcade.cli import main
from arcade.host.accounts import guest_list
from arcade.host.accounts.registry import PlayerRegistry
from arcade.scores.store import ScoreStore
from tests.support.games import ROOT, finished, keep, saved_log
from tests.support.real.host import attempt, name_given
from tests.support.real.processes import as_account
from tests.support.real.ssh import new_key
from tests.support.real.terminals import until

BANNED = "arcade: the operator has banned you from this host"
SERVICE, OTHER, GROUP = 60_001, 60_002, 60_000


@pytest.fixture
def key(tmp_path):
    return new_key(tmp_path / "key")


@pytest.fixture
def admin(cli):
    def run(*arguments):
        status, output, errors = cli("admin", *arguments)
        assert (status, errors) == (0, "")
        return output

    return run


def is_banned(server, key, user="anyone"):
    """With no terminal, whoever is not banned is refused for that instead."""
    errors = attempt(server, key, user=user).stderr
    assert BANNED in errors or "needs a terminal" in errors
    return BANNED in errors


def guests_in(server, count):
    def look():
        names = re.findall(r"(guest~\w+) arrives", server.log)
        return names if len(names) == count else None

    return until(look)


def test_who_lists_each_visit(serve, admin, new_tmux, key):
    server = serve()
    assert admin("who") == "Nobody is online.\n"
    server.visit(new_tmux(), "ada", key, "tetris --mode sprint").expect("Lines left")
    server.visit(new_tmux(), "bob", None).expect("Playing as")
    heading, *rows = [re.split("  +", line) for line in admin("who").splitlines()]
    assert heading == ["Name", "Key", "Address", "Playing", "For"]
    fingerprint = asyncssh.read_public_key(f"{key}.pub").get_fingerprint()
    assert sorted(row[:4] for row in rows) == [
        ["ada", fingerprint, "127.0.0.1", "Tetris sprint"],
        [*guests_in(server, 1), "none", "127.0.0.1", "the start screen"],
    ]
    until(lambda: re.search(r"sprint +0:(?!00)\d\d$", admin("who"), re.M))


def test_who_asks_every_server_and_forgets_a_killed_one(serve, admin, new_tmux, key, tmp_path):
    folder = tmp_path / ("longer than a socket's path " * 5)
    servers = [serve("--scores", folder), serve("--scores", folder)]
    for server, name in zip(servers, ("ada", "bob"), strict=True):
        server.visit(new_tmux(), name, new_key(tmp_path / name)).expect("Playing as")
    assert sorted(re.findall(r"^(\w+) +SHA", admin("who", "--scores", folder), re.M)) == [
        "ada",
        "bob",
    ]
    servers[0].process.kill()
    servers[0].process.wait()
    servers[1].close()
    assert admin("--scores", folder, "who") == "No server is running on this folder.\n"
    assert not list(folder.glob("host/*.sock"))


def test_a_renaming_reaches_a_visitor_at_once(serve, admin, new_tmux, key, scores):
    server = serve()
    playing = server.visit(new_tmux(), "rude", key, "tetris")
    playing.expect("Score")
    choosing = server.visit(new_tmux(), "rude", key)
    choosing.expect("Playing as rude")
    admin("rename", "rude", "polite")
    choosing.expect("Playing as polite (your name was changed)")
    assert "rude" not in admin("who")
    until(lambda: playing.keys("Space", gap=0.12) and scores.entries())
    assert [entry.player for entry in scores.entries()] == ["polite"]
    result = r"127.0.0.1 polite finishes Tetris marathon: lost, score \d+ in [\d:.]+; game 1$"
    until(lambda: re.search(result, server.log, re.M))


@pytest.mark.parametrize("new", ["polite", "longer than a visitor may choose"])
def test_the_next_login_has_the_new_name_and_the_game(serve, admin, tmux, key, tmp_path, new):
    first = serve()
    first.visit(tmux, "rude", key, "tetris").expect("Score")
    tmux.keys("Space")
    until(lambda: tmux.figure("Score"))
    first.close()
    tmux.expect("status=")
    admin("rename", "rude", new)
    server = serve()
    for typed in ("rude", new):
        server.visit(tmux, typed, key).expect(f"Playing as {new}", "You have an unfinished game")
        tmux.keys("q").expect("status=0")
    assert "~" in name_given(server, "rude", new_key(tmp_path / "other"))


def test_a_name_that_only_a_key_holds_is_in_use(serve, cli, key, scores):
    keep(scores, finished(player="ada"))
    name_given(serve(), "bob", key)
    assert cli("admin", "rename", "ada", "Bob") == (1, "", "arcade: the name Bob is in use\n")


def test_a_ban_ends_every_visit_of_a_key_and_keeps_its_game(serve, admin, new_tmux, key, tmp_path):
    server, other = serve(), new_key(tmp_path / "other")
    playing = server.visit(new_tmux(), "rude", key, "tetris")
    playing.expect("Score")
    playing.keys("Space")
    until(lambda: playing.figure("Score"))
    alias = server.visit(new_tmux(), "alias", key)
    for visit in (alias, server.visit(new_tmux(), "ada", other)):
        visit.expect("Playing as")
    admin("ban", "rude")
    for visit in (playing, alias):
        visit.expect(BANNED, "status=1")
    assert re.findall(r"^(\w+) +SHA", admin("who"), re.M) == ["ada"]
    assert len(saved_log().actions) == 1
    until(lambda: re.search(r"rude leaves after [\d:]+: the operator has banned", server.log))
    assert is_banned(server, key) and not is_banned(server, other) and not is_banned(server, None)
    admin("unban", "rude")
    assert not is_banned(server, key)


def test_a_ban_of_a_guest_refuses_guests_from_their_address(serve, admin, new_tmux, key):
    server, visits = serve(), [new_tmux(), new_tmux()]
    for visit in visits:
        server.visit(visit, "anyone", None).expect("Playing as")
    rude, neighbour = guests_in(server, 2)
    assert admin("ban", rude).startswith(f"Banned {rude}: every guest from their address is")
    visits[0].expect(BANNED, "status=1")
    assert is_banned(server, None) and not is_banned(server, key)
    assert neighbour in admin("who")
    admin("unban", rude)
    assert not is_banned(server, None)


@pytest.mark.parametrize("has_key", [True, False])
def test_a_ban_needs_no_server_and_follows_a_renaming(serve, admin, key, scores, has_key):
    first, identity = serve(), key if has_key else None
    name = name_given(first, "rude", identity)
    first.close()
    keep(scores, finished(player=name))
    admin("rename", name, "polite")
    admin("ban", "polite")
    server = serve()
    assert is_banned(server, identity)
    admin("rename", "polite", "reformed")
    admin("unban", "reformed")
    assert not is_banned(server, identity)


def test_the_guest_book_keeps_the_latest_guests_only(tmp_path, monkeypatch):
    monkeypatch.setattr(guest_list, "_MOST_BYTES", 30)
    (tmp_path / "host").mkdir()
    book = guest_list.GuestList(str(tmp_path))
    for number in range(5):
        book.add(f"guest~{number}", f"192.0.2.{number}")
    addresses = [book.address_of([f"guest~{number}"]) for number in range(5)]
    assert addresses == ["", "", "192.0.2.2", "192.0.2.3", "192.0.2.4"]


def test_an_open_host_folder_shows_no_address_and_no_socket(serve, admin, folder, key):
    (folder / "host").mkdir(0o755, parents=True)
    server = serve()
    name_given(server, "ada", key)
    admin("ban", name_given(server, "bob", None))
    modes = {path.name: path.stat().st_mode & 0o777 for path in (folder / "host").iterdir()}
    assert {"players.json", "guests.txt"} < modes.keys() and set(modes.values()) == {0o600}


@pytest.fixture
def hosted():
    """A service's score folder, which other accounts can reach, as pytest's are not."""
    if os.geteuid():
        pytest.skip("needs root, to act as other accounts")
    with tempfile.TemporaryDirectory() as top:
        folder = Path(top)
        keep(ScoreStore(top), finished(player="rude"))
        (folder / "host").mkdir(0o700)
        PlayerRegistry(top).link("rude", "SHA256:1")
        for path in (folder, *folder.rglob("*")):
            os.chown(path, SERVICE, GROUP)
        folder.chmod(0o755)
        yield folder


@pytest.mark.parametrize("words", ["who", "remove 1", "rename rude x", "ban rude", "unban rude"])
def test_an_account_that_may_not_write_the_folder_is_refused(hosted, capfd, words):
    def run():
        assert main(["admin", "--scores", str(hosted), *words.split()]) == 1

    main(["admin", "--scores", str(hosted), "who"])  # loads what other accounts may not read
    as_account(OTHER, run)
    assert f"only an account that may write {hosted} can" in capfd.readouterr().err


def test_an_account_that_shares_the_tables_may_change_only_those(hosted, capfd):
    hosted.chmod(0o775)
    (hosted / "scores.db").chmod(0o664)

    def run():
        assert main(["admin", "--scores", str(hosted), "remove", "1"]) == 0
        assert main(["admin", "--scores", str(hosted), "ban", "rude"]) == 1

    main(["admin", "--scores", str(hosted), "who"])
    as_account(OTHER, run)
    assert f"only an account that may write {hosted}/host can" in capfd.readouterr().err


WITH_ROOTS_OWN_PYTHON = """
import os, sys
from arcade.cli import main

def refuse_imports(event, details):
    assert not (event == "import" and os.geteuid()), details[0]

sys.addaudithook(refuse_imports)
sys.exit(main())
"""


def test_under_sudo_every_file_stays_the_hosts(hosted, serve, tmp_path):
    serve("--scores", hosted)
    for path in hosted.rglob("*"):
        os.chown(path, SERVICE, GROUP)
    home = tmp_path / "home"
    home.mkdir(0o700)
    new_key(home / "key")
    changes = "remove 1", "restore 1", "rename rude Zoë", "link Zoë key.pub", "ban Zoë", "unban Zoë"
    for words in ("who", *changes):
        command = [sys.executable, "-c", WITH_ROOTS_OWN_PYTHON, "admin", *words.split()]
        environment = os.environ | {"PYTHONPATH": str(ROOT), "ARCADE_SCORES": str(hosted)}
        result = subprocess.run(command, cwd=home, env=environment, capture_output=True, text=True)
        assert (result.returncode, result.stderr) == (0, "")
    assert (hosted / "host" / "players.json").exists()
    assert {path.stat().st_uid for path in hosted.rglob("*")} == {SERVICE}
