"""One game, from its first screen to its result."""

from collections import Counter
from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple

from arcade import games
from arcade.core.setup import GameSetup
from arcade.draw.view import ViewContext
from arcade.games import series
from arcade.games.modes import RETRY, DrawableGame, PuzzleMode
from arcade.games.options import BOT_LEVEL, ENGINE
from arcade.replay.dealing import dealt
from arcade.replay.log import GameLog
from arcade.replay.playing_on import Rewind, played_on
from arcade.replay.recorder import Recorder
from arcade.store.daily import DailyTry
from arcade.store.database import StoreError
from arcade.store.finishing import UnstoredGame, give_up, store
from arcade.store.journal import GameTakenOver, Journal
from arcade.store.player_figures import daily_games
from arcade.store.records import ScoreEntry, ScoreStanding
from arcade.store.scores import ScoreStore
from arcade.ui.app import App, TableBests
from arcade.ui.drivers.autosave import Autosave
from arcade.ui.drivers.play import PlayStop
from arcade.ui.drivers.solo import SoloDriver
from arcade.ui.flows.engine import engine_seated
from arcade.ui.flows.puzzle import with_a_puzzle
from arcade.ui.flows.race import close_race, open_race
from arcade.ui.flows.scores import WatchReplay, browse_scores
from arcade.ui.flows.seal import DealStaysSealed, may_look
from arcade.ui.flows.settings import edit_settings
from arcade.ui.loop import Hangup, Quit
from arcade.ui.screens.dialogs import message_dialog, yes_or_no
from arcade.ui.screens.game import GameScreen
from arcade.ui.screens.help import help_dialog
from arcade.ui.screens.questions import give_up_question, resume_question
from arcade.ui.screens.result import ResultDialog, RoundResult
from arcade.ui.session import NewGameRefused
from arcade.ui.today import local_day, streak_on
from arcade.ui.widgets.sidebar import RaceSidebar, Sidebar

# The kind of game to deal next, or a game that is begun already, or None to leave.
NextRound = GameSetup | GameLog | None


class Sitting(NamedTuple):
    """What the rounds of one sitting share."""

    watch: WatchReplay
    review: WatchReplay
    outcomes: Counter[str]
    rewinds: dict[str, Rewind]  # by the id of the game that each one began

    def rewind_of(self, lost: Recorder) -> Rewind | None:
        """Where one key would take this game back to, if it may be taken back."""
        last = self.rewinds.get(lost.log.setup.id)
        return Rewind.after(lost.log.clock, lost.rewind_ms, last) if lost.rewind_ms else None

    def rewound(self, lost: Recorder, player: str) -> GameLog:
        rewind = self.rewind_of(lost)
        assert rewind
        log = played_on(lost.log, rewind.back_to_ms, player)
        self.rewinds[log.setup.id] = rewind
        return log


async def new_round(
    app: App,
    wanted: GameSetup,
    sitting: Sitting,
    opponent_log: GameLog | None,
    already_drawn: GameSetup | None = None,
    day_played: str = "",
) -> "RoundFlow":
    """With `day_played`, it repeats the daily game of that day, which may be over by now."""
    await app.loop.work("Reading", lambda _: app.session.check_new_game())
    setup = already_drawn or dealt(wanted._replace(player=app.settings.name), day_played)
    if setup.deal == "daily":
        setup = setup._replace(retry=bool(day_played) or await has_tried(app, setup))
    if isinstance(mode := games.mode_of(setup), PuzzleMode):
        setup = await with_a_puzzle(app, mode, setup)
    return await open_round(app, app.journals.start(setup), GameLog(setup), sitting, opponent_log)


async def has_tried(app: App, setup: GameSetup) -> bool:
    with suppress(StoreError):
        if await app.ask_scores(lambda scores: scores.has_played(setup)):
            return True
    return (await daily_try_at(app, setup)).is_used


async def daily_try_at(app: App, setup: GameSetup) -> DailyTry:
    names = list(app.session.other_names)
    with suppress(StoreError):
        names += await app.ask_scores(lambda scores: scores.names_of(setup.player))
    return DailyTry(app.folder, setup, names)


async def open_round(
    app: App,
    journal: Journal,
    log: GameLog,
    sitting: Sitting,
    opponent_log: GameLog | None = None,
) -> "RoundFlow":
    """Raise DealStaysSealed if the game would show a deal that the player is not to see."""
    is_daily = log.setup.deal == "daily"  # then its first move uses the attempt
    if not (is_daily or await may_look(app, log.setup.seed)):
        raise DealStaysSealed
    app.session.activity = games.title_of(log.setup)
    recorder = await app.loop.work("Resuming", lambda report: Recorder(log, report=report))
    if ENGINE.of(log.setup.options) and not (app.start_engine or recorder.over):
        raise NewGameRefused("that game is against an outside engine, and needs --engine COMMAND")
    autosave = Autosave(recorder, journal, await daily_try_at(app, log.setup) if is_daily else None)
    sidebar = await open_race(app, recorder, opponent_log) if log.setup.race else Sidebar()
    return RoundFlow(app, autosave, *await app.context(log.setup), sidebar, sitting)


