"""Parsing the command line. Flags are built only for the command that was typed."""

import argparse
from collections.abc import Callable
from functools import partial
from importlib import import_module

from arcade import __version__, games
from arcade.cli import game_flags
from arcade.cli.flags import FORMATTER, FlagParser, add_shared

# Each command's description and module. The module has `run(args)` and `add_flags(parser)`, which
# returns an example of the command. Only the module of the typed command is imported.
_COMMANDS = {
    "scores": ("print the score tables, or import scores", "arcade.cli.scores"),
    "league": (
        "print a host's ratings, for all time and for each month",
        "arcade.host.league.command",
    ),
    "replay": ("watch, verify or export a recorded game", "arcade.cli.replay"),
    "bot": ("let the bot play with no terminal, and print its figures", "arcade.cli.bot"),
    "config": ("print the settings in force, as a file to save and edit", "arcade.cli.config"),
    "serve": ("host the arcade for anyone with an ssh client", "arcade.host.serve"),
    "admin": ("look after a host and its tables", "arcade.host.admin.command"),
}


def parse(argv: list[str]) -> argparse.Namespace:
    """The result's `module` names the module whose `run` performs the command."""
    return _parser_for(argv).parse_args(argv, argparse.Namespace(may_name_files=True))


def whole_parser() -> FlagParser:
    """A parser with every command's flags, for the man page and the completions."""
    return _parser_for(["--help", *games.GAMES, *games.TOYS, "watch", *_COMMANDS])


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
    parser.set_defaults(module="arcade.cli.start", scores=None, name=None, ascii=False, room=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    everything: dict[str, tuple[str, Callable[[FlagParser], str]]] = {
        **{name: (blurb, partial(_game, name)) for name, blurb in games.GAMES.items()},
        **{name: (blurb, partial(_toy, name)) for name, blurb in games.TOYS.items()},
        "watch": ("on a host: see somebody's game or match as it is played", _watch),
        **{name: (blurb, partial(_command, module)) for name, (blurb, module) in _COMMANDS.items()},
    }
    if argv and argv[0] in everything:  # No help or error message will list the other commands.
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
            command.set_defaults(module="arcade.cli.play")  # `_command` overrides this.
            example = build(command)
            command.epilog = f"{command.epilog or ''}example:\n  {example}"
    return parser


# Each of these adds a command's flags, and returns an example of its use.


def _game(name: str, parser: FlagParser) -> str:
    definition = games.find(name)
    game_flags.add(definition, parser, for_a_visitor=False)
    add_shared(parser, "scores", "name", "ascii")
    with_a_daily = [mode.name for mode in definition.modes if mode.scoring]
    return f"arcade {name} --mode {with_a_daily[-1]} --daily"


def _toy(name: str, parser: FlagParser) -> str:
    add_shared(parser, "scores", "name", "ascii")
    return f"arcade {name}"


def _watch(parser: FlagParser) -> str:
    parser.add_argument("player", metavar="NAME", help="somebody who is on the host")
    add_shared(parser, "scores", "name", "ascii")
    return "ssh -t -p 2222 host watch ada"


def _command(module: str, parser: FlagParser) -> str:
    parser.set_defaults(module=module)
    example: str = import_module(module).add_flags(parser)
    return example
