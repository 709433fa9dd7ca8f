"""What a result says: the mode's own contents, joined with how the game ranks."""

from typing import NamedTuple

from arcade.core.clock import local_date
from arcade.draw.look import BAD, BOLD, GOOD, PLAIN, Style, StyledText
from arcade.draw.text import counted, ordinal
from arcade.kit.mode import DrawableGame
from arcade.kit.result import ResultContents
from arcade.replay.recorder import Recorder
from arcade.scores.entries import LATER_TRY, why_unranked
from arcade.scores.finishing import UnstoredGame
from arcade.scores.standing import ScoreStanding, verdict
from arcade.ui.scores.listing import tally_at

GOLD = Style("yellow", bold=True, reverse=True)


class RoundResult(NamedTuple):
    recorder: Recorder
    contents: ResultContents
    stored: ScoreStanding | UnstoredGame
    backdrop: DrawableGame
    race: tuple[int, str] | None  # as `ReplayRace.result` gives it
    streak: int  # days in a row, after a daily game's ranked attempt; otherwise 0

    @property
    def is_a_record(self) -> bool:
        return isinstance(self.stored, ScoreStanding) and self.stored.is_a_new_best


def sentences_on(result: RoundResult) -> list[StyledText]:
    contents, stored, words = result.contents, result.stored, list[StyledText]()
    if result.race and not _verdict_covers_the_race(result):
        lead, outcome = result.race
        words.append((outcome, GOOD if lead > 0 else BAD if lead else BOLD))
    if contents.headline is not None:
        words += contents.headline
    elif isinstance(stored, ScoreStanding):
        text = ": ".join(filter(None, [verdict(stored), contents.what_was_left]))
        words += [(text, GOLD if result.is_a_record else BOLD)] if text else []
    words += contents.notes
    if isinstance(stored, UnstoredGame):
        words.append(("The score is not stored", BAD))
        kept = ["It is kept, and will be", "stored next time."]
        facts = [stored.why, *(kept if stored.kept else ["It cannot be kept."])]
    else:
        facts = _facts(result.recorder, stored) if contents.facts is None else [*contents.facts]
    if result.streak:
        facts += [f"Streak: {counted(result.streak, 'day')}", "Later attempts are not ranked"]
    if stored.entry.table.day and stored.entry.table.day < local_date():
        facts.append("There is a new daily game. Another round repeats the old one.")
    return words + [(fact, PLAIN) for fact in facts]


def figures_of(result: RoundResult) -> list[tuple[str, str]]:
    entry, ranking = result.stored.entry, result.stored.entry.table.ranking
    figures = {"Score": str(entry.score), "Time": ranking.show_time(entry.ms)}
    if not result.contents.shows_the_score:
        del figures["Score"]
    if result.is_a_record:  # The verdict has given this figure already.
        figures.pop(ranking.ranked_figure, None)
    figures |= result.contents.figures
    if entry.id:
        figures["Replay"] = str(entry.id)
    return list(figures.items())


def _verdict_covers_the_race(result: RoundResult) -> bool:
    """Whether the player raced their own best, and the verdict already gives the outcome."""
    stored = result.stored
    if not isinstance(stored, ScoreStanding) or result.recorder.log.setup.race != "best":
        return False
    is_unfinished = not stored.entry.table.ranking.counts(stored.entry.outcome)
    return is_unfinished or (stored.own_best == stored.to_beat and bool(verdict(stored)))


def _facts(recorder: Recorder, standing: ScoreStanding) -> list[str]:
    entry, ranking, is_record = standing.entry, standing.entry.table.ranking, standing.is_a_new_best
    facts = []
    if ranking.counts_matches and entry.ranked:
        facts.append(tally_at(standing.on_the_ladder, abs(entry.merit)))
    if is_record and standing.to_beat is not None:
        gap = ranking.show_gap(entry.merit - standing.to_beat)
        old = "your old best" if entry.table.day else "the old record"
        facts.append(f"{gap} {ranking.better} than {old}")
    facts += _own_facts(standing, is_record)
    if not entry.ranked:
        why = why_unranked(recorder.log, recorder.status())
        if not why and entry.deal == "daily" and ranking.counts(entry.outcome):
            why = LATER_TRY
        facts += [f"Kept, but not ranked: {why}"] if why else []
    return facts


def _own_facts(standing: ScoreStanding, is_record: bool) -> list[str]:
    """The game's place among the player's games, and the player's place among all players."""
    entry, own_best, facts = standing.entry, standing.own_best, []
    if standing.own_place and standing.own_place > 1 and not standing.on_the_ladder:
        facts.append(f"Your {ordinal(standing.own_place)} best")
    place = f"{ordinal(standing.place)} of {standing.places}" if standing.place else ""
    if entry.takes_a_place and (own_best is None or entry.merit > own_best):
        facts += [] if is_record or own_best is None else ["Your best yet"]
        facts += [f"You are {place}"] if place and standing.places > 1 else []
    elif own_best is not None and own_best != standing.to_beat:
        label = "Your ranked attempt got" if entry.table.day else "Your best is"
        facts.append(
            ", ".join(filter(None, [f"{label} {entry.table.ranking.show(own_best)}", place]))
        )
    return facts
