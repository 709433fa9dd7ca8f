"""The start screen, and all that it leads to."""

import os
from contextlib import AbstractContextManager, nullcontext
from functools import partial

from arcade import games
from arcade.core.errors import UsageError
from arcade.core.progress import Report
from arcade.replay.dealing import dealt
from arcade.replay.log import GameLog
from arcade.replay.recorder import Recorder
from arcade.store.choices import MenuChoices
from arcade.store.database import StoreError
from arcade.store.folder import NOWHERE
from arcade.store.journals import UnfinishedGame
from arcade.store.records import ScoreTable, place_of
from arcade.ui.app import App
from arcade.ui.menu import MatchItem, MenuItem, ModeItem, people_items
from arcade.ui.screens.start import StartScreen
from arcade.ui.session import NewGameRefused, Session
from arcade.ui.widgets.backdrop import Backdrop
from arcade.ui.widgets.mode_card import Leaderboard

_PICTURE_MS = 14_000  # of the bot's play; any longer, and it would leave the chosen level


async def start(app: App) -> None:
    """What it leads to is imported when it is opened, as the first frame needs none of that."""
    if app.session.has_a_lobby:
        from arcade.ui.flows.room import return_to_a_seat

        await return_to_a_seat(app)
    player = None
    while True:
        if player != app.settings.name:  # it can be changed in the settings
            player = app.settings.name
            where = app.folder if app.session.remembers_the_player else NOWHERE
            choices = MenuChoices(where, player, app.session.other_names)
            items = await _items(app, choices)
            first = next(item for item in items if item.mode)
            chosen = next((item for item in items if item.key == choices.last), first)
        app.session.activity = Session.activity
        await app.store_finished()
        unfinished = await app.loop.work(
            "Reading", lambda _: app.journals.unfinished(app.settings.name)
        )
        screen = StartScreen(items, chosen, app.session, *app.loop.size)
        with _following_the_lobby(app, screen):
            answer = await _choose(app, screen, items, unfinished)
        chosen = screen.item
        await _remember(app, choices, items, chosen if answer == "open" else None)
        if answer == "quit":
            return
        try:
            if answer == "watch":
                from arcade.ui.flows.live import watch_person

                await watch_person(app, screen.to_watch)
            elif answer == "match":
                matches = [item for item in items if isinstance(item, MatchItem)]
                await _open(app, min(matches, key=lambda item: item.game != chosen.game))
            else:
                await _open(app, chosen)
        except NewGameRefused as refusal:
            from arcade.ui.screens.questions import note_dialog

            await app.loop.show(note_dialog("No new game", f"Sorry: {refusal}."))


def _following_the_lobby(app: App, screen: StartScreen) -> AbstractContextManager[None]:
    session = app.session
    if not session.has_a_lobby:
        return nullcontext()
    from arcade.ui.shared_venue import SharedSession
    from arcade.ui.widgets.lobby_box import LobbyBox

    assert isinstance(session, SharedSession)
    screen.lobby_box_in = partial(LobbyBox, lobby=session.lobby, viewer=session.person)
    return session.subscribed()


async def _items(app: App, choices: MenuChoices) -> list[MenuItem]:
    await app.loop.work("Reading", lambda _: choices.load())
    items: list[MenuItem] = []
    if app.session.has_a_lobby:
        items += people_items(
            [definition.name for definition in games.every() if definition.match_mode]
        )
    for definition in games.every():
        for mode in definition.modes:
            item = ModeItem(definition, mode)
            for name, selector in item.remembered.items():
                selector.restore(choices.by_mode.get(item.key, {}).get(name))
            items.append(item)
    items += [MenuItem("More", name, games.toy(name).blurb, games.toy(name)) for name in games.TOYS]
    if app.session.how_to_meet:
        items.append(MenuItem("More", "friends", "up to eight can play each other, with only ssh"))
    return [
        *items,
        MenuItem("More", "unfinished", "the games that you have left, to finish or discard"),
        MenuItem("More", "scores", "every table, all your games, and their replays"),
        MenuItem("More", "settings", "colours, keys and handling"),
    ]


