"""One game, from its first screen to its result."""

from contextlib import suppress
from functools import partial
from typing import Literal

from arcade import games
from arcade.kit.mode import DrawableGame
from arcade.kit.parts import RETRY, Puzzles
from arcade.kit.result import Ending
from arcade.kit.setup import GameSetup
from arcade.kit.view import ViewContext
from arcade.replay.correction import CorrectableGame
from arcade.replay.dealing import dealt
from arcade.replay.log import GameLog
from arcade.replay.recorder import Recorder
from arcade.scores.database import StoreError
from arcade.scores.entries import ScoreEntry
from arcade.scores.finishing import UnstoredGame, give_up, store
from arcade.scores.journals.journal import GameTakenOver, Journal
from arcade.scores.standing import ScoreStanding
from arcade.scores.store import ScoreStore
from arcade.scores.table_id import ScoreTableId
from arcade.ui.app import App, TableBests
from arcade.ui.game_screen.help import help_dialog
from arcade.ui.game_screen.lag_guard import LagGuard
from arcade.ui.game_screen.screen import GameScreen, Sidebar
from arcade.ui.loop import Hangup, Quit
from arcade.ui.play import outside_opponent
from arcade.ui.play.autosave import Autosave
from arcade.ui.play.pausable import PlayStop
from arcade.ui.play.questions import give_up_question, resume_question
from arcade.ui.play.race import RaceSidebar, close_race, open_race
from arcade.ui.play.sitting import NextRound, Sitting, show_result
from arcade.ui.play.solo import SoloDriver
from arcade.ui.results.words import RoundResult
from arcade.ui.settings.flow import edit_settings
from arcade.ui.today.day import Today
from arcade.ui.today.flow import daily_try_at, has_tried, read_today
from arcade.ui.today.seal import DealStaysSealed, may_look
from arcade.ui.widgets.dialogs import message_dialog, yes_or_no


async def new_round(
    app: App,
    wanted: GameSetup,
    sitting: Sitting,
    opponent_log: GameLog | None,
    day_played: str = "",
    last_round: GameSetup | None = None,
) -> "RoundFlow":
    """Deal a new game. With `day_played`, repeat that day's daily game, even after midnight."""
    await app.loop.work("Reading", lambda _: app.session.check_new_game())
    setup = dealt(wanted._replace(player=app.settings.name), day_played)
    if setup.deal == "daily":
        setup = setup._replace(retry=bool(day_played) or await has_tried(app, setup))
    if puzzles := games.mode_of(setup).puzzles:
        setup = await _with_a_puzzle(app, puzzles, setup, last_round)
    return await open_round(app, app.journals.start(setup), GameLog(setup), sitting, opponent_log)


async def open_round(
    app: App,
    journal: Journal,
    log: GameLog,
    sitting: Sitting,
    opponent_log: GameLog | None = None,
) -> "RoundFlow":
    """Raise DealStaysSealed if the game would show a deal that the player is not to see."""
    is_daily = log.setup.deal == "daily"  # A daily game may be shown: a move uses the attempt.
    if not (is_daily or await may_look(app, log.setup.seed)):
        raise DealStaysSealed
    app.session.activity = str(games.title_of(log.setup))
    recorder = await app.loop.work("Resuming", lambda report: Recorder(log, report=report))
    outside_opponent.check_it_can_start(app, recorder)
    daily_try = await daily_try_at(app, log.setup) if is_daily else None
    autosave = Autosave(CorrectableGame(recorder), journal, daily_try)
    sidebar = await open_race(app, recorder, opponent_log) if log.setup.race else Sidebar()
    return RoundFlow(app, autosave, *await app.context(log.setup), sidebar, sitting)


