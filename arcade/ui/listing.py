"""Games as lines of text, with as many columns as there is room for."""

from arcade.draw.text import duration, fit
from arcade.store.records import ScoreEntry, ScoreTable
from arcade.store.scores import Tally

FULL_WIDTH = 68
# The columns after the name: the width of each, and the least room in which it shows.
_COLUMNS = ((11, 0), (9, 44), (12, 56), (8, 64))


def heading(table: ScoreTable, space: int = FULL_WIDTH) -> str:
    if table.by_time:
        first, second = "Time", "Score"
    else:
        first, second = "Place" if table.is_of_wins else "Score", "Time"
    return _line("#", "Player", [first, second, "Date", "Replay"], space)


def row(place: int, entry: ScoreEntry, space: int = FULL_WIDTH) -> str:
    has_replay = entry.seed is not None
    second = str(entry.score) if entry.table.by_time else duration(entry.ms) if has_replay else "-"
    values = [
        result_of(entry),
        second,
        entry.date[:10] or "-",
        str(entry.id) if has_replay else "none",
    ]
    has_place = entry.takes_a_place and not entry.table.is_of_wins
    return _line(str(place) if has_place else "-", entry.player, values, space)


def tally_heading(space: int = FULL_WIDTH) -> str:
    return _tally_line("#", "Player", ["Wins", "Losses", "Draws", "Latest"], space)


def tally_row(place: int, tally: Tally, space: int = FULL_WIDTH) -> str:
    counts = [tally.wins, tally.losses, tally.draws, tally.id]
    return _tally_line(str(place), tally.player, list(map(str, counts)), space)


def _tally_line(place: str, name: str, values: list[str], space: int) -> str:
    right = "".join(value.rjust(7) for value in values[: 4 if space >= 50 else 2])
    left = f"{place:>2}  "
    return left + fit(name, space - len(left) - len(right)) + right


def result_of(entry: ScoreEntry) -> str:
    if entry.outcome == "draw":
        return "draw"
    if entry.table.by_time and entry.outcome != "won":
        return "lost"
    return entry.table.show(entry.merit)


def _line(place: str, name: str, values: list[str], space: int) -> str:
    """The name has the room that the other columns leave."""
    widths = [width for width, needs in _COLUMNS if space >= needs]
    right = "".join(
        fit(value.rjust(width), width) for value, width in zip(values, widths, strict=False)
    )
    left = f"{place:>2}  "
    return left + fit(name, space - len(left) - sum(widths)) + right
