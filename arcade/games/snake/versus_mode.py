"""What the versus mode needs once a match is played."""

from arcade.core.game import Figures
from arcade.core.setup import BOT_LEVELS, Setup
from arcade.games.definition import Mode, Seating, Summary
from arcade.games.match import SeatedAutoPlayer
from arcade.games.snake import keys
from arcade.games.snake.bots.match import SnakeMatchBot
from arcade.games.snake.rules.arena import HEADINGS
from arcade.games.snake.rules.match import SnakeMatch
from arcade.games.snake.views.match import SnakeMatchView


def refined(outline: Mode, setup: Setup) -> Mode:
    is_shared = setup.options.get("players") == 2 and not setup.seats
    return outline._replace(
        keymap=keys.TWO_PLAYERS if is_shared else keys.KEYMAP,
        start=lambda setup: SnakeMatch(setup.seed, setup.seats, int(setup.options["speed"])),
        view=SnakeMatchView,
        summary=_summary_of_two if is_shared else _summary,
        bot=lambda setup: SeatedAutoPlayer(SnakeMatchBot(setup.seed, 0, BOT_LEVELS[-1]), 0),
        seating=Seating(tuple(HEADINGS), SnakeMatchBot),
        refine=None,
    )


def _summary(match: SnakeMatch, ms: int, own_best: Figures) -> Summary:
    return [(name.capitalize(), str(value)) for name, value in match.score_of(0)[1].items()]


def _summary_of_two(match: SnakeMatch, ms: int, own_best: Figures) -> Summary:
    first, second = match.score_of(0)[1], match.score_of(1)[1]
    return [(name.capitalize(), f"{first[name]} and {second[name]}") for name in first]
