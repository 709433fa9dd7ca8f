"""A visitor's session, which runs the arcade's flows on their console, and their account."""

import shutil
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from arcade.draw.text import stopwatch
from arcade.host.accounts.names import RULE, chosen, proposed_by
from arcade.host.accounts.registry import NAME_CHANGE_DAYS, NAME_CHANGES
from arcade.host.accounts.screens import account_rows
from arcade.host.admin.control import VisitorStatusRow
from arcade.host.host import Host, Visitor
from arcade.host.jobs import in_a_thread
from arcade.host.log import log
from arcade.host.rooms.person import OnlinePlayer
from arcade.host.rooms.session import HostedApp, HostedProgram, LobbySession
from arcade.host.ssh.commands import for_a_visitor
from arcade.host.ssh.console import SshConsole
from arcade.host.start_screen.extras import HostStartExtras
from arcade.kit.thinking import ThinkingQueue
from arcade.scores.daily.tries import guests_from
from arcade.scores.finishing import UnstoredGame, where_it_went
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.players import names
from arcade.scores.players.likeness import look_alike
from arcade.scores.standing import ScoreStanding
from arcade.settings import NAME
from arcade.terminal.capabilities import TerminalCapabilities
from arcade.ui.loop import Quit, UiLoop
from arcade.ui.session import NewGameRefused, StartExtras
from arcade.ui.widgets.menu import SettingsRow

UNFINISHED_A_PLAYER = 50
FREE_DISK_MB = 100


