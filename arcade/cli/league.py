"""`arcade league`."""

from argparse import Namespace
from collections.abc import Iterator

from arcade import games
from arcade.cli.context import settings_in_force
from arcade.cli.json_list import json_list
from arcade.cli.output import ProgressLine
from arcade.cli.serve_extra import require_league
from arcade.core.clock import utc_month
from arcade.core.progress import Report
from arcade.settings.store import settings_store
from arcade.store import folder
from arcade.store.league import ALL_TIME, League, LeagueRow
from arcade.store.scores import ScoreStore
from arcade.ui.listing import league_heading, league_row, league_title
from arcade.ui.widgets.league_lines import HOW_TO_BE_RATED


def run(args: Namespace) -> None:
    name = settings_in_force(args, settings_store().load()).name
    with ProgressLine() as progress:
        league = read(folder.find(args.scores), progress.of("rating the matches"))
    print("".join(listing(league, args, name)), end="")


def read(score_folder: str, report: Report) -> League:
    require_league()
    from arcade.store.league_reader import LeagueReader  # it needs the extra

    return LeagueReader(ScoreStore(score_folder, report=report)).read(report)


def listing(league: League, args: Namespace, viewer: str) -> Iterator[str]:
    names = [args.game] if args.game else games.with_matches()
    if args.json:
        places = [(game, *placed) for game in names for placed in enumerate(league.rows(game), 1)]
        places.sort(key=lambda placed: -placed[2].skill)
        yield from json_list(_as_json(league, *placed) for placed in places)
        return
    tables = [(game, month) for game in names for month in (utc_month(), ALL_TIME)]
    tables = [table for table in tables if league.rows(*table)]
    if not tables:
        yield f"No rated match yet; they are played in a host's rooms.\n{HOW_TO_BE_RATED}\n"
    for number, table in enumerate(tables):
        own = league.row_of(viewer, *table)
        yield "\n" * bool(number) + f"{league_title(*table)}\n{league_heading(own).rstrip()}\n"
        for place, row in enumerate(league.rows(*table), 1):
            yield league_row(place, row, own).rstrip() + "\n"


def _as_json(league: League, game: str, place: int, row: LeagueRow) -> dict[str, object]:
    this_month = league.row_of(row.player, game, utc_month())
    against = {
        name: {"won": tally.won, "lost": tally.lost, "drawn": tally.drawn}
        for name, tally in sorted(row.against.items())
    }
    return {
        "game": game,
        "place": place,
        "player": row.player,
        **_figures_of(row),
        "new": row.is_new,
        "this_month": this_month and _figures_of(this_month),
        "against": against,
    }


def _figures_of(row: LeagueRow) -> dict[str, int]:
    return {"rating": row.rating, "matches": row.matches, "wins": row.wins}
