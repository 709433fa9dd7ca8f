"""The command line. Only the command that was typed has its flags built."""

import argparse
from collections.abc import Callable
from functools import partial
from typing import Any

from arcade import __version__, games
from arcade.cli import game_flags, host_flags
from arcade.cli.flags import FORMATTER, FlagParser, add_league_flags, add_shared, number
from arcade.core.setup import MAX_SEED
from arcade.games.modes import ScoredMode


def parse(argv: list[str]) -> argparse.Namespace:
    return _parser_for(argv).parse_args(argv, argparse.Namespace(may_name_files=True))


def whole_parser() -> FlagParser:
    """A parser with every command's flags, for the man page and the completions."""
    return _parser_for(["--help", *games.GAMES, *games.TOYS, *_COMMANDS])


def _parser_for(argv: list[str]) -> FlagParser:
    parser = FlagParser(
        "arcade",
        description="Tetris and Snake, alone or against others, and a ball toy.\n"
        "With no command, it opens the start screen.",
        epilog="example:\n  arcade tetris --mode sprint\n\n`arcade COMMAND --help` says more.",
        formatter_class=FORMATTER,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"arcade {__version__}")
    add_shared(parser, "scores", "name", "ascii")
    parser.set_defaults(module="launch", scores=None, name=None, ascii=False, room=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    everything: dict[str, tuple[str, Callable[[FlagParser], str]]] = {
        **{name: (blurb, partial(_game, name)) for name, blurb in games.GAMES.items()},
        **{name: (blurb, partial(_toy, name)) for name, blurb in games.TOYS.items()},
        **_COMMANDS,
    }
    if argv and argv[0] in everything:  # then no help or error can list the others
        everything = {argv[0]: everything[argv[0]]}
    for name, (blurb, build) in everything.items():
        description = f"{blurb[0].upper()}{blurb[1:]}."
        command = commands.add_parser(
            name,
            help=blurb,
            description=description,
            formatter_class=FORMATTER,
            allow_abbrev=False,
        )
        if name in argv:
            example = build(command)
            command.epilog = f"{command.epilog or ''}example:\n  {example}"
    return parser


# Each of these adds a command's flags, and returns an example of its use.


def _game(name: str, parser: FlagParser) -> str:
    definition = games.find(name)
    game_flags.add(definition, parser, for_a_visitor=False)
    add_shared(parser, "scores", "name", "ascii")
    with_a_daily = [mode.name for mode in definition.modes if isinstance(mode, ScoredMode)]
    return f"arcade {name} --mode {with_a_daily[-1]} --daily"


def _toy(name: str, parser: FlagParser) -> str:
    add_shared(parser, "scores", "name", "ascii")
    return f"arcade {name}"


def _watch(parser: FlagParser) -> str:
    parser.add_argument("player", metavar="NAME", help="somebody who is on the host")
    add_shared(parser, "scores", "name", "ascii")
    return "ssh -t -p 2222 host watch ada"


def _scores(parser: FlagParser) -> str:
    parser.set_defaults(module="scores")
    parser.add_argument("game", nargs="?", metavar="GAME", help="only this game's tables")
    parser.add_argument("--mode", help="only this mode's tables")
    parser.add_argument("--json", action="store_true", help="print every row, as JSON")
    parser.add_argument(
        "--import",
        dest="source",
        metavar="PATH",
        help="add a replay, another score folder, or the C original's record file",
    )
    add_shared(parser, "scores", "name")
    return "arcade scores tetris --mode sprint"


def _league(parser: FlagParser) -> str:
    parser.set_defaults(module="league")
    add = parser.add_argument
    add("game", nargs="?", choices=games.GAMES, metavar="GAME", help="only this game's")
    add_league_flags(parser)
    add("--json", action="store_true", help="print it as JSON, with every head to head")
    add_shared(parser, "scores", "name")
    return "arcade league tetris --scores /var/lib/arcade"


def _replay(parser: FlagParser) -> str:
    parser.set_defaults(module="replay")
    parser.add_argument("replay", metavar="ID|FILE", help="a number from `arcade scores`, or a log")
    parser.add_argument("--verify", action="store_true", help="check that its result is true")
    parser.add_argument("--export", metavar="FILE", help="write its log; - is standard output")
    parser.add_argument("--cast", metavar="FILE", help="write it as an asciicast v2 recording")
    parser.add_argument("--force", action="store_true", help="let those replace a file that exists")
    parser.add_argument("--review", action="store_true", help="print the moves that cost most")
    parser.add_argument("--json", action="store_true", help="print that review as JSON")
    for export in [export for definition in games.every() for export in definition.exports]:
        flag = f"--{export.flag}"
        parser.add_argument(flag, dest="text", action="store_const", const=export, help=export.help)
    add_shared(parser, "scores", "name", "ascii")
    return "arcade replay 1 --export best.log"


def _bot(parser: FlagParser) -> str:
    parser.set_defaults(module="bot", daily=False, demo=True)
    reports = {
        definition.name: definition.bot_command
        for definition in games.every()
        if definition.bot_command
    }
    choices = list(reports)
    add = parser.add_argument
    add("game", choices=choices, metavar="GAME", help=" or ".join(choices))
    add("--games", type=number(1, 100_000), default=1, metavar="N", help="how many (default: 1)")
    add(
        "--seed",
        type=number(0, MAX_SEED // 2),
        default=1,
        metavar="N",
        help="of the first game; each next one adds 1 (default: 1)",
    )
    add("--mode", help="one of the game's modes")
    for game, report in reports.items():
        for option in report.options:
            game_flags.add_option(parser, option, f"{game}: {option.help}")
        if report.stop_at:
            figure, limit = report.stop_at
            purpose = f"{game}: stop each game after this many (default: {limit})"
            add(f"--{figure}", type=number(1, 10**9), metavar="N", help=purpose)
        if report.rows_sent and (versus := games.find(game).match_mode):
            _versus_bot_flags(parser, game, versus.bot_levels[-1])
    add("--json", action="store_true", help="print the figures as JSON")
    add("--export", metavar="FILE", help="write the last game's log; - is standard output")
    add("--force", action="store_true", help="let that replace a file that exists")
    add_shared(parser, "scores")
    return f"arcade bot {choices[-1]} --games 10"


def _versus_bot_flags(parser: FlagParser, game: str, top_level: int) -> None:
    level: dict[str, Any] = {"type": number(1, top_level), "metavar": f"1-{top_level}"}
    player = parser.add_mutually_exclusive_group()
    player.add_argument("--strength", **level, help=f"{game}: the versus bot of this level plays")
    player.add_argument("--engine", metavar="COMMAND", help=f"{game}: this outside bot plays")
    thinking = (
        f"milliseconds that the engine gets for each move (default: {game_flags.BOT_THINK_MS})"
    )
    game_flags.add_think(parser, f"{game}: {thinking}")
    parser.add_argument("--against", **level, help=f"{game}: play duels with the bot of this level")


def _config(parser: FlagParser) -> str:
    parser.set_defaults(module="config")
    add_shared(parser, "scores", "name", "ascii")
    return "arcade config > my-settings.toml"


_COMMANDS: dict[str, tuple[str, Callable[[FlagParser], str]]] = {
    "watch": ("on a host: see somebody's game or match as it is played", _watch),
    "scores": ("print the score tables, or import scores", _scores),
    "league": ("print a host's ratings, for all time and for each month", _league),
    "replay": ("watch, verify or export a recorded game", _replay),
    "bot": ("let the bot play with no terminal, and print its figures", _bot),
    "config": ("print the settings in force, as a file to save and edit", _config),
    "serve": ("host the arcade for anyone with an ssh client", host_flags.serve),
    "admin": ("look after a host and its tables", host_flags.admin),
}
