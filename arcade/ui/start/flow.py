"""The start screen, and opening what the player chooses there."""

import os
from functools import partial

from arcade import games
from arcade.core.errors import UsageError
from arcade.draw.look import BOLD, PLAIN
from arcade.kit.matches.options import BOT_LEVEL
from arcade.kit.mode import stages_in
from arcade.kit.setup import GameSetup
from arcade.scores.choices import MenuChoiceStore
from arcade.scores.database import StoreError
from arcade.scores.folder import NOWHERE
from arcade.scores.store import ScoreStore
from arcade.ui.app import App
from arcade.ui.play.flow import play, watch_replay
from arcade.ui.play.toy import play_with
from arcade.ui.play.unfinished import browse_unfinished
from arcade.ui.replays.flow import watch_bot
from arcade.ui.scores.flow import (
    browse_own_games,
    browse_own_page,
    browse_scores,
    telling_of_trouble,
)
from arcade.ui.session import ON_THE_START_SCREEN, NewGameRefused, StartExtras
from arcade.ui.settings.flow import edit_settings
from arcade.ui.start import posters
from arcade.ui.start.card import ModeCardScores, StageProgress
from arcade.ui.start.items import (
    TODAY,
    DailyMenuItem,
    ModeMenuItem,
    ToyMenuItem,
    UnfinishedGamesItem,
)
from arcade.ui.start.screen import MenuAnswer, StartScreen
from arcade.ui.today.day import todays_setups
from arcade.ui.today.flow import ShareScreen, read_today
from arcade.ui.widgets.dialogs import MessageDialog, message_dialog
from arcade.ui.widgets.lines import StyledLine, in_columns, paragraph
from arcade.ui.widgets.menu import MenuItem

_START_KEYS = (
    ("Left Right", "another tab"),
    ("Up Down", "choose"),
    ("Enter", "play, or open"),
    ("Tab", "the options"),
    ("Esc", "go back"),
    ("Q", "quit"),
)
_START_WORDS = (
    "Your options are remembered, and each set of them has a score table of its own. A game that"
    " you leave is kept; a * marks its mode. In a game, ? names its keys."
)
_MOUSE_WORDS = "The mouse works too."
_NO_MOUSE_WORDS = "Over SSH the mouse is off, until you turn it on in the settings."


async def start(app: App) -> None:
    extras = app.session.start_extras()
    await extras.run(_StartMenu(app, extras).choose)


class _StartMenu:
    """The menu's items, which keep the player's options from one choice to the next."""

    _items: list[MenuItem]
    _chosen: MenuItem
    _choices: MenuChoiceStore

    def __init__(self, app: App, extras: StartExtras) -> None:
        self._app, self._extras = app, extras
        self._player: str | None = None

    async def choose(self) -> bool:
        """Show the menu, and follow one choice. Return False if the player quits."""
        app = self._app
        if self._player != app.settings.name:  # The name can be changed in the settings.
            self._player = app.settings.name
            where = app.folder if app.session.remembers_the_player else NOWHERE
            self._choices = MenuChoiceStore(where, self._player, app.session.other_names)
            self._items = _items(app, self._extras)
            self._chosen = await _restore(app, self._choices, self._items)
        app.session.activity = ON_THE_START_SCREEN
        await app.store_finished()
        screen = StartScreen(self._items, self._chosen, app.session, self._extras)
        try:
            with app.session.subscribed():
                answer = await _choose(app, screen, self._items)
        finally:
            self._chosen = item = screen.item
        await _remember(app, self._choices, self._items, item if answer == "open" else None)
        try:
            if callable(answer):
                await answer()
            elif answer == "open" and item.open:
                await item.open(item)
        except NewGameRefused as refusal:
            await app.loop.show(message_dialog("No new game", f"Sorry: {refusal}."))
        return answer != "quit"


def _items(app: App, extras: StartExtras) -> list[MenuItem]:
    items = _todays_items(app)
    for definition in games.every():
        items += [
            ModeMenuItem(definition.name, mode, partial(_play, app)) for mode in definition.modes
        ]
    for name in games.TOYS:
        toy = games.toy(name)
        items.append(
            ToyMenuItem(
                name.capitalize(), name, toy.blurb, lambda item: play_with(app, item.name), mode=toy
            )
        )
    blurb = "colours, keys and handling"
    settings = MenuItem(
        "Settings", "settings", blurb, lambda _: edit_settings(app), posters.SETTINGS
    )
    return [*items, *extras.items, *_scores_items(app), settings]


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
    """Show the screen until it gives an answer other than "changed" or "help"."""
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
            await app.loop.show(_help(item, screen.extras, app.loop.has_mouse))
        elif answer != "changed" and not (answer == "open" and screen.item.is_shut):
            return answer


async def _fill_in(app: App, screen: StartScreen) -> None:
    item, player = screen.item, app.settings.name
    level, progress = 0, StageProgress()
    if isinstance(item, ModeMenuItem):
        setup = item.setup_for(player)
        level = BOT_LEVEL.of(setup.options)
        if stages := stages_in(item.mode, setup.options):
            bests = await app.best_stage_times(setup)
            progress = StageProgress(
                stages, bests, item.mode.stages.note if item.mode.stages else ""
            )
    if table := item.table():
        leaders = await app.ask_scores(partial(ScoreStore.leaders, table=table))
        screen.leaderboard = ModeCardScores(table, leaders, player, level, progress=progress)


async def _restore(app: App, choices: MenuChoiceStore, items: list[MenuItem]) -> MenuItem:
    """Restore the player's remembered options. Return the item to choose at first."""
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


def _help(item: MenuItem, extras: StartExtras, has_mouse: bool) -> MessageDialog:
    keys, mode = (*_START_KEYS, *extras.help_keys), item.mode
    words = f"{_MOUSE_WORDS if has_mouse else _NO_MOUSE_WORDS} {_START_WORDS} {extras.help_words}"

    def body(space: int) -> list[StyledLine]:
        lines = extras.welcome(space, for_the_help=True)
        lines += [[]] if lines else []
        lines += [*in_columns(keys, (BOLD, PLAIN), space), [], *paragraph(words, space)]
        return [*lines, [], [(item.title, BOLD)], *paragraph(mode.help, space)] if mode else lines

    return MessageDialog("The arcade", body)
