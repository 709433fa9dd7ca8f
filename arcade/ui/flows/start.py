"""The start screen, and all that it leads to."""

import os
from functools import partial

from arcade import games
from arcade.core.errors import UsageError
from arcade.core.setup import GameSetup, Options
from arcade.games.options import BOT_LEVEL
from arcade.store.choices import MenuChoiceStore
from arcade.store.database import StoreError
from arcade.store.folder import NOWHERE
from arcade.store.scores import ScoreStore
from arcade.ui.app import App
from arcade.ui.flows.league import browse_league
from arcade.ui.flows.play import play, watch_replay
from arcade.ui.flows.room import (
    find_a_match,
    join_named_room,
    join_room,
    leave_the_room,
    return_to_a_seat,
    return_to_the_room,
    tell_why_out,
)
from arcade.ui.flows.scores import (
    browse_own_games,
    browse_own_page,
    browse_scores,
    telling_of_trouble,
)
from arcade.ui.flows.settings import edit_settings
from arcade.ui.flows.today import read_today
from arcade.ui.flows.toy import play_with
from arcade.ui.flows.unfinished import browse_unfinished
from arcade.ui.flows.watch import choose_and_watch, watch_bot, watch_person
from arcade.ui.loop import CalledToTheRoom
from arcade.ui.menu import (
    PEOPLE,
    TODAY,
    DailyMenuItem,
    LeagueMenuItem,
    MenuItem,
    ModeMenuItem,
    OptionSpinner,
    UnfinishedGamesItem,
)
from arcade.ui.screens.dialogs import message_dialog
from arcade.ui.screens.help import start_help
from arcade.ui.screens.share import ShareScreen
from arcade.ui.screens.start import MenuAnswer, StartScreen
from arcade.ui.session import ON_THE_START_SCREEN, NewGameRefused
from arcade.ui.today import todays_setups
from arcade.ui.widgets import posters
from arcade.ui.widgets.mode_card import ModeCardScores
from arcade.ui.widgets.stage_list import StageProgress


async def start(app: App) -> None:
    try:
        if not app.session.room:
            await return_to_a_seat(app)
        await _stay_on_the_start_screen(app)
    finally:
        leave_the_room(app)


async def start_in_a_room(app: App, game: str, name: str, options: Options) -> None:
    """Leaving the room ends the visit, unless the player has gone to play alone while they wait."""
    await join_room(app, game, name, options)
    if app.session.room:
        await start(app)


async def _stay_on_the_start_screen(app: App) -> None:
    player = None
    while True:
        if player != app.settings.name:  # it can be changed in the settings
            player = app.settings.name
            where = app.folder if app.session.remembers_the_player else NOWHERE
            choices, items = MenuChoiceStore(where, player, app.session.other_names), _items(app)
            chosen = await _restore(app, choices, items)
        app.session.activity = ON_THE_START_SCREEN
        await app.store_finished()
        screen = StartScreen(items, chosen, app.session)
        try:
            await tell_why_out(app)
            with app.session.subscribed():
                answer = await _choose(app, screen, items)
            await _remember(app, choices, items, screen.item if answer == "open" else None)
            if answer == "quit":
                return
            await _follow(app, screen, answer)
        except CalledToTheRoom:
            await return_to_the_room(app)
        chosen = screen.item


async def _follow(app: App, screen: StartScreen, answer: MenuAnswer) -> None:
    item, with_matches = screen.item, games.with_matches()
    try:
        if answer == "watch":
            await watch_person(app, screen.to_watch)
        elif answer == "league":
            await browse_league(app, screen.league_to_show)
        elif answer == "match":
            await find_a_match(app, item.game if item.game in with_matches else with_matches[0])
        elif item.open:
            await item.open(item)
    except NewGameRefused as refusal:
        await app.loop.show(message_dialog("No new game", f"Sorry: {refusal}."))


def _items(app: App) -> list[MenuItem]:
    items = _todays_items(app)
    for definition in games.every():
        items += [
            ModeMenuItem(definition.name, mode, partial(_play, app)) for mode in definition.modes
        ]
    for name in games.TOYS:
        toy = games.toy(name)
        items.append(
            MenuItem(
                name.capitalize(), name, toy.blurb, lambda item: play_with(app, item.name), mode=toy
            )
        )
    if app.session.is_hosted:
        items += _people_items(app)
    elif app.session.how_to_meet:
        blurb = "up to eight can play each other, with only ssh"
        items.append(MenuItem(PEOPLE, "friends", blurb, None, posters.PEOPLE))
    blurb = "colours, keys and handling"
    settings = MenuItem(
        "Settings", "settings", blurb, lambda _: edit_settings(app), posters.SETTINGS
    )
    return [*items, *_scores_items(app), settings]


