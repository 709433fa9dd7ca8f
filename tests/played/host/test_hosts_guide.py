"""The host's guide, followed with its own commands. Only the address and the paths are ours."""

import os
import re
import shlex
import subprocess

from arcade.scores.store import ScoreStore
from tests.support.games import finished, keep
from tests.support.manual import block_in, commands_in
from tests.support.real.playing import get_ready
from tests.support.real.ssh import ssh
from tests.support.real.terminals import program

GUIDE = "docs/hosting.md"


def test_two_people_play_a_match_and_the_operator_looks_after_them(serve, new_tmux, tmp_path, cli):
    server = serve()
    block = block_in(GUIDE, "ssh-keygen") + block_in(GUIDE, "ada@localhost")
    block = block.replace("~/.ssh", str(tmp_path))
    block = block.replace("2222", str(server.port)).replace("localhost", "127.0.0.1")
    block = block.replace("ssh -t", f"ssh -F none -o UserKnownHostsFile={tmp_path}/known -t")
    *making_keys, ada_joins, bob_joins = commands_in(block)
    for command in making_keys:
        subprocess.run(command, check=True)
    ada, bob = new_tmux().run(shlex.join(ada_joins)), new_tmux()
    ada.expect("Are you sure"), ada.keys("yes", "Enter").expect("lunch")
    get_ready(ada, bob.run(shlex.join(bob_joins)))
    bob.keys(*["Space"] * 16, gap=0.25).expect("ada wins")
    server.expect("ends: 1st ada, 2nd bob")

    on_the_host, from_anywhere = commands_in(block_in(GUIDE, "HOST league"))
    table = block_in(GUIDE, "Tetris league")
    assert table in cli(*on_the_host[1:])[1]
    assert table in subprocess.check_output([*ssh(server.port, "cy"), from_anywhere[-1]], text=True)

    for words in commands_in(block_in(GUIDE, "admin unban")):
        assert cli(*words[1:])[0] == 0, words
    assert server.process.wait(30) == 0


def run_without_sudo(block, paths):
    block = re.sub(r"^sudo (-u \w+ )?", "", block, flags=re.M)
    for theirs, ours in paths.items():
        block = block.replace(theirs, str(ours))
    subprocess.run(["bash", "-ec", block], check=True)


def test_the_service_keeps_the_first_servers_host_key(serve, tmp_path):
    first = serve("--scores", tmp_path / "share/arcade")
    first.close()
    (tmp_path / "lib").mkdir()
    paths = {"~/.local": tmp_path, "/var": tmp_path, "arcade:": os.getuid()}
    run_without_sudo(block_in(GUIDE, "chown"), paths)
    assert serve("--scores", tmp_path / "lib/arcade").fingerprint == first.fingerprint


def test_a_backup_is_restored(scores, folder, tmp_path):
    program("sqlite3", "sqlite3")
    keep(scores, finished(player="ada"))
    run_without_sudo(block_in(GUIDE, ".backup"), {"/root": tmp_path, "/var/lib/arcade": folder})
    restored = tmp_path / "restored"
    restored.mkdir()
    subprocess.run(["tar", "-xzf", tmp_path / "arcade.tar.gz"], cwd=restored, check=True)
    assert not (restored / "scores.db").exists()
    (restored / "scores.backup").rename(restored / "scores.db")
    assert [entry.player for entry in ScoreStore(str(restored)).entries()] == ["ada"]
