"""The manual's commands and files, used as they stand.

tests/played/host/test_hosts_guide.py follows the host's guide, and installing.py the README.
"""

import shlex
import sys

import pytest

from arcade import games
from arcade.cli import arguments
from arcade.host.ssh import remote
from arcade.replay.log import parse
from arcade.replay.recorder import verify
from arcade.settings.store import settings_store
from tests.support.fake_terminal import Player
from tests.support.games import ROOT, finished, keep
from tests.support.manual import PAGES, block_in, blocks_in, commands_in

# Every system's rules for splitting a command understand double quotes.
ENGINE = f'"{sys.executable}" "{ROOT / "tests/support/tetris/engine.py"}"'


def commands_on(page, program):
    blocks = blocks_in(page, "sh")
    return [words[1:] for block in blocks for words in commands_in(block) if words[0] == program]


def needs_a_terminal(words):
    is_watched = words[:1] == ["replay"] and len(words) == 2
    return "--help" not in words and (is_watched or not words or words[0] in games.GAMES)


@pytest.fixture
def a_players_files(tmp_path, monkeypatch, scores):
    monkeypatch.chdir(tmp_path)
    keep(scores, finished("tetris", "marathon"))
    (tmp_path / "mine.txt").write_text(block_in("docs/reference/snake.md", "..>.."))


@pytest.mark.parametrize("page", [page for page in PAGES if commands_on(page, "arcade")])
def test_the_arcades_commands_work_in_the_order_of_the_page(page, cli, a_players_files):
    for words in commands_on(page, "arcade"):
        words = words[: words.index(">")] if ">" in words else words
        words = [ENGINE if word == "./my-engine" else word for word in words]
        if words[:1] in (["serve"], ["admin"]):
            assert arguments.parse(words).command == words[0]
        elif words[:1] == ["replay"] and needs_a_terminal(words):
            assert cli(*words, "--verify")[0] == 0
        elif needs_a_terminal(words):
            player = Player(shlex.join(words)).wait(100)
            assert not player.error and "help" in player.screen, words
            player.keys("ctrl-c")
        else:
            status, _, errors = cli(*words)
            assert status == 0, (words, errors)


@pytest.mark.parametrize("page", [page for page in PAGES if commands_on(page, "ssh")])
def test_a_host_takes_the_commands_for_visitors(page):
    for words in commands_on(page, "ssh"):
        host = next(n for n, word in enumerate(words) if word.endswith(("HOST", "localhost")))
        command = words[host + 1 :]
        if "2222" in words:
            assert remote.parse(" ".join(command)).command == next(iter(command), None)
        else:  # This goes to an ordinary sshd.
            assert arguments.parse(command[1:]).command == command[1]


@pytest.mark.parametrize("block", blocks_in("docs/reference/settings.md", "toml"))
def test_an_example_of_a_settings_file_changes_the_settings(block, config, cli):
    usual = cli("config")
    config.write_text(block)
    status, printed, errors = cli("config")
    assert (status, errors) == (0, "") and printed != usual[1]


def test_the_example_of_the_settings_screens_file_is_read(config):
    config.write_text('theme = "colorblind"')
    changes = block_in("scores/README.md", "arcade-settings-changes")
    config.with_suffix(".changes.json").write_text(changes)
    assert settings_store().load().look.theme == "mono"


def test_the_example_of_a_log_is_a_real_game():
    assert (
        verify(parse(block_in("scores/README.md", '"mode": "classic"').encode())).outcome == "lost"
    )


def test_the_players_guide_changes_the_key_for_hold():
    player = Player("")
    while "Theme" not in player.screen:
        player.keys("right")
    for row in ("> Tetris", "> Swap"):
        for _ in range(30):
            if row not in player.screen:
                player.keys("down")
        player.sees(row).keys("enter")
    player.keys("v")
    assert settings_store().load().keys["tetris"]["hold"] == ("v",)
