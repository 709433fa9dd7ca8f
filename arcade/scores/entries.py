"""A finished game as a row of a score table: whether it is ranked, and whether its log agrees."""

from typing import NamedTuple

from arcade import games
from arcade.core.files import digest_of
from arcade.kit.game import Figures, GameStatus
from arcade.kit.scoring import PlayedGame
from arcade.kit.setup import SEATS, Options
from arcade.kit.stages import GIVEN_UP
from arcade.kit.view import Title
from arcade.replay.log import GameLog, GameLogError
from arcade.replay.recorder import Recorder
from arcade.scores.table_id import ScoreTableId

ORIGINAL = "original"  # the first word in the uid of a record from the C original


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
        ranked = table.ranking.counts(status.outcome) and not why_unranked(log, status)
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
        """The rows for a finished game. A match has one row for each person."""
        log = recorder.log
        entries = [cls.of(log, recorder.status())]
        for number, seat in enumerate(recorder.controls.seats):
            if number and not seat.is_a_bot:
                entry = cls.of(log, recorder.status(number))
                entries.append(entry._replace(uid=f"{entry.uid} {number + 1}", player=seat.name))
        return entries

    @property
    def seat(self) -> int:
        """This row's seat in its match, from 0."""
        return self.figures.get("seat", 1) - 1

    @property
    def title(self) -> Title:
        """The title of this game's table."""
        return self.table.title(self.options)

    @property
    def merit(self) -> int:
        return self.table.ranking.merit(self)

    @property
    def result(self) -> str:
        return self.table.ranking.result(self)

    def beats(self, record: int | None) -> bool:
        return self.table.ranking.beats(self, record)

    @property
    def takes_a_place(self) -> bool:
        return self.ranked and self.merit >= self.table.ranking.least_merit


def match_of(uid: str) -> str:
    """The part of the uid that all the rows of a match share."""
    return uid.partition(" ")[0]


def uids_of_match(uid: str) -> list[str]:
    """Given one row's uid, every uid that the rows of the same match can have."""
    first = match_of(uid)
    if first == ORIGINAL:
        return [uid]
    return [first, *[f"{first} {seat}" for seat in SEATS]]


LATER_TRY = "your ranked attempt was already used"


def why_unranked(log: GameLog, status: GameStatus) -> str:
    """The reason that a game cannot be ranked, whatever its result, or "" if there is none."""
    if log.setup.played_on:
        return "it was rewound"
    if log.setup.race == "challenge":
        return "you raced a replay whose deal you could know"
    if log.setup.deal == "chosen":
        return "it was started with --seed"
    if log.setup.retry:
        return LATER_TRY
    if GIVEN_UP in status.figures:
        return "it was given up"
    scoring = games.mode_of(log.setup).scoring
    played = PlayedGame(log.setup, status.figures, log.actions, log.clock)
    return scoring.why_unranked(played) if scoring else ""


def check_listing(
    listed: ScoreEntry, merit: object, real: ScoreEntry, log: GameLog, may_be_unranked: bool
) -> None:
    """Raise GameLogError unless a row, and the merit that it is sorted by, agree with its log."""
    technique = games.mode_of(log.setup).technique
    # Compare only the figures that the row has, because a later release may count more figures.
    same = {name: real.figures.get(name) for name in listed.figures}
    same |= {name: listed.figures[name] for name in same if technique and name in technique.figures}
    for name in ScoreEntry._fields:
        shown, true = getattr(listed, name), same if name == "figures" else getattr(real, name)
        if shown != true and name not in ("id", "ranked"):
            raise GameLogError(f"its {name} is listed as {shown}, but its log gives {true}")
    if listed.ranked and merit != real.merit:
        raise GameLogError(f"it is ranked by {merit}, but its log gives {real.merit}")
    # A game that was ranked before the check on playing speed existed keeps its rank.
    finished = real.table.ranking.counts(real.outcome) and GIVEN_UP not in real.figures
    if listed.ranked and (real.deal == "chosen" or log.setup.retry or not finished):
        raise GameLogError("it is listed as ranked, but its log can take no place")
    if real.ranked and not listed.ranked and real.deal != "daily" and not may_be_unranked:
        raise GameLogError("it is listed as not ranked, but its log earns a place")


def uid_of(log: GameLog) -> str:
    if log.setup.id:
        return log.setup.id
    return digest_of(log.encode().decode())
