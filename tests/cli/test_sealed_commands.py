"""A command that only prints, or writes a file, refuses to show a sealed deal."""

import json
import os

import pytest

from arcade.core.errors import ArcadeError
from arcade.core.progress import unreported
from arcade.host.ssh import printouts, remote
from arcade.host.ssh.commands import PrintoutSource
from tests.support.fake_terminal import Player
from tests.support.sealed import DAY, NEXT_DAY, SEED, SPRINT, has_the_attempt, keep_bobs_games


@pytest.fixture(autouse=True)
def bob_has_played(set_time, config, scores, tmp_path, monkeypatch):
    set_time(f"{DAY} 12:00")
    config.write_text('name = "ada"')
    monkeypatch.chdir(tmp_path)
    keep_bobs_games(scores)


COMMANDS = [
    "replay 1 --export -",
    "replay 1 --export out",
    "replay 1 --verify --export out",
    "replay 1 --cast out",
    "replay 1 --review",
    "replay 1 --review --json",
    "replay 1 --fumen",
    "replay bob.log --fumen",
    "replay bob.log --cast -",
    f"bot tetris --pieces 5 --seed {SEED}",
    f"bot tetris --pieces 5 --seed {SEED} --export out",
]


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("attempt", ["not played", "not finished"])
def test_a_command_refuses_in_one_line_before_any_output(cli, command, attempt):
    ada = Player(SPRINT)
    if attempt == "not finished":
        ada.keys("left")
    status, output, errors = cli(*command.split())
    assert (status, output, errors.count("\n")) == (1, "", 1) and not os.path.exists("out")
    assert f"daily Tetris sprint of {DAY}" in errors
    assert ("play it first" if attempt == "not played" else "finish it first") in errors
    ada.keys("left").sees_no("Not ranked").top_out()
    assert cli(*command.split())[0] == 0


def test_the_bot_cannot_count_its_way_to_a_daily_seed(cli):
    last_before = SEED - SEED % 10**10 - 1
    assert cli("bot", "tetris", "--pieces", 5, "--seed", last_before)[0] == 0
    assert cli("bot", "tetris", "--pieces", 5, "--seed", last_before, "--games", 2)[:2] == (1, "")


def test_a_later_days_deal_is_refused_too(cli, set_time):
    set_time("2026-12-01 12:00")
    assert "play it on that day" in cli("bot", "tetris", "--seed", SEED)[2]


def test_an_operator_can_verify_and_remove_a_sealed_game(cli, scores):
    for game in (1, 2, "bob.log"):
        assert cli("replay", game, "--verify")[1].startswith("Verified")
    assert cli("admin", "remove", 2)[0] == 0 and not scores.entry(2) and has_the_attempt()


def test_the_list_of_scores_leaves_out_a_sealed_puzzle(cli, set_time, config):
    def options(*flags):
        return json.loads(cli("scores", "--json", *flags)[1])[1]["options"]

    assert options() == {} and "position" in options("--name", "bob")
    config.write_text("not TOML")
    assert options() == {}
    set_time(f"{NEXT_DAY} 00:01")
    assert "position" in options()


def printed(folder, player, command):
    source, pieces = PrintoutSource(str(folder), player, None, None), []
    try:
        printouts.printout_for(remote.parse(command)).run(source, pieces.append, unreported)
    except ArcadeError as error:
        assert not pieces
        return str(error)
    return b"".join(pieces).decode()


@pytest.mark.parametrize("player", ["ada", ""])
def test_a_host_prints_no_sealed_game(folder, set_time, player):
    assert "play it first" in printed(folder, player, "replay 2 --export -")
    assert "position" not in printed(folder, player, "scores --json")
    for command in ("replay 2 --export -", "scores --json"):
        assert "position" in printed(folder, "bob", command)
    set_time(f"{NEXT_DAY} 00:01")
    assert "position" in printed(folder, player, "replay 2 --export -")


def test_nor_does_a_forced_command(cli, monkeypatch):
    monkeypatch.setenv("SSH_ORIGINAL_COMMAND", "replay 2 --export -")
    status, output, errors = cli("serve", "--forced-command", "--name", "cy")
    assert (status, output) == (1, "") and "play it first" in errors
    assert "position" in cli("serve", "--forced-command", "--name", "bob")[1]
