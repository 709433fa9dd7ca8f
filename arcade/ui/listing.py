"""Games as lines of text, with as many columns as there is room for."""

from arcade.draw.text import duration, fit
from arcade.store.records import Entry, Table

FULL_WIDTH = 68
# The columns after the name: the width of each, and the least room in which it shows.
_COLUMNS = ((11, 0), (9, 44), (12, 56), (8, 64))


def heading(table: Table, room: int = FULL_WIDTH) -> str:
    first, second = ("Time", "Score") if table.race else ("Score", "Time")
    return _line("#", "Player", [first, second, "Date", "Replay"], room)


def row(place: int, entry: Entry, room: int = FULL_WIDTH) -> str:
    has_replay = entry.seed is not None
    second = str(entry.score) if entry.table.race else duration(entry.ms) if has_replay else "-"
    values = [
        result_of(entry),
        second,
        entry.date[:10] or "-",
        str(entry.id) if has_replay else "none",
    ]
    return _line(str(place) if entry.takes_a_place else "-", entry.player, values, room)


def result_of(entry: Entry) -> str:
    is_lost_race = entry.table.race and entry.outcome != "won"
    return "lost" if is_lost_race else entry.table.show(entry.merit)


def _line(place: str, name: str, values: list[str], room: int) -> str:
    """The name has the room that the other columns leave."""
    widths = [width for width, needs in _COLUMNS if room >= needs]
    right = "".join(
        fit(value.rjust(width), width) for value, width in zip(values, widths, strict=False)
    )
    left = f"{place:>2}  "
    return left + fit(name, room - len(left) - sum(widths)) + right
