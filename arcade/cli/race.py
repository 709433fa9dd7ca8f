"""`arcade GAME --race`."""

from argparse import Namespace
from functools import partial

from arcade import games
from arcade.core.errors import ArcadeError, UsageError
from arcade.core.progress import Report
from arcade.core.setup import GameSetup
from arcade.games.definition import GameDefinition
from arcade.replay.dealing import dealt
from arcade.replay.log import GameLog, GameLogError, parse, read_file
from arcade.replay.race import check_mode
from arcade.store.scores import ScoreStore
from arcade.ui.app import App, Flow
from arcade.ui.flows.play import challenge, play

_MAX_ID_DIGITS = 18


def race_flow(definition: GameDefinition, wanted: GameSetup, args: Namespace) -> Flow:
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
    """The replay settles mode, options and deal, so a flag may only repeat them."""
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
