"""The flow that `arcade`, `arcade GAME` or `arcade TOY` asks for, here or on a host."""

from argparse import Namespace
from contextlib import suppress
from functools import partial

from arcade import games
from arcade.cli.context import game_from, settings_in_force
from arcade.cli.output import tell
from arcade.cli.race import race_flow
from arcade.core.errors import ArcadeError
from arcade.core.setup import GameSetup
from arcade.games.options import ENGINE
from arcade.replay.dealing import day_of_seed
from arcade.replay.log import GameLog
from arcade.rooms.room_names import room_name
from arcade.settings import Settings
from arcade.settings.store import settings_store
from arcade.store import folder
from arcade.store.journals import JournalFolder
from arcade.terminal.local import LocalTerminal, run_to_its_end
from arcade.ui.app import App, Flow, Program
from arcade.ui.flows.own_name import under_the_present_name
from arcade.ui.flows.play import play, watch_replay
from arcade.ui.flows.start import start, start_in_a_room
from arcade.ui.flows.toy import play_with
from arcade.ui.flows.watch import watch_bot, watch_by_name
from arcade.ui.loop import Quit, UiLoop
from arcade.ui.session import ForcedCommandSession, LocalSession


def run_program(
    program: Program, args: Namespace, terminal: LocalTerminal, is_visitor: bool = False
) -> None:
    """Run a program's flow on this process's own terminal."""
    store, where = settings_store(is_visitor), folder.find(args.scores)
    flow, settings = program(settings_in_force(args, store.load()))
    session = ForcedCommandSession(where) if is_visitor else LocalSession()
    journals = JournalFolder(where)
    try:
        with terminal, suppress(Quit):
            loop = UiLoop(*terminal.open(settings.look))
            run_to_its_end(flow(App(loop, settings, where, journals, store, session)))
    except ArcadeError as error:
        error.args = (session.reported(str(error)),)
        raise
    finally:
        for note in filter(None, [*map(session.reported, journals.notes), store.trouble]):
            tell(note)


def flow_for(
    args: Namespace, settings: Settings, already_drawn: GameSetup | None = None
) -> tuple[Flow, Settings]:
    if args.command in games.TOYS:
        return partial(play_with, name=args.command), settings
    flow, settings = _flow_with_scores(args, settings, already_drawn)
    return partial(under_the_present_name, flow), settings


def _flow_with_scores(
    args: Namespace, settings: Settings, already_drawn: GameSetup | None
) -> tuple[Flow, Settings]:
    if args.command is None:
        return start, settings
    if args.command == "watch":
        return partial(watch_by_name, name=args.player), settings
    wanted, settings = game_from(args, settings)
    if args.race is not None:
        return race_flow(games.find(wanted.game), wanted, args), settings
    if args.room is not None:
        options = {**wanted.options, "bots": int(args.bots or 0), "teams": int(args.teams or 0)}
        name = room_name(args.room)
        return partial(start_in_a_room, game=wanted.game, name=name, options=options), settings
    if args.demo:
        return partial(watch_bot, wanted=wanted), settings
    flow = partial(play, wanted=wanted, already_drawn=already_drawn)
    if ENGINE.of(wanted.options):
        return partial(_with_an_engine, flow, args.engine, args.think or 0), settings
    return flow, settings


async def _with_an_engine(flow: Flow, command: str, think_ms: int, app: App) -> None:
    from arcade.cli.engine_process import EngineProcess  # subprocess is slow to import

    app.start_engine = partial(EngineProcess, command, think_ms)
    await flow(app)


def watch(log: GameLog, seat: int, args: Namespace) -> None:
    flow: Flow = partial(watch_replay, log=log, seat=seat)
    if day_of_seed(log.setup.seed):  # the player's attempt may still be under their last name
        flow = partial(under_the_present_name, flow)
    run_program(lambda settings: (flow, settings), args, LocalTerminal())
