"""A game beside a replay on the same clock: who leads, and who has won."""

from arcade import games
from arcade.core.errors import UsageError
from arcade.core.progress import Report, unreported
from arcade.kit.game import Game
from arcade.kit.mode import ranking_of
from arcade.kit.parts import Race
from arcade.kit.setup import GameSetup
from arcade.replay.log import GameLog
from arcade.replay.recorder import Recorder, verified
from arcade.replay.timeline import ReplayTimeline


def check_mode(setup: GameSetup) -> Race:
    if race := games.mode_of(setup).race:
        return race
    raise UsageError(f"{setup.game} {setup.mode} cannot be raced; only a solo table can")


class ReplayRace:
    """Runs an opponent's replay beside a game. Raises GameLogError if the replay is forged."""

    def __init__(self, recorder: Recorder, opponent: GameLog, report: Report = unreported) -> None:
        self.recorder, self._race = recorder, check_mode(recorder.log.setup)
        self._final = verified(opponent, report)
        self.timeline = ReplayTimeline(opponent)
        self.name_the_opponent(opponent.setup.player, recorder.log.setup.player)
        self.follow(report)

    def name_the_opponent(self, theirs: str, own: str) -> None:
        if self.recorder.log.setup.race == "best":
            self.name = "Your best"
        else:
            self.name = "Your replay" if theirs == own else theirs

    def follow(self, report: Report = unreported) -> None:
        """Bring the opponent to the player's clock, forwards or back."""
        if min(self.recorder.log.clock, self.timeline.log.clock) != self.timeline.clock:
            self.timeline.seek(self.recorder.log.clock, report)

    def next_moment(self) -> int | None:
        """When the opponent next moves."""
        is_over = self.recorder.over or self.timeline.clock == self.timeline.log.clock
        return None if is_over else self.timeline.next_moment()

    @property
    def lead(self) -> int:
        """How far the player is ahead. Nobody leads before the first move starts the clock."""
        return self._lead_over(self.timeline.game) if self.recorder.log.actions else 0

    def lead_in_words(self) -> str:
        lead = self.lead
        if not lead:
            return "Neck and neck"
        return f"{self._amount(lead)} {'ahead' if lead > 0 else 'behind'}"

    def result(self) -> tuple[int, str]:
        """Return the final lead, which is positive if the player won, and a sentence about it."""
        mine, theirs = self.recorder, self._final
        lead = self._lead_over(theirs.game)
        margin = self._amount(lead)
        ranking, outcomes = (
            ranking_of(mine.mode, mine.log.setup),
            {mine.status().outcome, theirs.status().outcome},
        )
        # Both reached the goal, so the faster game wins.
        if outcomes == {"won"} and ranking.only_wins_count:
            lead = theirs.log.clock - mine.log.clock
            margin = ranking.show_gap(abs(lead))
        if not lead:
            return lead, "The race is a tie"
        return lead, f"You win by {margin}" if lead > 0 else f"{self.name} wins by {margin}"

    def _lead_over(self, other: Game) -> int:
        return self._race.progress(self.recorder.game) - self._race.progress(other)

    def _amount(self, lead: int) -> str:
        one, several = self._race.unit
        return f"{abs(lead)} {one if abs(lead) == 1 else several}"
