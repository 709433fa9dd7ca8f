"""The settings of a visitor who has a key: their name, and their keys."""

from collections.abc import Callable
from functools import partial

from arcade.core.errors import ArcadeError
from arcade.core.safe_text import player_name
from arcade.draw.look import BAD, GOOD, PLAIN, StyledText
from arcade.ui.app import App
from arcade.ui.screens.dialogs import yes_or_no
from arcade.ui.screens.settings_input import TextPrompt
from arcade.ui.screens.settings_page import SettingsPage, SettingsRow
from arcade.ui.screens.settings_rows import GAP, OPEN
from arcade.ui.session import VisitorAccount

OWN_NAME, SSH_KEYS = "own name", "ssh keys"  # the subjects of its rows

_NO_MESSAGE: StyledText = ("", PLAIN)
_FINGERPRINT_SHOWN = len("SHA256:") + 12


def account_rows(account: VisitorAccount, name: str) -> list[SettingsRow]:
    keys_help = "The machines from which you play. Add one, or drop one."
    return [
        SettingsRow("Name", name, account.renaming_rule, OWN_NAME, ((["enter"], "change"),)),
        SettingsRow("SSH keys", str(len(account.keys)), keys_help, SSH_KEYS, OPEN),
    ]


async def change_name(app: App, account: VisitorAccount) -> StyledText:
    prompt = TextPrompt("Name", account.renaming_rule, app.settings.name, player_name)
    while (name := (await app.loop.show(prompt)).value) and name != app.settings.name:
        if not (refusal := await _attempt(app, account, partial(account.rename, name))):
            return f"You are now {app.settings.name}.", GOOD
        prompt.refuse(refusal)
    return _NO_MESSAGE


async def manage_keys(app: App, account: VisitorAccount) -> None:
    page, message = SettingsPage(app, "SSH keys"), _NO_MESSAGE
    while True:
        page.set_rows(_key_rows(account), message)
        request, message = await app.loop.show(page), _NO_MESSAGE
        if request.key == "esc":
            return
        words = f"{request.subject} will no longer play as you. Your games stay yours."
        question = yes_or_no("SSH key", words, "Drop it?")
        question.widest = len(request.subject) + 2
        if await app.loop.show(question) == "yes":
            refusal = await _attempt(app, account, partial(account.drop_key, request.subject))
            message = (refusal, BAD) if refusal else ("The key is dropped.", GOOD)


def _key_rows(account: VisitorAccount) -> list[SettingsRow]:
    rows = []
    for key, added in account.keys.items():
        label, since = key[:_FINGERPRINT_SHOWN], f"It was added on {added}. " if added else ""
        if key == account.key_in_use:
            help = f"{since}You came with it, so it can be dropped only from another machine."
            rows.append(SettingsRow(label, "this one", help, key))
        else:
            help = f"{since}`ssh-keygen -l` on a machine shows its key."
            rows.append(SettingsRow(label, added, help, key, ((["enter", "delete"], "drop"),)))
    how = f"In a shell on this machine, `{account.link_command}` prints the command for the other."
    return [*rows, GAP, SettingsRow("To add a machine", "", how, account)]


async def _attempt(app: App, account: VisitorAccount, change: Callable[[], None]) -> str:
    """Return why it was refused, if it was."""
    try:
        await app.loop.work("Saving", lambda _: change())
    except ArcadeError as error:
        return f"Sorry: {app.session.reported(str(error))}."
    account.take_effect()
    return ""
