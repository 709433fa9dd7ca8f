"""The start screen, and all that it leads to."""

from arcade import games
from arcade.core.progress import Report
from arcade.core.setup import Setup
from arcade.draw.view import Scene
from arcade.replay.log import Log
from arcade.replay.recorder import Recorder
from arcade.store.choices import Choices
from arcade.store.database import StoreError
from arcade.store.folder import NOWHERE
from arcade.store.journals import Unfinished, place_of
from arcade.store.records import Table
from arcade.ui.app import App
from arcade.ui.dealing import dealt
from arcade.ui.offers import GameOffer, Offer
from arcade.ui.screens.start import StartScreen
from arcade.ui.venue import NoNewGame, Venue
from arcade.ui.widgets.backdrop import Backdrop
from arcade.ui.widgets.mode_card import Leaders

_PICTURE_MS = 14_000  # of the bot's play; any longer, and it would leave the chosen level


async def start(app: App) -> None:
    """What it leads to is imported when it is opened, as the first frame needs none of that."""
    player = None
    while True:
        if player != app.settings.name:  # it can be changed in the settings
            player = app.settings.name
            choices = Choices(app.folder if app.venue.remembers_the_player else NOWHERE, player)
            offers = await _offers(app, choices)
            chosen = next((offer for offer in offers if offer.key == choices.last), offers[0])
        app.venue.activity = Venue.activity
        await app.store_finished()
        unfinished = await app.loop.work(
            "Reading", lambda _: app.journals.unfinished(app.settings.name)
        )
        screen = StartScreen(offers, chosen, app.venue, *app.loop.size)
        answer = await _choose(app, screen, offers, unfinished)
        chosen = screen.offer
        await _remember(app, choices, offers, chosen if answer == "open" else None)
        if answer == "quit":
            return
        try:
            await _open(app, chosen)
        except NoNewGame as refusal:
            from arcade.ui.screens.questions import note_dialog

            await app.loop.show(note_dialog("No new game", f"Sorry: {refusal}."))


async def _offers(app: App, choices: Choices) -> list[Offer]:
    await app.loop.work("Reading", lambda _: choices.load())
    offers: list[Offer] = []
    for cabinet in games.every():
        for mode in cabinet.modes:
            offer = GameOffer(cabinet, mode)
            for name, dial in offer.remembered.items():
                dial.restore(choices.by_mode.get(offer.key, {}).get(name))
            offers.append(offer)
    offers += [Offer("More", name, games.toy(name).blurb, games.toy(name)) for name in games.TOYS]
    return [
        *offers,
        Offer("More", "unfinished", "the games that you have left, to finish or discard"),
        Offer("More", "scores", "every table, all your games, and their replays"),
        Offer("More", "settings", "colours, keys and handling"),
    ]


async def _choose(
    app: App, screen: StartScreen, offers: list[Offer], unfinished: list[Unfinished]
) -> str:
    """Return "open" or "quit"."""
    places = {place_of(game.setup) for game in unfinished}
    while True:
        for offer in offers:
            if isinstance(offer, GameOffer):
                offer.has_unfinished = place_of(dealt(offer.setup_for(app.settings.name))) in places
            else:
                offer.has_unfinished = offer.name == "unfinished" and bool(unfinished)
        screen.leaders, screen.picture = Leaders(), None
        if isinstance(screen.offer, GameOffer):
            await _fill_in(app, screen, dealt(screen.offer.setup_for(app.settings.name)))
        answer = await app.loop.show(screen)
        if answer == "help":
            from arcade.ui.screens.help import start_help

            await app.loop.show(start_help(screen.offer.title, screen.offer.mode))
        elif answer != "changed":
            return answer


async def _fill_in(app: App, screen: StartScreen, setup: Setup) -> None:
    table = Table.of(setup)
    try:
        bests = await app.ask_scores(lambda scores: scores.bests(table))
        screen.leaders = Leaders(table, bests, setup.player)
    except StoreError as error:
        screen.leaders = Leaders(trouble=str(error))

    def picture(report: Report) -> Backdrop:
        recorder = Recorder(Log(setup._replace(seed=1)), recording=False)
        if recorder.mode.bot:
            recorder.add_bot()
            recorder.advance(_PICTURE_MS)
        scene = Scene(table.title, settings=app.settings.values)
        return Backdrop(recorder.mode, recorder.game, scene, recorder.log.clock)

    if screen.wants_a_picture:
        screen.picture = await app.loop.work("Drawing", picture)


async def _remember(app: App, choices: Choices, offers: list[Offer], opened: Offer | None) -> None:
    by_mode = {
        offer.key: {name: dial.value for name, dial in offer.remembered.items()}
        for offer in offers
        if isinstance(offer, GameOffer)
    }
    last = opened.key if opened and opened.mode else choices.last
    if (last, by_mode) != (choices.last, choices.by_mode):
        choices.last, choices.by_mode = last, choices.by_mode | by_mode
        await app.loop.work("Saving", lambda _: choices.save())


async def _open(app: App, offer: Offer) -> None:
    if isinstance(offer, GameOffer):
        from arcade.ui.flows.play import play
        from arcade.ui.flows.watch import watch_bot

        app.settings = app.settings.changed(offer.switches)
        await (watch_bot if offer.watch.value else play)(app, offer.setup_for(app.settings.name))
    elif offer.mode:
        from arcade.ui.flows.toy import play_with

        await play_with(app, offer.name)
    elif offer.name == "unfinished":
        from arcade.ui.flows.unfinished import browse_unfinished

        await browse_unfinished(app)
    elif offer.name == "scores":
        from arcade.ui.flows.scores import browse_scores

        await browse_scores(app)
    else:
        from arcade.ui.flows.settings import edit_settings

        await edit_settings(app)
