"""Reviewing a game, and trying one of its moments again."""

from collections.abc import Awaitable, Callable
from functools import partial

from arcade import games
from arcade.core.setup import GameSetup
from arcade.draw.look import PLAIN
from arcade.replay.log import GameLog
from arcade.replay.review import NOTHING_FOUND, review, reviewer_of
from arcade.ui.app import App
from arcade.ui.loop import Stopped
from arcade.ui.screens.dialogs import message_dialog
from arcade.ui.screens.review import ReviewScreen


async def review_game(
    app: App, log: GameLog, seat: int, practise: Callable[[App, GameSetup], Awaitable[None]]
) -> None:
    reviewer = reviewer_of(log)
    try:
        moves = await app.loop.work("Reviewing", partial(review, log, seat), can_stop=True)
    except Stopped:
        return
    if not moves:
        await app.loop.show(message_dialog("Review", NOTHING_FOUND, PLAIN))
        return
    screen, mode = ReviewScreen(reviewer, moves), reviewer.practice_mode
    while await app.loop.show(screen) == "try":
        rules = games.find(log.setup.game).mode(mode).rules
        # The position shows a part of the deal. With the same seed, it is sealed for watchers too.
        setup = GameSetup(log.setup.game, mode, rules, log.setup.seed, screen.move.practice)
        await practise(app, setup)
