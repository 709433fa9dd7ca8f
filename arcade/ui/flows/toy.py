"""Playing with a toy."""

from arcade import games
from arcade.core.setup import GameSetup
from arcade.draw.view import ViewContext
from arcade.replay.dealing import dealt
from arcade.replay.recorder import Recorder
from arcade.ui.app import App
from arcade.ui.drivers.play import PlayStop
from arcade.ui.drivers.toy import ToyDriver
from arcade.ui.flows.settings import edit_settings
from arcade.ui.screens.game import GameScreen
from arcade.ui.screens.help import help_dialog


async def play_with(app: App, name: str) -> None:
    toy = games.toy(name)
    context = ViewContext(f"{name.capitalize()} {toy.name}")
    app.session.activity = name.capitalize()
    stop: PlayStop = "restart"
    while stop == "restart":
        seed = dealt(GameSetup(name, toy.name, deal="random")).seed
        recorder = Recorder.of_a_toy(toy, seed)
        driver = ToyDriver(app, recorder, context)
        while (stop := await app.loop.show(GameScreen(driver))) in ("help", "settings"):
            if stop == "help":
                await app.loop.show(help_dialog(context.title, recorder, app.settings))
                if driver.was_running:
                    driver.go_on(app.loop.console.now())
            else:
                await edit_settings(app, toy.keymap)
                driver.take_settings()
