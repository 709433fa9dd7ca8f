"""Parsing a visitor's command, and choosing the flow or printout that it asks for.

The flags are the same as on the command line, except for those that name files.
"""

import re
from argparse import Namespace
from functools import lru_cache, partial

from arcade import games
from arcade.cli import game_flags, start
from arcade.cli.context import game_from
from arcade.cli.flags import FlagParser
from arcade.core.errors import ArcadeError, UsageError
from arcade.host.rooms.room_names import room_name
from arcade.host.rooms.session import HostedFlow, HostedProgram
from arcade.host.ssh import printouts
from arcade.host.ssh.commands import Printout, words_of
from arcade.host.ssh.printouts import PRINTOUTS
from arcade.host.start_screen.extras import start_in_a_room
from arcade.host.watching.flow import watch_by_name
from arcade.settings import GLYPHS, Settings

_ONLY_EXPORT = "only `replay ID --export -` is allowed here; `scores --json` gives each ID"


@lru_cache(maxsize=256)  # Building a parser takes as long as drawing the first frame.
def parse(command: str) -> Namespace:
    """Parse a visitor's command. Every refusal has exit status 1."""
    words = words_of(command)
    if "--help" in words:
        words = ["help", *words[: words.index("--help")][:1]]
    known = *games.GAMES, *games.TOYS, "watch", *PRINTOUTS
    name = words.pop(0) if words and words[0] in known else None
    parser = FlagParser(add_help=False, allow_abbrev=False)
    parser.set_defaults(command=name, ascii=False, room=None, race=None, may_name_files=False)
    advice = f"try {', '.join([*games.GAMES, *games.TOYS])}, watch NAME, help, or no command"
    parser.add_argument("--ascii", action="store_true")
    if name == "watch":
        parser.add_argument("player")
    elif name in PRINTOUTS:
        printouts.add_flags(name, parser)
        advice = "`help` lists what is"
    elif name in games.GAMES:
        game_flags.add(games.find(name), parser, for_a_visitor=True)
        advice = f"{name} takes {' '.join(re.findall(r'--[a-z]+', parser.format_usage()))}"
    try:
        args, others = parser.parse_known_args(words)
        if others:
            raise UsageError(f"{others[0].partition('=')[0][:40]!a} is not allowed here; {advice}")
        if name in games.GAMES:
            game_flags.setup_from(games.find(name), args)
        if args.room is not None:
            room_name(args.room)
    except UsageError as error:
        raise ArcadeError(_ONLY_EXPORT if name == "replay" else str(error)) from None
    if args.race not in (None, "best") and not args.race.isdecimal():
        raise ArcadeError("--race is best or a game's number; a file is not allowed here")
    return args


def program_for(command: str) -> HostedProgram | Printout:
    args = parse(command)
    if args.command in PRINTOUTS:
        return printouts.printout_for(args)
    in_ascii = {GLYPHS.name: "ascii"} if args.ascii else {}
    return lambda settings: flow_for(args, settings.changed(in_ascii))


def flow_for(args: Namespace, settings: Settings) -> tuple[HostedFlow, Settings]:
    """A visitor can ask for every flow that a local player can, and also watch or join a room."""
    if args.command == "watch":
        return partial(watch_by_name, name=args.player), settings
    if args.room is None or args.race is not None:
        return start.flow_for(args, settings)
    wanted, settings = game_from(args, settings)
    options = {**wanted.options, "bots": int(args.bots or 0), "teams": int(args.teams or 0)}
    name = room_name(args.room)
    return partial(start_in_a_room, game=wanted.game, name=name, options=options), settings
