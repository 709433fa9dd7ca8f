"""Playing a game: resume or start, play, see the result, and perhaps go again.

The dialogs are imported where they are shown, as the first frame needs none of them.
"""

from collections import Counter
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from arcade.core.setup import Setup
from arcade.draw.view import ViewContext
from arcade.games import mode_of, title_of
from arcade.replay.dealing import day_of_seed, dealt
from arcade.replay.log import GameLog
from arcade.replay.recorder import Recorder
from arcade.store.daily import DailyTry
from arcade.store.database import StoreError
from arcade.store.finishing import UnstoredGame, store
from arcade.store.journal import Journal
from arcade.store.records import ScoreEntry, ScoreStanding
from arcade.store.scores import Scores
from arcade.ui.app import App
from arcade.ui.loop import Hangup, Quit
from arcade.ui.playing.autosave import Autosave
from arcade.ui.playing.final_board import FinalBoard
from arcade.ui.playing.screen import PlayScreen, Stop
from arcade.ui.widgets.backdrop import Backdrop
from arcade.ui.widgets.game_panel import GamePanel, MakePanel

if TYPE_CHECKING:
    from arcade.ui.playing.racing import Racing


async def play(
    app: App,
    wanted: Setup,
    challenged: GameLog | None = None,
    begun: GameLog | None = None,
    on_show: Setup | None = None,
) -> None:
    """Only the first round may take a game from another window. Later ones are always new.

    If `wanted` has an id, the player has picked that unfinished game, and is not asked again.
    `challenged` is the opponent of a challenge, and `begun` a new game to go on with.
    `on_show` is a game of the wanted kind that has been dealt and drawn already.
    """
    try:
        await _play_rounds(app, wanted, challenged, begun, on_show)
    finally:
        app.session.show(None)


async def _play_rounds(
    app: App,
    wanted: Setup,
    challenged: GameLog | None,
    begun: GameLog | None,
    on_show: Setup | None,
) -> None:
    known_notes, outcomes = len(app.journals.notes), Counter[str]()
    await app.store_finished()
    claim = partial(app.journals.claim, wanted if wanted.id else dealt(wanted))
    if begun:
        await app.loop.work("Reading", lambda _: app.session.check_new_game())
        journal = app.journals.start(begun.setup)
        current = await _open_round(app, journal, begun, outcomes)
        await app.loop.work("Saving", lambda _: journal.save(begun))
        beginning = begun.clock, len(begun.actions)
        following = await current.play()
        if (begun.clock, len(begun.actions)) == beginning:  # the replay has all of it
            journal.discard()
    elif unfinished := await app.loop.work("Reading", claim):
        current = await _open_round(app, *unfinished, outcomes)
        following = await current.resume(wanted)
    else:
        current = await _new_round(app, wanted, outcomes, challenged, on_show)
        if new_notes := app.journals.notes[known_notes:]:
            await current.tell(app.session.reported(new_notes[0]))
        following = await current.play()
    await current.close()
    while following:
        if following.race and following is not wanted:  # it may have been resumed with no flag
            wanted, challenged = following, current.opponent or challenged
        await app.store_finished()
        rules = mode_of(wanted).rules  # a resumed game's may be older
        again = wanted._replace(options=following.options, rules=rules, played_on=False)
        current = await _new_round(app, again, outcomes, challenged)
        following = await current.play()
        await current.close()


async def _new_round(
    app: App,
    wanted: Setup,
    outcomes: Counter[str],
    challenged: GameLog | None,
    on_show: Setup | None = None,
) -> "GameRound":
    await app.loop.work("Reading", lambda _: app.session.check_new_game())
    setup = on_show or dealt(wanted._replace(player=app.settings.name))
    if setup.deal == "daily":
        setup = setup._replace(retry=await _has_tried(app, setup))
    return await _open_round(app, app.journals.start(setup), GameLog(setup), outcomes, challenged)


async def _has_tried(app: App, setup: Setup) -> bool:
    with suppress(StoreError):
        if await app.ask_scores(lambda scores: scores.has_played(setup)):
            return True
    daily_try = await _daily_try_at(app, setup)
    return daily_try is not None and daily_try.is_used


async def _daily_try_at(app: App, setup: Setup) -> DailyTry | None:
    if setup.deal != "daily" and not day_of_seed(setup.seed):
        return None
    names = list(app.session.other_names)
    with suppress(StoreError):
        names += await app.ask_scores(lambda scores: scores.names_of(setup.player))
    return DailyTry(app.folder, setup, names)


async def _open_round(
    app: App,
    journal: Journal,
    log: GameLog,
    outcomes: Counter[str],
    challenged: GameLog | None = None,
) -> "GameRound":
    app.session.activity = title_of(log.setup)
    recorder = await app.loop.work("Resuming", lambda report: Recorder(log, report=report))
    autosave = Autosave(recorder, journal, await _daily_try_at(app, log.setup))
    racing = None
    if log.setup.race:
        from arcade.ui.flows.race import open_race

        racing = await open_race(app, recorder, challenged)
    return GameRound(app, recorder, autosave, *await app.context(log.setup), outcomes, racing)


