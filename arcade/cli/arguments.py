"""Parsing the command line. Flags are built only for the command that was typed."""

import argparse
from collections.abc import Callable
from functools import partial
from importlib import import_module

from arcade import __version__, games
from arcade.cli import game_flags
from arcade.cli.flags import FORMATTER, FlagParser, add_shared, short_usage
from arcade.draw.text import as_a_sentence

# Each command's description and module. The module has `run(args)` and `add_flags(parser)`, which
# returns an example of the command. Only the module of the typed command is imported.
_COMMANDS = {
    "scores": ("print the high scores, or import scores", "arcade.cli.scores"),
    "replay": ("watch, review, check or export a finished game", "arcade.cli.replay"),
    "config": ("print your settings, as a file that you can save and edit", "arcade.cli.config"),
    "bot": ("let a bot play at full speed, and print its results", "arcade.cli.bot"),
    "serve": ("host the arcade, so that others can play over SSH", "arcade.host.serve"),
    "admin": ("manage your host's players and scores", "arcade.host.admin.command"),
    "league": ("print the ratings of your host's players", "arcade.host.league.command"),
}


def parse(argv: list[str]) -> argparse.Namespace:
    """The result's `module` names the module whose `run` performs the command."""
    return _parser_for(argv).parse_args(argv, argparse.Namespace(may_name_files=True))


def whole_parser() -> FlagParser:
    """A parser with every command's flags, for the man page and the completions."""
    return _parser_for(["--help", *games.GAMES, *games.TOYS, *_COMMANDS, "watch"])


def _parser_for(argv: list[str]) -> FlagParser:
    parser = FlagParser(
        "arcade",
        description="Play Tetris and Snake in your terminal, alone or against others.\n"
        "Type `arcade` by itself to open the start screen.",
        epilog="example:\n  arcade tetris --mode sprint\n\n"
        "To see a command's options, type `arcade COMMAND --help`.",
        formatter_class=FORMATTER,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"arcade {__version__}")
    add_shared(parser, "scores", "name", "ascii")
    parser.set_defaults(module="arcade.cli.start", scores=None, name=None, ascii=False, room=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    # This is set only now, because argparse would repeat it in each command's usage line.
    parser.usage = "%(prog)s [COMMAND] [OPTIONS]"
    everything: dict[str, tuple[str, Callable[[FlagParser], str]]] = {
        **{name: (blurb, partial(_game, name)) for name, blurb in games.GAMES.items()},
        **{name: (blurb, partial(_toy, name)) for name, blurb in games.TOYS.items()},
        **{name: (blurb, partial(_command, module)) for name, (blurb, module) in _COMMANDS.items()},
        "watch": ("watch somebody play on a host (only through ssh)", _watch),
    }
    if argv and argv[0] in everything:  # No help or error message will list the other commands.
        everything = {argv[0]: everything[argv[0]]}
    for name, (blurb, build) in everything.items():
        command = commands.add_parser(
            name,
            help=blurb,
            description=as_a_sentence(blurb),
            formatter_class=FORMATTER,
            allow_abbrev=False,
        )
        if name in argv:
            command.set_defaults(module="arcade.cli.play")  # `_command` overrides this.
            command.epilog = f"example:\n  {build(command)}"
            command.usage = short_usage(command)
    return parser


# Each of these adds a command's flags, and returns an example of its use.


def _game(name: str, parser: FlagParser) -> str:
    definition = games.find(name)
    game_flags.add(definition, parser, for_a_visitor=False)
    add_shared(parser, "scores", "name", "ascii")
    other_modes = definition.modes[1:]  # The first mode is the default, and needs no flag.
    return f"arcade {name} --mode {other_modes[0].name}" if other_modes else f"arcade {name}"


def _toy(name: str, parser: FlagParser) -> str:
    add_shared(parser, "scores", "name", "ascii")
    return f"arcade {name}"


def _watch(parser: FlagParser) -> str:
    parser.add_argument("player", metavar="PLAYER", help="the player to watch")
    add_shared(parser, "scores", "name", "ascii")
    return "ssh -t -p 2222 HOST watch ada"


def _command(module: str, parser: FlagParser) -> str:
    parser.set_defaults(module=module)
    example: str = import_module(module).add_flags(parser)
    return example
