"""Keeping a league in step with the score file."""

import threading

from arcade.core.progress import Report
from arcade.host.league import room_results
from arcade.host.league.league import League
from arcade.host.league.match_outcome import RoomResult
from arcade.scores.for_hosts import room_matches
from arcade.scores.for_hosts.room_matches import MatchHistory
from arcade.scores.store import ScoreStore

# Rooms show how their last match changed the ratings, and computing each change costs a fit. If
# more matches than this arrive at once, they come from a merge or from the host's start, so no room
# shows them and their changes are not computed.
_MOST_NEW_CHANGES = 20
_READING = 0.6  # the share of the work that is reading, for the progress bar


class LeagueReader:
    """Adds new matches to its league. After a ban, link or removal, it rereads every match."""

    def __init__(self, scores: ScoreStore) -> None:
        self._scores, self._lock = scores, threading.Lock()
        self._league, self._history = League(), MatchHistory(0, "", (), {})

    def read(self, report: Report) -> League:
        """Return the league, which is the same object if nothing has changed. Thread-safe."""

        def matches_after(game_id: int) -> room_results.RoomResults:
            return room_results.read(
                self._scores, game_id, history, lambda done: report(done * _READING)
            )

        with self._lock:
            report(0)
            history, read_up_to = room_matches.history(self._scores), self._history.last_id
            can_add = self._has_only_new_matches(history)
            found = matches_after(read_up_to if can_add else 0)
            # A match's other rows were stored before the last read.
            if found.has_a_gap and can_add and read_up_to:
                can_add, found = False, matches_after(0)
            names = {player.person: player.name for player in history.players.values()}
            if found.matches or not can_add or names != self._league.names:
                before = self._league if can_add else League()
                self._league = self._next(found.matches, before, names, lambda _: report(_READING))
            self._history = history
            return self._league

    def _has_only_new_matches(self, now: MatchHistory) -> bool:
        """Whether the only change is new matches. A rename is no change, as matches hold ids."""
        before = self._history
        has_the_same_players = all(
            player in now.players and now.players[player]._replace(name=was.name) == was
            for player, was in before.players.items()
        )
        is_the_same_file = room_matches.has_only_grown_since(self._scores, before)
        return has_the_same_players and is_the_same_file and now.removed == before.removed

    def _next(
        self, added: list[RoomResult], before: League, names: dict[int, str], report: Report
    ) -> League:
        """Build the next league, with the rating changes that rooms may be showing."""
        league = League(added, before, report, names)
        latest = added[-_MOST_NEW_CHANGES - 1 :]
        new = [match for match in latest if match.id > self._history.last_id]
        shown = [match for match in latest if match.uid in self._league.known_changes]
        league.work_out_changes(shown + (new if len(new) <= _MOST_NEW_CHANGES else []), report)
        return league
