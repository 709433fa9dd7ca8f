"""Where a game stands in its table, and how it compares with the record, as in the C originals."""

from collections.abc import Mapping
from typing import NamedTuple

from arcade import games
from arcade.scores.entries import ScoreEntry
from arcade.scores.table_id import ScoreTableId


class RankingRow(NamedTuple):
    """A player's line in a table."""

    id: int  # the id of the player's best game, or of their latest game if none has a place
    player: str
    merit: int | None
    matches: Mapping[tuple[int, str], int] = {}  # counts, by ladder level (or place) and outcome

    def tally(self, outcome: str, level: int | None = None) -> int:
        """How many of their matches had this outcome, in all or at one level of a ladder."""
        if level:
            return self.matches.get((level, outcome), 0)
        return sum(count for (_, ending), count in self.matches.items() if ending == outcome)


class ScoreStanding(NamedTuple):
    """Where a game stands among those that were stored before it."""

    entry: ScoreEntry
    record: int | None
    own_best: int | None  # before this game, and counting the player's daily games
    place: int | None  # the player's place among all the players, counting this game
    places: int
    on_the_ladder: RankingRow | None = None  # the player's row, counting this game

    @property
    def is_own_best_to_beat(self) -> bool:
        """That is so in a daily table, which starts empty, or if a daily game beat the record."""
        return bool(self.entry.table.day) or is_above_the_record(self.own_best, self.record)

    @property
    def to_beat(self) -> int | None:
        return self.own_best if self.is_own_best_to_beat else self.record

    @property
    def is_a_new_best(self) -> bool:
        is_a_first_daily_game = self.entry.table.day and self.own_best is None
        return self.entry.ranked and self.entry.beats(self.to_beat) and not is_a_first_daily_game


def is_above_the_record(own_best: int | None, record: int | None) -> bool:
    """A player's best can be, because it counts their daily games and the table does not."""
    return own_best is not None and (record is None or own_best > record)


def verdict(standing: ScoreStanding) -> str:
    """How the game compares with the record. It is "" if there is nothing true to say."""
    entry, table, best = standing.entry, standing.entry.table, standing.to_beat
    if not table.ranking.counts(entry.outcome):
        return "Not finished"
    if standing.is_a_new_best:
        news = "New personal best" if table.day else "New record"
        return f"{news}: {table.ranking.show(entry.merit)}"
    if entry.beats(best):  # a game that is not ranked sets no record, and must not seem to
        return "Your first result in this game" if entry.ranked else ""
    if best is None and (table.day or not _starts_with_a_record_of_zero(table)):
        return ""
    gap = (best or 0) - entry.merit
    target = "your best" if standing.is_own_best_to_beat else "the record"
    if gap:
        return f"{table.ranking.show_gap(gap)} behind {target}"
    return f"Matched {target}" if entry.ranked or best is None else ""


def _starts_with_a_record_of_zero(table: ScoreTableId) -> bool:
    mode = games.find(table.game).mode(table.mode)
    return bool(mode.scoring and mode.scoring.starts_with_a_record_of_zero)
