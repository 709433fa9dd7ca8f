"""The start screen, and all that it leads to."""

import os
from functools import partial

from arcade import games
from arcade.core.errors import UsageError
from arcade.core.setup import GameSetup
from arcade.games.modes import DrawableGame, has_a_bot
from arcade.games.options import BOT_LEVEL
from arcade.replay.dealing import dealt
from arcade.replay.recorder import Recorder
from arcade.settings import Settings
from arcade.store.choices import MenuChoiceStore
from arcade.store.database import StoreError
from arcade.store.folder import NOWHERE
from arcade.store.scores import ScoreStore
from arcade.ui.app import App
from arcade.ui.flows.play import play, watch_replay
from arcade.ui.flows.room import join_named_room, join_room, return_to_a_seat
from arcade.ui.flows.scores import browse_scores
from arcade.ui.flows.settings import edit_settings
from arcade.ui.flows.toy import play_with
from arcade.ui.flows.unfinished import browse_unfinished
from arcade.ui.flows.watch import choose_and_watch, watch_bot, watch_person
from arcade.ui.menu import MatchMenuItem, MenuItem, ModeMenuItem, OptionSpinner, UnfinishedGamesItem
from arcade.ui.screens.dialogs import message_dialog
from arcade.ui.screens.help import start_help
from arcade.ui.screens.start import MenuAnswer, StartScreen
from arcade.ui.session import ON_THE_START_SCREEN, NewGameRefused
from arcade.ui.widgets.mode_card import ModeCardScores

_PICTURE_MS = 14_000  # of the bot's play; any longer, and it would leave the chosen level


async def start(app: App) -> None:
    await return_to_a_seat(app)
    player = None
    while True:
        if player != app.settings.name:  # it can be changed in the settings
            player = app.settings.name
            where = app.folder if app.session.remembers_the_player else NOWHERE
            choices, items = MenuChoiceStore(where, player, app.session.other_names), _items(app)
            chosen = await _restore(app, choices, items)
        app.session.activity = ON_THE_START_SCREEN
        await app.store_finished()
        screen = StartScreen(items, chosen, app.session, *app.loop.size)
        with app.session.subscribed():
            answer = await _choose(app, screen, items)
        chosen = screen.item
        await _remember(app, choices, items, chosen if answer == "open" else None)
        if answer == "quit":
            return
        try:
            if answer == "watch":
                await watch_person(app, screen.to_watch)
            elif answer == "match":
                with_rooms = _games_with_rooms()
                await join_room(app, chosen.game if chosen.game in with_rooms else with_rooms[0])
            elif chosen.open:
                await chosen.open(chosen)
        except NewGameRefused as refusal:
            await app.loop.show(message_dialog("No new game", f"Sorry: {refusal}."))


def _games_with_rooms() -> list[str]:
    return [definition.name for definition in games.every() if definition.match_mode]


def _items(app: App) -> list[MenuItem]:
    items = _people_items(app) if app.session.is_hosted else []
    for definition in games.every():
        items += [
            ModeMenuItem(definition.name, mode, partial(_play, app)) for mode in definition.modes
        ]
    more = partial(MenuItem, "More")
    for name in games.TOYS:
        toy = games.toy(name)
        items.append(more(name, toy.blurb, lambda item: play_with(app, item.name), mode=toy))
    if app.session.how_to_meet:
        items.append(more("friends", "up to eight can play each other, with only ssh", None))
    left = "the games that you have left, to finish or discard"
    return [
        *items,
        UnfinishedGamesItem("More", "unfinished", left, lambda _: browse_unfinished(app)),
        more(
            "scores",
            "every table, all your games, and their replays",
            lambda _: browse_scores(app, watch_replay),
        ),
        more("settings", "colours, keys and handling", lambda _: edit_settings(app)),
    ]


def _people_items(app: App) -> list[MenuItem]:
    names = _games_with_rooms()
    anybody = "play whoever is here, in the fullest open room, or open one"
    game = OptionSpinner("Game", names, names[0], "Each game has rooms of its own.")
    return [
        *[
            MatchMenuItem(
                "People",
                f"{name} match",
                anybody,
                lambda item: join_room(app, item.game),
                game=name,
            )
            for name in names
        ],
        MenuItem(
            "People",
            "named room",
            "a room for those who know its name",
            lambda _: join_named_room(app, game.value),
            selectors=[game],
        ),
        MenuItem(
            "People",
            "watch",
            "see anybody's game or match as it is played",
            lambda _: choose_and_watch(app),
        ),
    ]


async def _play(app: App, item: ModeMenuItem) -> None:
    app.settings = app.settings.changed(item.switches)
    await (watch_bot if item.watch.value else play)(app, item.setup_for(app.settings.name))


async def _choose(app: App, screen: StartScreen, items: list[MenuItem]) -> MenuAnswer:
    """Return any of the screen's answers but "changed" and "help"."""
    found = await app.loop.work("Reading", lambda _: app.journals.unfinished(app.settings.name))
    unfinished = [game.setup for game in found]
    for item in items:
        item.note_unfinished(unfinished)
    while True:
        item = screen.item
        item.note_unfinished(unfinished)  # its options may have changed
        screen.leaderboard, screen.picture = ModeCardScores(), None
        try:
            await _fill_in(app, screen)
        except (StoreError, UsageError) as error:
            trouble = app.session.reported(str(error))
            # The card may have only one line, and the path would fill it.
            screen.leaderboard = ModeCardScores(trouble=trouble.removeprefix(app.folder + os.sep))
        answer = await app.loop.show(screen)
        if answer == "help":
            await app.loop.show(start_help(item.title, item.mode, app.session, app.loop.has_mouse))
        elif answer != "changed" and not (answer == "open" and screen.item.is_shut):
            return answer


async def _fill_in(app: App, screen: StartScreen) -> None:
    item, player, level = screen.item, app.settings.name, 0
    if isinstance(item, ModeMenuItem):
        setup = dealt(item.setup_for(player))._replace(seed=1)
        level = BOT_LEVEL.of(setup.options)
        if screen.wants_a_picture:
            screen.picture = await app.loop.work("Drawing", lambda _: _picture(setup, app.settings))
    if table := item.table():
        leaders = await app.ask_scores(partial(ScoreStore.leaders, table=table))
        screen.leaderboard = ModeCardScores(table, leaders, player, level)


def _picture(setup: GameSetup, settings: Settings) -> DrawableGame:
    recorder = Recorder.of_the_bot(setup)
    if has_a_bot(recorder.mode):
        recorder.advance(_PICTURE_MS)
    context = games.context_of(setup, settings.values)
    return DrawableGame(recorder.mode, recorder.game, context, recorder.log.clock)


async def _restore(app: App, choices: MenuChoiceStore, items: list[MenuItem]) -> MenuItem:
    """Return the item to begin at."""
    await app.loop.work("Reading", lambda _: choices.load())
    for item in items:
        for name, selector in item.remembered.items():
            selector.restore(choices.by_mode.get(item.key, {}).get(name))
    first_game = next(item for item in items if item.mode)
    return next((item for item in items if item.key == choices.last), first_game)


async def _remember(
    app: App, choices: MenuChoiceStore, items: list[MenuItem], opened: MenuItem | None
) -> None:
    by_mode = {
        item.key: {name: selector.value for name, selector in item.remembered.items()}
        for item in items
        if item.remembered
    }
    last = opened.key if opened and (opened.mode or opened.game) else choices.last
    if (last, by_mode) != (choices.last, choices.by_mode):
        choices.last, choices.by_mode = last, choices.by_mode | by_mode
        await app.loop.work("Saving", lambda _: choices.save())
