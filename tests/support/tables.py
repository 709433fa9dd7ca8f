"""Score tables that are filled without playing."""

from tests.support.games import entry_of, finished

GAME = finished()
SPRINT = finished("tetris", "sprint", bot_ms=10**6)


def add(scores, game, changes):
    known = len(scores.entries())
    rows = (entry_of(game, uid=str(n), **change) for n, change in enumerate(changes, known))
    scores.add_all((row, game.log.encode()) for row in rows)


def bars(screen):
    """The chart's columns, as pictures."""
    rows = screen.partition("oldest first")[2].splitlines()[1:]
    axis = next(number for number, row in enumerate(rows) if "+----" in row)
    left = rows[axis].index("+") + 2
    return ["".join(row[x] for row in rows[:axis]) for x in range(left, left + 16, 4)]
