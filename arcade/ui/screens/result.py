"""What a player is told when a game ends."""

from collections import Counter
from typing import Literal, NamedTuple

from arcade.core.clock import local_date
from arcade.draw.look import ACCENT, BAD, BOLD, GOOD, MUTED, PLAIN, Style, StyledText
from arcade.draw.region import Region
from arcade.draw.text import counted, duration, ordinal, stopwatch
from arcade.games.match import Match
from arcade.games.modes import (
    DrawableGame,
    MatchMode,
    PuzzleMode,
    ScoredMode,
    SoloMode,
    Summary,
)
from arcade.games.options import BOT_LEVEL, ENGINE, SERIES
from arcade.games.series import series_of
from arcade.games.splits import time_with_lead
from arcade.replay.playing_on import Rewind
from arcade.replay.recorder import Recorder
from arcade.store.finishing import UnstoredGame
from arcade.store.records import LATER_TRY, ScoreStanding, verdict, why_unranked
from arcade.ui.drivers.solo import REWIND_KEY
from arcade.ui.listing import tally_at
from arcade.ui.screens.dialogs import DialogBody, QuestionDialog
from arcade.ui.widgets.confetti import Confetti
from arcade.ui.widgets.lines import StyledLine, in_columns, paragraph
from arcade.ui.widgets.match_table import match_table

Next = Literal["again", "harder", "leave", "replay", "review", "rewind", "table"]
Words = list[StyledText]

_ANSWERS: dict[str, Next] = {
    **dict.fromkeys(("y", "enter", "r"), "again"),
    **dict.fromkeys(("n", "q", "esc"), "leave"),
    "w": "replay",
    "t": "table",
}
_GOLD = Style("yellow", bold=True, reverse=True)


class RoundResult(NamedTuple):
    recorder: Recorder
    stored: ScoreStanding | UnstoredGame
    backdrop: DrawableGame
    race: tuple[int, str] | None  # as `ReplayRace.result` gives it
    outcomes: Counter[str]  # of the rounds so far
    streak: int  # in days, after the one ranked try at a daily game. Else 0
    engines_trouble: str = ""

    @property
    def next_level(self) -> int:
        """The bots' next level, after a win against them. 0 if there is none."""
        recorder, has_won = self.recorder, self.stored.entry.outcome == "won"
        if not (isinstance(recorder.mode, MatchMode) and recorder.people == 1 and has_won):
            return 0
        series = series_of(recorder.log.setup, recorder.game)
        if ENGINE.of(recorder.log.setup.options) or (series and not series.is_decided):
            return 0
        level = BOT_LEVEL.of(recorder.log.setup.options) + 1
        return level if level in recorder.mode.bot_levels else 0


class ResultDialog(QuestionDialog[Next]):
    """A new record gets a golden frame, and confetti."""

    def __init__(self, result: RoundResult, rewind: Rewind | None) -> None:
        answers, has_a_review = dict(_ANSWERS), bool(result.recorder.mode.reviewer)
        if result.next_level:
            answers["l"] = "harder"
        if has_a_review:
            answers["v"] = "review"
        seconds_back = max(round((rewind.crash_ms - rewind.back_to_ms) / 1000), 1) if rewind else 0
        if rewind:
            answers[REWIND_KEY] = "rewind"
        super().__init__(_title(result), _body(result), "Another round?", answers, result.backdrop)
        self.hints = (
            ([REWIND_KEY] if rewind else [], f"back {seconds_back} s"),
            (["l"] if result.next_level else [], f"level {result.next_level}"),
            (["v"] if has_a_review else [], "review"),
            (["w"], "watch the replay"),
            (["t"], "table"),
        )
        self._confetti = Confetti() if _is_a_record(result.stored) else None
        self.border = Style(_GOLD.ink, bold=True) if self._confetti else PLAIN

    def paint(self, region: Region) -> None:
        super().paint(region)
        if self._confetti:
            self._confetti.forget()

    def update(self, region: Region, now: int) -> None:
        if self._confetti and region.look.animations:
            self._confetti.draw(region, self.area, now)

    def due(self) -> int | None:
        return self._confetti.next_frame if self._confetti else None


