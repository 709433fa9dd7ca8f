"""The state that all visitors share, the checks that admit a visitor, and the host's upkeep."""

import asyncio
import ipaddress
import os
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Protocol

from arcade.core.clock import milliseconds
from arcade.core.errors import ArcadeError, describe
from arcade.host.accounts.authorized_keys import AuthorizedKeys, KeyPermissions
from arcade.host.accounts.names import guest_name
from arcade.host.accounts.registry import PlayerRegistry
from arcade.host.accounts.typing_delay import TypingDelayTips
from arcade.host.accounts.visitor_settings import HostSettings
from arcade.host.admin.admin_log import AdminLog
from arcade.host.admin.control import Admission, ControlRequest, ServerStatus, VisitorStatusRow
from arcade.host.jobs import BackgroundJob, in_a_thread
from arcade.host.league.task import LeagueTask
from arcade.host.log import in_one_line, log
from arcade.host.rooms.lobby import RECORDS_KEPT
from arcade.host.rooms.person import OnlinePlayer
from arcade.host.rooms.tasks import LobbyTasks
from arcade.host.scheduler import CpuBudget, CpuScheduler
from arcade.scores import folder
from arcade.scores.database import FILE_NAME, StoreError
from arcade.scores.for_hosts import moderation
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.players.names import is_like_a_guests
from arcade.scores.store import BRIEF_SECONDS, ScoreStore

# This allows time for a new visitor to answer ssh's question about the host key.
LOGIN_SECONDS = 120
PER_ADDRESS = 32
VISITS_A_PLAYER = 8

BANNED = "the operator has banned you from this host"
NOT_ADMITTED = "this host does not admit your key any longer"
NO_GUESTS = (
    "this host needs an SSH key, and your ssh client sent none. To make a key, run"
    " `ssh-keygen -t ed25519` and accept the defaults. Then connect again"
)
DROPPED = "this key was dropped by its player, from another machine"

_SWEEP_SECONDS = 2.0  # This delay lets a visitor's own flow finish storing its game first.
_TAKEOVER_CHECK_SECONDS = 0.1
_POLL_SECONDS = 0.4


class Visitor(NamedTuple):
    address: str
    user_name: str  # as given to ssh
    fingerprint: str | None  # None for a guest


class HostLimits(NamedTuple):
    players: int
    per_address: int | None  # None means PER_ADDRESS, except that loopback may fill the host.
    idle_seconds: int
    admits_guests: bool = True


class ActiveSession(Protocol):
    visitor: Visitor
    person: OnlinePlayer

    def describe(self) -> VisitorStatusRow: ...

    def hang_up(self, why: str) -> None: ...

    def notice_takeover(self) -> None: ...


