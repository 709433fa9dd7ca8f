"""A game's flags, which come from its modes. The mode that is chosen reads their values."""

import os
import re
from argparse import Namespace, _ActionsContainer
from collections.abc import Collection, Sequence
from typing import Any

from arcade import games
from arcade.cli.flags import FORMATTER, FlagParser, number, short_usage
from arcade.core.clock import local_day
from arcade.core.errors import UsageError
from arcade.core.safe_text import printable
from arcade.kit.definition import GameDefinition
from arcade.kit.matches.options import BOTS, PLAYERS, TEAM_COUNT, usual_bots
from arcade.kit.mode import Mode, has_a_bot, with_usual_values
from arcade.kit.options import Flag, Option
from arcade.kit.parts import OutsideOpponent
from arcade.kit.setup import MAX_FILE_NAME, MAX_SEED, GameSetup


def add(definition: GameDefinition, parser: FlagParser, for_a_visitor: bool) -> None:
    """Add a game's flags. A visitor gets only the options that the start screen offers."""
    parser.set_defaults(demo=False, room=None)
    modes = "".join(f"\n  {mode.name:<10}{mode.blurb}" for mode in definition.modes)
    parser.description = f"{parser.description or ''}\n\nmodes:{modes}".lstrip()
    names = [mode.name for mode in definition.modes]
    help = f"one of the modes above (default: {names[0]})"
    parser.add_argument("--mode", choices=names, metavar="MODE", help=help)
    of_modes = parser.add_argument_group("options that only some modes have")
    for options in definition.options_by_name.values():
        if options[0].choices or not for_a_visitor:
            add_option(of_modes, *options)
        for part in outside_opponents(definition):
            if part.option in options and not for_a_visitor:
                add_flags(of_modes, part.flags)
    for switch in definition.switches:
        of_modes.add_argument(f"--{switch.name}", action="store_true", help=switch.help)
    deal = parser.add_mutually_exclusive_group()
    deal.add_argument(
        "--seed",
        type=number(0, MAX_SEED),
        metavar="N",
        help="play a game that you can repeat with the same N. It cannot set a high score",
    )
    if definition.match_mode:
        deal.add_argument(
            "--room", metavar="NAME", help="meet friends in this room (only through ssh to a host)"
        )
    deal.add_argument(
        "--daily", action="store_true", help="play today's game, which is the same for everybody"
    )
    opponents = "best|ID" if for_a_visitor else "best|ID|FILE"
    help = "race against your best game, or against any replay"
    parser.add_argument("--race", metavar=opponents, help=help)
    if any(map(has_a_bot, definition.modes)):
        parser.add_argument("--demo", action="store_true", help="watch the bot play")


def help_for_a_visitor(definition: GameDefinition) -> str:
    parser = FlagParser(f"ssh -t HOST {definition.name}", add_help=False, formatter_class=FORMATTER)
    add(definition, parser, for_a_visitor=True)
    parser.usage = short_usage(parser)
    return parser.format_help()


def add_option(parser: _ActionsContainer, *options: Option[Any]) -> None:
    """Add one flag for the options that several modes have under one name."""
    flag, flag_value = f"--{options[0].name}", options[0].flag_value
    help = "; ".join(dict.fromkeys(option.help for option in options))
    if flag_value:
        parser.add_argument(flag, action="store_const", const=flag_value, help=help)
        return
    values = dict.fromkeys(option.metavar for option in options)
    if len(values) > 1:  # The help gives each mode's range.
        values = dict.fromkeys(re.sub(r"^\d+-\d+$", "N", words) for words in values)
    parser.add_argument(flag, metavar="|".join(values), help=help)


def add_flags(parser: _ActionsContainer, flags: Sequence[Flag]) -> None:
    groups = {
        name: parser.add_mutually_exclusive_group()
        for name in {flag.group for flag in flags}
        if name
    }
    for name, help, metavar, allowed, group in flags:
        kind = number(allowed[0], allowed[-1]) if allowed else str
        add = groups.get(group, parser).add_argument
        add(f"--{name}", type=kind, metavar=metavar, help=help)


def outside_opponents(definition: GameDefinition) -> list[OutsideOpponent]:
    return [mode.outside_opponent for mode in definition.modes if mode.outside_opponent]


def setup_from(definition: GameDefinition, args: Namespace) -> GameSetup:
    """The kind of game that the flags ask for."""
    given = vars(args)
    for option, flags, _ in outside_opponents(definition):
        for flag in flags:
            if given.get(flag.name) is not None and given.get(option.name) is None:
                raise UsageError(f"--{flag.name} needs --{option.name}")
    typed = {
        name: given[name] for name in definition.options_by_name if given.get(name) is not None
    }
    if args.daily and not (typed or args.mode):
        every = games.daily_setups(local_day().toordinal())
        todays = [setup for setup in every if setup.game == definition.name]
        if len(todays) == 1:
            return todays[0]
    mode = _chosen_mode(definition, args, typed)
    _check_flags(definition, mode, args, [*typed, *switches_from(definition, args)])
    values, file = {}, ""
    for option in mode.options:
        if option.name in typed:
            values[option.name] = option.read(typed[option.name], args.may_name_files)
            if option.is_from_a_file(values[option.name]):
                file = printable(os.path.basename(typed[option.name]))[:MAX_FILE_NAME]
    # People come and go in a room, so the room sets the bots and the teams itself.
    if args.room is not None:
        values.pop(BOTS.name, None)
        values.pop(TEAM_COUNT.name, None)
    elif mode is definition.match_mode:
        values.setdefault(BOTS.name, usual_bots(values))
    deal = "daily" if args.daily else "random" if args.seed is None else "chosen"
    options = with_usual_values(mode, values)
    return GameSetup(
        definition.name, mode.name, mode.rules, args.seed or 0, options, deal, file=file
    )


def switches_from(definition: GameDefinition, args: Namespace) -> list[str]:
    return [switch.name for switch in definition.switches if getattr(args, switch.name, False)]


def _chosen_mode(definition: GameDefinition, args: Namespace, options: Collection[str]) -> Mode:
    """The mode that the flags ask for.

    With no --mode, it is the first that takes all the options.
    """
    if args.room is not None and (mode := definition.match_mode):
        if args.mode not in (None, mode.name) or args.demo or PLAYERS.name in options:
            raise UsageError(f"a room plays {mode.name}, each person on a keyboard of their own")
        return mode
    fitting = (mode for mode in definition.modes if set(options) <= _flags_of(mode))
    return definition.mode(args.mode) if args.mode else next(fitting, definition.modes[0])


def _check_flags(definition: GameDefinition, mode: Mode, args: Namespace, flags: list[str]) -> None:
    if args.daily and not mode.scoring:
        raise UsageError(f"{mode.name} has no daily game")
    for option, _, _ in outside_opponents(definition):
        if option.name in flags and (args.daily or args.demo or args.room or args.race):
            raise UsageError(
                f"--{option.name} goes with none of --daily, --demo, --race and --room"
            )
    if args.demo and not has_a_bot(mode):
        raise UsageError(f"the bot does not play {mode.name}")
    for flag in flags:
        if flag not in _flags_of(mode):
            takers = [other.name for other in definition.modes if flag in _flags_of(other)]
            raise UsageError(f"--{flag} is not for {mode.name}; it goes with {', '.join(takers)}")


def _flags_of(mode: Mode) -> set[str]:
    return {option.name for option in mode.options} | {switch.name for switch in mode.switches}
