"""What all visitors share: the limits, the names, the processor and the score folder."""

import asyncio
import ipaddress
import os
import shutil
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Protocol

from arcade.core.errors import ArcadeError
from arcade.match.hall import RECORDS_KEPT
from arcade.serve import private
from arcade.serve.bans import Bans
from arcade.serve.control import Present
from arcade.serve.house import House
from arcade.serve.jobs import Job, in_a_thread
from arcade.serve.known_players import KnownPlayers
from arcade.serve.log import in_one_line, log
from arcade.serve.names import Names, is_like_a_guests
from arcade.serve.processor import Budget, Processor
from arcade.serve.referee import Referee
from arcade.serve.visitor import Visitor
from arcade.settings import Settings
from arcade.store import folder
from arcade.store.database import StoreError
from arcade.store.journals import Journals
from arcade.store.scores import BRIEF_SECONDS, Scores
from arcade.ui.app import Flow
from arcade.ui.venue import NoNewGame

LOGIN_SECONDS = 20
PER_ADDRESS = 32
VISITS_A_KEY = 8
UNFINISHED_A_KEY = 50
FREE_DISK_MB = 100
MAX_WINDOW = (600, 200)
INPUT_BYTES_A_SECOND = 4096
INPUT_BURST_BYTES = 16384

BANNED = "the operator has banned you from this host"

_SWEEP_SECONDS = 2.0  # by then a game that was being stored is gone from the journals
_NUDGE_SECONDS = 0.1

# Given a visitor's arguments and settings: their flow, and the settings with their flags in force.
Program = Callable[[list[str], Settings], tuple[Flow, Settings]]


class Limits(NamedTuple):
    players: int
    per_address: int | None  # None: PER_ADDRESS, but no limit for loopback
    idle_seconds: int


class Player(Protocol):
    visitor: Visitor

    @property
    def present(self) -> Present: ...

    def dismiss(self, why: str) -> None: ...

    def follow_renaming(self) -> None: ...

    def notice_takeover(self) -> None: ...


class Host:
    def __init__(self, score_folder: str, operator: str, limits: Limits, program: Program) -> None:
        self.folder, self.limits, self.program = score_folder, limits, program
        self.private = private.folder_in(score_folder)
        folder.make(score_folder)
        os.makedirs(self.private, 0o700, exist_ok=True)
        self._known = KnownPlayers(score_folder)
        self.names = Names(self.private, lambda: {operator, *self._known.everybody()})
        self.bans, self.house = Bans(self.private), House(self.private)
        self.renames: dict[str, str] = {}
        self.processor = Processor()
        self.players: set[Player] = set()
        self.connections: Counter[str] = Counter()
        self.has_games_to_store = asyncio.Event()
        self.referee = Referee(score_folder, self.processor, self.has_games_to_store.set)
        self.hall = self.referee.hall
        self._next_nudge: asyncio.TimerHandle | None = None

    def limit_for(self, address: str) -> int:
        """Of its connections."""
        if not self.limits.per_address and ipaddress.ip_address(address).is_loopback:
            return PER_ADDRESS + 2 * self.limits.players
        return self.limits.per_address or PER_ADDRESS

    def check_seat(self, visitor: Visitor) -> None:
        key = visitor.fingerprint
        if self.bans.refuses(visitor):
            raise ArcadeError(BANNED)
        if len(self.players) >= self.limits.players:
            raise ArcadeError(
                f"the arcade is full ({self.limits.players} playing); try again later"
            )
        if key and sum(other.visitor.fingerprint == key for other in self.players) >= VISITS_A_KEY:
            raise ArcadeError(f"a key can have {VISITS_A_KEY} visits at once; close one of yours")

    def check_disk(self, name: str) -> None:
        if shutil.disk_usage(self.folder).free < FREE_DISK_MB * 2**20:
            log(f"{name} gets no new game: the disk has under {FREE_DISK_MB} MB free")
            raise NoNewGame("the host's disk is nearly full, so only begun games can be played")

    def check_new_game(self, visitor: Visitor, name: str) -> None:
        self.check_disk(name)
        names = self.names.held_by(visitor.fingerprint) if visitor.fingerprint else [name]
        if Journals(self.folder).count(names) >= UNFINISHED_A_KEY:
            raise NoNewGame(
                f"a key can have {UNFINISHED_A_KEY} unfinished games; "
                "finish or discard one, under `unfinished` on the start screen"
            )

    async def look_again(self) -> list[Present]:
        """Follow what the operator has changed, and say who is on."""
        banned_before = self.bans.by_name
        await in_a_thread(self._read_operators_changes)
        await self._read_records()
        newly_banned = self.bans.by_name.keys() - banned_before.keys()
        for player in list(self.players):
            player.follow_renaming()
            # Other guests at a banned guest's address may finish what they are playing.
            is_meant = player.visitor.fingerprint or player.present.name in newly_banned
            if is_meant and self.bans.refuses(player.visitor):
                player.dismiss(BANNED)
        return [player.present for player in self.players]

    def note_takeover(self) -> None:
        """Some journal of this process was taken. One look serves for many of these."""

        def look() -> None:
            self._next_nudge = None
            for player in self.players:
                player.notice_takeover()

        loop = asyncio.get_running_loop()
        self._next_nudge = self._next_nudge or loop.call_later(_NUDGE_SECONDS, look)

    def forget_guests(self, but: set[str]) -> None:
        """Nobody can come back for the games that guests had when a server was killed."""
        with suppress(OSError):  # the first visitor to need the journals is told of it
            for name in self._known.with_journals() - but - self.names.owners.keys():
                if is_like_a_guests(name):
                    Journals(self.folder).forget(name)

    async def keep_storing(self) -> None:
        """Store the finished games whose visitors could not, or left first."""
        while True:
            if not await self.store_finished():
                self.has_games_to_store.set()
            await self._read_records()
            await self.has_games_to_store.wait()
            await asyncio.sleep(_SWEEP_SECONDS)
            self.has_games_to_store.clear()

    async def store_finished(self) -> bool:
        """Return False if it is worth trying again soon."""
        journals, scores = Journals(self.folder), Scores(self.folder, patience=1)
        job = Job(lambda report: journals.store_finished(scores, report), Budget(self.processor))
        try:
            await job.result
        except StoreError:
            return False
        except Exception as error:
            self.house.complain(f"storing finished games meets a fault: {in_one_line(error)}")
        for note in journals.notes:
            self.house.complain(note)
        return True

    async def _read_records(self) -> None:
        with suppress(StoreError):
            scores = Scores(self.folder, BRIEF_SECONDS)
            self.hall.set_records(await in_a_thread(lambda: scores.latest_records(RECORDS_KEPT)))

    def _read_operators_changes(self) -> None:
        for reload in (self.bans.reload, self.names.reload, self._read_renames):
            try:
                reload()
            except (ArcadeError, OSError) as error:
                log(str(error))

    def _read_renames(self) -> None:
        self.renames = Scores(self.folder, patience=2).renames()
