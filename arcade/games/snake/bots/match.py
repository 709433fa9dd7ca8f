"""A bot that fights. It weighs each of its three ways by the ground that it would reach first.

At no level does it steer into a wall, itself or a pocket that it can see. A weak one dawdles, looks
only a short way, and can be caught out by a snake that cuts across it.
"""

from collections import deque
from itertools import islice
from typing import NamedTuple

from arcade.games.snake.rules.arena import HEADINGS, OPPOSITE
from arcade.games.snake.rules.match import GROWTH_FROM_MS, MatchSnake, SnakeMatch
from arcade.games.snake.rules.match_board import BITS, BOARD, EVERYWHERE, ahead, beside, bits_of
from arcade.kit import SEATS, Cell, Rng


class SnakeSkill(NamedTuple):
    dawdling: int  # the percentage of the time in which it takes no interest in fruit
    lapses: int  # the percentage of steps in which it overlooks a snake that cuts across it
    sight: int  # how many steps ahead it shares the ground out
    hunting: int = 0  # it attacks a rival whose head is within so many steps


_SKILLS_BY_LEVEL = (
    SnakeSkill(80, 90, 0),
    SnakeSkill(70, 80, 0),
    SnakeSkill(60, 70, 0),
    SnakeSkill(52, 60, 1),
    SnakeSkill(44, 50, 2),
    SnakeSkill(37, 42, 3),
    SnakeSkill(30, 34, 4),
    SnakeSkill(24, 27, 5),
    SnakeSkill(19, 20, 6),
    SnakeSkill(14, 14, 8),
    SnakeSkill(11, 10, 10, 4),
    SnakeSkill(8, 6, 12, 5),
    SnakeSkill(5, 3, 15, 6),
    SnakeSkill(2, 1, 20, 7),
    SnakeSkill(0, 0, 28, 8),
)
_ALERT_UNTIL_MS = 30_000  # no level has a lapse before this
_STEPS_A_MOOD = 16  # it dawdles, or does not, for so long at a time
_CUTTING_CELLS = 3  # at the front of a snake, which a lapse overlooks

# What things are worth, in cells of ground.
_SHUT_IN = -20_000
_A_CELL_WHEN_ENCLOSED = 40  # the more room, the likelier that a way out opens in time
_BEATEN_HEAD = -8000
_STRIKE = 30
_ON_THE_EDGE = -30  # where it is easily cornered
_A_CELL_OF_TRAP = 100  # that is taken from a rival who has few left
_A_STEP_TO_FRUIT = -120
_A_STEP_TO_FRUIT_IN_A_HUNT = -60
_A_STEP_TO_THE_PREY = -100
_A_CELL_OF_THE_PREYS = -2

_AIM_AHEAD = 2  # steps, of the prey's head
_TRAP = 12  # cells
_SPARE_CELLS = 4  # cells, beyond its length


class _NextStepBoard(NamedTuple):
    """The board at the next step, as bits. No queued turn is in it."""

    free: int
    rivals: int  # the cells that their heads can reach
    allies: int  # the same, for the rest of our team
    stronger: int  # those of both in which a meeting would cost us, or our team, a snake
    lead: int  # in length, over the longest rival


