"""The README's commands for installing. They need pipx, uv and man, so only CI names this file."""

import os
import re
import subprocess
import sys

import pytest

from tests.support.games import ROOT
from tests.support.manual import block_in
from tests.support.real.terminals import program

SHARED_FILES = ("bash-completion/completions/arcade", "zsh/site-functions/_arcade")


@pytest.fixture
def shell(tmp_path):
    """Runs commands in the clone, with a folder that stands for the reader's home."""
    local = tmp_path / ".local"
    environment = os.environ | {
        "PATH": f"{local}/bin:{os.environ['PATH']}",
        "XDG_DATA_HOME": f"{local}/share",
        "UV_TOOL_BIN_DIR": f"{local}/bin",
        "PIPX_HOME": f"{local}/share/pipx",
        "PIPX_BIN_DIR": f"{local}/bin",
        "PIPX_MAN_DIR": f"{local}/share/man",
    }

    def run(commands):
        commands = commands.replace("~/", f"{tmp_path}/").replace("URL", ROOT.as_uri())
        bash = ["bash", "-ec", commands]
        return subprocess.check_output(bash, cwd=ROOT, env=environment, text=True)

    return run


def with_installer(installer, block):
    """The README gives pipx's command, and then uv's in a comment."""
    with_pipx, with_uv = re.match(r"(.*)# or: (.*)", block).groups()
    return with_uv if installer == "uv" else with_pipx


@pytest.mark.parametrize("installer", ["pipx", "uv"])
@pytest.mark.parametrize("words", ["pipx install . ", "git+URL"])
def test_an_installed_arcade_plays_and_has_its_man_pages(shell, tmp_path, installer, words):
    program(installer, installer), program("man", "man-db")
    shell(with_installer(installer, block_in("README.md", words)))
    if installer == "uv":
        shell(block_in("README.md", "share/man"))
    for page in ("arcade", "arcade-host"):
        assert shell(f"man -w {page}").startswith(str(tmp_path))
    arcade = tmp_path / ".local/bin/arcade"
    for name in SHARED_FILES:
        installed = arcade.resolve().parents[1] / "share" / name
        assert installed.read_bytes() == (ROOT / "share" / name).read_bytes()
    games = "tests/played/test_games.py -q -n 2 -k 'record_next_time or originals_keys'"
    shell(f"ARCADE_UNDER_TEST='env -C / {arcade}' {sys.executable} -m pytest {games}")


@pytest.mark.parametrize("installer", ["pipx", "uv"])
def test_a_player_who_then_installs_the_server_can_start_it(shell, installer):
    shell(with_installer(installer, block_in("README.md", "pipx install . ")))
    shell(with_installer(installer, block_in("docs/hosting.md", "pipx install")))
    assert "Host key" in shell("timeout --preserve-status 5 arcade serve --port 0")
