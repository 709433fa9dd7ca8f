"""Running a command that only prints, such as `ssh host scores`."""

import asyncio
from functools import partial

from arcade.core.errors import ArcadeError
from arcade.core.progress import Report
from arcade.host.host import Host, Visitor
from arcade.host.jobs import BackgroundJob
from arcade.host.ssh.commands import Printout, PrintoutSource, WhoIsHere
from arcade.host.ssh.console import SshConsole
from arcade.scores.daily.tries import guests_from
from arcade.settings import NAME, Settings

_PART_BYTES = 32768
_STARTING_SECONDS = 0.002  # about what the event loop spends on opening and closing a session
_READING_SECONDS = 60  # how long a client may take to read one part


class PrintingJob:
    """Runs a printout in a thread. While the client is not reading, the thread holds no lock.

    All of a host's printouts share one allowance of CPU time, however many visitors ask.
    """

    def __init__(self, host: Host, visitor: Visitor, console: SshConsole, is_raw: bool) -> None:
        """`is_raw` means that the visitor's terminal is in raw mode, so lines must end in CR LF."""
        self._host, self._visitor, self._console, self._is_raw = host, visitor, console, is_raw
        self._loop = asyncio.get_running_loop()
        self._unsent = bytearray()
        key = visitor.fingerprint
        self._name = (key and host.registry.name_of(key, visitor.user_name)) or ""

    async def run(self, printout: Printout) -> None:
        host = self._host
        here = [(one.name, one.activity, one.seconds) for one in host.visitor_rows()]
        rooms = [room.in_words() for room in host.lobby.open_rooms]
        source = PrintoutSource(
            host.folder,
            host.registry.players.main_name(self._name),
            self._settings,
            host.league_task.reader.read,
            WhoIsHere(here, rooms, host.lobby.lately),
            [] if self._visitor.fingerprint else [guests_from(self._visitor.address)],
        )
        async with host.printing_turn:
            await asyncio.sleep(host.printing_budget.spend("printing", _STARTING_SECONDS))
        work = partial(self._print, printout, source)
        await BackgroundJob(work, host.printing_budget, "printing").finished()

    def _settings(self) -> Settings:
        key = self._visitor.fingerprint
        _, settings = self._host.settings.settings_of(key)
        return settings.changed({NAME.name: self._name})

    def _print(self, printout: Printout, source: PrintoutSource, report: Report) -> None:
        def write(data: bytes) -> None:
            self._unsent += data.replace(b"\n", b"\r\n") if self._is_raw else data
            report(0)
            while len(self._unsent) >= _PART_BYTES:
                self._send_a_part()

        printout.run(source, write, report)
        self._send_a_part()

    def _send_a_part(self) -> None:
        part = bytes(self._unsent[:_PART_BYTES])
        del self._unsent[:_PART_BYTES]
        asyncio.run_coroutine_threadsafe(self._send(part), self._loop).result()

    async def _send(self, part: bytes) -> None:
        try:
            async with asyncio.timeout(_READING_SECONDS):
                await self._console.send_when_ready(part)
        except TimeoutError:
            raise ArcadeError(f"nothing was read for {_READING_SECONDS} seconds") from None
