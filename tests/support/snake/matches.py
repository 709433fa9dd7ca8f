"""A Snake match that is set up from a picture."""

from arcade.games.snake.rules.arena import HEADINGS
from arcade.games.snake.rules.match import RULES, MatchSnake, SnakeMatch
from arcade.games.snake.rules.match_board import HEIGHT, ahead
from arcade.kit.setup import Seat


def match_of(count, seed=1, speed=4, rules=RULES):
    return SnakeMatch(seed, [Seat(f"p{seat}") for seat in range(count)], speed, rules)


def match_from(picture, rules=RULES):
    """The top left corner of the board. `*` is a fruit; a body is followed back from its head."""
    chars = {(x, y): c for y, row in enumerate(picture.split()) for x, c in enumerate(row)}
    heads = sorted((char, cell) for cell, char in chars.items() if char.isupper())
    match = match_of(len(heads), rules=rules)
    for seat, (char, head) in enumerate(heads):
        body = [head]
        while rest := [
            cell
            for cell in (ahead(body[0], way) for way in HEADINGS)
            if chars.get(cell) == char.lower() and cell not in body
        ]:
            body.insert(0, rest[0])
        heading = next(way for way in HEADINGS if ahead(body[-2], way) == head)
        match.snakes[seat] = MatchSnake(body, heading)
    match.food = [cell for cell, char in chars.items() if char == "*"]
    match.food += [(x, HEIGHT - 1) for x in range((len(heads) + 1) // 2 - len(match.food))]
    return match
