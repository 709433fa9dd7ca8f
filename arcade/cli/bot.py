"""`arcade bot`."""

import json
import sys
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager

from arcade import games, settings
from arcade.cli import destination
from arcade.cli.engine_process import EngineProcess
from arcade.cli.game_flags import BOT_THINK_MS, check_think, setup_from
from arcade.cli.output import ProgressLine, tell
from arcade.cli.viewer import local_viewer
from arcade.core.errors import UsageError
from arcade.core.game import GameStatus
from arcade.core.progress import unreported
from arcade.core.setup import GameSetup
from arcade.games.definition import BotCommandSpec, GameDefinition
from arcade.games.engine import EngineBot, SeatedEngine
from arcade.games.match import Match, SeatedAutoPlayer, playfield_of
from arcade.games.options import BOT_LEVEL
from arcade.replay.dealing import dealt
from arcade.replay.log import GameLog
from arcade.replay.recorder import Recorder
from arcade.store import folder

_STRIDE_MS = 100  # shorter than any bot takes over a move that counts, so a limit is met exactly
_VERSUS_FLAGS = ("strength", "engine", "think", "against")
_OUTCOMES = {"won": "wins", "lost": "losses", "draw": "draws"}


def run(args: Namespace) -> None:
    definition = games.find(args.game)
    report = definition.bot_command
    assert report
    first = _first_setup(definition, args)
    stop_at = None
    if report.stop_at:
        figure, usual_limit = report.stop_at
        stop_at = figure, getattr(args, figure) or usual_limit
    _check_export(args)
    viewer = local_viewer(args)
    for seed in range(first.seed, first.seed + args.games):
        viewer.check(seed, f"run `arcade {args.game} --seed {seed} --demo`")
    began, results, sent = time.perf_counter(), [], 0
    with ProgressLine() as progress:
        for number in range(args.games):
            setup = dealt(first._replace(seed=first.seed + number))
            recorder = Recorder(GameLog(setup), recording=args.export is not None)
            label = f"game {number + 1} of {args.games}"
            with _player_added(definition, recorder, args) as engine:
                results.append(_play(recorder, engine, stop_at, progress, label))
            if engine and engine.trouble:
                progress.clear()
                for line in engine.trouble.splitlines():
                    tell(line)
            sent += report.rows_sent(playfield_of(recorder.game, 0)) if report.rows_sent else 0
    figures = {"games": len(results), **report.tally(results)}
    if any(getattr(args, flag) for flag in _VERSUS_FLAGS):
        figures["sent"] = sent
    if args.against:
        outcomes = Counter[str](result.outcome for result in results)
        figures |= {name: outcomes[outcome] for outcome, name in _OUTCOMES.items()}
    figures["seconds"] = round(time.perf_counter() - began, 3)
    _print(figures, args)
    if args.export is not None:
        destination.write(args.export, [recorder.log.encode()], args.force)


def _first_setup(definition: GameDefinition, args: Namespace) -> GameSetup:
    own_flags = _flags_of(definition.bot_command)
    for other in games.every():
        for flag in _flags_of(other.bot_command):
            if getattr(args, flag) is not None and flag not in own_flags:
                raise UsageError(f"--{flag} is not for {definition.name}")
    check_think(args)
    # Here the engine is the player and not the opponent, so it is no option of the mode.
    given, versus = vars(args) | {"engine": None, "think": None}, definition.match_mode
    if args.against and versus:
        if args.mode not in (None, versus.name):
            raise UsageError(f"--against plays {versus.name}, not {args.mode}")
        given |= {"mode": versus.name, BOT_LEVEL.name: str(args.against)}
    setup = setup_from(definition, Namespace(**given))._replace(player="bot")
    buttons = games.mode_of(setup).keymap.buttons
    is_versus_bot = args.strength or args.engine is not None
    if is_versus_bot and versus and not versus.keymap.buttons.keys() <= buttons.keys():
        raise UsageError(f"the versus bot does not play {setup.mode}")
    return setup


def _flags_of(report: BotCommandSpec | None) -> list[str]:
    if report is None:
        return []
    flags = [option.name for option in report.options]
    flags += _VERSUS_FLAGS if report.rows_sent else ()
    return [*flags, report.stop_at[0]] if report.stop_at else flags


def _check_export(args: Namespace) -> None:
    """Before the games, which may take long."""
    if args.export is not None:
        destination.check([args.export], [settings.path()], folder.find(args.scores))
        destination.check_free(args.export, args.force)
    elif args.force:
        raise UsageError("--force goes with --export")


@contextmanager
def _player_added(
    definition: GameDefinition, recorder: Recorder, args: Namespace
) -> Iterator[EngineBot | None]:
    """Each game gets an engine of its own, so that one that has failed spoils no other."""
    versus, seed = definition.match_mode, recorder.log.setup.seed
    is_a_match = isinstance(recorder.game, Match)
    if versus and args.engine is not None:
        think_ms = BOT_THINK_MS if args.think is None else args.think
        link = EngineProcess(args.engine, think_ms, has_a_clock=False)
        with closing(versus.engine_bot(link, seed, 0)) as engine:
            engine.greet(unreported)
            recorder.auto_players.append(SeatedEngine(engine, 0) if is_a_match else engine)
            yield engine
        return
    if versus and args.strength:
        bot = versus.seat_bot(seed, 0, args.strength)
        recorder.auto_players.append(SeatedAutoPlayer(bot, 0) if is_a_match else bot)
    else:
        recorder.add_bot()
    yield None


def _play(
    recorder: Recorder,
    engine: EngineBot | None,
    stop_at: tuple[str, int] | None,
    progress: ProgressLine,
    label: str,
) -> GameStatus:
    while not recorder.over:
        status = recorder.status()
        if (stop_at and status.figures[stop_at[0]] >= stop_at[1]) or (engine and engine.trouble):
            break
        progress.show(f"{label}, score {status.score}")
        recorder.advance(max(recorder.log.clock + _STRIDE_MS, recorder.due() or 0))
    if engine and engine.trouble:
        return recorder.status()._replace(outcome="lost")
    return recorder.status()


def _print(figures: dict[str, float], args: Namespace) -> None:
    lines = [f"{name.replace('_', ' '):<12}{value}" for name, value in figures.items()]
    is_taken = args.export is not None and destination.is_standard_output(args.export)
    text = json.dumps(figures) if args.json else "\n".join(lines)
    print(text, file=sys.stderr if is_taken else sys.stdout)
