"""The list of a player's unfinished games, to finish or discard."""

from functools import partial

from arcade.core.progress import Report
from arcade.draw.look import PLAIN
from arcade.draw.table import ColumnFormat, RowFormat
from arcade.draw.text import duration
from arcade.games import mode_of, title_of
from arcade.kit.setup import GameSetup
from arcade.replay.recorder import Recorder
from arcade.scores.daily.tries import DailyTry
from arcade.scores.finishing import UnstoredGame, give_up, store
from arcade.scores.journals.unfinished import UnfinishedGame
from arcade.scores.standing import ScoreStanding
from arcade.ui.app import App
from arcade.ui.play.flow import play
from arcade.ui.scores.listing import local_time
from arcade.ui.widgets.choice_list import ChoiceList
from arcade.ui.widgets.dialogs import yes_or_no
from arcade.ui.widgets.keybar import Hint
from arcade.ui.widgets.lines import StyledLine
from arcade.ui.widgets.list_screen import ListScreen

_HINTS: list[Hint] = [(["enter"], "resume"), (["d", "delete"], "discard")]
_ROW = RowFormat(
    ColumnFormat("Game"),
    ColumnFormat("Played", 8, ">", overflow="widens"),
    ColumnFormat("Date", 10, before=2, shown_from=56),
)


async def browse_unfinished(app: App) -> None:
    chosen = 0
    while True:
        games = await app.loop.work("Reading", lambda _: app.journals.unfinished(app.settings.name))
        rows = ChoiceList(len(games), chosen=chosen)
        screen = ListScreen("Unfinished games", rows, partial(_row, games), _HINTS if games else [])
        screen.header = _ROW.heading
        screen.empty = "You have no unfinished games. A game that you quit is saved here."
        answer = await app.loop.show(screen)
        if answer == "back":
            return
        chosen = rows.chosen
        if answer == "enter":
            await play(app, games[chosen].setup)
        elif await _is_sure(app, games[chosen]):
            discard = partial(_discard, app, games[chosen].setup)
            if result := await app.loop.work("Discarding", discard):
                app.session.note_result(result)


def _title(setup: GameSetup) -> str:
    if setup.played_on:
        return f"{title_of(setup)}, rewound"
    if setup.race == "challenge":
        return f"{title_of(setup)}, racing a replay"
    return str(title_of(setup)) + ("" if _is_ranked(setup) else ", not ranked")


def _is_ranked(setup: GameSetup) -> bool:
    return setup.deal != "chosen" and not setup.retry


def _row(games: list[UnfinishedGame], number: int, space: int) -> StyledLine:
    setup, ms, _ = games[number]
    return [(_ROW.text([_title(setup), duration(ms), local_time(setup.date)[:10]], space), PLAIN)]


async def _is_sure(app: App, game: UnfinishedGame) -> bool:
    words = f"{_title(game.setup)}, played for {duration(game.ms)}."
    if game.setup.deal == "daily" and not game.setup.retry:
        words += " It is your one ranked attempt at that day's game."
    scoring = mode_of(game.setup).scoring
    if scoring and _is_ranked(game.setup):
        words = f"{words} {scoring.cost_of_giving_up(game.setup, game.ms)}".rstrip()
    question = yes_or_no("Unfinished game", words, "Give it up?")
    return await app.loop.show(question) == "yes"


def _discard(app: App, setup: GameSetup, report: Report) -> ScoreStanding | UnstoredGame | None:
    """Return the result, if the game had to be stored."""
    claimed = app.journals.claim(setup, report)
    if not claimed or claimed[1].setup.id != setup.id:
        return None
    journal, log = claimed
    if setup.deal == "daily":
        DailyTry(app.folder, setup).use()
    recorder = Recorder(log, report=report)
    give_up(recorder, journal)
    return store(app.folder, recorder, journal, report) if recorder.over else None
