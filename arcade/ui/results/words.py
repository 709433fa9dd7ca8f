"""What a result says: the mode's own contents, joined with how the game ranks."""

from typing import NamedTuple

from arcade.core.clock import local_date
from arcade.draw.look import ACCENT, BAD, BOLD, GOLD, GOOD, MUTED, PLAIN, StyledText
from arcade.draw.text import counted, duration, ordinal
from arcade.kit.mode import DrawableGame
from arcade.kit.result import ResultContents
from arcade.replay.recorder import Recorder
from arcade.scores.entries import LATER_TRY, why_unranked
from arcade.scores.finishing import UnstoredGame
from arcade.scores.standing import ScoreStanding, verdict
from arcade.ui.scores.listing import tally_at
from arcade.ui.today.day import Today


class RoundResult(NamedTuple):
    recorder: Recorder
    contents: ResultContents
    stored: ScoreStanding | UnstoredGame
    backdrop: DrawableGame
    race: tuple[int, str] | None  # as `ReplayRace.result` gives it
    today: Today | None  # only after a daily game's ranked attempt

    @property
    def is_a_record(self) -> bool:
        return isinstance(self.stored, ScoreStanding) and self.stored.is_a_new_best

    @property
    def ends_the_day(self) -> bool:
        """Whether this was the last of today's games."""
        return bool(self.today and self.today.is_done and self.today.lists(self.stored.entry.table))


def main_figure_of(result: RoundResult) -> str:
    """The figure that ranks the game or, if the game did not reach its goal, how much was left."""
    entry, contents = result.stored.entry, result.contents
    if contents.what_was_left:
        return str(contents.what_was_left[0])
    return entry.table.ranking.show(entry.merit) if _has_a_ranked_figure(result) else ""


def sentences_on(result: RoundResult) -> list[StyledText]:
    """The first sentence names the main figure."""
    contents, stored, words = result.contents, result.stored, list[StyledText]()
    if (
        _has_a_ranked_figure(result) and not result.is_a_record
    ):  # A record's verdict has the figure.
        words.append((f"{stored.entry.table.ranking.ranked_figure} {main_figure_of(result)}", BOLD))
    if contents.headline is not None:
        words += contents.headline
    elif isinstance(stored, ScoreStanding):
        left = "{} {} left".format(*contents.what_was_left) if contents.what_was_left else ""
        text = ": ".join(filter(None, [verdict(stored), left]))
        words.append((text, GOLD if result.is_a_record else PLAIN if words else BOLD))
    if result.race and not _verdict_covers_the_race(result):
        lead, outcome = result.race
        words.append((outcome, GOOD if lead > 0 else BAD if lead else BOLD))
    words += contents.notes
    if isinstance(stored, UnstoredGame):
        words.append(("The score is not stored", BAD))
        kept = "It is kept, and will be stored next time." if stored.kept else "It cannot be kept."
        facts = [stored.why, kept]
    else:
        facts = _facts(result.recorder, stored) if contents.facts is None else [*contents.facts]
    words += [(fact, PLAIN) for fact in facts]
    return [*words, (contents.cause, MUTED), *_on_the_daily_game(result)]


def figures_of(result: RoundResult) -> list[tuple[str, str]]:
    entry, figures = result.stored.entry, [*result.contents.figures]
    is_given = _has_a_ranked_figure(result) and entry.table.ranking.ranked_figure == "Time"
    return figures if is_given else [("Time", duration(entry.ms)), *figures]


def _has_a_ranked_figure(result: RoundResult) -> bool:
    entry, ranking = result.stored.entry, result.stored.entry.table.ranking
    is_wanted = bool(ranking.ranked_figure) and result.contents.shows_the_ranked_figure
    return is_wanted and ranking.counts(entry.outcome)


def _on_the_daily_game(result: RoundResult) -> list[StyledText]:
    day, words = result.stored.entry.table.day, []
    if result.today:
        words.append((f"Daily streak: {counted(result.today.streak, 'day')}", PLAIN))
    if result.ends_the_day:
        words.append(("You have played all of today's games. S shares your results.", ACCENT))
    elif result.today:
        words.append(("Later attempts are not ranked", MUTED))
    if day and day < local_date():
        words.append(("There is a new daily game. Another round repeats the old one.", PLAIN))
    return words


def _verdict_covers_the_race(result: RoundResult) -> bool:
    """Whether the player raced their own best, and the verdict already gives the outcome."""
    stored = result.stored
    if not isinstance(stored, ScoreStanding) or result.recorder.log.setup.race != "best":
        return False
    is_unfinished = not stored.entry.table.ranking.counts(stored.entry.outcome)
    return is_unfinished or (stored.own_best == stored.to_beat and bool(verdict(stored)))


def _facts(recorder: Recorder, standing: ScoreStanding) -> list[str]:
    entry, ranking = standing.entry, standing.entry.table.ranking
    facts = _own_best(standing)
    if ranking.counts_matches and entry.ranked:
        facts.append(tally_at(standing.on_the_ladder, abs(entry.merit)))
    if not entry.ranked:
        why = why_unranked(recorder.log, recorder.status())
        if not why and entry.deal == "daily" and ranking.counts(entry.outcome):
            why = LATER_TRY
        facts += [f"Not ranked: {why}"] if why else []
    return facts


def _own_best(standing: ScoreStanding) -> list[str]:
    """The player's best, and the place that it earns among all the players."""
    entry, best = standing.entry, standing.own_best
    shown, facts = entry.table.ranking.show(best), []
    label = "best win" if entry.table.ranking.counts_matches else "best"
    is_their_best = entry.takes_a_place and (best is None or entry.merit > best)
    if best is not None and is_their_best:
        facts.append(f"Your old {label} was {shown}")
    elif best not in (None, entry.merit):
        facts.append(f"Your {label} is {shown}{_why_it_is_not_the_record(standing)}")
    if standing.place and standing.places > 1:
        place = f"{ordinal(standing.place)} of {standing.places} players"
        is_by_this_game = is_their_best or (entry.table.day and entry.takes_a_place)
        facts.append(f"This puts you {place}" if is_by_this_game else f"You are still {place}")
    return facts


def _why_it_is_not_the_record(standing: ScoreStanding) -> str:
    """A note for a player's best that is as good as the record, but does not lead the table."""
    if standing.entry.table.day:
        return ""
    if standing.is_own_best_to_beat:
        return " (daily game)"
    is_a_tie = standing.own_best == standing.record and (standing.place or 1) > 1
    return " (tied with the record)" if is_a_tie else ""
