"""The completions in share/."""

import subprocess

import pytest

from tests.support.games import ROOT
from tests.support.real.terminals import program

_COMPLETE = """
source "$0"
COMP_WORDS=(arcade "$@")
COMP_CWORD=$#
_shtab_arcade
echo "${COMPREPLY[@]}"
"""


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("snake --size s", "small"),
        ("snake --size m", "medium"),
        ("bot snake --size l", "large"),
        ("bot snake --goal 1", "100"),
        ("bot tetris --against 2", "2 20"),
        ("tetris --level 2", "2 20"),
        ("tetris --bots 0", "0"),
        ("tetris --teams n", ""),  # The menu says "none", but the flag takes only 0.
        ("snake --level 15", "15"),
        ("snake --level sp", "spiral"),
        ("tetris --engine co", "cold-clear"),
        ("bot tetris --th", "--think"),
    ],
)
def test_bash_offers(tmp_path, typed, offered):
    (tmp_path / "cold-clear").touch()
    script = ROOT / "share" / "bash-completion" / "completions" / "arcade"
    command = [program("bash", "bash"), "-c", _COMPLETE, script, *typed.split()]
    assert subprocess.check_output(command, cwd=tmp_path, text=True).strip() == offered


def test_zsh_is_given_the_names_of_the_sizes_for_snake_and_for_the_bot():
    script = (ROOT / "share" / "zsh" / "site-functions" / "_arcade").read_text()
    assert script.count(":WxH:(small medium large ") == 2
