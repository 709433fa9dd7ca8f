"""A bot that fights. It weighs each of its three ways by the ground that it would reach first."""

from typing import NamedTuple

from arcade.core.game import Rng
from arcade.core.setup import SEATS
from arcade.games.snake.rules.arena import HEADINGS, OPPOSITE
from arcade.games.snake.rules.match import SnakeMatch
from arcade.games.snake.rules.match_board import BITS, EVERYWHERE, ahead, beside, bits_of

# At levels 1 to 15: in how many steps of 1,000 it fails to turn, and how many steps it looks ahead.
_LAPSES = (130, 105, 85, 68, 54, 43, 34, 26, 20, 15, 11, 7, 4, 2, 0)
_SIGHT = (0, 0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 22, 28)

# What things are worth, in cells of ground.
_SHUT_IN = -20_000
_A_CELL_WHEN_ENCLOSED = 40  # the more room, the likelier that a way out opens in time
_BEATEN_HEAD = -8000
_STRIKE = 30
_A_CELL_OF_TRAP = 100  # that is taken from a rival who has few left
_A_STEP_TO_FRUIT = -45
_A_STEP_TO_FRUIT_WHEN_LONGEST = -8

_SAFE_LEAD = 3  # in length, beyond which it would rather hunt than eat
_TRAP = 12  # cells
_SPARE_CELLS = 4  # cells, beyond its length


class _NextStepBoard(NamedTuple):
    """The board at the next step, as bits. No queued turn is in it."""

    free: int
    rivals: int  # the cells that their heads can reach
    stronger: int  # those of them in which we would not survive a meeting
    lead: int  # in length, over the longest rival


class SnakeMatchBot:
    """Plays one seat. It keeps no state, so a resumed match gets the same moves."""

    def __init__(self, seed: int, seat: int, level: int) -> None:
        self._seed, self._seat = seed, seat
        self._lapses, self._sight = _LAPSES[level - 1], _SIGHT[level - 1]
        self._decided_step = -1

    def due(self, match: SnakeMatch) -> int | None:
        """Half way through a step, so that a host does not think and draw at one moment."""
        if self._decided_step == match.steps or match.snakes[self._seat].turns:
            return None
        middle = match.next_event() - match.step_ms // 2
        # A resumed game must not decide again because somebody has left since.
        return None if any(ms >= middle for ms in match.out_ms.values()) else middle

    def move(self, match: SnakeMatch, now: int) -> str | None:
        self._decided_step = match.steps
        rng = Rng(self._seed, stream=1 + match.steps * SEATS[-1] + self._seat)
        if rng.below(1000) < self._lapses:
            return None
        snake, board = match.snakes[self._seat], self._look(match)
        turns = [way for way in HEADINGS if way not in (snake.heading, OPPOSITE[snake.heading])]
        ways = [
            way
            for way in (snake.heading, *rng.shuffled(turns))  # a tie goes to the first
            if BITS.get(ahead(snake.body[-1], way), 0) & board.free
        ]
        best = max(ways, key=lambda way: self._worth(match, board, way), default=snake.heading)
        return None if best == snake.heading else best

    def _look(self, match: SnakeMatch) -> _NextStepBoard:
        length, food = len(match.snakes[self._seat].body), bits_of(match.food)
        taken = rivals = stronger = longest = 0
        for seat in match.living:
            snake, is_rival = match.snakes[seat], seat != self._seat
            reach = beside(BITS[snake.body[-1]])
            may_grow = match.all_grow_next or (is_rival and reach & food)
            taken |= snake.bits if may_grow else snake.bits & ~BITS[snake.body[0]]
            if is_rival:
                rivals |= reach
                stronger |= reach if len(snake.body) >= length else 0
                longest = max(longest, len(snake.body))
        free = EVERYWHERE & ~taken
        return _NextStepBoard(free, rivals & free, stronger & free, length - longest)

    def _worth(self, match: SnakeMatch, board: _NextStepBoard, way: str) -> int:
        body = match.snakes[self._seat].body
        x, y = ahead(body[-1], way)
        head = BITS[x, y]
        ours, theirs = _share_out(head, board, self._sight)
        worth = ours.bit_count() - theirs.bit_count()

        food = [cell for cell in match.food if not BITS[cell] & theirs] or match.food
        distance = min((abs(x - fx) + abs(y - fy) for fx, fy in food), default=0)
        is_longest = board.lead >= _SAFE_LEAD and self._sight
        worth += distance * (_A_STEP_TO_FRUIT_WHEN_LONGEST if is_longest else _A_STEP_TO_FRUIT)
        if not self._sight:
            return worth

        if head & board.stronger:
            worth += _BEATEN_HEAD
        elif head & board.rivals:
            worth += _STRIKE
        if self._sight >= _TRAP // 2:  # with less, open ground would pass for a trap
            worth += _A_CELL_OF_TRAP * max(_TRAP - theirs.bit_count(), 0)
        wanted = min(len(body) + _SPARE_CELLS, self._sight * self._sight)
        if ours.bit_count() < wanted:
            area = _reachable(head, board.free & ~board.rivals, wanted)
            follows_its_tail = beside(area) & BITS[body[1]] and area & BITS[body[0]]
            if area.bit_count() < wanted and not follows_its_tail:
                worth += _SHUT_IN + _A_CELL_WHEN_ENCLOSED * area.bit_count()
        return worth


def _share_out(head: int, board: _NextStepBoard, steps: int) -> tuple[int, int]:
    """The cells that we reach first within so many steps, and those that a rival does."""
    ours, theirs = head, board.rivals & ~head
    free = board.free & ~(ours | theirs)
    for _ in range(steps):
        our_gain, their_gain = beside(ours) & free, beside(theirs) & free
        free &= ~(our_gain | their_gain)
        if board.lead > 0:  # a cell that both reach at once is the longer snake's
            their_gain &= ~our_gain
        else:
            our_gain &= ~their_gain
        if not (our_gain or their_gain):
            break
        ours, theirs = ours | our_gain, theirs | their_gain
    return ours, theirs


def _reachable(head: int, free: int, wanted: int) -> int:
    """The cells that can be reached, until there are as many as wanted."""
    area = head
    while area.bit_count() < wanted and (gain := beside(area) & free & ~area):
        area |= gain
    return area
