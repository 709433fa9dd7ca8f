"""The `arcade league` command. Its listing and flags also serve `ssh host league`."""

import argparse
from argparse import Namespace
from collections.abc import Iterator
from datetime import date

from arcade import games
from arcade.cli.context import settings_in_force
from arcade.cli.flags import FlagParser, add_shared
from arcade.cli.output import ProgressLine, json_list
from arcade.core.progress import Report
from arcade.draw.text import counted, in_a_list, wrap
from arcade.host.league.league import (
    ALL_TIME,
    INACTIVE_AFTER_DAYS,
    League,
    last_month,
    order_of,
    this_month,
)
from arcade.host.league.reader import LeagueReader
from arcade.host.league.table import LeagueRow
from arcade.host.league.words import (
    HOW_TO_BE_RATED,
    league_heading,
    league_row,
    league_title,
    mark_of,
    meaning_of_mark,
    month_name,
)
from arcade.scores import folder
from arcade.scores.store import ScoreStore
from arcade.settings.store import settings_store
from arcade.ui.scores.listing import FULL_WIDTH


def add_flags(parser: FlagParser) -> str:
    add = parser.add_argument
    add(
        "game",
        nargs="?",
        choices=games.GAMES,
        metavar="GAME",
        help="print only this game's ratings",
    )
    add_league_flags(parser)
    add(
        "--json",
        action="store_true",
        help="print the ratings as JSON, with each player's record against each opponent",
    )
    add_shared(parser, "scores", "name", name_help="show this player's record against the others")
    return "arcade league tetris --scores /var/lib/arcade"


def add_league_flags(parser: FlagParser) -> None:
    add = parser.add_argument
    add("--month", type=_month, metavar="YYYY-MM", help="print the ratings for one month")
    add(
        "--all",
        action="store_true",
        help=f"also list players who have not played for {INACTIVE_AFTER_DAYS} days",
    )


def run(args: Namespace) -> None:
    name = settings_in_force(args, settings_store().load()).name
    with ProgressLine() as progress:
        report = progress.of("rating the matches")
        text = "".join(listing(read(folder.find(args.scores), report), args, name, report))
    print(text, end="")


def read(score_folder: str, report: Report) -> League:
    return LeagueReader(ScoreStore(score_folder, report=report)).read(report)


def listing(league: League, args: Namespace, viewer: str, report: Report) -> Iterator[str]:
    """`viewer` is the name of the player who asks."""
    viewers_id = next((player for player, name in league.names.items() if name == viewer), 0)
    names, month = [args.game] if args.game else games.with_matches(), args.month or ALL_TIME
    for game in names:
        league.table(game, month, report)
    if args.json:
        places = [(game, *one) for game in names for one in enumerate(league.rows(game, month), 1)]
        places.sort(key=lambda placed: order_of(placed[2]))
        yield from json_list(_as_json(league, month, *placed) for placed in places)
        return
    months = [month] if month else [this_month(), ALL_TIME]
    tables = [(game, one) for game in names for one in months if league.rows(game, one)]
    for number, (game, one) in enumerate(tables):
        yield "\n" * bool(number)
        yield from (
            f"{line.rstrip()}\n" for line in _as_text(league, game, one, viewers_id, args.all)
        )
    if month and not tables:
        yield f"No rated match in {month_name(month)}.\n"
    elif not tables:
        yield f"No rated match yet; they are played in a host's rooms.\n{HOW_TO_BE_RATED}\n"


def _as_text(league: League, game: str, month: str, viewer: int, lists_all: bool) -> Iterator[str]:
    table = league.table(game, month)
    rows = league.rows(game, month) if lists_all else league.active_rows(game, month)
    yield league_title(league, game, month)
    if rows:
        yield league_heading(viewer in table.rows)
    for place, row in enumerate(rows, 1):
        yield league_row(place, row, mark_of(row), table.head_to_head(viewer, row.player_id))
    notes = sorted(set(map(meaning_of_mark, rows)) - {""})
    if hidden := len(table.rows) - len(rows):
        players = counted(hidden, "player")
        notes.append(
            f"Not listed: {players} with no match in {INACTIVE_AFTER_DAYS} days. Add --all."
        )
    if not month and (winners := league.winners(game, last_month())):
        won = f"{in_a_list(winners)} won {month_name(last_month())}"
        notes.append(f"{won}; --month {last_month()} shows that table.")
    yield from (line for note in notes for line in wrap(note, FULL_WIDTH + 10))


def _as_json(
    league: League, month: str, game: str, place: int, row: LeagueRow
) -> dict[str, object]:
    in_this_month = league.table(game, this_month()).rows.get(row.player_id)
    against = sorted(league.opponents_of(row.player_id, game, month).items())
    return {
        "game": game,
        "place": place,
        "player": row.player,
        **_figures_of(row),
        "new": row.is_new,
        "active": not row.is_inactive,
        "last_played": row.last_played,
        "this_month": in_this_month and _figures_of(in_this_month),
        "against": {name: record._asdict() for name, record in against},
    }


def _figures_of(row: LeagueRow) -> dict[str, int]:
    return {"rating": row.rating, "matches": row.played, "wins": row.won, "losses": row.lost}


def day(text: str) -> str:
    if not _is_a_day(text):
        raise argparse.ArgumentTypeError("must be a day, such as 2026-12-25")
    return text


def _month(text: str) -> str:
    if not _is_a_day(f"{text}-01"):
        raise argparse.ArgumentTypeError("must be a month, such as 2026-12")
    return text


def _is_a_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False