def _title(result: RoundResult) -> str:
    mode, game = result.recorder.mode, result.recorder.game
    if isinstance(game, Match) and result.recorder.people > 1:
        return game.who_won()
    has_won = result.stored.entry.outcome == "won"
    if not isinstance(mode, ScoredMode):
        return ScoredMode.defeat
    return mode.victory if has_won else mode.defeat


def _body(result: RoundResult) -> DialogBody:
    mode, game = result.recorder.mode, result.recorder.game
    words, figures, highlights = _verdict_words(result), _figures(result), Summary()
    if isinstance(mode, SoloMode):
        highlights = mode.highlights(game, result.backdrop.context.own_best) + _stage_rows(result)

    def body(space: int) -> list[StyledLine]:
        lines = [line for text, style in words for line in _paragraph(text, space, style)]
        if isinstance(mode, MatchMode) and isinstance(game, Match):
            lines += [[], *match_table(mode, game, space)]
        elif highlights:
            lines += [[], *in_columns(highlights, (MUTED, BOLD), space, most=1)]
        return [*lines, [], *in_columns(figures, (MUTED, PLAIN), space)]

    return body


def _stage_rows(result: RoundResult) -> Summary:
    """Each stage that the game cleared, with its stars and its time."""
    entry, own_best = result.stored.entry, result.backdrop.context.own_best
    rows = []
    for stage in result.recorder.mode.stages(entry.options):
        if ms := entry.figures.get(stage.figure):
            time = time_with_lead(ms, own_best.get(stage.figure))
            rows.append((stage.name, f"{stage.drawn_stars(ms)} {time}"))
    return rows


def _paragraph(text: str, space: int, style: Style) -> list[StyledLine]:
    if style == _GOLD:
        return [[(text.center(min(space, len(text) + 8)), style)]]
    return paragraph(text, space, style)


def _is_a_record(stored: ScoreStanding | UnstoredGame) -> bool:
    return isinstance(stored, ScoreStanding) and stored.is_a_new_best


def _verdict_covers_the_race(result: RoundResult) -> bool:
    """Whether it was a race against the player's best, which is the record or was not finished."""
    stored = result.stored
    if not isinstance(stored, ScoreStanding) or result.recorder.log.setup.race != "best":
        return False
    is_unfinished = stored.entry.table.by_time and stored.entry.outcome != "won"
    return is_unfinished or (stored.own_best == stored.to_beat and bool(verdict(stored)))


def _verdict_words(result: RoundResult) -> Words:
    recorder, stored, words = result.recorder, result.stored, Words()
    if result.race and not _verdict_covers_the_race(result):
        lead, outcome = result.race
        words.append((outcome, GOOD if lead > 0 else BAD if lead else BOLD))
    game, is_alone = recorder.game, recorder.people == 1
    is_a_numbered_puzzle = isinstance(recorder.mode, PuzzleMode) and not stored.entry.table.day
    if isinstance(game, Match) and is_alone and stored.entry.outcome != "won":
        words.append((game.who_won(), BAD))
    elif isinstance(game, Match) and is_alone and game.has_teams:
        words.append((game.who_won(), BOLD))
    elif ENGINE.of(recorder.log.setup.options):  # there is no record to judge by
        trouble = result.engines_trouble
        words += [(trouble[0].upper() + trouble[1:], BOLD)] if trouble else []
    elif isinstance(recorder.mode, PuzzleMode) and is_a_numbered_puzzle:
        words.append((recorder.mode.what_it_means(game), BOLD))
    elif isinstance(stored, ScoreStanding) and is_alone:
        left = recorder.mode.what_was_left(game) if isinstance(recorder.mode, SoloMode) else ""
        if text := ": ".join(filter(None, [verdict(stored), left])):
            words.append((text, _GOLD if _is_a_record(stored) else BOLD))
    if series := series_of(recorder.log.setup, game):
        is_won = series.is_decided and stored.entry.outcome == "won"
        words.append((series.in_words(), GOOD if is_won else ACCENT))
    if isinstance(stored, UnstoredGame):
        fate = (
            ["It is kept, and will be", "stored next time."]
            if stored.kept
            else ["It cannot be kept."]
        )
        words.append(("The score is not stored", BAD))
        facts = [stored.why, *fate]
    elif is_a_numbered_puzzle:
        facts = []
    else:
        facts = _facts(recorder, stored) if is_alone else ["Kept, but not ranked"]
    if result.streak:
        facts += [f"Streak: {counted(result.streak, 'day')}", "Later attempts are not ranked"]
    if stored.entry.table.day and stored.entry.table.day < local_date():
        facts.append("There is a new daily game. Another round repeats the old one.")
    return words + [(fact, PLAIN) for fact in facts]


