"""The settings of a visitor who has a key: their name, and their keys."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Protocol

from arcade.core.errors import ArcadeError
from arcade.core.safe_text import player_name
from arcade.draw.look import BAD, GOOD, PLAIN, StyledText
from arcade.ui.app import App
from arcade.ui.settings.page import SettingsPage
from arcade.ui.settings.rows import GAP, OPEN
from arcade.ui.widgets.dialogs import yes_or_no
from arcade.ui.widgets.keybar import Hint
from arcade.ui.widgets.menu import SettingsRow
from arcade.ui.widgets.prompts import TextPrompt

_NO_MESSAGE: StyledText = ("", PLAIN)
_FINGERPRINT_SHOWN = len("SHA256:") + 12


class VisitorAccount(Protocol):
    """A visitor's name and SSH keys.

    `rename` and `drop_key` are slow, and raise ArcadeError. Call `take_effect` after either.
    """

    @property
    def keys(self) -> Mapping[str, str]:
        """Each fingerprint, with the day on which it was added, if that is known."""

    @property
    def key_in_use(self) -> str: ...

    @property
    def link_command(self) -> str: ...

    @property
    def renaming_rule(self) -> str: ...

    def rename(self, typed: str) -> None: ...

    def drop_key(self, key: str) -> None: ...

    def take_effect(self) -> None: ...


def account_rows(app: App, account: VisitorAccount) -> list[SettingsRow]:
    rename, manage = partial(change_name, app, account), partial(manage_keys, app, account)
    change: Hint = (["enter"], "change")
    keys_help = "Add or remove the machines from which you play."
    return [
        SettingsRow("Name", app.settings.name, account.renaming_rule, rename, (change,)),
        SettingsRow("SSH keys", str(len(account.keys)), keys_help, manage, OPEN),
    ]


async def change_name(app: App, account: VisitorAccount) -> StyledText:
    prompt = TextPrompt("Name", account.renaming_rule, app.settings.name, player_name)
    while (name := (await app.loop.show(prompt)).value) and name != app.settings.name:
        if not (refusal := await _attempt(app, account, partial(account.rename, name))):
            return f"You are now {app.settings.name}.", GOOD
        prompt.refuse(refusal)
    return _NO_MESSAGE


async def manage_keys(app: App, account: VisitorAccount) -> StyledText:
    page, message = SettingsPage(app, "SSH keys"), _NO_MESSAGE
    while True:
        page.set_rows(_key_rows(account), message)
        request, message = await app.loop.show(page), _NO_MESSAGE
        if request.key == "esc":
            return _NO_MESSAGE
        words = f"{request.subject} will no longer play as you. Your games stay yours."
        question = yes_or_no("SSH key", words, "Remove it?")
        question.widest = len(request.subject) + 2
        if await app.loop.show(question) == "yes":
            refusal = await _attempt(app, account, partial(account.drop_key, request.subject))
            message = (refusal, BAD) if refusal else ("The key is removed.", GOOD)


def _key_rows(account: VisitorAccount) -> list[SettingsRow]:
    rows = []
    for key, added in account.keys.items():
        label, since = key[:_FINGERPRINT_SHOWN], f"It was added on {added}. " if added else ""
        if key == account.key_in_use:
            help = f"{since}You are using this key, so you can remove it only from another machine."
            rows.append(SettingsRow(label, "this one", help, key))
        else:
            help = f"{since}`ssh-keygen -l` on a machine shows its key."
            rows.append(SettingsRow(label, added, help, key, ((["enter", "delete"], "remove"),)))
    how = f"In a shell on this machine, `{account.link_command}` prints the command for the other."
    return [*rows, GAP, SettingsRow("To add a machine", "", how, account)]


async def _attempt(app: App, account: VisitorAccount, change: Callable[[], None]) -> str:
    """Make the change. Return a message if it was refused, or else ""."""
    try:
        await app.loop.work("Saving", lambda _: change())
    except ArcadeError as error:
        return f"Sorry: {app.session.reported(str(error))}."
    account.take_effect()
    return ""
