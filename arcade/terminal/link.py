"""Whether the terminal is keeping up, judged by its replies to probes. Pure: times are given."""

from collections import deque

_LEAST_PATIENCE_MS = 750
_MOST_PATIENCE_MS = 5000


class Link:
    def __init__(self) -> None:
        self.trusted = False  # some terminals never answer
        self.owed = 0
        self.frozen = False
        self.patience = _LEAST_PATIENCE_MS
        self._sent_at = 0
        self._thawing_since: int | None = None
        self._round_trips: deque[int] = deque(maxlen=32)

    @property
    def deadline(self) -> int | None:
        """When silence will mean a stall."""
        return self._sent_at + self.patience if self.trusted and self.owed else None

    def sent(self, now: int) -> None:
        """A second probe on top of an unanswered one marks the end of a freeze.

        Its reply comes after every key that was typed into the frozen link.
        """
        self.frozen, self._thawing_since = self.owed > 0, None
        self.owed += 1
        self._sent_at = now

    def answered(self, now: int) -> None:
        if not self.owed:
            return
        if not self.frozen and (not self.trusted or now - self._sent_at <= self.patience):
            self._round_trips.append(now - self._sent_at)
            self.patience = min(_LEAST_PATIENCE_MS + 2 * max(self._round_trips), _MOST_PATIENCE_MS)
        self.trusted = True
        self.owed -= 1
        self.frozen = self.frozen and self.owed > 0

    def admits_keys(self, now: int) -> bool:
        if self.frozen and self._thawing_since is None:
            self._thawing_since = now
        elif self.frozen and self._thawing_since and now - self._thawing_since > self.patience:
            self.owed, self.frozen = 0, False  # keys get through, so the replies were lost
        return not self.frozen