class RoundFlow:
    """One game, from its first screen to its last. It answers with what to play next, if any."""

    def __init__(
        self,
        app: App,
        autosave: Autosave,
        context: ViewContext,
        bests: TableBests,
        sidebar: Sidebar,
        sitting: Sitting,
    ) -> None:
        recorder, self._sidebar, self._sitting = autosave.recorder, sidebar, sitting
        self._race = sidebar.race if isinstance(sidebar, RaceSidebar) else None
        self._app, self._loop, self._guard = app, app.loop, app.loop.stall_guard
        self._recorder, self._context, self._bests = recorder, context, bests
        self._autosave, self._journal = autosave, autosave.journal
        self._engines_trouble = ""
        self._guard.protect(recorder, self._journal)

    @property
    def opponent(self) -> GameLog | None:
        return self._race.timeline.log if self._race else None

    @property
    def day_played(self) -> str:
        """The day of this daily game, once an attempt at it has been made. Otherwise ""."""
        log = self._recorder.log
        return log.setup.day if log.actions or log.setup.retry else ""

    async def close(self) -> None:
        if self._recorder.log.setup.race:
            await close_race(self._app, self._recorder)

    def discard(self) -> None:
        self._journal.discard()

    async def tell(self, note: str) -> None:
        await self._loop.show(message_dialog("Saved game", note))

    async def resume(self, wanted: GameSetup) -> NextRound:
        if self._recorder.over:  # killed between its last line and the score file
            return await self._show_result(await self._store())
        if wanted.id == self._recorder.log.setup.id != "":
            return await self.play()
        while True:
            answer = await self._loop.show(resume_question(self._recorder, wanted, self._backdrop))
            if answer == "yes":
                return await self.play()
            if answer == "leave":
                return None
            if await self._agrees_to_give_up():
                await self._give_up()
                return wanted

    async def play(self, counts_in: bool = False) -> NextRound:
        """A game that has begun opens paused, unless it `counts_in`."""
        driver = SoloDriver(self._app, self._recorder, self._context, self._autosave)
        if counts_in:
            driver.go_on(self._loop.console.now())
        screen = GameScreen(driver, self._sidebar)
        try:
            async with engine_seated(self._app, self._recorder) as engine:
                stop = await self._play_until_it_stops(screen, driver)
        except Exception as error:
            is_player_there = isinstance(error, Quit) and not isinstance(error, Hangup)
            await self._put_away(is_player_there)
            await self.close()
            raise
        self._engines_trouble = engine.trouble if engine else ""
        if stop == "over":
            result = await self._store()
            if not driver.early_answer:
                driver.linger(self._loop.console.now())
                await self._loop.show(screen)
            if not driver.early_answer or isinstance(result, UnstoredGame):
                return await self._show_result(result)
            if driver.early_answer == "rewind":
                return self._sitting.rewound(self._recorder, self._app.settings.name)
        elif stop == "quit":
            await self._put_away(is_player_there=True)
            return None
        elif stop == "restart":
            await self._give_up()
        elif stop == "renamed":
            return await self._play_on_under_the_new_name()
        return series.after(self._recorder.log.setup, self._recorder.game)

    async def _play_until_it_stops(
        self, screen: GameScreen[PlayStop], driver: SoloDriver
    ) -> PlayStop | Literal["renamed"]:
        """Return "restart", "quit", "renamed", or "over" once the player has seen the ending."""
        self._loop.draw(screen)
        # The C Tetris makes its score file at launch. That costs a sync, so the frame goes first.
        with suppress(StoreError):
            await self._app.ask_scores(ScoreStore.create)
        while True:
            stop = await self._loop.show(screen)
            if stop == "stalled":
                self._guard.drop_keys_until_the_link_is_back()
                await self._loop.work("Resuming", self._guard.take_game_back)
                if self._race:
                    await self._loop.work("Resuming", self._race.follow)
                driver.pause("the link stalled")
            elif stop == "help":
                dialog = help_dialog(self._context.title, self._recorder, self._app.settings)
                await self._loop.show(dialog)
            elif stop == "question":
                question = yes_or_no("Are you sure?", *driver.question, self._backdrop)
                answer = await self._loop.show(question)
                driver.take_answer(answer == "yes", self._loop.console.now())
            elif stop == "settings":
                name = self._app.settings.name
                await edit_settings(self._app, self._recorder.keymap)
                if self._app.settings.name != name and not self._recorder.log.actions:
                    return "restart"
                if self._app.settings.name != name and self._journal.is_gone:
                    return "renamed"
                driver.take_settings()
            elif stop == "restart" and isinstance(self._recorder.mode, PuzzleMode):
                if self._recorder.log.actions:
                    self._recorder.act(RETRY)
                driver.go_on(self._loop.console.now())
            elif stop == "restart":
                if await self._agrees_to_give_up():
                    return stop
            else:
                return stop

    async def _play_on_under_the_new_name(self) -> NextRound:
        """The change of name has written this game's journal again."""
        setup = self._recorder.log.setup._replace(player=self._app.settings.name)
        claimed = await self._loop.work("Reading", partial(self._app.journals.claim, setup))
        if not claimed:
            raise GameTakenOver
        return await (await open_round(self._app, *claimed, self._sitting)).play()

    async def _show_result(self, result: ScoreStanding | UnstoredGame) -> NextRound:
        await self.close()  # the result can lead to another game, and never come back
        self._recorder.show_player_as(self._app.settings.name)
        race = self._race.result() if self._race else None
        outcomes, streak = self._sitting.outcomes, await self._streak()
        ending = RoundResult(
            self._recorder, result, self._backdrop, race, outcomes, streak, self._engines_trouble
        )
        return await show_result(self._app, ending, self._sitting)

    async def _streak(self) -> int:
        setup = self._recorder.log.setup
        if setup.deal == "daily" and not setup.retry:
            with suppress(StoreError):
                played = await self._app.ask_scores(partial(daily_games, player=setup.player))
                return streak_on(local_day(), played)
        return 0

    async def _agrees_to_give_up(self) -> bool:
        has_try = self._autosave.has_daily_try
        question = give_up_question(self._recorder, self._bests, has_try, self._backdrop)
        return not question or await self._loop.show(question) == "yes"

    async def _give_up(self) -> None:
        give_up(self._recorder, self._journal)
        result = await self._store() if self._recorder.over else None
        if isinstance(result, UnstoredGame) and not result.kept:
            await self.tell(f"That game cannot be stored: {self._app.session.reported(result.why)}")

    async def _put_away(self, is_player_there: bool) -> None:
        """However play stopped, leave the game stored or ready to resume."""
        if not self._recorder.over:
            self._autosave.save()
            if not (self._recorder.log.actions or self._autosave.has_daily_try):
                self._journal.discard()  # a stall took its only moves back
            if self._journal.trouble:
                self._app.journals.notes.append(f"the game is not saved: {self._journal.trouble}")
        elif is_player_there or self._guard.ending_was_seen:
            await self._store()
        else:
            await self._loop.work("Saving", lambda _: self._guard.cut_unseen_play())

    async def _store(self) -> ScoreStanding | UnstoredGame:
        if not self._recorder.log.setup.played_on:
            self._sitting.outcomes[self._recorder.status().outcome] += 1
        job = partial(store, self._app.folder, self._recorder, self._journal)
        try:
            result = await self._loop.work("Storing", job)
        except Quit:  # while the score file was locked
            entry = ScoreEntry.of(self._recorder.log, self._recorder.status())
            self._app.session.note_result(
                UnstoredGame(entry, "the player left", not self._journal.trouble)
            )
            raise
        self._app.session.note_result(result)
        return result

    @property
    def _backdrop(self) -> DrawableGame:
        recorder = self._recorder
        is_covered = recorder.mode.hides_in_a_pause and not recorder.over
        context = self._context._replace(covered=is_covered, settings=self._app.settings.values)
        return DrawableGame(recorder.mode, recorder.game, context, recorder.log.clock)


async def show_result(app: App, result: RoundResult, sitting: Sitting) -> NextRound:
    if isinstance(result.stored, UnstoredGame):
        stored = result.stored._replace(why=app.session.reported(result.stored.why))
        result = result._replace(stored=stored)
    log, screen = result.recorder.log, ResultDialog(result, sitting.rewind_of(result.recorder))
    while (answer := await app.loop.show(screen)) in ("replay", "review", "table"):
        if answer == "table":
            await browse_scores(app, sitting.watch, result.stored.entry.table)
        else:
            await (sitting.watch if answer == "replay" else sitting.review)(app, log, 0)
    if answer == "again" and isinstance(mode := result.recorder.mode, PuzzleMode):
        return log.setup._replace(options=mode.options_after(result.recorder.game))
    if answer == "rewind":
        return sitting.rewound(result.recorder, app.settings.name)
    if answer == "harder":
        options = {**log.setup.options, BOT_LEVEL.name: result.next_level}
        return log.setup._replace(options=options, wins=())
    return series.after(log.setup, result.recorder.game) if answer == "again" else None
