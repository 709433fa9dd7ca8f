"""The commands `arcade GAME` and `arcade TOY`, and watching a replay on this terminal."""

from argparse import Namespace
from functools import partial

from arcade import games
from arcade.cli.context import game_from
from arcade.cli.on_this_terminal import run_program
from arcade.core.errors import ArcadeError, UsageError
from arcade.core.progress import Report
from arcade.kit.definition import GameDefinition
from arcade.kit.setup import GameSetup
from arcade.replay.dealing import day_of_seed, dealt
from arcade.replay.log import GameLog, GameLogError, parse, read_file
from arcade.replay.race import check_mode
from arcade.scores.store import ScoreStore
from arcade.settings import Settings
from arcade.settings.store import settings_store
from arcade.ui.app import App, Flow
from arcade.ui.play.flow import challenge, play, watch_replay
from arcade.ui.play.toy import play_with
from arcade.ui.replays.flow import watch_bot
from arcade.ui.session import Session
from arcade.ui.settings.own_name import under_the_present_name

_MAX_ID_DIGITS = 18


def run(args: Namespace) -> None:
    check_needs_no_host(args)
    run_program(partial(flow_for, args), args, settings_store(), Session())


def watch(log: GameLog, seat: int, args: Namespace) -> None:
    flow: Flow = partial(watch_replay, log=log, seat=seat)
    # The player's daily attempt may still be stored under their previous name.
    if day_of_seed(log.setup.seed):
        flow = partial(under_the_present_name, flow)
    run_program(lambda settings: (flow, settings), args, settings_store(), Session())


def check_needs_no_host(args: Namespace) -> None:
    if args.room is not None or args.command == "watch":
        raise ArcadeError("rooms and watching need a host that listens; run `arcade serve` for one")


def flow_for(args: Namespace, settings: Settings) -> tuple[Flow, Settings]:
    if args.command in games.TOYS:
        return partial(play_with, name=args.command), settings
    flow, settings = _flow_with_scores(args, settings)
    return partial(under_the_present_name, flow), settings


def _flow_with_scores(args: Namespace, settings: Settings) -> tuple[Flow, Settings]:
    wanted, settings = game_from(args, settings)
    if args.race is not None:
        return _race_flow(games.find(wanted.game), wanted, args), settings
    if args.demo:
        return partial(watch_bot, wanted=wanted), settings
    return partial(play, wanted=wanted, also_resumes=_with_the_defaults(wanted, args)), settings


def _with_the_defaults(wanted: GameSetup, args: Namespace) -> GameSetup:
    """The same game, with each option that was not typed at its default and not its usual value.

    That is the game which this command started before the option had a usual value.
    """
    options = games.mode_of(wanted).options
    filled_in = {one.name for one in options if one.usual != one.default}
    filled_in -= {name for name in filled_in if getattr(args, name) is not None}
    kept = {name: value for name, value in wanted.options.items() if name not in filled_in}
    return wanted._replace(options=kept)


def _race_flow(definition: GameDefinition, wanted: GameSetup, args: Namespace) -> Flow:
    if args.demo or args.room is not None:
        raise UsageError("--race goes with neither --demo nor --room")
    if args.race == "best":
        check_mode(wanted)
        return partial(play, wanted=wanted._replace(race="best"))

    async def flow(app: App) -> None:
        try:
            log = await app.loop.work("Reading", partial(_read, args, app.folder))
            _check_flags(definition, wanted, args, log.setup)
            await challenge(app, log)
        except GameLogError as error:
            kind = "game " if args.race.isdecimal() else ""
            raise ArcadeError(f"{kind}{args.race}: {error}") from None

    return flow


def _read(args: Namespace, folder: str, report: Report) -> GameLog:
    source = args.race
    if args.may_name_files and not source.isdecimal():
        try:
            return parse(read_file(source), report)
        except OSError as error:
            raise GameLogError(error.strerror) from None
    scores = ScoreStore(folder, report=report)
    is_a_number = source.isdecimal() and len(source) <= _MAX_ID_DIGITS
    if not is_a_number or scores.entry(int(source)) is None:
        raise ArcadeError(f"there is no game {source} in the tables")
    return parse(scores.log(int(source)), report)


def _check_flags(
    definition: GameDefinition, wanted: GameSetup, args: Namespace, replay: GameSetup
) -> None:
    """The replay sets the mode, options and seed, so refuse any flag that contradicts it."""
    if replay.game != definition.name:
        raise UsageError(f"that is a replay of {replay.game}, not of {definition.name}")
    played = {option.name: option.of(replay.options) for option in games.mode_of(replay).options}
    agrees = {
        option.name: option.of(wanted.options) == played.get(option.name)
        for option in games.mode_of(wanted).options
        if getattr(args, option.name, None) is not None
    }
    agrees["mode"] = args.mode in (None, replay.mode)
    agrees["seed"] = args.seed in (None, replay.seed)
    agrees["daily"] = not args.daily or dealt(replay._replace(deal="daily")).seed == replay.seed
    for flag, is_fine in agrees.items():
        if not is_fine:
            raise UsageError(f"--{flag} contradicts the replay, which sets mode, options and deal")
