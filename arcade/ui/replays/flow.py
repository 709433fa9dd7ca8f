"""Watching a replay, or the bot as it plays."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from arcade.core.progress import Report
from arcade.draw.look import BOLD, PLAIN
from arcade.kit.setup import GameSetup
from arcade.replay.dealing import dealt
from arcade.replay.log import GameLog, GameLogError
from arcade.replay.recorder import Recorder
from arcade.replay.timeline import ReplayTimeline
from arcade.scores.database import StoreError
from arcade.ui.app import App
from arcade.ui.game_screen.screen import GameScreen
from arcade.ui.loop import Stopped
from arcade.ui.replays.playback import DemoDriver, ReplayDriver
from arcade.ui.replays.pressed_keys import PressedKeysSidebar
from arcade.ui.session import NewGameRefused
from arcade.ui.today.seal import may_look
from arcade.ui.widgets.dialogs import MessageDialog, message_dialog
from arcade.ui.widgets.lines import in_columns


class WaysOn(NamedTuple):
    """The flows that a replay can lead to. They are passed in, to avoid a cycle of imports."""

    review: Callable[[App, GameLog, int], Awaitable[None]]  # The number is a seat.
    challenge: Callable[[App, GameLog], Awaitable[None]]
    play_on: Callable[[App, GameLog, int], Awaitable[None]]  # The number is a game time.


async def show_replay(app: App, log: GameLog, seat: int, ways_on: WaysOn) -> None:
    if not await may_look(app, log.setup.seed):
        return
    listed = log
    with suppress(StoreError):
        listed = await app.ask_scores(lambda scores: scores.as_listed(log))
    timeline = await app.loop.work("Opening", lambda _: ReplayTimeline(listed))
    context, _ = await app.context(listed.setup)
    driver = ReplayDriver(timeline, context._replace(seat=seat), app.loop.console.now())
    bindings = app.settings.bindings(timeline.mode.controls(log.setup).keymap)
    screen = GameScreen(driver, PressedKeysSidebar(log, bindings))
    # Enter opened this replay, and a repeat of Enter would play on from it.
    app.loop.drop_repeats()
    while (answer := await app.loop.show(screen)) != "quit":
        if callable(answer):
            try:
                await app.loop.work("Seeking", answer, can_stop=True)
            except Stopped:
                return
        elif answer == "help":
            keys = partial(in_columns, driver.keys_explained(), (BOLD, PLAIN))
            await app.loop.show(MessageDialog("Replay", keys))
        elif answer == "review":
            await ways_on.review(app, log, driver.seat)
        elif answer == "challenge":
            await _play_from_a_replay(app, partial(ways_on.challenge, app, log))
        else:
            await _play_from_a_replay(app, partial(ways_on.play_on, app, log, timeline.clock))


async def watch_bot(app: App, wanted: GameSetup) -> None:
    setup = dealt(wanted)
    if not await may_look(app, setup.seed):
        return

    def new_game(report: Report) -> Recorder:
        """A restart after midnight must not show the new day's deal."""
        return Recorder.of_the_bot(dealt(wanted, setup.day))

    context, _ = await app.context(setup)
    app.session.activity = f"the bot at {context.title}"
    first = await app.loop.work("Dealing", new_game)
    screen = GameScreen(DemoDriver(first, new_game, context, app.loop.console.now()))
    while callable(thinking := await app.loop.show(screen)):
        await app.loop.work("The bot is thinking", thinking)


class _SwitchToGame(Exception):
    def __init__(self, game: Callable[[], Awaitable[None]]) -> None:
        self.game = game


async def _play_from_a_replay(app: App, game: Callable[[], Awaitable[None]]) -> None:
    """Play a game that was started from a replay.

    If the player starts yet another game from that game's replay, the new game replaces the first,
    so that these calls do not nest without limit.
    """
    if app.is_playing_from_a_replay:
        raise _SwitchToGame(game)
    activity, app.is_playing_from_a_replay = app.session.activity, True
    try:
        while True:
            try:
                return await game()
            except _SwitchToGame as instead:
                game = instead.game
    except (NewGameRefused, GameLogError) as refusal:
        await app.loop.show(message_dialog("No new game", f"Sorry: {refusal}."))
    finally:
        app.session.activity, app.is_playing_from_a_replay = activity, False
