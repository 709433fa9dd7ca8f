"""`arcade`, `arcade GAME` and `arcade TOY`."""

from argparse import Namespace
from contextlib import suppress
from functools import partial

from arcade import games
from arcade.cli.arguments import setup_from, switches_from
from arcade.cli.context import settings_in_force, settings_store
from arcade.cli.output import tell
from arcade.core.errors import ArcadeError
from arcade.settings import Settings
from arcade.settings.store import SettingsStore
from arcade.store import folder
from arcade.store.journals import Journals
from arcade.terminal.local import opened, run_to_its_end
from arcade.ui.app import App, Flow
from arcade.ui.loop import Loop, Quit
from arcade.ui.venue import OwnTerminal, Venue


def run(args: Namespace, is_visitor: bool = False) -> None:
    if args.room is not None or args.command == "watch":
        raise ArcadeError("rooms and watching need a host that listens; run `arcade serve` for one")
    store = settings_store(is_visitor)
    run_flow(*flow_for(args, settings_in_force(args, store)), args, store)


def flow_for(args: Namespace, settings: Settings) -> tuple[Flow, Settings]:
    """Each flow is imported only when it is asked for."""
    if args.command is None:
        from arcade.ui.flows.start import start

        return start, settings
    if args.command in games.TOYS:
        from arcade.ui.flows.toy import play_with

        return partial(play_with, name=args.command), settings
    if args.command == "watch":
        from arcade.ui.flows.live import watch_by_name

        return partial(watch_by_name, name=args.player), settings
    cabinet = games.find(args.command)
    wanted = setup_from(cabinet, args)._replace(player=settings.name)
    settings = settings.changed(dict.fromkeys(switches_from(cabinet, args), True))
    if args.room is not None:
        from arcade.match.room_names import room_name
        from arcade.ui.flows.room import join_room

        options = {**wanted.options, "bots": int(args.bots or 0)}
        return partial(
            join_room, game=cabinet.name, name=room_name(args.room), options=options
        ), settings
    if args.demo:
        from arcade.ui.flows.watch import watch_bot

        return partial(watch_bot, wanted=wanted), settings
    from arcade.ui.flows.play import play

    return partial(play, wanted=wanted), settings


def run_flow(
    flow: Flow, settings: Settings, args: Namespace, store: SettingsStore | None = None
) -> None:
    where = folder.find(args.scores)
    journals = Journals(where)
    try:
        with opened(settings.look) as (console, display), suppress(Quit):
            venue = Venue() if store and store.is_visitor else OwnTerminal()
            app = App(Loop(console, display), settings, where, journals, store, venue)
            run_to_its_end(flow(app))
    finally:
        for note in journals.notes:
            tell(note)
        if store and store.trouble:
            tell(store.trouble)
