"""`ssh host results`: the latest matches, a line for each, to paste into a chat."""

from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from arcade import games
from arcade.cli.output import json_list
from arcade.core.errors import ArcadeError
from arcade.core.progress import Report
from arcade.core.safe_text import printable
from arcade.draw.text import in_a_list
from arcade.host.league.league import League
from arcade.host.league.match_outcome import Placing, RoomResult
from arcade.kit.matches.match import Match
from arcade.kit.matches.options import SERIES
from arcade.kit.matches.series import Series
from arcade.kit.setup import TEAMS
from arcade.replay.log import parse
from arcade.scores.store import ScoreStore
from arcade.ui.scores.listing import local_time

USUAL_COUNT = 20
MOST_MATCHES = 5000  # Each match's rating change takes a fit of the whole league.

_Person = tuple[str, Placing]
_Changes = Mapping[str, tuple[int, int]]  # by name: the rating before the match, and after


def listing(league: League, scores: ScoreStore, args: Namespace, report: Report) -> Iterator[str]:
    count = MOST_MATCHES + 1 if args.since else USUAL_COUNT
    matches = league.latest(args.game, args.since or "", count, report)
    if len(matches) > MOST_MATCHES:
        raise ArcadeError(
            f"more than {MOST_MATCHES:,} matches were played since then; give a later day"
        )
    league.work_out_changes(matches, report)
    results = (_result_of(match, league, scores) for match in matches)
    if args.json:
        yield from json_list(_as_json(*result) for result in results)
    elif matches:
        yield from (f"{printable(_as_text(*result))}\n" for result in results)
    else:
        yield f"No match since {args.since}.\n" if args.since else "No match yet.\n"


def _result_of(
    match: RoomResult, league: League, scores: ScoreStore
) -> tuple[RoomResult, list[_Person], _Changes, Series | None]:
    """The match, its people from best to worst, their rating changes, and its series."""
    people = sorted(
        zip(map(league.name_of, match.players), match.outcome.placings, strict=True),
        key=lambda one: (one[1].place, one[1].side, one[1].seat),
    )
    by_id = league.known_changes.get(match.uid, {})
    changes = {league.name_of(player): change for player, change in by_id.items()}
    return match, people, changes, _series_of(match, people, scores)


def _series_of(match: RoomResult, people: list[_Person], scores: ScoreStore) -> Series | None:
    """The series score after this match. Only the log records the earlier wins."""
    try:
        row = scores.entry(match.id)
        if not row or SERIES.name not in row.options:
            return None
        setup = parse(next(scores.log_in_parts(match.id), b"").partition(b"\n")[0]).setup
    except ArcadeError:  # a damaged row or replay must not hide the other results
        return None
    # The result of a bot or a banned player is not known.
    if len(setup.seats) != len(match.players):
        return None
    game, wins = games.mode_of(setup).start(setup), list(setup.wins or [0] * len(setup.seats))
    assert isinstance(game, Match)
    for player, placing in people:
        game.show_as(placing.seat, player)
        wins[placing.seat] += placing.place == 1 and not match.outcome.is_a_draw
    return Series(SERIES.of(setup.options), wins, game)


def _as_text(
    match: RoomResult, people: list[_Person], changes: _Changes, series: Series | None
) -> str:
    best = people[0][1].place
    leaders = _sides([person for person in people if person[1].place == best], changes)
    others = _sides([person for person in people if person[1].place > best], changes)
    if match.outcome.is_a_draw:
        result = f"{leaders} drew" + (f", ahead of {others}" if others else "")
    else:
        result = f"{leaders} beat {others}"
    sentences = [result, series.in_words() if series else "", "" if changes else "Not rated"]
    words = ". ".join(filter(None, sentences))
    return f"{local_time(match.date)}  {match.game.capitalize()}: {words}."


def _sides(people: Sequence[_Person], changes: _Changes) -> str:
    """For example "ada (+8) and bob (+2)", or "North (ada +8, bob gave up -20)"."""
    change = {player: f"{after - before:+}" for player, (before, after) in changes.items()}
    sides = []
    for _, on_this_side in groupby(people, key=lambda person: person[1].side):
        members = list(on_this_side)
        player, placing = members[0]
        if placing.team:
            sides.append(f"{TEAMS[placing.team - 1]} ({_team(members, change)})")
        else:
            sides.append(f"{player} ({change[player]})" if change else player)
    return in_a_list(sides)


def _team(members: Sequence[_Person], change: Mapping[str, str]) -> str:
    return ", ".join(
        " ".join(filter(None, [player, "gave up" if placing.gave_up else "", change.get(player)]))
        for player, placing in members
    )


def _as_json(
    match: RoomResult, people: list[_Person], changes: _Changes, series: Series | None
) -> dict[str, object]:
    outcomes = dict(zip(match.outcome.placings, match.outcome.results, strict=True))
    a_bot_won = not match.is_rated and people[0][1].place > 1
    players = []
    for player, placing in people:
        before, after = changes.get(player, (0, 0))
        players.append(
            {
                "player": player,
                "place": placing.place,
                "outcome": "lost" if a_bot_won else outcomes[placing],
                "team": TEAMS[placing.team - 1] if placing.team else None,
                "rating": after if changes else None,
                "change": after - before if changes else None,
                "series_wins": series.wins[placing.seat] if series else None,
            }
        )
    return {
        "id": match.id,
        "match": match.uid,
        "game": match.game,
        "date": match.date,
        "rated": match.is_rated,
        "players": players,
        "series": series and {"first_to": series.first_to, "decided": series.is_decided},
    }