class RoundFlow:
    """Runs one game, from its first screen to its last, and returns what to play next."""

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
        self._app, self._loop = app, app.loop
        self._recorder, self._context, self._bests = recorder, context, bests
        self._autosave, self._journal = autosave, autosave.journal
        self._opponents_trouble = ""

    @property
    def setup(self) -> GameSetup:
        return self._recorder.log.setup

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
        if self._recorder.over:  # The program was killed before it stored the finished game.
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

    async def play(self, counts_in: bool = False, is_in_a_review: bool = False) -> NextRound:
        """Play the game. A game that has begun opens paused, or with a count-in if `counts_in`."""
        # A mode with no scoring has no result screen to offer its review. Reviews do not nest.
        mode = self._recorder.mode
        offers_a_review = bool(mode.review) and not mode.scoring and not is_in_a_review
        driver = SoloDriver(self._app, self._context, self._autosave, offers_a_review)
        if counts_in:
            driver.go_on(self._loop.console.now())
        screen = GameScreen(driver, self._sidebar)
        try:
            async with outside_opponent.seated(self._app, self._recorder) as opponent:
                stop = await self._play_until_it_stops(screen, driver)
        except Exception as error:
            is_player_there = isinstance(error, Quit) and not isinstance(error, Hangup)
            await self._put_away(driver.guard, is_player_there)
            await self.close()
            raise
        self._opponents_trouble = opponent.trouble if opponent else ""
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
            await self._put_away(driver.guard, is_player_there=True)
            return None
        elif stop == "restart":
            await self._give_up()
        elif stop == "renamed":
            return await self._play_on_under_the_new_name()
        return self._recorder.mode.next_round(self._recorder.log.setup, self._recorder.game)

    async def _play_until_it_stops(
        self, screen: GameScreen[PlayStop], driver: SoloDriver
    ) -> PlayStop | Literal["renamed"]:
        """Return "restart", "quit", "renamed", or "over" once the player has seen the ending."""
        self._loop.draw(screen)
        # Like the C Tetris, create the score file at launch. That is slow, so draw a frame first.
        with suppress(StoreError):
            await self._app.ask_scores(ScoreStore.create)
        while True:
            stop = await self._loop.show(screen)
            if stop == "stalled":
                await self._take_the_game_back(driver.guard)
                driver.pause("the connection stalled")
            elif stop == "help":
                dialog = help_dialog(self._context.title, self._recorder, self._app.settings)
                await self._loop.show(dialog)
            elif stop == "review":
                await self._sitting.review(self._app, self._recorder.log, 0)
                driver.go_on(self._loop.console.now())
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
            elif stop == "restart" and self._recorder.mode.puzzles:
                if self._recorder.log.actions:
                    self._recorder.act(RETRY)
                driver.go_on(self._loop.console.now())
            elif stop == "restart":
                if await self._agrees_to_give_up():
                    return stop
            else:
                return stop

    async def _take_the_game_back(self, guard: LagGuard) -> None:
        self._loop.link.drop_keys_until_it_is_back()
        guard.pause()
        await self._loop.work("Resuming", partial(guard.take_game_back, self._journal))
        if self._race:
            await self._loop.work("Resuming", self._race.follow)

    async def _play_on_under_the_new_name(self) -> NextRound:
        """Reopen the game, because changing the player's name has rewritten its journal."""
        setup = self._recorder.log.setup._replace(player=self._app.settings.name)
        claimed = await self._loop.work("Reading", partial(self._app.journals.claim, setup))
        if not claimed:
            raise GameTakenOver
        return await (await open_round(self._app, *claimed, self._sitting)).play()

    async def _show_result(self, result: ScoreStanding | UnstoredGame) -> NextRound:
        await self.close()  # The result screen can lead to another game, and never return here.
        self._recorder.show_player_as(self._app.settings.name)
        race = self._race.result() if self._race else None
        recorder, own_best = self._recorder, self._context.own_best
        ending = Ending(
            recorder.log.setup,
            recorder.game,
            recorder.status(),
            recorder.log.clock,
            own_best,
            self._sitting.outcomes,
            self._opponents_trouble,
        )
        round_result = RoundResult(
            recorder,
            recorder.mode.result(ending),
            result,
            self._backdrop,
            race,
            await self._today() if isinstance(result, ScoreStanding) else None,
        )
        return await show_result(self._app, round_result, self._sitting)

    async def _today(self) -> Today | None:
        setup = self._recorder.log.setup
        if setup.deal == "daily" and not setup.retry:
            with suppress(StoreError):
                return await read_today(self._app, await self._app.unfinished())
        return None

    async def _agrees_to_give_up(self) -> bool:
        has_try = self._autosave.has_daily_try
        question = give_up_question(self._recorder, self._bests, has_try, self._backdrop)
        return not question or await self._loop.show(question) == "yes"

    async def _give_up(self) -> None:
        give_up(self._recorder, self._journal)
        result = await self._store() if self._recorder.over else None
        if isinstance(result, UnstoredGame) and not result.kept:
            await self.tell(f"That game cannot be stored: {self._app.session.reported(result.why)}")

    async def _put_away(self, guard: LagGuard, is_player_there: bool) -> None:
        """However play stopped, leave the game stored or ready to resume."""
        guard.pause()
        if not self._recorder.over:
            self._autosave.save()
            if not (self._recorder.log.actions or self._autosave.has_daily_try):
                self._journal.discard()  # A stalled connection took back all the moves.
            if self._journal.trouble:
                self._app.journals.notes.append(f"the game is not saved: {self._journal.trouble}")
        elif is_player_there or guard.ending_was_seen:
            await self._store()
        else:
            await self._loop.work("Saving", lambda _: guard.cut_unseen_play(self._journal))

    async def _store(self) -> ScoreStanding | UnstoredGame:
        if not self._recorder.log.setup.played_on:
            self._sitting.outcomes.append(self._recorder.status().outcome)
        job = partial(store, self._app.folder, self._recorder, self._journal)
        try:
            result = await self._loop.work("Storing", job)
        except Quit:  # The player quit while waiting for a locked score file.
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
        is_covered = recorder.mode.clock == "hides in a pause" and not recorder.over
        context = self._context._replace(covered=is_covered, settings=self._app.settings.values)
        return DrawableGame(recorder.mode, recorder.game, context, recorder.log.clock)


async def _with_a_puzzle(
    app: App, puzzles: Puzzles, setup: GameSetup, last_round: GameSetup | None
) -> GameSetup:
    """Set a puzzle that suits how far the player has come, and is unlike their last one."""
    table, furthest, stored = ScoreTableId.of(setup), 0, None
    with suppress(StoreError):
        furthest, stored = await app.ask_scores(
            lambda scores: (
                scores.best_score(table, setup.player),
                scores.latest(table, setup.player),
            )
        )
    if setup.deal == "random" and (last := last_round or stored):
        setup = setup._replace(options={**setup.options, **puzzles.following(last.options)})
    set_a_puzzle = partial(puzzles.set_a_puzzle, setup, furthest)
    return setup._replace(options=await app.loop.work("Setting a puzzle", set_a_puzzle))
