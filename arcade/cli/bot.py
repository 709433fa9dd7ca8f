"""`arcade bot`: let a bot play games with no screen, and print how it did."""

import json
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial

from arcade import games, settings
from arcade.cli import destination, game_flags
from arcade.cli.context import local_viewer
from arcade.cli.flags import FlagParser, add_shared, number
from arcade.cli.game_flags import setup_from
from arcade.cli.output import ProgressLine, tell
from arcade.core.errors import UsageError
from arcade.core.progress import unreported
from arcade.kit.definition import BotCommand, GameDefinition
from arcade.kit.game import GameStatus
from arcade.kit.parts import OutsidePlayer
from arcade.kit.setting import Values
from arcade.kit.setup import MAX_SEED, GameSetup
from arcade.replay.dealing import dealt
from arcade.replay.log import GameLog
from arcade.replay.recorder import Recorder
from arcade.scores import folder

_STRIDE_MS = 100  # No bot places a piece faster, so a limit such as --pieces is met exactly.


def add_flags(parser: FlagParser) -> str:
    parser.set_defaults(daily=False, demo=True)
    reports = {
        definition.name: definition.bot_command
        for definition in games.every()
        if definition.bot_command
    }
    choices = list(reports)
    add = parser.add_argument
    add("game", choices=choices, metavar="GAME", help=" or ".join(choices))
    add(
        "--games",
        type=number(1, 100_000),
        default=1,
        metavar="N",
        help="how many games to play (default: 1)",
    )
    add(
        "--seed",
        type=number(0, MAX_SEED // 2),
        default=1,
        metavar="N",
        help="the first game's seed; each later game adds 1 (default: 1)",
    )
    add("--mode", help="which of the game's modes to play")
    named: set[str] = set()
    for game, report in reports.items():
        of_the_game = parser.add_argument_group(f"options for {game}")
        for option in report.options:
            if option.name not in named:  # Two games can mean different things by one name.
                named.add(option.name)
                game_flags.add_option(of_the_game, option)
        game_flags.add_flags(of_the_game, report.flags)
    add("--json", action="store_true", help="print the results as JSON")
    add("--export", metavar="FILE", help="save the last game's replay to this file (- prints it)")
    add("--force", action="store_true", help="let --export overwrite a file")
    add_shared(parser, "scores")
    return f"arcade bot {choices[-1]} --games 10"


def run(args: Namespace) -> None:
    definition, flags = games.find(args.game), vars(args)
    command = definition.bot_command
    assert command
    first = _first_setup(definition, command, args)
    _check_export(args)
    viewer = local_viewer(args)
    for seed in range(first.seed, first.seed + args.games):
        viewer.check(seed, f"run `arcade {args.game} --seed {seed} --demo`")
    began, results = time.perf_counter(), []
    with ProgressLine() as progress:
        for played in range(args.games):
            setup = dealt(first._replace(seed=first.seed + played))
            recorder = Recorder(GameLog(setup), recording=args.export is not None)
            label = f"game {played + 1} of {args.games}"
            with _player_added(command, recorder, flags) as outsider:
                status = _play(
                    recorder,
                    outsider,
                    partial(command.has_played_enough, flags=flags),
                    progress,
                    label,
                )
            if outsider and outsider.trouble:
                progress.clear()
                for line in outsider.trouble.splitlines():
                    tell(line)
            more = command.more_figures(recorder.seating.playfield(0))
            results.append(status._replace(figures=status.figures | more))
    figures = {"games": len(results), **command.tally(results, flags)}
    figures["seconds"] = round(time.perf_counter() - began, 3)
    _print(figures, args)
    if args.export is not None:
        destination.write(args.export, [recorder.log.encode()], args.force)


def _first_setup(definition: GameDefinition, command: BotCommand, args: Namespace) -> GameSetup:
    flags = vars(args)
    for other in games.every():
        for name in _flags_of(other.bot_command):
            if flags[name] is not None and name not in _flags_of(command):
                raise UsageError(f"--{name} is not for {definition.name}")
    setup = setup_from(definition, Namespace(**{**flags, **command.implied_by(flags)}))
    command.check(games.mode_of(setup), flags)
    return setup._replace(player="bot")


def _flags_of(command: BotCommand | None) -> list[str]:
    if not command:
        return []
    return [option.name for option in command.options] + [flag.name for flag in command.flags]


def _check_export(args: Namespace) -> None:
    """Refuse a bad --export before playing the games, which may take a long time."""
    if args.export is not None:
        destination.check([args.export], [settings.path()], folder.find(args.scores))
        destination.check_free(args.export, args.force)
    elif args.force:
        raise UsageError("--force goes with --export")


@contextmanager
def _player_added(
    command: BotCommand, recorder: Recorder, flags: Values
) -> Iterator[OutsidePlayer | None]:
    """An outside program is started for each game, so that its failure spoils only that game."""
    setup = recorder.log.setup
    if outsider := command.outside_player(setup, recorder.game, flags):
        with closing(outsider):
            outsider.greet(unreported)
            recorder.auto_players.append(outsider)
            yield outsider
        return
    if bot := command.bot(setup, flags):
        recorder.auto_players.append(recorder.seating.seated(bot, 0))
    else:
        recorder.add_bot()
    yield None


def _play(
    recorder: Recorder,
    outsider: OutsidePlayer | None,
    has_played_enough: Callable[[GameStatus], bool],
    progress: ProgressLine,
    label: str,
) -> GameStatus:
    while not (recorder.over or (outsider and outsider.trouble)):
        if has_played_enough(status := recorder.status()):
            break
        progress.show(f"{label}, score {status.score}")
        recorder.advance(max(recorder.log.clock + _STRIDE_MS, recorder.due() or 0))
    status = recorder.status()
    return status._replace(outcome="lost") if outsider and outsider.trouble else status


def _print(figures: dict[str, float], args: Namespace) -> None:
    lines = [f"{name.replace('_', ' '):<12}{value}" for name, value in figures.items()]
    is_taken = args.export is not None and destination.is_standard_output(args.export)
    text = json.dumps(figures) if args.json else "\n".join(lines)
    print(text, file=sys.stderr if is_taken else sys.stdout)
