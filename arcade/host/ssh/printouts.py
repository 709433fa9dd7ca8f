"""The visitors' commands that only print, and so need no terminal. None takes a file name."""

import time
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from arcade import games
from arcade.cli import config, game_flags, scores
from arcade.cli.flags import FlagParser, number
from arcade.core.errors import ArcadeError
from arcade.core.progress import Report
from arcade.draw.table import as_text, column, table
from arcade.draw.text import ago, duration, fit, wrap
from arcade.host.league import command, results
from arcade.host.league.command import add_league_flags, day
from arcade.host.league.words import LEAGUE_HELP
from arcade.host.ssh.commands import Printout, PrintoutSource, Write
from arcade.scores.daily.seal import DealViewer
from arcade.scores.store import ScoreStore

_Pieces = Iterator[str] | Iterator[bytes]
_WIDEST = 120

_HELP = """\
To open the start screen, connect with no command.

To go straight to a game, use ssh -t with one of these commands:
{games}
  GAME --room NAME        meet friends in a room
  watch NAME              watch somebody play

These commands only print, so they do not need -t:
  scores [GAME] [--json]  the high scores; add --mode MODE for one mode
  league [GAME] [--json]  the ratings; add --month YYYY-MM for one month
  results [GAME] [--json] the latest matches; add --since YYYY-MM-DD for more
  who                     who is online, and the open rooms
  config                  your settings here, as a file to use at home
  replay ID --export -    a game's replay, to save and watch at home
  link [CODE]             play under your name from another machine too
  help [GAME|league]      a game's modes and options, or how ratings work
"""


def add_flags(name: str, parser: FlagParser) -> None:
    add = parser.add_argument
    if name == "scores":
        add("--mode")
    elif name == "league":
        add_league_flags(parser)
    elif name == "results":
        add("--since", type=day)
    elif name == "help":
        add("topic", nargs="?")
    elif name == "replay":
        add("id", type=number(1, 2**63 - 1), metavar="ID")
        add("--export", choices=["-"], required=True)
    if name in ("scores", "league", "results"):
        add("game", nargs="?", choices=games.GAMES, metavar="GAME")
        add("--json", action="store_true")


def printout_for(args: Namespace) -> Printout:
    return Printout(partial(_print, partial(PRINTOUTS[args.command], args)))


def _print(
    pieces: Callable[[PrintoutSource, Report], Iterable[str | bytes]],
    source: PrintoutSource,
    write: Write,
    report: Report,
) -> None:
    for piece in pieces(source, report):
        write(piece.encode() if isinstance(piece, str) else piece)


def _scores(args: Namespace, source: PrintoutSource, report: Report) -> _Pieces:
    store = ScoreStore(source.folder, report=report)
    viewer = DealViewer(store, source.player, source.other_names)
    return scores.listing(store, args, viewer, report, if_none="No scores yet.")


def _league(args: Namespace, source: PrintoutSource, report: Report) -> _Pieces:
    return command.listing(source.league(report), args, source.player, report)


def _results(args: Namespace, source: PrintoutSource, report: Report) -> _Pieces:
    store = ScoreStore(source.folder, report=report)
    return results.listing(source.league(report), store, args, report)


def _config(args: Namespace, source: PrintoutSource, report: Report) -> _Pieces:
    return config.toml_lines(source.settings(), "the file that `arcade config` names at home")


def _replay(args: Namespace, source: PrintoutSource, report: Report) -> _Pieces:
    store = ScoreStore(source.folder, report=report)
    entry = store.entry(args.id)
    if not entry:  # Check here, because `log_in_parts` would also give a removed or banned game.
        raise ArcadeError(f"there is no game {args.id}; `scores --json` lists them")
    viewer = DealViewer(store, source.player, source.other_names)
    viewer.check(entry.seed or 0, "open the replay from the score tables")
    return store.log_in_parts(args.id)


def _who(args: Namespace, source: PrintoutSource, report: Report) -> _Pieces:
    if not source.who:
        raise ArcadeError("this host cannot tell who is online")
    people, rooms, lately = source.who
    people = sorted(people, key=lambda person: -person[2])
    columns = [
        column("Name", [name for name, _, _ in people], "names"),
        column("Playing", [activity for _, activity, _ in people], "phrases"),
        column("For", [duration(1000 * seconds) for _, _, seconds in people]),
    ]
    yield f"{as_text(table(columns, _WIDEST)) or 'Nobody is online.'}\n"
    lines = [f"Open room: {room}" for room in rooms]
    lines += [f"Lately: {name}, {ago(time.time() - when)}" for name, when in lately]
    yield "\n" * bool(lines) + "".join(f"{fit(line, _WIDEST).rstrip()}\n" for line in lines)


def _help(args: Namespace, source: PrintoutSource, report: Report) -> _Pieces:
    if args.topic in games.GAMES:
        yield game_flags.help_for_a_visitor(games.find(args.topic))
    elif args.topic == "league":
        yield "\n\n".join("\n".join(wrap(text, 78)) for text in LEAGUE_HELP) + "\n"
    else:
        blurbs = games.GAMES | games.TOYS
        yield _HELP.format(games="\n".join(f"  {name:<24}{blurbs[name]}" for name in blurbs))


PRINTOUTS: dict[str, Callable[[Namespace, PrintoutSource, Report], _Pieces]] = {
    "scores": _scores,
    "league": _league,
    "results": _results,
    "who": _who,
    "config": _config,
    "help": _help,
    "replay": _replay,
}
