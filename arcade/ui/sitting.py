"""A game in progress, kept safe: on the disk as it goes, and never ahead of what was seen."""

from functools import partial
from typing import NamedTuple

from arcade.cabinet import AnyCabinet
from arcade.replay.log import Log, Position
from arcade.replay.session import Session
from arcade.store.journal import Journal
from arcade.store.records import Table
from arcade.ui.app import App

SAVE_EVERY_MS = 1000


class _Moment(NamedTuple):
    position: Position
    over: bool


class Sitting:
    """A toy has no journal, and none of this protection."""

    def __init__(self, app: App, cabinet: AnyCabinet, log: Log, journal: Journal | None) -> None:
        self._app, self.journal, self._console = app, journal, app.loop.console
        self.session = self._played(cabinet, log)
        self.has_daily_try = False
        if log.actions:
            self.begin()
        self._seen = self._moment()  # the last frame that the terminal confirmed
        self._probed: _Moment | None = None
        self._unprobed_news = False

    @property
    def ending_seen(self) -> bool:
        return self.session.over and (self._seen.over or not self._console.link.trusted)

    @property
    def deadline(self) -> int | None:
        """When the terminal's silence will mean a stall."""
        return self._console.link.deadline if self.journal else None

    def begin(self) -> None:
        """The first input of a daily game uses the day's try, unless another window has."""
        log = self.session.log
        setup = log.setup
        if setup.deal == "daily" and not setup.retry:
            table = Table.of(self.session.cabinet, setup)
            self.has_daily_try = self._app.tries.use(table, setup.player, setup.id)
            log.setup = setup._replace(retry=not self.has_daily_try)

    def save(self, until: int | None = None) -> None:
        """Write what is new. The clock alone is new only if it would be a second old by `until`.

        An ending is not written here, because it may yet be taken back.
        """
        log = self.session.log
        if self.journal and log.actions and not self.session.over:
            inputs, clock = self.journal.saved
            outdated = log.clock > clock and (until is None or until - clock > SAVE_EVERY_MS)
            if outdated or len(log.actions) > inputs:
                self.journal.save(log)

    def frame_sent(self, news: bool) -> None:
        """Ask the terminal to confirm it, one question at a time."""
        self._unprobed_news |= news
        if self.journal and self._unprobed_news and not self._console.link.owed:
            self._probed, self._unprobed_news = self._moment(), False
            self._console.probe()

    def note_replies(self) -> None:
        if self._probed and not self._console.link.owed:
            self._seen, self._probed = self._probed, None

    def take_back(self) -> None:
        """Return to the last moment that the player can have seen."""
        log, self._probed = self.session.log, None
        log.cut(self._seen.position)
        if self.journal:
            self.journal.cut(log)
        self.session = self._played(self.session.cabinet, log)

    def _played(self, cabinet: AnyCabinet, log: Log) -> Session:
        recording = self.journal is not None
        return self._app.loop.work("Resuming", partial(Session, cabinet, log, recording))

    def _moment(self) -> _Moment:
        return _Moment(self.session.log.position, self.session.over)