class SnakeMatchBot:
    """Plays one seat. It keeps no state, so a resumed match gets the same moves."""

    def __init__(self, seed: int, seat: int, level: int) -> None:
        self._seed, self._seat, self._skill = seed, seat, _SKILLS_BY_LEVEL[level - 1]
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
        rng = self._rng_at(match.steps)
        snake = match.snakes[self._seat]
        turns = [way for way in HEADINGS if way not in (snake.heading, OPPOSITE[snake.heading])]
        ways = snake.heading, *rng.shuffled(turns)  # a tie goes to the first
        has_a_lapse = rng.below(100) < self._skill.lapses and now >= _ALERT_UNTIL_MS
        is_tired = has_a_lapse and now >= GROWTH_FROM_MS
        board, prey = self._look(match, has_a_lapse), self._prey(match)
        food = [] if self._is_dawdling(match.steps) else match.food
        worths = {}
        for way in ways:
            cell = ahead(snake.body[-1], way)
            if BITS.get(cell, 0) & board.free:
                safety = _safety(snake.body, cell, board, is_tired)
                worths[way] = safety + self._gain(cell, board, food, prey)
        best = max(worths, key=worths.__getitem__, default=snake.heading)
        return None if best == snake.heading else best

    def _gain(
        self, cell: Cell, board: _NextStepBoard, food: list[Cell], prey: MatchSnake | None
    ) -> int:
        sight = self._skill.sight
        steps_to_food = min((BOARD.distance(cell, fruit) for fruit in food), default=0)
        if prey:
            aims = _A_STEP_TO_FRUIT_IN_A_HUNT * steps_to_food + _attack(cell, prey, board, sight)
        else:
            aims = _A_STEP_TO_FRUIT * steps_to_food
        return aims + _ground(cell, board, sight)

    def _is_dawdling(self, step: int) -> bool:
        return self._rng_at(step - step % _STEPS_A_MOOD).below(100) < self._skill.dawdling

    def _rng_at(self, step: int) -> Rng:
        return Rng(self._seed, stream=1 + step * SEATS[-1] + self._seat)

    def _look(self, match: SnakeMatch, has_a_lapse: bool) -> _NextStepBoard:
        length, food = len(match.snakes[self._seat].body), bits_of(match.food)
        taken = rivals = allies = stronger = longest = 0
        for seat in match.living:
            snake, is_rival = match.snakes[seat], seat not in match.allies[self._seat]
            reach = beside(BITS[snake.body[-1]])
            may_grow = match.all_grow_next or (seat != self._seat and reach & food)
            cells = snake.bits if may_grow else snake.bits & ~BITS[snake.body[0]]
            if is_rival and has_a_lapse and (front := _cutting_front(snake)):
                cells, reach = cells & ~front, 0
            taken |= cells
            if is_rival:
                rivals |= reach
                stronger |= reach if len(snake.body) >= length else 0
                longest = max(longest, len(snake.body))
            elif seat != self._seat:
                allies |= reach
        free = EVERYWHERE & ~taken
        stronger |= allies
        return _NextStepBoard(free, rivals & free, allies & free, stronger & free, length - longest)

    def _prey(self, match: SnakeMatch) -> MatchSnake | None:
        """The nearest shorter rival, if it is near enough to attack."""
        body = match.snakes[self._seat].body
        head = body[-1]
        rivals = [match.snakes[seat] for seat in sorted(match.opponents_of(self._seat))]
        weaker = [rival for rival in rivals if len(rival.body) < len(body)]
        near = [one for one in weaker if BOARD.distance(head, one.body[-1]) <= self._skill.hunting]
        return min(near, key=lambda rival: BOARD.distance(head, rival.body[-1]), default=None)


def _cutting_front(snake: MatchSnake) -> int:
    """Its newest cells, as bits. 0 if it is doubling back, for then it surprises nobody."""
    *front, before = islice(reversed(snake.body), _CUTTING_CELLS + 1)
    return bits_of(front) if BOARD.distance(front[0], before) == _CUTTING_CELLS else 0


def _safety(body: deque[Cell], cell: Cell, board: _NextStepBoard, is_tired: bool) -> int:
    """A tired bot sees only the smallest pockets."""
    head = BITS[cell]
    worth = _BEATEN_HEAD if head & board.stronger else 0
    if (beside(head) & EVERYWHERE).bit_count() < len(HEADINGS):
        worth += _ON_THE_EDGE
    wanted = _SPARE_CELLS + (0 if is_tired else len(body))
    area = _reachable(head, board.free & ~(board.rivals | board.allies), wanted)
    follows_its_tail = beside(area) & BITS[body[1]] and area & BITS[body[0]]
    if area.bit_count() < wanted and not follows_its_tail:
        worth += _SHUT_IN + _A_CELL_WHEN_ENCLOSED * area.bit_count()
    return worth


def _ground(cell: Cell, board: _NextStepBoard, sight: int) -> int:
    if not sight:
        return 0
    head = BITS[cell]
    ours, theirs = _share_out(head, board, sight)
    worth = ours.bit_count() - theirs.bit_count()
    if head & board.rivals & ~board.stronger:
        worth += _STRIKE
    if sight >= _TRAP // 2:  # with less, open ground would pass for a trap
        worth += _A_CELL_OF_TRAP * max(_TRAP - theirs.bit_count(), 0)
    return worth


def _attack(cell: Cell, prey: MatchSnake, board: _NextStepBoard, sight: int) -> int:
    """Get in front of the prey, and leave it less and less ground."""
    aim = prey.body[-1]
    duel = board._replace(rivals=beside(BITS[aim]) & board.free)
    _, theirs = _share_out(BITS[cell], duel, sight)
    for _ in range(_AIM_AHEAD):
        aim = ahead(aim, prey.heading)
    return (
        _A_STEP_TO_THE_PREY * BOARD.distance(cell, aim) + _A_CELL_OF_THE_PREYS * theirs.bit_count()
    )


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
