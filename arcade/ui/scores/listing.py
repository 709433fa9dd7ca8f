"""Score tables as lines of text, with as many columns as there is space for."""

from collections.abc import Sequence
from datetime import datetime

from arcade.draw.text import fit
from arcade.scores.entries import ScoreEntry
from arcade.scores.standing import RankingRow
from arcade.scores.table_id import ScoreTableId

FULL_WIDTH = 68

# The columns after the name: the width of each, and the least width of a line that shows it.
_Columns = Sequence[tuple[int, int]]
_OF_GAMES = ((11, 0), (9, 44), (12, 56), (8, 64))
_OF_A_LADDER = ((10, 0), (6, 0), (8, 0), (7, 50), (8, 50))
_OUTCOMES = {"won": "Wins", "lost": "Losses", "draw": "Draws"}


def local_time(timestamp: str) -> str:
    """A game's UTC date in this machine's time zone, as 2026-12-25 18:30."""
    try:
        return datetime.fromisoformat(timestamp).astimezone().isoformat(" ")[:16]
    except (ValueError, OverflowError, OSError):  # an imported log can have no date, or any year
        return timestamp.replace("T", " ")[:16]


def game_heading(table: ScoreTableId, space: int = FULL_WIDTH) -> str:
    return listing_line(
        "#", "Player", [*table.ranking.headings, "Date", "Replay"], _OF_GAMES, space
    )


def game_row(place: int, entry: ScoreEntry, space: int = FULL_WIDTH) -> str:
    has_replay = entry.seed is not None
    second = entry.table.ranking.second_figure(entry) if has_replay else "-"
    values = [
        entry.result,
        second,
        local_time(entry.date)[:10] or "-",
        entry.id if has_replay else "none",
    ]
    return listing_line(
        place if entry.takes_a_place else "-", entry.player, values, _OF_GAMES, space
    )


def ladder_heading(space: int = FULL_WIDTH) -> str:
    return listing_line(
        "#", "Player", ["Beaten", *_OUTCOMES.values(), "Replay"], _OF_A_LADDER, space
    )


def ladder_row(table: ScoreTableId, place: int, leader: RankingRow, space: int = FULL_WIDTH) -> str:
    values = [table.ranking.show(leader.merit), *map(leader.tally, _OUTCOMES), leader.id]
    return listing_line(place if leader.merit else "-", leader.player, values, _OF_A_LADDER, space)


def short_row(table: ScoreTableId, place: int, leader: RankingRow, space: int) -> str:
    """A row for the start screen, which needs no heading."""
    return listing_line(
        place, leader.player, [table.ranking.show(leader.merit)], _OF_GAMES[:1], min(space, 40)
    )


def ladder_lines(leader: RankingRow, space: int = FULL_WIDTH) -> list[str]:
    """A column for each level that they have played. The lowest go if not all fit."""
    levels = sorted({level for level, _ in leader.matches})
    rows = {"Level": levels}
    for outcome, label in _OUTCOMES.items():
        if outcome != "draw" or leader.tally(outcome):
            rows[label] = [leader.tally(outcome, level) for level in levels]
    step = max(len(str(number)) for row in rows.values() for number in row) + 2
    most = (space - len("Losses")) // step
    return [
        f"{label:<6}" + "".join(f"{number:>{step}}" for number in row[-most:])
        for label, row in rows.items()
    ]


def tally_at(leader: RankingRow | None, level: int) -> str:
    won, lost, drawn = (leader.tally(outcome, level) if leader else 0 for outcome in _OUTCOMES)
    return f"At level {level}: {won} won, {lost} lost" + (f", {drawn} drawn" if drawn else "")


def listing_line(
    place: object, name: str, values: Sequence[object], columns: _Columns, space: int
) -> str:
    """The name has the space that the other columns leave."""
    widths = [width for width, needs in columns if space >= needs]
    right = "".join(
        fit(str(value).rjust(width), width) for value, width in zip(values, widths, strict=False)
    )
    left = f"{place:>2}  "
    return left + fit(name, space - len(left) - sum(widths)) + right
