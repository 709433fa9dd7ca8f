"""A change of name on a player's own terminal. Their games follow them."""

from functools import partial

from arcade import settings
from arcade.core.errors import ArcadeError, describe
from arcade.core.home import login_name
from arcade.draw.look import BAD, GOOD, StyledText
from arcade.draw.text import counted
from arcade.store import own_games
from arcade.store.folder import NOWHERE
from arcade.store.own_games import NameLastUsed
from arcade.store.scores import ScoreStore
from arcade.ui.app import App, Flow
from arcade.ui.screens.dialogs import yes_or_no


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
    if old is None:
        last_used.write(name)
    elif old != name and (news := await _take_games_along(app, old, name)):
        app.journals.notes.append(news[0])
        last_used.write(name)


async def change_own_name(app: App, new: str) -> tuple[StyledText, bool] | None:
    """Return what to tell the player, and whether to save the name. None if they cancel.

    Somebody who plays with --name must not change the name of the account's owner. This raises
    ArcadeError if the games cannot be moved now.
    """
    old, own = app.settings.name, app.settings_store.own_name
    if app.folder == NOWHERE:
        return (f"You are now {new}.", GOOD), True
    owners_games = await app.ask_scores(partial(own_games.games_under, name=own))
    is_a_guest = own not in (old, new) and owners_games.own > 0
    if not (news := await _take_games_along(app, old, new)):
        return None
    if is_a_guest:
        return (f"{news[0]} Next time, start with --name {new}.", news[1]), False
    _name_last_used(app).write(new)
    return news, True


async def _take_games_along(app: App, old: str, new: str) -> StyledText | None:
    """Return words on what became of the games, or None if the player cancels."""
    scores = ScoreStore(app.folder)
    leaving, waiting, is_reserved = await app.ask_scores(
        lambda scores: (
            own_games.games_under(scores, old),
            own_games.games_under(scores, new),
            own_games.is_reserved(scores, new),
        )
    )
    if is_reserved or waiting.of_others:
        return f"Somebody else has played as {new}, so your games stay under {old}.", BAD
    if leaving.own and waiting.own:
        words = (
            f"{new} already has {counted(waiting.own, 'game')} here. If that is you, the games of"
            f" {old} move there too, and this cannot be undone. If not, they stay apart."
        )
        answer = await app.loop.show(yes_or_no("New name", words, "Is that you?"))
        if answer != "yes":
            return (f"Your games stay under {old}.", GOOD) if answer == "no" else None
    await app.loop.work("Moving your games", partial(own_games.move, scores, old, new))
    if leaving.of_others:
        left = counted(leaving.of_others, "game")
        return f"You are now {new}. {old} keeps {left} that may be somebody else's.", BAD
    followed = " Your games have followed you." if leaving.own else ""
    return f"You are now {new}.{followed}", GOOD


def _name_last_used(app: App) -> NameLastUsed:
    return NameLastUsed(app.folder, f"{login_name()!a} {settings.path()!a}")