class HostedSession(LobbySession):
    def __init__(self, host: Host, visitor: Visitor, name: str, console: SshConsole) -> None:
        self._host, self.visitor, self.console = host, visitor, console
        address, _, key = visitor
        self.remembers_the_player = key is not None
        person = OnlinePlayer(name, key, console.wake, address, host.lobby.players)
        self.account = HostedAccount(host, person, key) if key else None
        self.journals = JournalFolder(host.folder)
        self._is_running = False
        self._greeting: list[str] = []
        self._began = self.watched_at = time.monotonic()
        super().__init__(host.lobby, person)

    @property
    def name(self) -> str:
        return self.person.name

    @property
    def other_names(self) -> Sequence[str]:
        # Guests share daily attempts by address. Otherwise each visit would give a new attempt.
        if not self.visitor.fingerprint:
            return [guests_from(self.visitor.address)]
        player = self._host.registry.players.by_name.get(self.name)
        return player.every_name if player else ()

    def describe(self) -> VisitorStatusRow:
        address, _, key = self.visitor
        return VisitorStatusRow(
            self.name, key, address, self.activity, int(time.monotonic() - self._began)
        )

    @property
    def is_busy(self) -> bool:
        return self._host.scheduler.is_busy

    @property
    def welcome(self) -> list[str]:
        why = self._why_this_name()
        playing_as = f"Playing as {self.name}" + (f" ({why})" if why else "")
        return [playing_as, *filter(None, [self.how_to_link]), *self._greeting]

    @property
    def how_to_link(self) -> str:
        """Advice for a visitor whose name got a suffix, as the plain name may be their own."""
        plain = names.stem(self.name)
        if plain == self.name or not self.account or names.is_a_screen_word(plain):
            return ""
        namesakes = self._host.registry.players.by_name.items()
        if not any(player.keys and look_alike(name, plain) for name, player in namesakes):
            return f"If you are {plain}, ask the operator to link your key to that name."
        return f"If you are {plain}, run this on your other machine: {self._host.link_command}"

    async def run(
        self, program: HostedProgram, size: tuple[int, int], capabilities: TerminalCapabilities
    ) -> None:
        host, console, key = self._host, self.console, self.visitor.fingerprint
        other_keys = self.account.keys if self.account else ()
        (store, settings), self._greeting = await in_a_thread(
            lambda: (host.settings.settings_of(key, other_keys), host.settings.greeting())
        )
        flow, settings = program(settings.changed({NAME.name: self.name}))
        self.shows_unicode = capabilities.unicode
        console.open(size, settings.look, capabilities)
        self.lobby.arrive(self.person)
        try:
            loop = UiLoop(console, console.display)
            app = HostedApp(loop, settings, host.folder, self.journals, store, self)
            self._is_running = True
            with suppress(Quit):
                await flow(app)
        finally:
            self.lobby.depart(self.person)
            self.lobby.note_seen({self.name: time.time()})
            # Break the cycle with the app, so that the app's canvases can be freed.
            if self._is_running:
                self._is_running = False
                del self.app
            await console.close()

    async def tidy_up(self) -> None:
        self._host.has_games_to_store.set()
        if not self.visitor.fingerprint:  # A guest cannot come back to an unfinished game.
            for name in {self.person.came_as, self.name}:
                await in_a_thread(partial(self.journals.forget, name))

    def start_extras(self) -> StartExtras:
        return HostStartExtras(self.app)

    def settings_rows(self) -> list[SettingsRow]:
        return account_rows(self.app, self.account) if self.account else []

    def check_new_game(self) -> None:
        self.check_disk()
        names = self.other_names if self.account else [self.name]
        if JournalFolder(self._host.folder).count(names) >= UNFINISHED_A_PLAYER:
            raise NewGameRefused(
                f"a player can have {UNFINISHED_A_PLAYER} unfinished games; "
                "finish or discard one, under `unfinished` on the start screen"
            )

    def check_disk(self) -> None:
        if shutil.disk_usage(self._host.folder).free < FREE_DISK_MB * 2**20:
            log(f"{self.name} gets no new game: the disk has under {FREE_DISK_MB} MB free")
            raise NewGameRefused(
                "the host's disk is nearly full, so you can only finish your unfinished games"
            )

    def thinking_queue(self) -> ThinkingQueue:
        return self._host.lobby_tasks.thinking

    def keep_awake(self) -> None:
        self.watched_at = time.monotonic()

    def note_result(self, result: ScoreStanding | UnstoredGame) -> None:
        entry = result.entry
        figures = f"{entry.outcome}, score {entry.score} in {stopwatch(entry.ms)}"
        if isinstance(result, UnstoredGame):
            self._host.has_games_to_store.set()
        elif entry.ranked and entry.beats(result.record):
            self.lobby.add_record(entry)
        fate = where_it_went(result)
        log(f"{self.visitor.address} {self.name} finishes {entry.table.name}: {figures}; {fate}")

    def reported(self, trouble: str) -> str:
        words = for_a_visitor(trouble, self._host.folder)
        if words != trouble:
            self._host.settings.log_once(trouble)
        return words

    def hang_up(self, why: str) -> None:
        self.console.hang_up(why)

    def notice_takeover(self) -> None:
        """Wake a paused game if another window has taken it over."""
        if self.journals.latest and self.journals.latest.is_gone:
            self.journals.latest = None
            self.console.wake()

    def _why_this_name(self) -> str:
        """Why the visitor has this name, or "" if it is what they expect."""
        plain, user_name = names.stem(self.name), self.visitor.user_name
        if not self.account:
            return "with an SSH key, you could keep a name"
        if self.name != self.person.came_as:
            return "your name was changed"
        if plain != self.name and names.is_a_screen_word(plain):
            return f"{plain} is reserved; the settings can change it"
        if plain != self.name:
            return f"{plain} is somebody else's name"
        if self.name != user_name and self.name == proposed_by(user_name):
            return RULE
        if not any(look_alike(user_name, name) for name in self.other_names):
            return "your key's name; the settings can change it"
        return ""


class HostedAccount:
    renaming_rule = (
        f"Your games move to the new name, and the old name stays yours. {NAME_CHANGES} changes"
        f" in {NAME_CHANGE_DAYS} days at most."
    )

    def __init__(self, host: Host, person: OnlinePlayer, key: str) -> None:
        self._host, self._person, self.key_in_use = host, person, key
        self.link_command = host.link_command

    @property
    def keys(self) -> Mapping[str, str]:
        player = self._host.registry.players.by_key.get(self.key_in_use)
        return player.keys if player else {}

    def rename(self, typed: str) -> None:
        old, new = self._person.name, chosen(typed)
        self._host.registry.change_own_name(old, new)
        log(f"{self._person.address} {old} changes their name to {new}")

    def drop_key(self, key: str) -> None:
        self._host.registry.drop_key(self.key_in_use, key)
        log(f"{self._person.address} {self._person.name} drops the key {key}")

    def take_effect(self) -> None:
        self._host.follow_changes()
