"""What every game's rules look like from outside: a game is its seed plus its timed inputs.

Times are integer milliseconds since the first input.
"""

import random
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Protocol, TypeVar

Outcome = Literal["running", "lost", "won", "draw"]
Figures = dict[str, int]
Inputs = Iterable[tuple[int, str | None]]  # An action of None only moves the clock on.

LONGEST_GAME_MS = 24 * 3600 * 1000  # A game that lasts so long ends there.

_FLOAT_STEPS = 2**53  # how many different values `random()` can return
_SEEDS_A_STREAM = 2**64

_T = TypeVar("_T")
_G = TypeVar("_G", contravariant=True)


class GameStatus(NamedTuple):
    score: int
    outcome: Outcome
    figures: Figures


class Game(Protocol):
    def due(self) -> int | None:
        """The time of the next timed event. It is None if the game waits for input, or is over."""

    def tick(self) -> None:
        """Perform the event that `due` announced, and no other."""

    def act(self, now: int, action: str) -> None:
        """Apply one input. Every event due by `now` has been performed."""

    def status(self) -> GameStatus: ...


class AutoPlayer(Protocol[_G]):
    """Presses buttons at times of its own choosing: a bot, or a held key."""

    def due(self, game: _G) -> int | None: ...

    def move(self, game: _G, now: int) -> str | None:
        """Return the next action, if any. `due` must advance after a finite number of calls."""


def catch_up(game: Game, now: int) -> int | None:
    """Perform every event due by `now`, and return the time of the last one."""
    last = None
    while (due := game.due()) is not None and due <= now:
        game.tick()
        last = due
    return last


class Rng:
    """Seeded random numbers that are the same in every version of Python.

    Python promises that only for `random()`, so every method here is built on `random()`.
    """

    def __init__(self, seed: int, stream: int = 0) -> None:
        self._seed, self._draws = seed + stream * _SEEDS_A_STREAM, 0
        self._random: random.Random | None = None

    def __getstate__(self) -> dict[str, object]:
        """A copy leaves out the generator, which is larger than most games, and seldom needed."""
        return vars(self) | {"_random": None}

    def below(self, limit: int) -> int:
        if self._random is None:
            self._random = random.Random(self._seed)
            for _ in range(self._draws):
                self._random.random()
        self._draws += 1
        whole_number = int(self._random.random() * _FLOAT_STEPS)
        return whole_number * limit // _FLOAT_STEPS

    def choice(self, items: Sequence[_T]) -> _T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[_T]) -> list[_T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]
