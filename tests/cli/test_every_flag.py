"""Every command with every mode and flag: each works, or says why not in one line."""

import argparse
import shlex
from itertools import combinations

import pytest

from arcade import games
from arcade.cli import arguments
from arcade.core.errors import ArcadeError
from arcade.host.ssh import remote
from arcade.kit.mode import has_a_bot
from tests.support.fake_terminal import Player
from tests.support.games import DATA, ENDING_MODES, MODES, finished, keep

# Each flag's extremes, and some values that no mode takes. Any other flag gets OTHER_VALUES.
VALUES = {
    "--level": ["1", "15", "20", "spiral", "0"],
    "--bots": ["0", "1", "7"],
    "--teams": ["2", "5"],
    "--series": ["3"],
    "--lines": ["20", "7"],
    "--fumen": ["v115@vhAAgH", "x"],
    "--lesson": ["12", "13"],
    "--engine": ["no-such-engine", "'"],
    "--think": ["0", "x"],
    "--strength": ["16", "21"],
    "--against": ["1"],
    "--speed": ["9"],
    "--size": ["4x4", "5x7", "x"],
    "--goal": ["100"],
    "--fruit": ["5"],
    "--players": ["1", "2"],
    "--seed": ["0", "x"],
    "--room": ["lunch"],
    "--race": ["best", "1", "2", "99"],
    "--name": ["Zoë"],
    "--games": ["2", "0"],
    "--pieces": ["1"],
    "--export": ["-"],
    "--cast": ["-"],
    "--import": ["nowhere"],
    "--mode": [],  # each test has its own
    "--scores": [],
}
OTHER_VALUES = ["1", "x"]
SHARED = ("--name", "--ascii")  # they meet no other flag


def flags_of(command):
    """Each with each of its values."""
    groups = arguments.whole_parser()._actions
    parser = next(a for a in groups if isinstance(a, argparse._SubParsersAction)).choices[command]
    flags = []
    for action in parser._actions:
        if action.option_strings and action.dest != "help":
            name = action.option_strings[0]
            values = VALUES.get(name, OTHER_VALUES)
            flags += [[name]] if action.nargs == 0 else [[name, value] for value in values]
    return flags


def alone_and_in_pairs(command):
    flags = flags_of(command)
    pairs = combinations([flag for flag in flags if flag[0] not in SHARED], 2)
    return [[], *flags, *[one + other for one, other in pairs if one[0] != other[0]]]


def flags_that_must_work(game, mode, for_a_visitor=False):
    """What the mode's options and parts promise, each flag by itself."""
    mode = games.find(game).mode(mode) if mode else games.find(game).modes[0]
    flags = [[], ["--seed", "0"], ["--ascii"], *[[f"--{one.name}"] for one in mode.switches]]
    flags += [] if for_a_visitor else [["--name", "Zoë"]]
    flags += [["--daily"]] if mode.scoring else []
    flags += [["--race", "best"]] if mode.race else []
    flags += [["--demo"]] if has_a_bot(mode) else []
    for option in mode.options:
        if option.flag_value:
            flags.append([f"--{option.name}"])
        elif option.has_a_flag and option.choices:
            flags.append([f"--{option.name}", str(option.default)])
    return flags


def assert_one_line(words, why):
    assert why and "\n" not in why, words


def assert_works_or_says_why(cli, *words):
    status, output, errors = cli(*words)
    if status:
        assert errors.startswith("arcade: "), words
        assert_one_line(words, errors.removesuffix("\n"))
    else:
        assert output, words
    return not status


def play_a_little(player):
    for key in ("left", "space", "enter", "ctrl-c"):
        if not player.has_left:
            player.keys(key)
    assert player.has_left


@pytest.fixture
def replays(scores):
    keep(scores, finished("tetris", "sprint", bot_ms=0))
    keep(scores, finished("snake", "normal", bot_ms=0))


