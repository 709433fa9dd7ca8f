"""The flow that `arcade`, `arcade GAME` or `arcade TOY` asks for, here or on a host."""

from argparse import Namespace
from functools import partial

from arcade import games
from arcade.cli.context import game_from
from arcade.cli.race import race_flow
from arcade.rooms.room_names import room_name
from arcade.settings import Settings
from arcade.ui.app import Flow
from arcade.ui.flows.play import play
from arcade.ui.flows.room import join_room
from arcade.ui.flows.start import start
from arcade.ui.flows.toy import play_with
from arcade.ui.flows.watch import watch_bot, watch_by_name


def flow_for(args: Namespace, settings: Settings) -> tuple[Flow, Settings]:
    if args.command is None:
        return start, settings
    if args.command in games.TOYS:
        return partial(play_with, name=args.command), settings
    if args.command == "watch":
        return partial(watch_by_name, name=args.player), settings
    wanted, settings = game_from(args, settings)
    if args.race is not None:
        return race_flow(games.find(wanted.game), wanted, args), settings
    if args.room is not None:
        options = {**wanted.options, "bots": int(args.bots or 0)}
        name = room_name(args.room)
        return partial(join_room, game=wanted.game, name=name, options=options), settings
    if args.demo:
        return partial(watch_bot, wanted=wanted), settings
    return partial(play, wanted=wanted), settings
