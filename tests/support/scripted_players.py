"""Players who see only what has come through their FakeLink, and take time to react."""

from collections import deque

from arcade.games.snake.bots.match import SnakeMatchBot
from arcade.games.snake.rules.match_board import BITS, ahead, bits_of
from tests.support.fake_link import FakeLink
from tests.support.rooms import start_a_match

REACTION_MS = 60


class SnakeDuellist:
    """Looks at the first frame of each step, and steers as a bot would, after a moment.

    Like a person, it knows which way it has steered, also before its screen shows that.
    """

    def __init__(self, link, seat, seed, level):
        self._link, self._seat, self._bot = link, seat, SnakeMatchBot(seed, seat, level)
        self._steps, self._path, self._heading = 0, [], ""
        self.turns = []  # each with the step after which it was meant
        link.on_picture, link.reads_text = self._look, False

    def _look(self, picture):
        match = picture.game
        if not match or match.steps <= self._steps or not match.is_in(self._seat):
            return
        snake = match.snakes[self._seat]
        if match.steps > self._steps + 1 or not self._path:
            self._path, self._heading = list(snake.body), snake.heading
        if self._path[-1] not in BITS:  # It has hit the wall, and the crash is still in doubt.
            return
        self._steps = match.steps
        snake.body, snake.heading = deque(self._path[-len(snake.body) :]), self._heading
        snake.bits = bits_of(snake.body)
        snake.turns.clear()
        match.food = [cell for cell in match.food if cell not in snake.body]
        if turn := self._bot.move(match, picture.shown.ms):
            self._heading = turn
            self._link.press(turn, after_ms=REACTION_MS)
            self.turns.append((match.steps, turn))
        self._path.append(ahead(self._path[-1], self._heading))


def snake_duel(host, round_trips, seed, level=10, jitter_ms=0):
    """Play a match in a room to its end. Return it, and the players in the order of their seats."""
    links = [FakeLink(ms, jitter_ms if ms else 0, seed=seed) for ms in round_trips]
    _, match = start_a_match(host, "snake", links, seed=seed)
    players = [SnakeDuellist(link, seat, seed, level) for seat, link in enumerate(links)]
    while not match.is_over:
        host.wait(1000)
    return match, players