@pytest.mark.parametrize(("game", "mode"), [*MODES, *[(game, None) for game in games.GAMES]])
def test_a_game(replays, host, game, mode):
    must_work = flags_that_must_work(game, mode)
    for number, flags in enumerate([*must_work, *alone_and_in_pairs(game)]):
        words = [game, *(["--mode", mode] if mode else []), *flags]
        try:
            if "--room" in flags:
                player = host.visit(f"p{number}", shlex.join(words))
            else:
                player = Player(shlex.join(words), name=f"p{number}")
        except ArcadeError as error:
            assert flags not in must_work, error
            assert_one_line(words, str(error))
            continue
        play_a_little(player)
        if player.error:
            assert flags not in must_work, player.error
            assert_one_line(words, player.error)


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_a_visitors_command(game, mode):
    for flags in flags_that_must_work(game, mode, for_a_visitor=True):
        asked = remote.parse(" ".join([game, "--mode", mode, *flags]))
        assert (asked.command, asked.mode) == (game, mode)
    for flags in alone_and_in_pairs(game):
        command = " ".join([game, "--mode", mode, *flags])
        try:
            remote.parse(command)
        except ArcadeError as error:
            assert_one_line(command, str(error))


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_the_bot(cli, game, mode):
    """A later flag overrides the one that keeps the games short."""
    short = {"tetris": ["--pieces", "5"], "snake": ["--size", "4x4"]}.get(game, [])
    short = ["--size", "8x8"] if (game, mode) == ("snake", "sprint") else short
    short = [] if (game, mode) in [("snake", "maze"), ("snake", "versus")] else short
    results = [
        assert_works_or_says_why(cli, "bot", game, "--mode", mode, *short, *flags)
        for flags in [[], *flags_of("bot")]
    ]
    definition = games.find(game)
    assert results[0] == bool(definition.bot_command and has_a_bot(definition.mode(mode)))


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_a_replay(cli, scores, game, mode):
    source = DATA / "practice" / ("opener-dt.log" if mode == "opener" else "undos.log")
    if (game, mode) in ENDING_MODES:
        never_crashes = {"options": {"size": "4x4"}, "bot_ms": 10**6} if mode == "wrap" else {}
        source = keep(scores, finished(game, mode, **{"bot_ms": 0} | never_crashes)).entry.id
    flags = alone_and_in_pairs("replay")
    worked = [some for some in flags if assert_works_or_says_why(cli, "replay", source, *some)]
    assert ["--export", "-"] in worked and ["--cast", "-"] in worked
    assert (["--verify"] in worked) == ((game, mode) in ENDING_MODES)
    assert (["--review"] in worked) == bool(games.find(game).mode(mode).review)


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_the_scores(replays, cli, game, mode):
    for flags in alone_and_in_pairs("scores"):
        works = assert_works_or_says_why(cli, "scores", game, "--mode", mode, *flags)
        assert works == ("--import" not in flags)


@pytest.mark.parametrize(
    ("command", "refusal"),
    [
        ("config", ""),
        ("bounce", "needs a terminal"),
        ("watch ada", "need a host"),
        ("watch", "required: PLAYER"),
    ],
)
def test_the_other_commands(cli, command, refusal):
    for flags in [[], ["--ascii"], ["--name", "Zoë"]]:
        assert assert_works_or_says_why(cli, *command.split(), *flags) == (not refusal)
        assert refusal in cli(*command.split(), *flags)[2]
    for flags in [["--name", ""], ["--mode", "dig"], ["--json"]]:
        assert not assert_works_or_says_why(cli, *command.split(), *flags)


@pytest.mark.parametrize("game", games.with_matches())
def test_a_room_opens_with_no_bots(host, game):
    command = f"{game} --room x --bots 0"
    assert remote.parse(command)
    host.visit("ada", command).sees('room "x"', "ada").sees_no("Bot")
    host.visit("bob", f"{game} --room y --bots 2").sees("Bot A", "Bot B")
