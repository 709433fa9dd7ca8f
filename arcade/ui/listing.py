"""A score table as lines of text."""

from arcade.draw.text import duration, fit
from arcade.store.records import Entry, Table


def heading(table: Table) -> str:
    first, second = ("Time", "Score") if table.race else ("Score", "Time")
    return f" #  {'Player':<24} {first:>11} {second:>9}  {'Date':<10}  Replay"


def row(place: int, entry: Entry) -> str:
    has_replay = entry.seed is not None
    second = entry.score if entry.table.race else duration(entry.ms) if has_replay else "-"
    return (
        f"{place if entry.ranked else '-':>2}  {fit(entry.player, 24)}"
        f" {entry.table.show(entry.merit):>11} {second:>9}"
        f"  {fit(entry.date[:10] or '-', 10)}  {entry.id if has_replay else 'none':>6}"
    )
