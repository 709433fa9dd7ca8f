"""Finished games, the tables that they compete in, and the C original's verdict on a record.

A game's merit is what its table ranks by, higher being better: the score, or minus the time.
On a ladder it is the bots' level, or minus that unless they were beaten. In rooms it is minus the
place, which only the league ranks by.
"""

from collections.abc import Mapping
from typing import NamedTuple

from arcade import games
from arcade.core.files import digest_of
from arcade.core.game import Figures, GameStatus
from arcade.core.setup import SEATS, GameSetup, Options
from arcade.draw.text import counted, ordinal, stopwatch
from arcade.games.modes import IN_ROOMS, LADDER, MatchMode, ScoredMode
from arcade.games.options import BOT_LEVEL, ENGINE, TEAM_COUNT
from arcade.games.stages import GIVEN_UP, stage_times_in
from arcade.replay.log import MAX_MS, GameLog, GameLogError
from arcade.replay.recorder import Recorder

ORIGINAL = "original"  # the first word in the uid of a record from the C original


class ScoreTableId(NamedTuple):
    """Identifies one score table, and says how it ranks and shows a result."""

    game: str
    mode: str
    variant: str
    by_time: bool

    @classmethod
    def of(cls, setup: GameSetup) -> "ScoreTableId":
        mode = games.mode_of(setup)
        return cls(setup.game, setup.mode, mode.variant(setup), mode.ranks_by_time(setup))

    @classmethod
    def from_row(cls, game: object, mode: object, variant: object, race: object) -> "ScoreTableId":
        """From the columns of `boards`, whose types are not trusted."""
        return cls(str(game), str(mode), str(variant), bool(race))

    @property
    def key(self) -> tuple[str, str, str]:
        return self.game, self.mode, self.variant

    @property
    def is_of_rooms(self) -> bool:
        return self.variant == IN_ROOMS

    @property
    def is_a_ladder(self) -> bool:
        return self.variant.partition(", ")[0] == LADDER

    @property
    def day(self) -> str:
        """Of a daily table, as 2026-12-25. Empty for any other."""
        word, _, day = self.variant.rpartition(", ")[2].partition(" ")
        return day if word == "daily" else ""

    @property
    def title(self) -> str:
        return games.title(*self.key)

    @property
    def least_merit(self) -> int:
        """The least that takes a place. A game with no points takes none."""
        return -MAX_MS if self.by_time else -SEATS[-1] if self.is_of_rooms else 1

    def show_gap(self, gap: int) -> str:
        if self.is_a_ladder:
            return counted(gap, "level")
        return f"{gap / 1000:.3f} s" if self.by_time else str(gap)

    def show(self, merit: int | None) -> str:
        if self.by_time:
            return "-" if merit is None else stopwatch(-merit)
        if self.is_a_ladder:
            return f"level {abs(merit)}" if merit else "-"
        return ordinal(-merit) if merit and self.is_of_rooms else str(merit or 0)


class ScoreEntry(NamedTuple):
    table: ScoreTableId
    uid: str  # the same wherever the game is stored
    player: str
    score: int
    # The defaults are those of the original's record, which has no replay.
    ms: int = 0
    outcome: str = "lost"
    deal: str = "random"
    seed: int | None = None
    options: Options = {}
    figures: Figures = {}
    date: str = ""
    ranked: bool = True
    id: int = 0

    @classmethod
    def of(cls, log: GameLog, status: GameStatus) -> "ScoreEntry":
        setup = log.setup
        table = ScoreTableId.of(setup)
        finished = status.outcome == "won" or not table.by_time
        ranked = finished and not why_unranked(log, status)
        return cls(
            table=table,
            uid=uid_of(log),
            player=setup.player,
            score=status.score,
            ms=log.clock,
            outcome=status.outcome,
            deal=setup.deal,
            seed=setup.seed,
            options=setup.options,
            figures=status.figures,
            date=setup.date,
            ranked=ranked,
        )

    @classmethod
    def all_of(cls, recorder: Recorder) -> list["ScoreEntry"]:
        """A finished game's row or, of a match, one for each person."""
        log = recorder.log
        entries = [cls.of(log, recorder.status())]
        seats = recorder.mode.seats(log.setup) if isinstance(recorder.mode, MatchMode) else ()
        for number, seat in enumerate(seats):
            if number and not seat.is_a_bot:
                entry = cls.of(log, recorder.status(number))
                entries.append(entry._replace(uid=f"{entry.uid} {number + 1}", player=seat.name))
        return entries

    @property
    def seat(self) -> int:
        """This row's seat in its match, from 0."""
        return self.figures.get("seat", 1) - 1

    @property
    def merit(self) -> int:
        if self.table.is_of_rooms:
            return -self.figures.get("place", SEATS[-1])
        if self.table.is_a_ladder:
            level = BOT_LEVEL.of(self.options)
            return level if self.outcome == "won" else -level
        return -self.ms if self.table.by_time else self.score

    @property
    def result(self) -> str:
        """In a few words, for a list."""
        if self.table.is_a_ladder and self.outcome != "won":
            return f"{self.outcome} at {-self.merit}"
        if self.outcome == "draw" or (self.table.by_time and self.outcome != "won"):
            return self.outcome
        return self.table.show(self.merit)

    @property
    def takes_a_place(self) -> bool:
        return self.ranked and self.merit >= self.table.least_merit


def match_of(uid: str) -> str:
    """What the uids of all a match's rows begin with."""
    return uid.partition(" ")[0]


