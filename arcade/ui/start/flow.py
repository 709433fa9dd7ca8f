"""The start screen, and opening what the player chooses there."""

import os
from functools import partial

from arcade import games
from arcade.core.clock import local_date
from arcade.core.errors import UsageError
from arcade.draw.look import BOLD, PLAIN
from arcade.kit.matches.options import BOT_LEVEL
from arcade.scores.choices import MenuChoiceStore
from arcade.scores.database import StoreError
from arcade.scores.folder import NOWHERE
from arcade.ui.app import App
from arcade.ui.play.flow import play, watch_replay
from arcade.ui.play.toy import play_with
from arcade.ui.play.unfinished import browse_unfinished
from arcade.ui.scores.flow import (
    browse_own_games,
    browse_own_page,
    browse_scores,
    telling_of_trouble,
)
from arcade.ui.session import ON_THE_START_SCREEN, NewGameRefused, StartExtras
from arcade.ui.settings.flow import edit_settings
from arcade.ui.start import posters
from arcade.ui.start.card import ModeCardScores
from arcade.ui.start.items import (
    SETTINGS,
    TODAY,
    DailyMenuItem,
    ModeMenuItem,
    ToyMenuItem,
    UnfinishedGamesItem,
)
from arcade.ui.start.screen import MenuAnswer, StartScreen
from arcade.ui.start.settings_tab import SettingsTab
from arcade.ui.start.stages import StageProgress
from arcade.ui.today.day import todays_setups
from arcade.ui.today.flow import read_today
from arcade.ui.today.share import share
from arcade.ui.widgets.dialogs import MessageDialog, message_dialog
from arcade.ui.widgets.lines import StyledLine, in_columns, paragraph
from arcade.ui.widgets.menu import MenuItem

_START_KEYS = (
    ("Left Right", "change the tab"),
    ("Up Down", "choose from the list"),
    ("Enter", "play, or open"),
    ("Tab", "change the options"),
    ("Esc", "go back"),
    ("Q", "quit"),
)
_START_WORDS = (
    "Your options are remembered, and each set of options has its own high scores. A game that you"
    " quit is saved, and a * marks its mode. In a game, press ? to see its keys."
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
        self._made_for: tuple[str, str] | None = None  # the player's name, and the day

    async def choose(self) -> bool:
        """Show the menu, and follow one choice. Return False if the player quits."""
        app = self._app
        if self._made_for != (app.settings.name, local_date()):
            await self._make_the_items()
        app.session.activity = ON_THE_START_SCREEN
        await app.store_finished()
        screen = StartScreen(self._items, self._chosen, app.session, self._extras)
        try:
            with app.session.subscribed():
                answer = await _choose(app, screen, self._items)
        finally:
            self._chosen = item = screen.item
        is_opened = answer == "open" or answer in [action.run for action in item.actions]
        await _remember(app, self._choices, self._items, item if is_opened else None)
        try:
            if callable(answer):
                await answer()
            elif answer == "open" and item.open:
                await item.open(item)
        except NewGameRefused as refusal:
            await app.loop.show(message_dialog("No new game", f"Sorry: {refusal}."))
        return answer != "quit"

    async def _make_the_items(self) -> None:
        """A new name has other remembered options, and a new day has other daily games."""
        app, is_first = self._app, self._made_for is None
        self._made_for = app.settings.name, local_date()
        where = app.folder if app.session.remembers_the_player else NOWHERE
        self._choices = MenuChoiceStore(where, app.settings.name, app.session.other_names)
        place = None if is_first else self._items.index(self._chosen)
        self._items = _items(app, self._extras)
        remembered = await _restore(app, self._choices, self._items)
        self._chosen = remembered if place is None else self._items[place]


def _items(app: App, extras: StartExtras) -> list[MenuItem]:
    items = _todays_items(app)
    for definition in games.every():
        items += [ModeMenuItem(definition.name, mode, app) for mode in definition.modes]
    for name in games.TOYS:
        toy = games.toy(name)
        items.append(
            ToyMenuItem(
                name.capitalize(), name, toy.blurb, lambda item: play_with(app, item.name), mode=toy
            )
        )
    return [*items, *extras.items, *_scores_items(app), MenuItem(SETTINGS, "settings", "", None)]


def _todays_items(app: App) -> list[MenuItem]:
    setups = todays_setups(app.settings.name)
    return [
        *[DailyMenuItem(setup, lambda item: play(app, item.setup)) for setup in setups],
        MenuItem(TODAY, "share", "your day in a few lines", lambda _: _share(app)),
    ]


def _scores_items(app: App) -> list[MenuItem]:
    item = partial(MenuItem, "Scores", poster=posters.SCORES)
    own = "your progress in each game, your streak and your stars"
    left = "the games that you quit, to resume or discard"
    return [
        item("your page", own, lambda _: browse_own_page(app, watch_replay)),
        item(
            "high scores",
            "everybody's best results in each game",
            lambda _: browse_scores(app, watch_replay),
        ),
        item(
            "your games",
            "every game that you have finished, with its replay",
            lambda _: browse_own_games(app, watch_replay),
        ),
        UnfinishedGamesItem(
            "Scores", "unfinished", left, lambda _: browse_unfinished(app), posters.SCORES
        ),
    ]


async def _share(app: App) -> None:
    async with telling_of_trouble(app):
        await share(app, await read_today(app, await app.unfinished()))


async def _choose(app: App, screen: StartScreen, items: list[MenuItem]) -> MenuAnswer:
    """Show the screen until it gives an answer other than "changed" or "help"."""
    unfinished, player = await app.unfinished(), app.settings.name
    for item in items:
        item.note_unfinished(unfinished)
    is_first = True  # The Today tab's badge is read only once, as a locked file makes that slow.
    while app.settings.name == player:
        item = screen.item
        item.note_unfinished(unfinished)  # its options may have changed
        screen.leaderboard = ModeCardScores()
        try:
            if item.section == TODAY or is_first:
                is_first = False
                screen.today = await read_today(app, unfinished)
            await _fill_in(app, screen)
        except (StoreError, UsageError) as error:
            trouble = app.session.reported(str(error))
            # The card may have only one line, and the path would fill it.
            screen.leaderboard = ModeCardScores(trouble=trouble.removeprefix(app.folder + os.sep))
        answer = await _show(app, screen)
        if answer == "help":
            await app.loop.show(_help(item, screen.extras, app.loop.has_mouse))
        elif answer != "changed" and not (answer == "open" and screen.item.is_shut):
            return answer
    return "outdated"


async def _show(app: App, screen: StartScreen) -> MenuAnswer:
    if screen.item.section != SETTINGS:
        return await app.loop.show(screen)
    tab = SettingsTab(app, screen)
    await edit_settings(app, page=tab)
    return tab.answer


async def _fill_in(app: App, screen: StartScreen) -> None:
    item, player = screen.item, app.settings.name
    level, progress = 0, None
    if isinstance(item, ModeMenuItem):
        setup = item.setup_for(player)
        level = BOT_LEVEL.of(setup.options)
        if item.mode.stages and (stages := item.mode.stages.of(setup.options)):
            name, picture = item.mode.stages.first(setup.options)
            first = next(stage for stage in stages if stage.name == name)
            progress = StageProgress(stages, await app.best_stage_times(setup), first, picture)
    if table := item.table():
        leaders, own = await app.ask_scores(
            lambda scores: (scores.leaders(table), scores.top(table, 1, player))
        )
        own_best = own[0].merit if own else None
        screen.leaderboard = ModeCardScores(table, leaders, player, level, "", own_best, progress)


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