class GameRound:
    """One game, from its first screen to its last. It answers with what to play next, if any."""

    def __init__(
        self,
        app: App,
        recorder: Recorder,
        autosave: Autosave,
        context: ViewContext,
        record: int | None,
        outcomes: Counter[str],
        racing: "Racing | None",
    ) -> None:
        """`outcomes` counts those of this visit's rounds."""
        self._outcomes, self._racing = outcomes, racing
        self._race = racing.race if racing else None
        self._panel: MakePanel = racing.panel if racing else GamePanel
        self._app, self._loop, self._guard = app, app.loop, app.loop.stall_guard
        self._recorder, self._context, self._record = recorder, context, record
        self._autosave, self._journal = autosave, autosave.journal
        self._guard.protect(recorder, self._journal)

    @property
    def opponent(self) -> GameLog | None:
        return self._race.timeline.log if self._race else None

    async def close(self) -> None:
        if self._racing:
            from arcade.ui.flows.race import close_race

            await close_race(self._app, self._recorder)

    async def tell(self, note: str) -> None:
        from arcade.ui.screens.questions import note_dialog

        await self._loop.show(note_dialog("Saved game", note))

    async def resume(self, wanted: Setup) -> Setup | None:
        from arcade.ui.screens.questions import resume_question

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
            if await self._give_up():
                return wanted

    async def play(self) -> Setup | None:
        try:
            stop = await self._play_until_it_stops()
        except Exception as error:
            is_player_there = isinstance(error, Quit) and not isinstance(error, Hangup)
            await self._put_away(is_player_there)
            await self.close()
            raise
        if stop == "over":
            result = await self._store()
            if not self._final_board.wants_another:
                self._final_board.linger(self._loop.console.now())
                await self._loop.show(self._final_board)
            if not self._final_board.wants_another or isinstance(result, UnstoredGame):
                return await self._show_result(result)
        elif stop == "quit":
            await self._put_away(is_player_there=True)
            return None
        return self._recorder.log.setup

    async def _play_until_it_stops(self) -> Stop:
        """Return "restart", "quit", or "over" once the player has seen the ending."""
        screen = PlayScreen(self._app, self._recorder, self._autosave, self._context, self._panel)
        self._loop.draw(screen)
        # The C Tetris makes its score file at launch. That costs a sync, so the frame goes first.
        with suppress(StoreError):
            await self._app.ask_scores(Scores.create)
        while True:
            stop = await self._loop.show(screen)
            if stop == "over":
                self._final_board = FinalBoard(
                    self._app, self._recorder, self._context, self._panel
                )
                if await self._loop.show(self._final_board) == "stalled":
                    stop = "stalled"
            if stop == "stalled":
                self._guard.drop_keys_until_the_link_is_back()
                await self._loop.work("Resuming", self._guard.take_game_back)
                if self._race:
                    await self._loop.work("Resuming", self._race.follow)
                screen.pause("the link stalled")
            elif stop == "help":
                await self._show_help()
            elif stop == "settings":
                await self._edit_settings(screen)
            elif stop == "restart":
                if await self._give_up():
                    return stop
            else:
                return stop

    async def _show_help(self) -> None:
        from arcade.ui.screens.help import help_dialog

        mode, settings = self._recorder.mode, self._app.settings
        await self._loop.show(help_dialog(self._context.title, mode, settings))

    async def _edit_settings(self, screen: PlayScreen) -> None:
        from arcade.ui.flows.settings import edit_settings

        await edit_settings(self._app, self._recorder.mode.keymap)
        self._context = self._context._replace(settings=self._app.settings.values)
        screen.take_settings(self._context)

    async def _show_result(self, result: ScoreStanding | UnstoredGame) -> Setup | None:
        from arcade.ui.flows.result import show_result

        await self.close()  # the result can lead to another game, and never come back
        self._recorder.show_player_as(self._app.settings.name)
        race = self._race.result() if self._race else None
        return await show_result(
            self._app, self._recorder, result, self._outcomes, self._backdrop, race
        )

    async def _give_up(self) -> bool:
        from arcade.ui.screens.questions import give_up_question

        has_try = self._autosave.has_daily_try
        question = give_up_question(self._recorder, self._record, has_try, self._backdrop)
        if question and await self._loop.show(question) != "yes":
            return False
        self._journal.check()
        self._journal.discard()
        return True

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
        self._outcomes[self._recorder.status().outcome] += 1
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
    def _backdrop(self) -> Backdrop:
        recorder = self._recorder
        context = self._context._replace(
            covered=recorder.mode.hides_in_a_pause and not recorder.over
        )
        return Backdrop(recorder.mode, recorder.game, context, recorder.log.clock)
