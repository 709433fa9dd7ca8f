"""Keeping the lobby's league in step with the score file, without anybody waiting for it."""

import asyncio
import os
from contextlib import suppress

from arcade.core.errors import ArcadeError
from arcade.host.jobs import BackgroundJob
from arcade.host.league.league import LeagueSource
from arcade.host.league.reader import LeagueReader
from arcade.host.log import in_one_line, log
from arcade.host.scheduler import CpuBudget, CpuScheduler
from arcade.scores.database import FILE_NAME
from arcade.scores.folder import signature
from arcade.scores.store import ScoreStore

_POLL_SECONDS = 2.0  # Polling finds the matches that an import or another server has added.
_NOT_YET = "Being worked out from the stored matches."
_UNREADABLE = "The host's scores cannot be read just now."


class LeagueTask:
    def __init__(self, score_folder: str, lobby: LeagueSource, scheduler: CpuScheduler) -> None:
        self.reader = LeagueReader(ScoreStore(score_folder))
        self._path = os.path.join(score_folder, FILE_NAME)
        self._lobby, self._budget = lobby, CpuBudget(scheduler)
        self._is_wanted = asyncio.Event()
        lobby.why_no_league = _NOT_YET

    def read_soon(self) -> None:
        self._is_wanted.set()

    async def run(self) -> None:
        read_at: object = "never"
        while True:
            self._is_wanted.clear()
            state = signature(self._path)
            if state != read_at and await self._read():
                read_at = state
            with suppress(TimeoutError):
                async with asyncio.timeout(_POLL_SECONDS):
                    await self._is_wanted.wait()
                # Read anyway, as a file's timestamp can be too coarse to show the change.
                read_at = "never"

    async def _read(self) -> bool:
        """Read the league. Return False to ask for a retry; until then the old league stays."""
        lobby, reader = self._lobby, self.reader
        try:
            lobby.set_league(await BackgroundJob(reader.read, self._budget, "league").finished())
        except (ArcadeError, OSError):
            lobby.set_league(lobby.league, "" if lobby.league.matches else _UNREADABLE)
            return False
        except Exception as error:
            log(f"the league meets a fault: {in_one_line(error)}")
        return True