def uids_of_match(uid: str) -> list[str]:
    """Given one row's uid, every uid that the rows of the same match can have."""
    first = match_of(uid)
    if first == ORIGINAL:
        return [uid]
    return [first, *[f"{first} {seat}" for seat in SEATS]]


LATER_TRY = "your ranked attempt was already used"


def why_unranked(log: GameLog, status: GameStatus) -> str:
    """What keeps a game out of its table, whatever its result; "" if nothing does."""
    if log.setup.played_on:
        return "it was rewound and played on"
    if log.setup.race == "challenge":
        return "a challenge has a known deal"
    if log.setup.deal == "chosen":
        return "the seed was chosen"
    if log.setup.retry:
        return LATER_TRY
    if GIVEN_UP in status.figures:
        return "it was given up"
    mode = games.mode_of(log.setup)
    people = mode.people(log.setup)
    if ENGINE.of(log.setup.options):
        return "an outside engine played"
    if log.setup.seats:
        sides = {seat.side(n) for n, seat in enumerate(log.setup.seats) if not seat.is_a_bot}
        return "" if len(sides) > 1 else "only bots played against you"
    if people > 1:
        return "two people shared the keyboard"
    if TEAM_COUNT.name in log.setup.options:
        return "a bot was on your team"
    if isinstance(mode, ScoredMode) and mode.is_too_fast(status.figures, log.actions, log.clock):
        return "it is faster than a person plays"
    if isinstance(mode, MatchMode) and mode.were_bots_slowed(log.setup, log.actions, log.clock):
        return "the bots played too slowly, as they do on a busy host"
    return ""


def check_listing(
    listed: ScoreEntry, merit: object, real: ScoreEntry, log: GameLog, may_be_unranked: bool
) -> None:
    """Raise GameLogError unless a row, and the merit that it is sorted by, agree with its log."""
    technique = games.mode_of(log.setup).technique
    for name in technique.figures if technique else ():
        stored = listed.figures.get(name)
        if isinstance(stored, int):
            real = real._replace(figures={**real.figures, name: stored})
    if not stage_times_in(listed.figures):  # earlier releases stored none
        times = stage_times_in(real.figures)
        others = {name: figure for name, figure in real.figures.items() if name not in times}
        real = real._replace(figures=others)
    for name in ScoreEntry._fields:
        shown, true = getattr(listed, name), getattr(real, name)
        if shown != true and name not in ("id", "ranked"):
            raise GameLogError(f"its {name} is listed as {shown}, but its log gives {true}")
    if listed.ranked and merit != real.merit:
        raise GameLogError(f"it is ranked by {merit}, but its log gives {real.merit}")
    # A game keeps a place that it was given before its pace was judged.
    finished = real.outcome == "won" or not real.table.by_time
    finished = finished and GIVEN_UP not in real.figures
    if listed.ranked and (real.deal == "chosen" or log.setup.retry or not finished):
        raise GameLogError("it is listed as ranked, but its log can take no place")
    if real.ranked and not listed.ranked and real.deal != "daily" and not may_be_unranked:
        raise GameLogError("it is listed as not ranked, but its log earns a place")


def uid_of(log: GameLog) -> str:
    if log.setup.id:
        return log.setup.id
    return digest_of(log.encode().decode())


class RankingRow(NamedTuple):
    """A player's line in a table."""

    id: int  # of their best game or, if none has a place, of their latest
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
    own_best: int | None  # before this game
    place: int | None  # of the player, among the players, with this game
    places: int
    on_the_ladder: RankingRow | None = None  # the player, with this game
    own_place: int | None = None  # of this game, if it is in the player's own top ten
    daily_best: int | None = None  # of a daily game: the player's best on any day, before it

    @property
    def to_beat(self) -> int | None:
        """Each day's table starts empty, so a daily game is judged by the player's earlier ones."""
        return self.daily_best if self.entry.table.day else self.record

    @property
    def is_a_new_best(self) -> bool:
        is_a_first_daily_game = self.entry.table.day and self.daily_best is None
        return self.entry.ranked and beats(self.entry, self.to_beat) and not is_a_first_daily_game


def beats(entry: ScoreEntry, record: int | None) -> bool:
    """Whether the game beats the record. With none yet, any win or any score above 0 does."""
    if entry.table.by_time:
        return entry.outcome == "won" and (record is None or entry.merit > record)
    return entry.merit > (record or 0)


def verdict(standing: ScoreStanding) -> str:
    """How the game compares with the record. It is "" if there is nothing true to say."""
    entry, table, best = standing.entry, standing.entry.table, standing.to_beat
    if table.by_time and entry.outcome != "won":
        return "Not finished"
    if standing.is_a_new_best:
        news = "Your best daily game yet" if table.day else "New record"
        return f"{news}: {table.show(entry.merit)}"
    if beats(entry, best):  # a game that is not ranked sets no record, and must not seem to
        return "Your first daily result" if entry.ranked else ""
    if best is None and (table.day or not _starts_with_a_record_of_zero(table)):
        return ""
    gap, target = (best or 0) - entry.merit, "your best daily game" if table.day else "the record"
    if gap:
        return f"{table.show_gap(gap)} short of {target}"
    return f"Matched {target}" if entry.ranked or best is None else ""


def _starts_with_a_record_of_zero(table: ScoreTableId) -> bool:
    mode = games.find(table.game).mode(table.mode)
    return isinstance(mode, ScoredMode) and mode.starts_with_a_record_of_zero
