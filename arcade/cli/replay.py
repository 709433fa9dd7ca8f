"""`arcade replay`: watch, verify, review or export a game."""

import json
import sys
from argparse import Namespace

from arcade import games, settings
from arcade.cli import destination
from arcade.cli.cast import cast_lines
from arcade.cli.context import local_viewer, settings_in_force
from arcade.cli.flags import FlagParser, add_shared
from arcade.cli.output import ProgressLine, tell
from arcade.core.errors import ArcadeError, UsageError
from arcade.draw.canvas import Canvas
from arcade.draw.look import Appearance
from arcade.draw.region import Region
from arcade.draw.text import ordinal, stopwatch
from arcade.kit.definition import ReplayTextExport
from arcade.kit.view import ViewContext
from arcade.replay import checking
from arcade.replay.log import GameLog, GameLogError, parse, read_file
from arcade.replay.recorder import START, steps, verified
from arcade.replay.review import review, review_of
from arcade.scores import folder
from arcade.scores.entries import ScoreEntry, check_listing
from arcade.scores.store import ScoreStore
from arcade.settings.store import settings_store


def add_flags(parser: FlagParser) -> str:
    add = parser.add_argument
    add("replay", metavar="ID|FILE", help="a replay number from `arcade scores`, or a replay file")
    add("--verify", action="store_true", help="check that the recorded keys really give the score")
    add("--export", metavar="FILE", help="save the replay to this file (- prints it)")
    add("--cast", metavar="FILE", help="save the game as a recording for asciinema")
    add("--force", action="store_true", help="let --export or --cast overwrite a file")
    add("--review", action="store_true", help="print the worst mistakes of a Tetris game")
    add("--json", action="store_true", help="with --review, print the mistakes as JSON")
    for export in [export for definition in games.every() for export in definition.exports]:
        flag = f"--{export.flag}"
        add(flag, dest="text", action="store_const", const=export, help=export.help)
    add_shared(parser, "scores", "name", "ascii")
    return "arcade replay 1 --export best.log"


def run(args: Namespace) -> None:
    game_id = int(args.replay) if args.replay.isdecimal() and len(args.replay) < 19 else None
    outputs = [path for path in (args.export, args.cast) if path is not None]
    if args.force and not outputs:
        raise UsageError("--force goes with --export or --cast")
    if args.json and not args.review:
        raise UsageError("--json goes with --review")
    inputs = [settings.path(), args.replay] if game_id is None else [settings.path()]
    printed = [destination.STANDARD_OUTPUT for wanted in (args.text, args.review) if wanted]
    destination.check(outputs + printed, inputs, folder.find(args.scores))
    try:
        with ProgressLine() as progress:
            scores = ScoreStore(
                folder.find(args.scores), report=progress.of("waiting for the scores")
            )
            data = read_file(args.replay) if game_id is None else scores.log(game_id)
            log = parse(data, progress.of("reading"))
            del data  # a long log's text would otherwise stay in memory while it is watched
            # These outputs reveal the deal. --verify does not, and the replay screen asks the
            # player itself.
            if outputs or printed:
                local_viewer(args).check(log.setup.seed, "watch the replay")
            real = _real_row(log, scores, game_id, progress) if args.verify else None
    except GameLogError as error:
        raise ArcadeError(f"{'' if game_id is None else 'game '}{args.replay}: {error}") from None
    # The export may be refused, so it is made before anything is written.
    text = _as_text(args.text, log, _seat_of(scores, game_id)) if args.text else ""
    if args.review:
        text = _review(log, _seat_of(scores, game_id), args.json)
    if real:
        is_taken = args.json or any(map(destination.is_standard_output, outputs))
        print(_verdict(real), file=sys.stderr if is_taken else sys.stdout)
    if args.export:
        destination.write(args.export, [log.encode()], args.force)
    if args.cast:
        _cast(log if game_id is None else scores.as_listed(log), _seat_of(scores, game_id), args)
    if text:
        print(text)
    elif not (args.verify or outputs):
        from arcade.cli.play import watch  # only watching needs curses

        watch(log, _seat_of(scores, game_id), args)


def _seat_of(scores: ScoreStore, game_id: int | None) -> int:
    row = None if game_id is None else scores.entry(game_id)
    return row.seat if row else 0


def _verdict(real: ScoreEntry) -> str:
    result = f"score {real.score} in {stopwatch(real.ms)}"
    if real.outcome == "draw":
        result = f"a draw, {result}"
    elif "place" in real.figures:
        result = f"{ordinal(real.figures['place'])} of {real.figures['seats']}, {result}"
    return f"Verified: {real.table.name}, {result}, by {real.player}"


def _real_row(
    log: GameLog, scores: ScoreStore, game_id: int | None, progress: ProgressLine
) -> ScoreEntry:
    game = verified(log, progress.of("verifying"))
    real, *others = ScoreEntry.all_of(game)
    if game_id is not None:
        listed = scores.entry(game_id)
        if listed is None:
            raise GameLogError("it has been removed from the tables, or its player is banned")
        real = next((other for other in others if other.uid == listed.uid), real)
        real = real._replace(player=scores.listed_name(real))
        check_listing(
            listed, scores.listed_merit(game_id), real, log, scores.is_unranked_for_a_reason(listed)
        )
    if real.ranked and (doubt := checking.doubt_about(game, progress.of("checking"))):
        if doubt.is_proof:
            raise GameLogError(doubt.why)
        progress.clear()
        tell(f"the result is not fully confirmed: {doubt.why}")
    return real


def _cast(log: GameLog, seat: int, args: Namespace) -> None:
    chosen = settings_in_force(args, settings_store().load())
    with ProgressLine() as progress:
        lines = cast_lines(log, seat, chosen.look, chosen.values, progress.of("recording"))
        destination.write(args.cast, (line.encode() for line in lines), args.force)


def _as_text(export: ReplayTextExport, log: GameLog, seat: int) -> str:
    if export not in games.find(log.setup.game).exports:
        raise ArcadeError(f"--{export.flag} is not for {log.setup.game}; it is to {export.help}")
    with ProgressLine() as progress:
        inputs = steps(log, START, log.clock, progress.of("playing"))
        return export.write(games.mode_of(log.setup).start(log.setup), inputs, seat)


def _review(log: GameLog, seat: int, is_json: bool) -> str:
    with ProgressLine() as progress:
        moments = review(log, seat, progress.of("reviewing"))
    if is_json:
        return json.dumps([moment.as_json() for moment in moments])
    part, texts = review_of(log), []
    for moment in moments:
        canvas = Canvas(*part.view.needs(moment.steps[0]), Appearance(ascii=True))
        part.view(moment.steps[0], Region(canvas), ViewContext()).draw(0)
        rows = ["".join(row).rstrip() for row in canvas.chars]
        texts.append("\n".join([moment.in_a_line(), *rows]))
    return "\n\n".join(texts) or part.nothing_found
