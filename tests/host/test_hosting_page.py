"""The manual's commands for a service, run by their accounts beside its systemd unit."""

import os
import re
import shlex
import subprocess
import tempfile
from pathlib import Path

import pytest

from arcade.cli import main
from arcade.scores.store import ScoreStore
from tests.support.games import finished, keep
from tests.support.manual import block_in
from tests.support.real.processes import as_account

SERVICE, OPERATOR = 60_001, 60_002


@pytest.fixture
def machine():
    """Stands for /. pytest's own folders are closed to other accounts."""
    if os.geteuid():
        pytest.skip("needs root, to act as other accounts")
    with tempfile.TemporaryDirectory() as top:
        os.chmod(top, 0o755)
        yield Path(top)


def make_state_folder(machine, unit):
    """As systemd.exec(5) says that StateDirectory= does."""
    lib = machine / "var" / "lib"
    lib.mkdir(parents=True)
    state = lib / unit["StateDirectory"]
    if unit.get("DynamicUser") == "yes":
        (lib / "private").mkdir(0o700)
        state.symlink_to(lib / "private" / state.name)
    state.resolve().mkdir(0o755)
    os.chown(state, SERVICE, SERVICE)
    return state


def test_the_merge_commands_work_beside_the_unit(machine, scores, folder):
    unit = dict(re.findall(r"^(\w+)=(.*)", block_in("docs/hosting.md", "[Service]"), re.M))
    state = make_state_folder(machine, unit)
    keep(scores, finished(player="theirs"))
    (folder / "scores.db").chmod(0o600)
    # A rehearsal loads the modules, which other accounts may be unable to read.
    main(["scores", "--scores", str(machine / "rehearsal"), "--import", str(folder)])

    commands = block_in("docs/reference/host.md", "--import")
    copy, merge = map(shlex.split, commands.replace(" /var/", f" {machine}/var/").splitlines())
    subprocess.run(copy[1:], cwd=folder, check=True)
    program = merge.index(unit["ExecStart"].split()[0])
    accounts = {"": OPERATOR, "sudo": 0, f"sudo -u {unit['User']}": SERVICE}

    def run_merge():
        assert main(merge[program + 1 :]) == 0

    as_account(accounts[" ".join(merge[:program])], run_merge)
    as_account(SERVICE, lambda: keep(ScoreStore(str(state)), finished(player="ours")))
    assert [entry.player for entry in ScoreStore(str(state)).entries()] == ["theirs", "ours"]
