"""How each seat fared in a match, as the columns of a table."""

from collections.abc import Callable, Sequence
from typing import Any

from arcade.draw.look import BOLD, GOOD, MUTED, PLAIN, StyledText
from arcade.draw.table import Column, column
from arcade.kit.matches.match import Match
from arcade.kit.result import Summary

Seats = Sequence[int | None]  # each row's seat, or None for somebody who did not play
SeatSummary = Callable[[Any, int], Summary]  # given a match and a seat

# A narrow table drops the other figures first, then the first figure, and then the column that says
# how each seat went out.
_FIRST_FIGURE_DROPS = 4


def with_places(names: Sequence[StyledText], match: Match, seats: Seats) -> list[StyledText]:
    places = ["" if seat is None else match.place_in_words(seat) for seat in seats]
    space = max(map(len, places))
    return [
        (f"{place:<{space}} {name}", GOOD if seat in match.winners else style)
        for (name, style), place, seat in zip(names, places, seats, strict=True)
    ]


def outcome_columns(summary_of: SeatSummary, match: Match, seats: Seats) -> list[Column]:
    """Columns for each seat's figures, and for who knocked the seat out."""
    summaries = [{} if seat is None else dict(summary_of(match, seat)) for seat in seats]
    columns = []
    for drop_order, (label, _) in enumerate(summary_of(match, 0), _FIRST_FIGURE_DROPS):
        values = [summary.get(label, "") for summary in summaries]
        columns.append(column(label, values, drop_order=drop_order))
    endings = [match.how_it_ended(seat) if seat in match.out_ms else "" for seat in seats]
    return [*columns, column("", endings, "phrases", _FIRST_FIGURE_DROPS - 1, MUTED)]


def match_columns(summary_of: SeatSummary, match: Match) -> list[Column]:
    seats = match.by_place
    names = [(match.seats[n].name, PLAIN if match.seats[n].is_a_bot else BOLD) for n in seats]
    teams = [match.side_name(seat) if match.has_teams else "" for seat in seats]
    return [
        Column("", with_places(names, match, seats), "names"),
        column("Team", teams, "words", _FIRST_FIGURE_DROPS),
        *outcome_columns(summary_of, match, seats),
    ]