class Host:
    def __init__(self, score_folder: str, operator: str, limits: HostLimits) -> None:
        self.folder, self.limits = score_folder, limits
        self.private = folder.of_the_host(score_folder)
        folder.make(score_folder)
        os.makedirs(self.private, 0o700, exist_ok=True)
        self.registry = PlayerRegistry(score_folder, [operator])
        self.settings = HostSettings(self.private)
        self.typing_delay_tips = TypingDelayTips(self.private)
        self.admitted: AuthorizedKeys | None = None  # set by --authorized-keys
        self.scheduler = CpuScheduler()
        self.sessions: set[ActiveSession] = set()
        self.connections: Counter[str] = Counter()
        self.has_games_to_store = asyncio.Event()
        self.lobby_tasks = LobbyTasks(
            score_folder, self.scheduler, self._note_a_result, lambda: self.registry.players
        )
        self.lobby = self.lobby_tasks.lobby
        self.league_task = LeagueTask(score_folder, self.lobby, self.scheduler)
        self.printing_budget, self.printing_turn = CpuBudget(self.scheduler), asyncio.Lock()
        self.stop_is_wanted, self.stop_reason = asyncio.Event(), ""
        self._journals = JournalFolder(score_folder)
        self._admin_log = AdminLog(score_folder)
        self._score_file = os.path.join(score_folder, FILE_NAME)
        # The players and the removed games, as they were when the screens were last refreshed.
        self._shown_players, self._shown_removed = self.registry.players, list[int]()
        self._must_reload = False
        self._next_takeover_check: asyncio.TimerHandle | None = None

    @property
    def link_command(self) -> str:
        return " ".join(["ssh", *self.lobby.ssh_address, "link"])

    def limit_for(self, address: str) -> int:
        """How many connections this address may have."""
        if not self.limits.per_address and ipaddress.ip_address(address).is_loopback:
            return PER_ADDRESS + 2 * self.limits.players
        return self.limits.per_address or PER_ADDRESS

    def permit_for(self, key: str | None, address: str) -> KeyPermissions | None:
        if not self.admitted:
            return KeyPermissions()
        return self.admitted.permit(key, address) if key else None

    def check_admitted(self, visitor: Visitor) -> KeyPermissions:
        """Raise ArcadeError if the visitor may not come in.

        Every visit is checked, because a key can be banned while its connection stays open.
        """
        address, _, key = visitor
        # Guests are refused here, because a failed login cannot tell them why.
        if not (key or self.limits.admits_guests):
            raise ArcadeError(NO_GUESTS)
        if self.registry.players.refuses(key or address):
            raise ArcadeError(BANNED)
        if not (permit := self.permit_for(key, address)):
            raise ArcadeError(NOT_ADMITTED)
        return permit

    def check_seat(self, visitor: Visitor) -> None:
        self.check_admitted(visitor)
        if len(self.sessions) >= self.limits.players:
            raise ArcadeError(
                f"the arcade is full ({self.limits.players} playing); try again later"
            )
        others = [session.visitor for session in self.sessions]
        player = self.registry.players.by_key.get(visitor.fingerprint or "")
        if player and sum(other.fingerprint in player.keys for other in others) >= VISITS_A_PLAYER:
            raise ArcadeError(
                f"a player can have {VISITS_A_PLAYER} visits at once; close one of yours"
            )
        limit = self.limit_for(visitor.address)
        if sum(other.address == visitor.address for other in others) >= limit:
            raise ArcadeError(f"too many visits from your address; the limit is {limit}")

    async def name_for(self, visitor: Visitor) -> str:
        address, user_name, key = visitor
        if not key:
            guest = guest_name()
            with suppress(OSError):  # The disk may be full.
                await in_a_thread(partial(self.registry.guests.add, guest, address))
            return guest
        while not (name := self.registry.name_of(key, user_name)):
            try:
                await in_a_thread(partial(self.registry.admit, key, user_name))
            except (ArcadeError, OSError) as error:
                why = describe(error)
                raise ArcadeError(f"a new key cannot be taken just now: {why}") from None
        # A merge of score files may have given this key to a banned player.
        self.check_admitted(visitor)
        return name

    def visitor_rows(self) -> list[VisitorStatusRow]:
        return [session.describe() for session in self.sessions]

    async def obey(self, request: ControlRequest) -> ServerStatus:
        """Do what `arcade admin` asks."""
        await self.reload()
        if request.say:
            self.lobby_tasks.say(f"The operator says: {request.say}")
        if request.stop is not None:
            self.stop_reason = request.stop
            # Close at once, so that the reply's count of matches is final.
            self.lobby.close(milliseconds())
            self.stop_is_wanted.set()
        admits: Admission = "anybody" if self.limits.admits_guests else "any key"
        return ServerStatus(
            os.getpid(),
            self.visitor_rows(),
            self.lobby.matches,
            self.lobby_tasks.runner.only_in_memory,
            "listed keys" if self.admitted else admits,
        )

    async def upgrade_the_score_file(self) -> None:
        """Migrate the score file. If that fails, the first stored game or new key migrates it."""
        if os.path.exists(self._score_file):
            with suppress(StoreError):
                await in_a_thread(ScoreStore(self.folder, BRIEF_SECONDS).create)

    async def reload(self) -> None:
        """Read what the operator or another server has changed, and apply it."""
        self._log_admin_actions()
        self.follow_changes()  # A change to the admitted keys must not wait for the score file.
        self._must_reload = False
        try:
            await in_a_thread(self.registry.refresh)
            scores = ScoreStore(self.folder, timeout=1)
            removed = await in_a_thread(partial(moderation.removed_ids, scores))
            if removed != self._shown_removed:
                self._shown_removed = removed
                self.lobby.note_changed_tables(milliseconds())
        except (ArcadeError, OSError) as error:
            self._must_reload = True
            self.settings.log_once(str(error))
        self.follow_changes()
        self.league_task.read_soon()
        await self._read_records()

    async def follow_files(self) -> None:
        """Poll for changes that nobody has announced, and retry any reload that failed."""
        followed: object = None
        admitted_before = scores_before = changes = None
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            self._log_admin_actions()
            admitted = self.admitted and folder.signature(self.admitted.path)
            is_being_saved, admitted_before = admitted != admitted_before, admitted
            # Every stored game changes the score file. The file's own counter tells whether the
            # players have changed too.
            if (scores := folder.signature(self._score_file)) != scores_before:
                with suppress(StoreError):
                    changes, scores_before = await in_a_thread(self._count_changes), scores
            state = admitted, changes
            if not is_being_saved and (state != followed or self._must_reload):
                followed = state
                await self.reload()

    def follow_changes(self) -> None:
        """End the visits that are no longer allowed, and have the screens show any new names."""
        for session in list(self.sessions):
            if why := self._why_out(session.person):
                session.hang_up(why)
        self.lobby.expel(self._why_out, milliseconds())
        before, now = self._shown_players, self.registry.players
        self._shown_players = now
        if (before.renames, before.bans) != (now.renames, now.bans):
            self.lobby.note_changed_tables(milliseconds())

    def note_takeover(self) -> None:
        """Tell the sessions that another window has taken over one of their games.

        A burst of these signals leads to only one check.
        """

        def look() -> None:
            self._next_takeover_check = None
            for session in self.sessions:
                session.notice_takeover()

        loop = asyncio.get_running_loop()
        self._next_takeover_check = self._next_takeover_check or loop.call_later(
            _TAKEOVER_CHECK_SECONDS, look
        )

    def forget_guests(self, but: set[str]) -> None:
        """Delete the unfinished games that guests had when a server was killed."""
        with suppress(OSError):  # The first visitor who needs the journals will see the error.
            for name in JournalFolder(self.folder).players() - but:
                if is_like_a_guests(name) and name not in self.registry.players.by_name:
                    JournalFolder(self.folder).forget(name)

    async def keep_storing(self) -> None:
        """Keep storing the finished games that their visitors failed to store, or left behind."""
        while True:
            if not await self.store_finished():
                self.has_games_to_store.set()
            await self._read_records()
            await self.has_games_to_store.wait()
            await asyncio.sleep(_SWEEP_SECONDS)
            self.has_games_to_store.clear()

    async def store_finished(self) -> bool:
        """Store the finished games in the journals. Return False to ask for a retry soon."""
        journals, scores = self._journals, ScoreStore(self.folder, timeout=1)
        job = BackgroundJob(
            lambda report: journals.store_finished(scores, report), CpuBudget(self.scheduler)
        )
        try:
            await job.result
        except StoreError:
            return False
        except Exception as error:
            self.settings.log_once(f"storing finished games meets a fault: {in_one_line(error)}")
        for note in journals.notes:
            self.settings.log_once(note)
        journals.notes.clear()
        return True

    async def _read_records(self) -> None:
        with suppress(StoreError):
            scores = ScoreStore(self.folder, BRIEF_SECONDS)
            self.lobby.set_records(await in_a_thread(lambda: scores.latest_records(RECORDS_KEPT)))
            seen, now = await in_a_thread(scores.last_seen), time.time()
            self.lobby.note_seen({name: min(when, now) for name, when in seen.items()})

    def _count_changes(self) -> int:
        with ScoreStore(self.folder, BRIEF_SECONDS).players() as record:
            return record.changes

    def _log_admin_actions(self) -> None:
        for action in self._admin_log.new_lines():
            log(action)

    def _note_a_result(self) -> None:
        self.has_games_to_store.set()
        self.league_task.read_soon()

    def _why_out(self, person: OnlinePlayer) -> str:
        """Why this person must leave the host, or "" if they may stay.

        A ban on a guest does not remove the other guests who are already on from that address.
        """
        everybody, key = self.registry.players, person.key
        if not key:
            return BANNED if everybody.is_banned(person.name) else ""
        if everybody.refuses(key):
            return BANNED
        if not self.permit_for(key, person.address):
            return NOT_ADMITTED
        player = everybody.by_key.get(key)
        return "" if player and person.name in player.every_name else DROPPED
