"""Looking on: a replay, or the bot."""

from contextlib import suppress
from typing import NamedTuple

from arcade.core.progress import Report
from arcade.core.setup import Setup
from arcade.replay.dealing import dealt
from arcade.replay.log import GameLog, LogError
from arcade.replay.recorder import Recorder
from arcade.replay.timeline import Timeline
from arcade.store.database import StoreError
from arcade.ui.app import App
from arcade.ui.screens.help import replay_help
from arcade.ui.screens.questions import note_dialog
from arcade.ui.screens.watch import DemoScreen, ReplayScreen
from arcade.ui.session import NewGameRefused


class _FromAReplay(NamedTuple):
    log: GameLog
    ms: int
    is_challenge: bool


class _Instead(Exception):
    def __init__(self, game: _FromAReplay) -> None:
        self.game = game


async def watch_replay(app: App, log: GameLog, seat: int = 0) -> None:
    listed = log
    with suppress(StoreError):
        listed = await app.ask_scores(lambda scores: scores.as_listed(log))
    timeline = await app.loop.work("Opening", lambda _: Timeline(listed))
    context, _ = await app.context(listed.setup)
    seats = len(timeline.mode.complete(log.setup).seats)
    context = context._replace(seat=seat if seat in range(seats) else 0, is_watched=True)
    bindings = app.settings.bindings(timeline.mode.keymap)
    screen = ReplayScreen(timeline, context, bindings, app.loop.console.now())
    app.loop.drop_repeats()  # Enter opens a replay, and also plays on from it
    while (answer := await app.loop.show(screen)) != "quit":
        if callable(answer):
            await app.loop.work("Seeking", answer)
        elif answer == "help":
            await app.loop.show(replay_help(screen.keys_explained()))
        else:
            await _play_from(app, _FromAReplay(log, timeline.clock, answer == "challenge"))


async def _play_from(app: App, game: _FromAReplay) -> None:
    """Its own replay can begin another game, which takes its place, so that they never pile up."""
    if app.is_playing_from_a_replay:
        raise _Instead(game)
    activity, app.is_playing_from_a_replay = app.session.activity, True
    try:
        while True:
            try:
                return await _play(app, game)
            except _Instead as instead:
                game = instead.game
    finally:
        app.session.activity, app.is_playing_from_a_replay = activity, False


async def _play(app: App, game: _FromAReplay) -> None:
    from arcade.ui.flows.from_replay import challenge, play_on  # its result leads back here

    try:
        if game.is_challenge:
            await challenge(app, game.log)
        else:
            await play_on(app, game.log, game.ms)
    except (NewGameRefused, LogError) as refusal:
        await app.loop.show(note_dialog("No new game", f"Sorry: {refusal}."))


async def watch_bot(app: App, wanted: Setup) -> None:
    """Nothing is recorded, so the bot's games never reach a table."""

    def new_game(report: Report) -> Recorder:
        recorder = Recorder(GameLog(dealt(wanted)), recording=False)
        recorder.add_bot()
        return recorder

    context, _ = await app.context(dealt(wanted))
    app.session.activity = f"the bot at {context.title}"
    first = await app.loop.work("Dealing", new_game)
    screen = DemoScreen(first, new_game, context, app.loop.console.now())
    while callable(thinking := await app.loop.show(screen)):
        await app.loop.work("The bot is thinking", thinking)
