"""The top of a league, with the viewer's own place: in one line, or in a line for each player."""

from arcade.draw.look import BOLD, GOOD, MUTED, PLAIN, StyledText
from arcade.draw.text import fit
from arcade.store.league import FIRST_RATING, NEW_FOR_MATCHES, League, LeagueRow
from arcade.ui.widgets.lines import StyledLine, line_width, paragraph

HOW_TO_BE_RATED = "A match is rated if all in it are people with SSH keys, and none has a handicap."
HOW_RATINGS_WORK = (
    f"Everybody starts at {FIRST_RATING}, and again in each month's table. A player is new for"
    f" their first {NEW_FOR_MATCHES} matches of a game. Beating a stronger player brings more."
    " Beating new players, or the same one again and again, brings less and less."
)

_MOST_LEADERS = 10
_LONGEST_NAME = 16


def leaders_in_a_line(league: League, game: str, viewer: str, space: int) -> StyledLine:
    for count in range(_MOST_LEADERS, 0, -1):
        line: list[StyledText] = []
        for place, row in _leaders(league, game, viewer, count):
            line += [("   ", PLAIN)] if line else []
            name = fit(row.player, _LONGEST_NAME).rstrip()
            line += [(f"{place} ", MUTED), *_name_and_rating(name, row, viewer)]
        if line_width(line) <= space:
            break
    return line


def leaders_in_rows(
    league: League, game: str, viewer: str, space: int, height: int
) -> list[StyledLine]:
    if not league.rows(game):
        return paragraph(f"No rated match yet. {HOW_TO_BE_RATED}", space, MUTED)
    lines: list[StyledLine] = [[(f"{game.capitalize()} league", BOLD)]]
    for place, row in _leaders(league, game, viewer, min(max(height - 1, 1), _MOST_LEADERS)):
        number = f"{place:>2}  "
        name = fit(row.player, min(space, 40) - len(f"{number} 1500 new"))
        lines.append([(number, MUTED), *_name_and_rating(name, row, viewer)])
    return lines


def _leaders(league: League, game: str, viewer: str, count: int) -> list[tuple[int, LeagueRow]]:
    """Places and their rows. The viewer's is the last, if it is not among them."""
    rows, own = league.rows(game), league.row_of(viewer, game)
    leaders = list(enumerate(rows[:count], 1))
    if own and count > 1 and own not in rows[:count]:
        leaders[-1] = rows.index(own) + 1, own
    return leaders


def _name_and_rating(name: str, row: LeagueRow, viewer: str) -> list[StyledText]:
    style = GOOD if row.player == viewer else PLAIN
    return [(name, style), (f" {row.rating}", BOLD), (" new" if row.is_new else "", MUTED)]