async def _choose(
    app: App, screen: StartScreen, items: list[MenuItem], unfinished: list[UnfinishedGame]
) -> str:
    """Return any of the screen's answers but "changed" and "help"."""
    places = {place_of(game.setup) for game in unfinished}
    modes = {(game.setup.game, game.setup.mode) for game in unfinished}
    for item in items:
        lists_them = item.name == "unfinished" and bool(unfinished)
        item.has_unfinished = lists_them or (item.game, item.name) in modes
    while True:
        item = screen.item
        item.resumes = item.name == "unfinished"
        if isinstance(item, ModeItem) and not item.is_shut:
            item.resumes = place_of(dealt(item.setup_for(app.settings.name))) in places
        screen.leaders, screen.picture = Leaderboard(), None
        try:
            await _fill_in(app, screen)
        except (StoreError, UsageError) as error:
            trouble = app.session.reported(str(error))
            # The card may have only one line, and the path would fill it.
            screen.leaders = Leaderboard(trouble=trouble.removeprefix(app.folder + os.sep))
        answer = await app.loop.show(screen)
        if answer == "help":
            from arcade.ui.screens.help import start_help

            await app.loop.show(start_help(item.title, item.mode, app.session, app.loop.has_mouse))
        elif answer != "changed" and not (answer == "open" and screen.item.is_shut):
            return answer


async def _fill_in(app: App, screen: StartScreen) -> None:
    item, player = screen.item, app.settings.name
    if isinstance(item, MatchItem):
        wins = ScoreTable.in_rooms(item.game)
        tallies = await app.ask_scores(lambda scores: scores.tallies(wins))
        screen.leaders = Leaderboard(wins, player=player, tallies=tallies)
    if not isinstance(item, ModeItem):
        return
    setup = dealt(item.setup_for(player))
    table = ScoreTable.of(setup)

    def picture(report: Report) -> Backdrop:
        recorder = Recorder(GameLog(setup._replace(seed=1)), recording=False)
        if recorder.mode.bot:
            recorder.add_bot()
            recorder.advance(_PICTURE_MS)
        context = games.context_of(setup, app.settings.values)
        return Backdrop(recorder.mode, recorder.game, context, recorder.log.clock)

    if screen.wants_a_picture:
        screen.picture = await app.loop.work("Drawing", picture)
    if item.mode.is_practice:
        return
    screen.leaders = Leaderboard(
        table, await app.ask_scores(lambda scores: scores.bests(table)), player
    )


async def _remember(
    app: App, choices: MenuChoices, items: list[MenuItem], opened: MenuItem | None
) -> None:
    by_mode = {
        item.key: {name: selector.value for name, selector in item.remembered.items()}
        for item in items
        if isinstance(item, ModeItem)
    }
    last = opened.key if opened and (opened.mode or opened.game) else choices.last
    if (last, by_mode) != (choices.last, choices.by_mode):
        choices.last, choices.by_mode = last, choices.by_mode | by_mode
        await app.loop.work("Saving", lambda _: choices.save())


async def _open(app: App, item: MenuItem) -> None:
    if isinstance(item, ModeItem):
        from arcade.ui.flows.play import play
        from arcade.ui.flows.watch import watch_bot

        app.settings = app.settings.changed(item.switches)
        await (watch_bot if item.watch.value else play)(app, item.setup_for(app.settings.name))
    elif item.mode:
        from arcade.ui.flows.toy import play_with

        await play_with(app, item.name)
    elif item.group == "People":
        await _meet(app, item)
    elif item.name == "unfinished":
        from arcade.ui.flows.unfinished import browse_unfinished

        await browse_unfinished(app)
    elif item.name == "scores":
        from arcade.ui.flows.scores import browse_scores

        await browse_scores(app)
    else:
        from arcade.ui.flows.settings import edit_settings

        await edit_settings(app)


async def _meet(app: App, item: MenuItem) -> None:
    from arcade.ui.flows.live import choose_and_watch
    from arcade.ui.flows.room import join_named_room, join_room

    if isinstance(item, MatchItem):
        await join_room(app, item.game)
    elif item.name == "named room":
        await join_named_room(app, item.selectors[0].value)
    else:
        await choose_and_watch(app)
