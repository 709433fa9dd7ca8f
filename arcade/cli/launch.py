"""Running a flow on this terminal. A new game's first frame comes before most of the imports."""

import gc
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from arcade import games
from arcade.cli.context import game_from, settings_in_force, settings_store
from arcade.cli.output import tell
from arcade.core.errors import ArcadeError
from arcade.core.setup import Setup
from arcade.replay.dealing import dealt
from arcade.settings import Settings
from arcade.settings.store import SettingsStore
from arcade.store import folder
from arcade.terminal.local import opened, run_to_its_end
from arcade.ui.first_frame import draw_first_frame

if TYPE_CHECKING:
    from arcade.ui.app import App, Flow


def run(args: Namespace, is_visitor: bool = False) -> None:
    if args.room is not None or args.command == "watch":
        raise ArcadeError("rooms and watching need a host that listens; run `arcade serve` for one")
    store = settings_store(is_visitor)
    settings = settings_in_force(args, store)
    if args.command in games.GAMES and not args.demo and args.race is None:
        wanted, settings = game_from(args, settings)
        first = dealt(wanted)
        run_flow(partial(_play, wanted=wanted, first=first), settings, args, store, first)
    else:
        from arcade.cli.play import flow_for

        run_flow(*flow_for(args, settings), args, store)


def run_flow(
    flow: "Flow",
    settings: Settings,
    args: Namespace,
    store: SettingsStore | None = None,
    first_game: Setup | None = None,
) -> None:
    where, notes = folder.find(args.scores), list[str]()
    reported: Callable[[str], str] = str
    try:
        with opened(settings.look) as (console, display):
            if first_game:
                draw_first_frame(display, first_game, settings, where)
            from arcade.store.journals import JournalFolder
            from arcade.ui.app import App
            from arcade.ui.loop import Loop, Quit
            from arcade.ui.session import ForcedCommandSession, LocalSession

            session = ForcedCommandSession(where) if store and store.is_visitor else LocalSession()
            app = App(Loop(console, display), settings, where, JournalFolder(where), store, session)
            notes = app.journals.notes
            reported = session.reported
            with suppress(Quit):
                run_to_its_end(flow(app))
    except ArcadeError as error:
        error.args = (reported(str(error)),)
        raise
    finally:
        for note in notes:
            tell(reported(note))
        if store and store.trouble:
            tell(store.trouble)


async def _play(app: "App", wanted: Setup, first: Setup) -> None:
    gc.collect()  # the first frame is up, and the game can use the room of the imports' garbage
    from arcade.ui.flows.play import play

    await play(app, wanted, on_show=first)
