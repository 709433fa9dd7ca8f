"""Rating matches, by openskill's Plackett-Luce model. It needs the `serve` extra.

The model alone would reward somebody who beats keys of their own. So there is a limit to the rating
that can pass between two players, and a lower one to what a player can take from all the unproven
together: those who are new, or have never won.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from arcade.core.progress import Report
from arcade.store.league import (
    ALL_TIME,
    FIRST_RATING,
    FIRST_UNCERTAINTY,
    NEW_FOR_MATCHES,
    HeadToHead,
    League,
    LeagueRow,
    LeagueTableId,
)

MOST_FROM_ONE_OPPONENT = 200
MOST_FROM_THE_UNPROVEN = 100

# But for the first rating, these are openskill's usual values times 24.
_MODEL = PlackettLuce(FIRST_RATING, FIRST_UNCERTAINTY, beta=100.0, tau=2.0)
_STRANGERS = HeadToHead()
_MATCHES_A_REPORT = 16


class RatedMatch(NamedTuple):
    ended_ms: int  # Unix time. With the uid, it gives every host the same order
    uid: str
    game: str
    month: str
    sides: list[list[str]]  # the players of each
    places: list[int]  # of each side


def rated(league: League, matches: Sequence[RatedMatch], month: str, report: Report) -> League:
    """The league after these matches. Months before `month` get no table."""
    tables = defaultdict[LeagueTableId, dict[str, LeagueRow]](dict)
    tables.update({table: dict(rows) for table, rows in league.tables.items()})

    def row_to_change(table: LeagueTableId, player: str) -> LeagueRow:
        row = tables[table].get(player)
        if row is None:
            row = tables[table][player] = LeagueRow(player)
        elif row is league.row_of(player, *table):
            row = tables[table][player] = row.copied()
        return row

    for done, match in enumerate(matches):
        if done % _MATCHES_A_REPORT == 0:
            report(done / len(matches))
        all_time = tables[match.game, ALL_TIME]
        players = [player for side in match.sides for player in side]
        unproven = {player for player in players if not _is_proven(all_time.get(player))}
        for period in (ALL_TIME, match.month) if match.month >= month else (ALL_TIME,):
            table = match.game, period
            sides = [[row_to_change(table, player) for player in side] for side in match.sides]
            _rate(match, sides, unproven)
            for player in players:
                tables[table][player].is_new = all_time[player].matches < NEW_FOR_MATCHES
    return League(dict(tables))


def _is_proven(row: LeagueRow | None) -> bool:
    return row is not None and not row.is_new and row.wins > 0


def _rate(match: RatedMatch, sides: list[list[LeagueRow]], unproven: set[str]) -> None:
    before = [[_MODEL.rating(row.skill, row.uncertainty) for row in side] for side in sides]
    after = _MODEL.rate(before, ranks=list(match.places))
    for side, place, ratings in zip(sides, match.places, after, strict=True):
        opponents = {
            row.player: other_place
            for other, other_place in zip(sides, match.places, strict=True)
            for row in other
            if other is not side
        }
        for row, rating in zip(side, ratings, strict=True):
            _move(row, rating.mu - row.skill, place, opponents, unproven)
            row.uncertainty, row.last_match = rating.sigma, match.uid
            row.last_seats = len(side) + len(opponents)
            row.matches += 1
            row.wins += place < min(opponents.values())


def _move(
    row: LeagueRow, change: float, place: int, opponents: dict[str, int], unproven: set[str]
) -> None:
    """A gain comes in equal parts from those who did no better, and a loss from the others."""
    sources = [name for name, theirs in opponents.items() if (theirs - place) * change >= 0]
    sources, rating_before = sources or list(opponents), row.rating
    for name, theirs in opponents.items():
        won, lost, drawn, gain = row.against.get(name, _STRANGERS)
        part = change / len(sources) if name in sources else 0
        part = _within(part, gain, MOST_FROM_ONE_OPPONENT)
        if name in unproven and part > 0:
            part = _within(part, row.gain_from_unproven, MOST_FROM_THE_UNPROVEN)
        row.skill += part
        row.gain_from_unproven += part if name in unproven else 0
        row.against[name] = HeadToHead(
            won + (place < theirs), lost + (place > theirs), drawn + (place == theirs), gain + part
        )
    row.last_change = row.rating - rating_before


def _within(change: float, so_far: float, limit: int) -> float:
    """Shrink a change, the more the nearer it takes the total so far to plus or minus the limit."""
    left = max(limit - abs(so_far), 0) if change * so_far > 0 else limit
    return change * left / limit