def _figures(result: RoundResult) -> Summary:
    recorder, entry = result.recorder, result.stored.entry
    table = entry.table
    figures = {
        "Score": str(entry.score),
        "Time": (stopwatch if table.by_time else duration)(entry.ms),
    }
    if isinstance(recorder.mode, PuzzleMode) and recorder.log.setup.deal == "random":
        del figures["Score"]  # which is only its number
    elif _is_a_record(result.stored) and not table.is_a_ladder:  # the verdict has said it
        del figures["Time" if table.by_time else "Score"]
    if isinstance(recorder.mode, ScoredMode):
        figures |= recorder.mode.summary(recorder.game, entry.ms)
    is_a_series = SERIES.name in recorder.log.setup.options
    if isinstance(recorder.game, Match) and result.outcomes.total() > 1 and not is_a_series:
        label = "Rounds won" if recorder.people == 1 else "Player 1 won"
        figures[label] = f"{result.outcomes['won']} of {result.outcomes.total()}"
    if entry.id:
        figures["Replay"] = str(entry.id)
    return list(figures.items())


def _facts(recorder: Recorder, standing: ScoreStanding) -> list[str]:
    entry, table, is_record = standing.entry, standing.entry.table, _is_a_record(standing)
    facts = []
    if table.is_a_ladder and entry.ranked:
        facts.append(tally_at(standing.on_the_ladder, abs(entry.merit)))
    if is_record and standing.to_beat is not None:
        gap = table.show_gap(entry.merit - standing.to_beat)
        old = "your old best" if table.day else "the old record"
        facts.append(f"{gap} {'faster' if table.by_time else 'more'} than {old}")
    facts += _own_facts(standing, is_record)
    if not entry.ranked:
        why = why_unranked(recorder.log, recorder.status())
        if not why and entry.deal == "daily" and (entry.outcome == "won" or not table.by_time):
            why = LATER_TRY
        facts += [f"Kept, but not ranked: {why}"] if why else []
    return facts


def _own_facts(standing: ScoreStanding, is_record: bool) -> list[str]:
    """Where the game stands among the player's own, and the player among the others."""
    entry, own_best, facts = standing.entry, standing.own_best, []
    if standing.own_place and standing.own_place > 1 and not entry.table.is_a_ladder:
        facts.append(f"Your {ordinal(standing.own_place)} best")
    place = f"{ordinal(standing.place)} of {standing.places}" if standing.place else ""
    if entry.takes_a_place and (own_best is None or entry.merit > own_best):
        facts += [] if is_record or own_best is None else ["Your best yet"]
        facts += [f"You are {place}"] if place and standing.places > 1 else []
    elif own_best is not None and own_best != standing.to_beat:
        label = "Your ranked attempt got" if entry.table.day else "Your best is"
        facts.append(", ".join(filter(None, [f"{label} {entry.table.show(own_best)}", place])))
    return facts
