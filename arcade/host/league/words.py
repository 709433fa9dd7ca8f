"""The league as text: its help, titles and table rows, and the leaders for the start screen."""

from datetime import date

from arcade.draw.look import ACCENT, BOLD, GOOD, MUTED, PLAIN, StyledText
from arcade.draw.table import ColumnFormat, RowFormat
from arcade.draw.text import fit, in_a_list
from arcade.host.league.bradley_terry import FIRST_RATING
from arcade.host.league.league import (
    INACTIVE_AFTER_DAYS,
    MATCHES_TO_BE_RANKED,
    League,
    last_month,
    this_month,
)
from arcade.host.league.table import HeadToHead, LeagueRow
from arcade.ui.scores.listing import FULL_WIDTH, PLACE_AND_PLAYER
from arcade.ui.widgets.lines import StyledLine, line_width, paragraph

HOW_TO_BE_RATED = (
    "A match is rated if everybody in it is a person with an SSH key, nobody has a handicap, and"
    " any teams are of the same size."
)
LEAGUE_HELP = (
    HOW_TO_BE_RATED,
    f"Everybody starts at {FIRST_RATING}, and again in each month's table. Beating a stronger"
    " player earns more. Giving up is a loss, even if your team wins. Your rating can also move a"
    " little when your opponents play, as that shows how strong they are.",
    f"You are new, and listed lower, for your first {MATCHES_TO_BE_RANKED} matches. Beating"
    " somebody who only ever loses to you does not count towards those.",
)

_NEW_PLAYER = " (new player)"
_MOST_LEADERS = 10
_LONGEST_NAME = 16
_LEAGUE_ROW = RowFormat(
    *PLACE_AND_PLAYER,
    ColumnFormat("", 7, ">"),  # the rating
    ColumnFormat("", 4, before=1),  # the mark
    ColumnFormat("", 7, ">"),  # matches played
    ColumnFormat("", 6, ">", shown_from=44),  # won
    ColumnFormat("", 6, ">", shown_from=44),  # lost
    ColumnFormat("", 15, ">", shown_from=62),  # the viewer's record against this player
)


def mark_of(row: LeagueRow) -> str:
    """A word for a player who is listed lower than their rating would put them."""
    if row.is_inactive:
        return "away"
    return "new" if row.is_new else "few" if row.has_few else ""


def meaning_of_mark(row: LeagueRow) -> str:
    mark = mark_of(row)
    if row.is_inactive:
        return f"{mark}: no match in the last {INACTIVE_AFTER_DAYS} days."
    if mark and row.played >= MATCHES_TO_BE_RANKED:
        return f"{mark}: listed lower, because one side has always lost in their matches."
    period = "" if row.is_new else " in this month"
    return (
        mark
        and f"{mark}: under {MATCHES_TO_BE_RANKED} matches{period}, so listed after other players."
    )


def month_name(month: str, has_year: bool = True) -> str:
    name = f"{date(2000, int(month[5:]), 1):%B}"
    return f"{name} {month[:4]}" if has_year else name


def league_title(league: League, game: str, month: str) -> str:
    title = f"{game.capitalize()} league, {month_name(month) if month else 'all time'}"
    winners = league.winners(game, month) if month and month < this_month() else []
    return f"{title}: {in_a_list(winners)} won" if winners else title


def league_heading(has_the_viewer: bool, space: int = FULL_WIDTH) -> str:
    headings = ["Rating", "", "Played", "Won", "Lost", "You beat them" if has_the_viewer else ""]
    return _LEAGUE_ROW.text(["#", "Player", *headings], space)


def league_row(
    place: int, row: LeagueRow, mark: str, viewers_record: HeadToHead, space: int = FULL_WIDTH
) -> str:
    record = f"{viewers_record.won} of {viewers_record.matches}" if viewers_record.matches else ""
    values = [place, row.player, row.rating, mark, row.played, row.won, row.lost, record]
    return _LEAGUE_ROW.text(values, space)


def leaders_in_a_line(league: League, game: str, viewer: int, space: int) -> StyledLine:
    """The leaders on one line, with last month's winner at the right."""
    winner = _last_months_winner(league, game, space * 3 // 5)
    space -= line_width(winner)
    # In a narrow window, the viewer's own place matters more than who is new.
    forms = [*((count, _NEW_PLAYER) for count in range(_MOST_LEADERS, 1, -1)), (2, ""), (1, "")]
    for count, if_new in forms:
        line: list[StyledText] = []
        for place, row in _leaders(league, game, viewer, count):
            leader = _name_and_rating(fit(row.player, _LONGEST_NAME).rstrip(), row, viewer, if_new)
            line += [(f"{place} ", MUTED), *leader, ("   ", PLAIN)]
        if line_width(line) <= space + (0 if winner else len("   ")):
            break
    return [*line, (" " * (space - line_width(line)), PLAIN), *winner]


def leaders_in_rows(
    league: League, game: str, viewer: int, space: int, height: int
) -> list[StyledLine]:
    if not league.rows(game):
        return paragraph(f"No rated match yet. {HOW_TO_BE_RATED}", space, MUTED)
    winner = _last_months_winner(league, game, space)
    count = min(max(height - 1 - bool(winner), 1), _MOST_LEADERS)
    lines: list[StyledLine] = [[(f"{game.capitalize()} league, all time", BOLD)]]
    for place, row in _leaders(league, game, viewer, count):
        number = f"{place:>2}  "
        name = fit(row.player, min(space, 40) - len(f"{number} 1500{_NEW_PLAYER}"))
        lines.append([(number, MUTED), *_name_and_rating(name, row, viewer, _NEW_PLAYER)])
    if len(lines) == 1:
        lines.append([(f"No match in {INACTIVE_AFTER_DAYS} days", MUTED)])
    return [*lines, winner] if winner else lines


def _last_months_winner(league: League, game: str, space: int) -> StyledLine:
    if not (winners := league.winners(game, last_month())):
        return []
    won = f" won {month_name(last_month(), has_year=False)}"
    return [(fit(in_a_list(winners), max(space - len(won), 1)).rstrip(), ACCENT), (won, MUTED)]


def _leaders(league: League, game: str, viewer: int, count: int) -> list[tuple[int, LeagueRow]]:
    """The top places and their rows. A viewer who is lower down takes the last row."""
    placed = list(enumerate(league.active_rows(game), 1))
    own = [(place, row) for place, row in placed[count:] if row.player_id == viewer and count > 1]
    return placed[: count - len(own)] + own


def _name_and_rating(name: str, row: LeagueRow, viewer: int, if_new: str) -> list[StyledText]:
    style = GOOD if row.player_id == viewer else PLAIN
    return [(name, style), (f" {row.rating}", BOLD), (if_new if row.is_new else "", MUTED)]
