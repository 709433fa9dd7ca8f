"""Playing with a toy."""

from arcade import games
from arcade.core.setup import Setup
from arcade.draw.view import ViewContext
from arcade.replay.dealing import dealt
from arcade.ui.app import App
from arcade.ui.flows.settings import edit_settings
from arcade.ui.screens.help import help_dialog
from arcade.ui.screens.toy import ToyScreen


async def play_with(app: App, name: str) -> None:
    mode = games.toy(name)
    context = ViewContext(f"{name.capitalize()} {mode.name}")
    app.session.activity = name.capitalize()
    stop = "restart"
    while stop == "restart":
        game = mode.start(dealt(Setup(name, mode.name, deal="random")))
        screen = ToyScreen(app, mode, game, context)
        while (stop := await app.loop.show(screen)) in ("help", "settings"):
            if stop == "help":
                await app.loop.show(help_dialog(context.title, mode, app.settings))
                screen.go_on(app.loop.console.now())
            else:
                await edit_settings(app, mode.keymap)
                screen.take_settings(app.settings)
