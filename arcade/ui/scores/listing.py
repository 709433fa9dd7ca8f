"""Score tables as lines of text, with as many columns as there is space for."""

from datetime import datetime

from arcade.draw.table import ColumnFormat, RowFormat
from arcade.scores.entries import ScoreEntry
from arcade.scores.standing import RankingRow
from arcade.scores.table_id import ScoreTableId

FULL_WIDTH = 68

# A row of a ranking begins with these two columns. The name gets the space that the others leave.
PLACE_AND_PLAYER = ColumnFormat("#", 2, ">", after=2, overflow="widens"), ColumnFormat("Player")
LADDER_ROW = RowFormat(
    *PLACE_AND_PLAYER,
    ColumnFormat("Best win", 10, ">"),
    ColumnFormat("Wins", 6, ">"),
    ColumnFormat("Losses", 8, ">"),
    ColumnFormat("Draws", 7, ">", shown_from=50),
    ColumnFormat("Replay #", 10, ">", shown_from=50),
)
_GAME_ROW = RowFormat(
    *PLACE_AND_PLAYER,
    ColumnFormat("", 11, ">", overflow="widens"),  # the result
    ColumnFormat("", 9, ">", shown_from=44),  # the ranking's second figure
    ColumnFormat("", 12, ">", shown_from=56),  # the date
    ColumnFormat("", 10, ">", shown_from=64),  # the replay's number
)
_OUTCOMES = {"won": "Wins", "lost": "Losses", "draw": "Draws"}


def local_time(timestamp: str) -> str:
    """A game's UTC date in this machine's time zone, as 2026-12-25 18:30."""
    try:
        return datetime.fromisoformat(timestamp).astimezone().isoformat(" ")[:16]
    except (ValueError, OverflowError, OSError):  # an imported log can have no date, or any year
        return timestamp.replace("T", " ")[:16]


def game_heading(table: ScoreTableId, space: int = FULL_WIDTH) -> str:
    return _GAME_ROW.text(["#", "Player", *table.ranking.headings, "Date", "Replay #"], space)


def game_row(place: int, entry: ScoreEntry, space: int = FULL_WIDTH) -> str:
    has_replay = entry.seed is not None
    values = [
        place if entry.takes_a_place else "-",
        entry.player,
        entry.result,
        entry.table.ranking.second_figure(entry) if has_replay else "-",
        local_time(entry.date)[:10] or "-",
        entry.id if has_replay else "none",
    ]
    return _GAME_ROW.text(values, space)


def ladder_row(table: ScoreTableId, place: int, leader: RankingRow, space: int = FULL_WIDTH) -> str:
    figures = [table.ranking.show(leader.merit), *map(leader.tally, _OUTCOMES), leader.id]
    return LADDER_ROW.text([place if leader.merit else "-", leader.player, *figures], space)


def ladder_lines(leader: RankingRow, space: int = FULL_WIDTH) -> list[str]:
    """The player's wins and losses by level. If space is short, the lowest levels are left out."""
    levels = sorted({level for level, _ in leader.matches})
    rows = {"Bot level": levels}
    for outcome, label in _OUTCOMES.items():
        if outcome != "draw" or leader.tally(outcome):
            rows[label] = [leader.tally(outcome, level) for level in levels]
    step = max(len(str(number)) for row in rows.values() for number in row) + 2
    count = min((space - len("Bot level")) // step, len(levels))
    form = RowFormat(ColumnFormat("", len("Bot level")), *[ColumnFormat("", step, ">")] * count)
    return [form.text([label, *row[-count:]], space) for label, row in rows.items()]


def tally_at(leader: RankingRow | None, level: int) -> str:
    won, lost, drawn = (leader.tally(outcome, level) if leader else 0 for outcome in _OUTCOMES)
    return f"Against level {level}: {won} won, {lost} lost" + (f", {drawn} drawn" if drawn else "")
