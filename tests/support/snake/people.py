"""Scripted stand-ins for people in a Snake match. Each plays the first seat against one bot."""

from arcade.games.snake.rules.arena import HEADINGS, OPPOSITE
from arcade.games.snake.rules.match_board import BITS, EVERYWHERE, ahead, beside
from arcade.kit.game import Rng
from tests.support.games import recorder_of

_CLOCKWISE = {"right": "down", "down": "left", "left": "up", "up": "right"}


def circler(match, rng):
    """Goes round on the spot."""
    return _CLOCKWISE[match.snakes[0].heading]


def lapper(match, rng):
    """Goes round the edge of the board."""
    snake = match.snakes[0]
    return snake.heading if ahead(snake.body[-1], snake.heading) in BITS else circler(match, rng)


def forager(match, rng):
    """Goes for the nearest fruit. It minds bodies and small pockets, but foresees no attack."""
    return _towards(match, match.food, rng)


def hunter(match, rng):
    """Eats until it is the longer one, and then makes for the cell in front of the bot."""
    own, bot = match.snakes
    if len(own.body) <= len(bot.body) + 1:
        return forager(match, rng)
    return _towards(match, [ahead(ahead(bot.body[-1], bot.heading), bot.heading)], rng)


def _towards(match, goals, rng):
    own, other = match.snakes
    free = EVERYWHERE & ~(own.bits | other.bits)
    is_longer = len(own.body) > len(other.body)

    def cost(way):
        x, y = cell = ahead(own.body[-1], way)
        room = BITS.get(cell, 0) & free
        is_risky = not is_longer and bool(room & beside(BITS[other.body[-1]]))
        for _ in range(8):
            room |= beside(room) & free
        distance = min(abs(x - gx) + abs(y - gy) for gx, gy in goals)
        return -min(room.bit_count(), 9), is_risky, distance, way != own.heading

    return min(rng.shuffled([way for way in HEADINGS if way != OPPOSITE[own.heading]]), key=cost)


def duel(person, level, seed, until_ms=10**7, **options):
    """Return the match, in which the bot has the second seat."""
    recorder = recorder_of("snake", "versus", seed=seed, options={"level": level, **options})
    match, rng = recorder.game, Rng(seed)
    while not recorder.over and recorder.log.clock < until_ms:
        recorder.act(f"1 {person(match, rng)}")
        recorder.advance(match.due())
    return match
