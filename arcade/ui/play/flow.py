"""Playing round after round, and watching a replay. Each of the two can lead to the other."""

from contextlib import suppress
from functools import partial

from arcade.games import mode_of
from arcade.kit.setup import GameSetup
from arcade.replay.dealing import dealt
from arcade.replay.log import GameLog
from arcade.replay.playing_on import on_its_deal, played_on
from arcade.replay.race import check_mode
from arcade.replay.recorder import verify
from arcade.scores.journals.journal import Journal
from arcade.ui.app import App
from arcade.ui.play.round import RoundFlow, new_round, open_round
from arcade.ui.play.sitting import NextRound, Sitting
from arcade.ui.replays.flow import WaysOn, show_replay
from arcade.ui.replays.review import review_game
from arcade.ui.session import NewGameRefused
from arcade.ui.today.seal import DealStaysSealed
from arcade.ui.widgets.dialogs import message_dialog


async def play(
    app: App,
    wanted: GameSetup,
    opponent_log: GameLog | None = None,
    begun: GameLog | None = None,
    also_resumes: GameSetup | None = None,
) -> None:
    """Play rounds of the `wanted` kind until the player leaves.

    Only the first round may resume a game, or take a game over from another window. If `wanted` has
    an id, the player has picked that unfinished game, and is not asked whether to resume it.
    `opponent_log` is the replay to race in a challenge. `begun` is a game that was made from part
    of a replay, to be played as the first round. `also_resumes` is a second kind of game to offer,
    if the player has no unfinished game of the `wanted` kind.
    """
    try:
        with suppress(DealStaysSealed):
            await _play_rounds(app, wanted, opponent_log, begun, also_resumes or wanted)
    finally:
        app.session.show(None)


async def _play_rounds(
    app: App,
    wanted: GameSetup,
    opponent_log: GameLog | None,
    begun: GameLog | None,
    also_resumes: GameSetup,
) -> None:
    known_notes, sitting = len(app.journals.notes), _new_sitting()
    await app.store_finished()
    if begun:
        current, following = await _play_on(app, begun, sitting, counts_in=False)
    elif unfinished := await _claim(app, wanted) or (
        also_resumes != wanted and await _claim(app, also_resumes)
    ):
        current = await open_round(app, *unfinished, sitting)
        following = await current.resume(wanted)
    else:
        current = await new_round(app, wanted, sitting, opponent_log)
        if new_notes := app.journals.notes[known_notes:]:
            await current.tell(app.session.reported(new_notes[0]))
        following = await current.play()
    await current.close()
    day_played = ""
    while following:
        day_played = current.day_played or day_played  # A rewound daily game has no day of its own.
        if isinstance(following, GameLog):
            current, following = await _play_on(app, following, sitting, counts_in=True)
            continue
        # A race can be resumed without --race, and the next round should be a race too.
        if following.race and following is not wanted:
            wanted, opponent_log = following, current.opponent or opponent_log
        await app.store_finished()
        rules = mode_of(wanted).rules  # A resumed game may have had older rules.
        again = wanted._replace(options=following.options, rules=rules, played_on=False)
        again = again._replace(wins=following.wins)
        current = await new_round(app, again, sitting, opponent_log, day_played, current.setup)
        following = await current.play()
        await current.close()


async def _claim(app: App, wanted: GameSetup) -> tuple[Journal, GameLog] | None:
    claim = partial(app.journals.claim, wanted if wanted.id else dealt(wanted))
    return await app.loop.work("Reading", claim)


async def _play_on(
    app: App, log: GameLog, sitting: Sitting, counts_in: bool
) -> tuple[RoundFlow, NextRound]:
    await app.loop.work("Reading", lambda _: app.session.check_new_game())
    journal, beginning = app.journals.start(log.setup), log.position
    current = await open_round(app, journal, log, sitting)
    await app.loop.work("Saving", lambda _: journal.save(log))
    following = await current.play(counts_in)
    # Nothing new was played, so the original game already holds all of this game.
    if log.position == beginning:
        journal.discard()
    return current, following


async def challenge(app: App, replay: GameLog) -> None:
    """Race a replay on its own seed. Raise GameLogError if its result cannot be verified."""
    check_mode(replay.setup)
    await app.loop.work("Checking the replay", partial(verify, replay))
    wanted = on_its_deal(replay, app.settings.name)._replace(race="challenge")
    await play(app, wanted, opponent_log=replay)


async def play_on(app: App, replay: GameLog, ms: int) -> None:
    player = app.settings.name
    await play(app, on_its_deal(replay, player), begun=played_on(replay, ms, player))


def _new_sitting() -> Sitting:
    return Sitting(watch_replay, review, [], {})


async def review(app: App, log: GameLog, seat: int) -> None:
    await review_game(app, log, seat, _try_again)


async def _try_again(app: App, wanted: GameSetup) -> None:
    """Practise a moment from a review. The game is not kept, as the review can open it again."""
    activity, is_on = app.session.activity, True
    try:
        while is_on:
            current = await new_round(app, wanted, _new_sitting(), None)
            is_on = await current.play(is_in_a_review=True) is not None
            current.discard()
    except DealStaysSealed:
        pass
    except NewGameRefused as refusal:
        await app.loop.show(message_dialog("No new game", f"Sorry: {refusal}."))
    finally:
        app.session.activity = activity
        app.session.show(None)


async def watch_replay(app: App, log: GameLog, seat: int = 0) -> None:
    await show_replay(app, log, seat, WaysOn(review, challenge, play_on))
