"""A change of name on a player's own terminal. Their games follow them."""

from functools import partial

from arcade import settings
from arcade.core.errors import ArcadeError, describe
from arcade.core.home import login_name
from arcade.core.progress import Report
from arcade.draw.look import BAD, GOOD, StyledText
from arcade.draw.text import counted
from arcade.scores import own_games
from arcade.scores.choices import MenuChoiceStore
from arcade.scores.folder import NOWHERE
from arcade.scores.own_games import NameLastUsed
from arcade.scores.store import ScoreStore
from arcade.ui.app import App, Flow
from arcade.ui.widgets.dialogs import yes_or_no


async def under_the_present_name(flow: Flow, app: App) -> None:
    """Run a flow. If the name in the settings has changed since the last time, move the games."""
    store, name = app.settings_store, app.settings.name
    is_own_terminal = not (store.is_visitor or app.session.is_hosted or app.folder == NOWHERE)
    if is_own_terminal and name == store.own_name and not store.trouble:
        try:
            await _catch_up_with(app, name)
        except (ArcadeError, OSError) as error:
            app.journals.notes.append(
                f"your games cannot move to your new name yet: {describe(error)}"
            )
    await flow(app)


async def _catch_up_with(app: App, name: str) -> None:
    last_used = _name_last_used(app)
    old = last_used.read()
    if old and old != name:
        if not await _is_the_same_player(app, old, name):
            # The old name stays on record, so a later change cannot take the other player's games.
            app.journals.notes.append(f"your games stay under {old}; other people can use --name")
            return
        app.journals.notes.append((await _take_games_along(app, old, name))[0])
    if old != name:
        last_used.write(name)


async def change_own_name(app: App, new: str) -> tuple[StyledText, bool] | None:
    """Move the player's games to a new name. Raise ArcadeError if they cannot be moved now.

    Return a message for the player, and whether to save the name in the settings. The name is not
    saved for somebody who plays with --name, as that would rename the account's owner. Return None
    if the player says that the games already under the new name are not theirs.
    """
    if app.folder == NOWHERE:
        return (f"You are now {new}.", GOOD), True
    old, last_used = app.settings.name, _name_last_used(app)
    owner = last_used.read() or app.settings_store.own_name
    owners_games = await app.ask_scores(partial(own_games.games_under, name=owner))
    if not await _is_the_same_player(app, old, new):
        return None
    words, style = await _take_games_along(app, old, new)
    if owner not in (old, new) and owners_games.own:
        return (f"{words} Next time, start with --name {new}.", style), False
    last_used.write(new)
    return (words, style), True


async def _is_the_same_player(app: App, old: str, new: str) -> bool:
    """If this account already has games under the new name, ask whether they are the player's."""
    waiting = await app.ask_scores(partial(own_games.games_under, name=new))
    if waiting.of_others or not waiting.own:
        return True
    words = (
        f"{new} already has {counted(waiting.own, 'game')} here. If that is you, the games of"
        f" {old} and {new} are joined, and this cannot be undone."
    )
    return await app.loop.show(yes_or_no("New name", words, "Is that you?")) == "yes"


async def _take_games_along(app: App, old: str, new: str) -> StyledText:
    """Move the games if the new name is free. Return a message that says what happened."""
    leaving, is_taken = await app.ask_scores(
        lambda scores: (own_games.games_under(scores, old), own_games.is_taken(scores, new))
    )
    if is_taken:
        return f"Somebody else has played as {new}, so your games stay under {old}.", BAD
    await app.loop.work("Moving your games", partial(_move, app.folder, old, new))
    if leaving.of_others:
        left = counted(leaving.of_others, "game")
        return f"You are now {new}. {old} keeps {left} that may be somebody else's.", BAD
    followed = " Your games have followed you." if leaving.own else ""
    return f"You are now {new}.{followed}", GOOD


def _move(score_folder: str, old: str, new: str, report: Report) -> None:
    own_games.move(ScoreStore(score_folder), old, new, report)
    choices = MenuChoiceStore(score_folder, new, [old])
    choices.load()
    choices.save()


def _name_last_used(app: App) -> NameLastUsed:
    return NameLastUsed(app.folder, f"{login_name()!a} {settings.path()!a}")
