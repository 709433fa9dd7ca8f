"""Changing the settings. Each change takes effect, and is saved, as soon as it is made."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from arcade import games
from arcade.core.errors import ArcadeError, describe
from arcade.core.safe_text import player_name
from arcade.draw.look import BAD, GOOD, MUTED, PLAIN
from arcade.kit.definition import Sandbox
from arcade.kit.keys import Keymap, Keys, bind
from arcade.kit.setting import Setting
from arcade.settings import GENERAL, NAME, OVER_SSH, WATCHERS, Settings, every_keymap
from arcade.settings.file import checked_value
from arcade.ui.app import App
from arcade.ui.game_screen.controls import may_ask_for_releases
from arcade.ui.screen import Answer, Screen
from arcade.ui.settings import rows
from arcade.ui.settings.handling import KEY_REPEAT, KeyRepeatPage
from arcade.ui.settings.own_name import change_own_name
from arcade.ui.settings.page import MainSettingsPage, SettingsPage, SettingsPageAnswer
from arcade.ui.widgets.dialogs import CHOICES, QuestionDialog
from arcade.ui.widgets.keybar import key_label
from arcade.ui.widgets.lines import paragraph
from arcade.ui.widgets.menu import SettingsRow
from arcade.ui.widgets.prompts import KeyPrompt, TextPrompt


async def edit_settings(
    app: App, keymap: Keymap | None = None, page: MainSettingsPage | None = None
) -> None:
    """If a game is paused, pass its `keymap`, so that its keys are listed first."""
    await _SettingsEditor(app, keymap).run(page or MainSettingsPage(app))


class _SettingsEditor:
    def __init__(self, app: App, keymap: Keymap | None) -> None:
        self._app, self._loop, self._store = app, app.loop, app.settings_store
        self._sandboxes = {
            definition.name: definition.sandbox
            for definition in games.every()
            if definition.sandbox
        }
        first = keymap.name if keymap else ""
        self._keymaps = sorted(every_keymap().values(), key=lambda other: other.name != first)
        self._message = (self._store.trouble, BAD)
        if not self._store.changes:
            until = "this visit" if self._store.is_visitor else "this run"
            self._message = (f"Changes last for {until} only.", MUTED)

    async def run(self, page: MainSettingsPage) -> None:
        had_releases = self._has_releases  # the terminal may answer after the page is drawn
        page.is_outdated = lambda: had_releases != self._has_releases
        while request := await self._show(page, self._main_rows()):
            if request.key == "outdated":
                had_releases = self._has_releases
            elif isinstance(request.subject, Keymap):
                await self._edit_keys(request.subject)
            elif isinstance(request.subject, Sandbox):
                await self._edit_handling(request.subject)
            elif callable(request.subject):  # The session has added this row.
                self._message = await request.subject()
            else:
                await self._edit_value(request.subject, request.key)

    async def _show(
        self, page: SettingsPage, listed: Sequence[SettingsRow]
    ) -> SettingsPageAnswer | None:
        page.set_rows(listed, self._message)
        self._message = ("", PLAIN)
        request = await self._loop.show(page)
        return None if request.key == "esc" else request

    def _main_rows(self) -> list[SettingsRow]:
        settings = self._app.settings
        is_hidden = {NAME: self._store.is_visitor, WATCHERS: not self._app.session.is_hosted}
        general = [one for one in GENERAL if not is_hidden.get(one)]
        listed = [SettingsRow("General"), *self._app.session.settings_rows()]
        listed += [rows.setting_row(one, settings) for one in general]
        for definition in games.every():
            sandbox = self._sandboxes.get(definition.name)
            own = [one for one in definition.settings if not (sandbox and one in sandbox.settings)]
            if definition.settings:
                listed += [rows.GAP, SettingsRow(definition.name.capitalize())]
            listed += [rows.setting_row(one, settings) for one in own]
            if sandbox:
                values = [rows.shown(one, one.read(settings.values)) for one in sandbox.settings]
                help = "Set how fast a key repeats while you hold it down, and try it out."
                value = " / ".join(values)
                if not self._has_releases:
                    value = "set by your terminal"
                    help = (
                        "This terminal repeats a held key at its own speed. Your settings apply"
                        " only on terminals that report key releases, such as kitty."
                    )
                listed.append(SettingsRow(KEY_REPEAT, value, help, sandbox, rows.OPEN))
        listed += [rows.GAP, SettingsRow("Keys")]
        listed += [rows.keymap_row(keymap, settings) for keymap in self._keymaps]
        listed += [rows.GAP, SettingsRow("When you play over SSH")]
        return listed + [rows.setting_row(one, settings) for one in OVER_SSH]

    async def _edit_handling(self, sandbox: Sandbox) -> None:
        page = KeyRepeatPage(self._app, sandbox)
        while request := await self._show(page, rows.handling_rows(sandbox, self._app.settings)):
            if request.subject is sandbox:
                page.try_it()
            else:
                await self._edit_value(request.subject, request.key)

    async def _edit_value(self, setting: Setting[Any], key: str) -> None:
        before = setting.read(self._app.settings.values)
        if key == "delete":
            value = setting.default
        elif key == "enter" and rows.is_typed(setting):
            read = partial(_typed_value, setting)
            prompt = TextPrompt(setting.label, f"{setting.help}.", str(before), read)
            value = (await self._loop.show(prompt)).value
        else:
            value = rows.stepped(setting, before, -1 if key == "left" else 1, wraps=key == "enter")
        if value is None or value == before:
            return
        if setting is NAME:
            await self._change_name(value)
        else:
            change = {setting.name: value}
            await self._keep(self._app.settings.changed(change), Settings(change))

    async def _change_name(self, name: str) -> None:
        try:
            outcome = await change_own_name(self._app, name)
        except (ArcadeError, OSError) as error:
            self._message = (f"Your name cannot be changed now: {describe(error)}", BAD)
            return
        if not outcome:
            self._message = (f"You are still {self._app.settings.name}.", PLAIN)
            return
        self._message, should_save = outcome
        change = {NAME.name: name}
        to_save = Settings(change if should_save else {})
        await self._keep(self._app.settings.changed(change), to_save)

    async def _edit_keys(self, keymap: Keymap) -> None:
        page = SettingsPage(self._app, f"Keys for {rows.keymap_title(keymap)}")
        while request := await self._show(page, rows.key_rows(keymap, self._app.settings)):
            key, subject = request
            if isinstance(subject, rows.KeyPreset):
                is_ready_now = rows.set_in_use(keymap, self._app.settings)
                if is_ready_now or await self._agrees(
                    "You will lose the keys that you chose.", "Replace them?"
                ):
                    await self._rebind(keymap, subject.keys)
            elif key == "delete":
                await self._rebind(keymap, {subject: ()})
            else:
                await self._bind_by_pressing(keymap, subject, keep_others=key == "+")

    async def _bind_by_pressing(self, keymap: Keymap, action: str, keep_others: bool) -> None:
        prompt = KeyPrompt(rows.action_words(keymap, action), self._hears_modifiers(keymap, action))
        key = await self._ask(prompt)
        if not key:
            return
        changed = bind(keymap, self._app.settings.keys_of(keymap), action, key, keep_others)
        for other in changed.keys() - {action}:
            words = rows.action_words(keymap, other)
            only = f"{key_label(key)} is the only key for {words}"
            if changed[other]:
                labels = " ".join(map(key_label, changed[other]))
                taken = f'{key_label(key)} was taken from "{words}", which now has {labels}.'
                self._message = (taken, GOOD)
            elif other in keymap.commands:
                self._message = (f"{only}, which needs one.", BAD)
                return
            elif not await self._agrees(f"{only}.", "Take it?"):
                return
        await self._rebind(keymap, changed)

    def _hears_modifiers(self, keymap: Keymap, action: str) -> bool:
        """Whether Shift or Ctrl alone can be bound. A toy does not get those key presses."""
        is_toy = any(games.toy(name).keymap is keymap for name in games.TOYS)
        return self._has_releases and action in keymap.buttons and not is_toy

    @property
    def _has_releases(self) -> bool:
        console = self._loop.console
        return console.offers_releases and may_ask_for_releases(self._app.settings, console)

    async def _agrees(self, text: str, question: str) -> bool:
        answers = CHOICES | {"enter": CHOICES["y"]}
        dialog = QuestionDialog("Keys", partial(paragraph, text), question, answers)
        return await self._ask(dialog) == "yes"

    async def _ask(self, dialog: Screen[Answer]) -> Answer:
        """Show a dialog, and drop the repeats of a held key before and after it."""
        self._loop.drop_repeats()
        answer = await self._loop.show(dialog)
        self._loop.drop_repeats()
        return answer

    async def _rebind(self, keymap: Keymap, keys: Keys) -> None:
        before = self._app.settings.keys_of(keymap)
        if changed := {action: bound for action, bound in keys.items() if bound != before[action]}:
            settings = self._app.settings.rebound(keymap.name, changed)
            await self._keep(settings, Settings(keys={keymap.name: changed}))

    async def _keep(self, settings: Settings, change: Settings) -> None:
        """Apply the settings. Only the change is saved, so that command-line flags are not."""
        self._app.take_settings(settings)
        try:
            await self._loop.work("Saving", partial(self._store.save, change))
        except ArcadeError as error:
            why = self._app.session.reported(str(error))
            self._message = (f"Not saved, so this lasts until you leave: {why}", BAD)


def _typed_value(setting: Setting[Any], text: str) -> Any:
    if setting is NAME:
        return player_name(text)
    is_number = isinstance(setting.default, int) and text.strip().isdecimal()
    try:
        return checked_value(setting, int(text) if is_number else text)
    except ArcadeError as error:
        raise ArcadeError(str(error).replace(setting.name, setting.label, 1)) from None
