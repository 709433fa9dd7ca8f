"""Lets slow bots think in short slices between frames, so that they do not delay the screen."""

from collections.abc import Iterator
from itertools import islice

_STEPS_A_SLICE = 6  # about a millisecond


class Thinker:
    """A bot that can prepare its next move. With no queue, it thinks when that move is due."""

    queue: "ThinkingQueue | None" = None
    steps: Iterator[None] | None = None  # the steps of thinking that remain
    needed_ms = 0  # the game time by which the thinking should be done

    def begin_thinking(self, steps: Iterator[None], needed_ms: int) -> None:
        self.steps, self.needed_ms = steps, needed_ms
        if self.queue:
            self.queue.add(self)

    def finish_thinking(self) -> bool:
        """Do the remaining steps now, or return False if the bot must wait for the queue."""
        if self.steps and self.queue and self.queue.makes_bots_wait:
            return False
        for _ in self.steps or ():
            pass
        self.steps = None
        return True


class ThinkingQueue:
    """One game's bots think in turn, in the idle time of the player's loop.

    If the machine is too slow, the game's clock waits for the bots. The same seed thus gives the
    same moves on any machine.
    """

    makes_bots_wait = False

    def __init__(self) -> None:
        self._waiting: dict[Thinker, None] = {}  # used as an ordered set

    def add(self, thinker: Thinker) -> None:
        self._waiting[thinker] = None

    @property
    def needed_ms(self) -> int | None:
        """The time that the game's clock should not reach until more thinking is done."""
        return min((one.needed_ms for one in self._waiting if one.steps), default=None)

    def use_idle_time(self) -> bool:
        """Think for one slice. Return whether any bot was waiting."""
        return self._think_a_slice()

    def _think_a_slice(self) -> bool:
        thinker = next(iter(self._waiting), None)
        if thinker and len(list(islice(thinker.steps or (), _STEPS_A_SLICE))) < _STEPS_A_SLICE:
            thinker.steps = None
            del self._waiting[thinker]
        return thinker is not None
