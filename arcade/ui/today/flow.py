"""Reading a player's results in the day's games, and the screen for sharing them."""

from contextlib import suppress
from functools import partial

from arcade.core.events import Key
from arcade.draw.look import BOLD, MUTED
from arcade.draw.region import Region
from arcade.kit.setup import GameSetup
from arcade.kit.view import Title
from arcade.replay.dealing import dealt
from arcade.scores.daily.tries import DailyTry
from arcade.scores.database import StoreError
from arcade.scores.store import ScoreStore
from arcade.scores.table_id import ScoreTableId
from arcade.scores.totals import daily_games
from arcade.terminal.console import Console
from arcade.ui.app import App
from arcade.ui.screen import Screen
from arcade.ui.today.day import DailyResult, Today, local_day, todays_setups
from arcade.ui.widgets.keybar import draw_bar
from arcade.ui.widgets.lines import paragraph


async def read_today(app: App, unfinished: list[GameSetup]) -> Today:
    """`unfinished` has the player's unfinished games."""
    player, day, results = app.settings.name, local_day(), []
    under_way = [ScoreTableId.of(setup) for setup in unfinished if not setup.retry]
    for wanted in todays_setups(player):
        setup = dealt(wanted, day.isoformat())
        table = ScoreTableId.of(setup)
        result = DailyResult(
            Title(setup.game, setup.mode).name, await has_tried(app, setup), table in under_way
        )
        if result.is_tried:
            has_looked = (await daily_try_at(app, setup)).was_given_up_for_a_look
            result = result._replace(has_looked=has_looked)
            result = await app.ask_scores(partial(_with_its_place, result, table, player))
        results.append(result)
    played = await app.ask_scores(partial(daily_games, player=player))
    return Today(day, results, played)


def _with_its_place(
    result: DailyResult, table: ScoreTableId, player: str, scores: ScoreStore
) -> DailyResult:
    ranked = scores.history(table, player, recent=1).recent
    if not ranked:
        return result
    ids = [leader.id for leader in scores.leaders(table)]
    place = ids.index(ranked[0].id) + 1 if ranked[0].id in ids else 0
    return result._replace(result=ranked[0].result, place=place, places=len(ids))


_HOW = "Select these lines with the mouse, or press C."
_COPIED = "Sent to the clipboard. If your terminal does not allow that, select them with the mouse."
_NOT_COPIED = "The clipboard is not available. Select these lines with the mouse."


class ShareScreen(Screen[bool]):
    """The lines have no box or indent, so that selecting them copies nothing else."""

    lets_text_be_selected = True

    def __init__(self, lines: list[str], console: Console) -> None:
        self._lines, self._console, self._note = lines, console, _HOW

    def paint(self, region: Region) -> None:
        lines = [[(line, BOLD)] for line in self._lines]
        note = paragraph(self._note, region.width - 1, MUTED)
        for y, line in enumerate([*lines, [], *note], (region.height - len(lines)) // 3):
            region.move(0, y).styled(line)
        draw_bar(region, region.height - 1, [(["c"], "copy"), (["esc"], "back")])

    def press(self, key: Key, now: int) -> bool | None:
        if key.name == "c":
            self._note, self.stale = _COPIED, True
            try:
                self._console.copy_to_clipboard("\n".join(self._lines))
            except OSError:
                self._note = _NOT_COPIED
        return True if key.name in ("esc", "q", "enter") else None


async def has_tried(app: App, setup: GameSetup) -> bool:
    with suppress(StoreError):
        if await app.ask_scores(lambda scores: scores.has_played(setup)):
            return True
    return (await daily_try_at(app, setup)).is_used


async def daily_try_at(app: App, setup: GameSetup) -> DailyTry:
    names = list(app.session.other_names)
    with suppress(StoreError):
        names += await app.ask_scores(lambda scores: scores.names_of(setup.player))
    return DailyTry(app.folder, setup, names)
