"""The start screen, and all that it leads to."""

import os
from contextlib import AbstractContextManager, nullcontext
from functools import partial

from arcade import games
from arcade.core.errors import UsageError
from arcade.core.progress import Report
from arcade.draw.view import Scene
from arcade.replay.dealing import dealt
from arcade.replay.log import Log
from arcade.replay.recorder import Recorder
from arcade.store.choices import Choices
from arcade.store.database import StoreError
from arcade.store.folder import NOWHERE
from arcade.store.journals import Unfinished, place_of
from arcade.store.records import Table
from arcade.ui.app import App
from arcade.ui.offers import GameOffer, MatchOffer, Offer, people_offers
from arcade.ui.screens.start import StartScreen
from arcade.ui.venue import NoNewGame, Venue
from arcade.ui.widgets.backdrop import Backdrop
from arcade.ui.widgets.mode_card import Leaders

_PICTURE_MS = 14_000  # of the bot's play; any longer, and it would leave the chosen level


async def start(app: App) -> None:
    """What it leads to is imported when it is opened, as the first frame needs none of that."""
    if app.venue.has_a_hall:
        from arcade.ui.flows.room import return_to_a_seat

        await return_to_a_seat(app)
    player = None
    while True:
        if player != app.settings.name:  # it can be changed in the settings
            player = app.settings.name
            where = app.folder if app.venue.remembers_the_player else NOWHERE
            choices = Choices(where, player, app.venue.other_names)
            offers = await _offers(app, choices)
            first = next(offer for offer in offers if offer.mode)
            chosen = next((offer for offer in offers if offer.key == choices.last), first)
        app.venue.activity = Venue.activity
        await app.store_finished()
        unfinished = await app.loop.work(
            "Reading", lambda _: app.journals.unfinished(app.settings.name)
        )
        screen = StartScreen(offers, chosen, app.venue, *app.loop.size)
        with _following_the_hall(app, screen):
            answer = await _choose(app, screen, offers, unfinished)
        chosen = screen.offer
        await _remember(app, choices, offers, chosen if answer == "open" else None)
        if answer == "quit":
            return
        try:
            if answer == "watch":
                from arcade.ui.flows.live import watch_person

                await watch_person(app, screen.to_watch)
            elif answer == "match":
                matches = [offer for offer in offers if isinstance(offer, MatchOffer)]
                await _open(app, min(matches, key=lambda offer: offer.game != chosen.game))
            else:
                await _open(app, chosen)
        except NoNewGame as refusal:
            from arcade.ui.screens.questions import note_dialog

            await app.loop.show(note_dialog("No new game", f"Sorry: {refusal}."))


def _following_the_hall(app: App, screen: StartScreen) -> AbstractContextManager[None]:
    venue = app.venue
    if not venue.has_a_hall:
        return nullcontext()
    from arcade.ui.shared_venue import SharedVenue
    from arcade.ui.widgets.lobby import Lobby

    assert isinstance(venue, SharedVenue)
    screen.lobby_in = partial(Lobby, hall=venue.hall, looker=venue.person)
    return venue.looking()


async def _offers(app: App, choices: Choices) -> list[Offer]:
    await app.loop.work("Reading", lambda _: choices.load())
    offers: list[Offer] = []
    if app.venue.has_a_hall:
        offers += people_offers([cabinet.name for cabinet in games.every() if cabinet.match_mode])
    for cabinet in games.every():
        for mode in cabinet.modes:
            offer = GameOffer(cabinet, mode)
            for name, dial in offer.remembered.items():
                dial.restore(choices.by_mode.get(offer.key, {}).get(name))
            offers.append(offer)
    offers += [Offer("More", name, games.toy(name).blurb, games.toy(name)) for name in games.TOYS]
    if app.venue.how_to_meet:
        offers.append(Offer("More", "friends", "up to eight can play each other, with only ssh"))
    return [
        *offers,
        Offer("More", "unfinished", "the games that you have left, to finish or discard"),
        Offer("More", "scores", "every table, all your games, and their replays"),
        Offer("More", "settings", "colours, keys and handling"),
    ]


async def _choose(
    app: App, screen: StartScreen, offers: list[Offer], unfinished: list[Unfinished]
) -> str:
    """Return any of the screen's answers but "changed" and "help"."""
    places = {place_of(game.setup) for game in unfinished}
    modes = {(game.setup.game, game.setup.mode) for game in unfinished}
    for offer in offers:
        lists_them = offer.name == "unfinished" and bool(unfinished)
        offer.has_unfinished = lists_them or (offer.game, offer.name) in modes
    while True:
        offer = screen.offer
        offer.resumes = offer.name == "unfinished"
        if isinstance(offer, GameOffer) and not offer.is_shut:
            offer.resumes = place_of(dealt(offer.setup_for(app.settings.name))) in places
        screen.leaders, screen.picture = Leaders(), None
        try:
            await _fill_in(app, screen)
        except (StoreError, UsageError) as error:
            trouble = app.venue.reported(str(error))
            # The card may have only one line, and the path would fill it.
            screen.leaders = Leaders(trouble=trouble.removeprefix(app.folder + os.sep))
        answer = await app.loop.show(screen)
        if answer == "help":
            from arcade.ui.screens.help import start_help

            await app.loop.show(start_help(offer.title, offer.mode, app.venue, app.loop.has_mouse))
        elif answer != "changed" and not (answer == "open" and screen.offer.is_shut):
            return answer


async def _fill_in(app: App, screen: StartScreen) -> None:
    offer, player = screen.offer, app.settings.name
    if isinstance(offer, MatchOffer):
        wins = Table.in_rooms(offer.game)
        tallies = await app.ask_scores(lambda scores: scores.tallies(wins))
        screen.leaders = Leaders(wins, player=player, tallies=tallies)
    if not isinstance(offer, GameOffer):
        return
    setup = dealt(offer.setup_for(player))
    table = Table.of(setup)

    def picture(report: Report) -> Backdrop:
        recorder = Recorder(Log(setup._replace(seed=1)), recording=False)
        if recorder.mode.bot:
            recorder.add_bot()
            recorder.advance(_PICTURE_MS)
        scene = Scene(table.title, settings=app.settings.values)
        return Backdrop(recorder.mode, recorder.game, scene, recorder.log.clock)

    if screen.wants_a_picture:
        screen.picture = await app.loop.work("Drawing", picture)
    if offer.mode.is_practice:
        return
    screen.leaders = Leaders(
        table, await app.ask_scores(lambda scores: scores.bests(table)), player
    )


async def _remember(app: App, choices: Choices, offers: list[Offer], opened: Offer | None) -> None:
    by_mode = {
        offer.key: {name: dial.value for name, dial in offer.remembered.items()}
        for offer in offers
        if isinstance(offer, GameOffer)
    }
    last = opened.key if opened and (opened.mode or opened.game) else choices.last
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
    elif offer.group == "People":
        await _meet(app, offer)
    elif offer.name == "unfinished":
        from arcade.ui.flows.unfinished import browse_unfinished

        await browse_unfinished(app)
    elif offer.name == "scores":
        from arcade.ui.flows.scores import browse_scores

        await browse_scores(app)
    else:
        from arcade.ui.flows.settings import edit_settings

        await edit_settings(app)


async def _meet(app: App, offer: Offer) -> None:
    from arcade.ui.flows.live import choose_and_watch
    from arcade.ui.flows.room import join_named_room, join_room

    if isinstance(offer, MatchOffer):
        await join_room(app, offer.game)
    elif offer.name == "named room":
        await join_named_room(app, offer.dials[0].value)
    else:
        await choose_and_watch(app)