def _todays_items(app: App) -> list[MenuItem]:
    setups = todays_setups(app.settings.name)
    return [
        *[DailyMenuItem(setup, lambda item: play(app, item.setup)) for setup in setups],
        MenuItem(TODAY, "share", "your day in a few lines", lambda _: _share(app)),
    ]


def _scores_items(app: App) -> list[MenuItem]:
    item = partial(MenuItem, "Scores", poster=posters.SCORES)
    own = "your top tens, your recent form, your totals and your ladders"
    left = "the games that you have left, to finish or discard"
    return [
        item("your page", own, lambda _: browse_own_page(app, watch_replay)),
        item(
            "tables", "everybody's best in each table", lambda _: browse_scores(app, watch_replay)
        ),
        item(
            "your games", "all of them, with replays", lambda _: browse_own_games(app, watch_replay)
        ),
        UnfinishedGamesItem(
            "Scores", "unfinished", left, lambda _: browse_unfinished(app), posters.SCORES
        ),
    ]


def _people_items(app: App) -> list[MenuItem]:
    names = games.with_matches()
    anybody = "play whoever is here, in an open room, or open one"
    matches = [
        LeagueMenuItem(
            PEOPLE,
            f"{name} match",
            anybody,
            lambda item: join_room(app, item.game),
            posters.PEOPLE,
            game=name,
        )
        for name in names
    ]
    game = OptionSpinner("Game", names, names[0], "Each game has rooms of its own.")
    item = partial(MenuItem, PEOPLE, poster=posters.PEOPLE)
    ratings = "everybody's rating, for all time and month by month"
    private = "a room for those who know its name"
    return [
        *matches,
        LeagueMenuItem(PEOPLE, "league", ratings, lambda _: browse_league(app), posters.SCORES),
        item("named room", private, lambda _: join_named_room(app, game.value), selectors=[game]),
        item("watch", "see anybody's game as it is played", lambda _: choose_and_watch(app)),
    ]


async def _play(app: App, item: ModeMenuItem) -> None:
    app.settings = app.settings.changed(item.switches)
    await (watch_bot if item.watch.value else play)(app, item.setup_for(app.settings.name))


async def _share(app: App) -> None:
    async with telling_of_trouble(app):
        today = await read_today(app, await _unfinished(app))
        await app.loop.show(ShareScreen(today.to_share(), app.loop.console))


async def _unfinished(app: App) -> list[GameSetup]:
    found = await app.loop.work("Reading", lambda _: app.journals.unfinished(app.settings.name))
    return [game.setup for game in found]


async def _choose(app: App, screen: StartScreen, items: list[MenuItem]) -> MenuAnswer:
    """Return any of the screen's answers but "changed" and "help"."""
    unfinished = await _unfinished(app)
    for item in items:
        item.note_unfinished(unfinished)
    while True:
        item = screen.item
        item.note_unfinished(unfinished)  # its options may have changed
        screen.leaderboard = ModeCardScores()
        try:
            if item.section == TODAY or not screen.today:
                screen.today = await read_today(app, unfinished)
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
    item, player = screen.item, app.settings.name
    level, progress = 0, StageProgress()
    if isinstance(item, ModeMenuItem):
        setup = item.setup_for(player)
        level = BOT_LEVEL.of(setup.options)
        if stages := item.mode.stages(setup.options):
            bests = await app.best_stage_times(setup)
            progress = StageProgress(stages, bests, item.mode.stages_note)
    if table := item.table():
        leaders = await app.ask_scores(partial(ScoreStore.leaders, table=table))
        screen.leaderboard = ModeCardScores(table, leaders, player, level, progress=progress)


async def _restore(app: App, choices: MenuChoiceStore, items: list[MenuItem]) -> MenuItem:
    """Return the item to begin at."""
    await app.loop.work("Reading", lambda _: choices.load())
    for item in items:
        for name, selector in item.remembered.items():
            selector.restore(choices.by_mode.get(item.key, {}).get(name))
    first_game = next(item for item in items if isinstance(item, ModeMenuItem))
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
