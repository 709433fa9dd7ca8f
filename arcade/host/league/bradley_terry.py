"""Ratings, as the Bradley-Terry model that best explains all the results at once.

In that model a player who is rated 400 higher wins ten times for each loss. The best fit is the one
in which every player's expected points equal the points that they really scored. It depends only on
totals, and so not on the order of the matches.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from operator import mul

from arcade.core.progress import Report, with_reports

FIRST_RATING = 1500
# Everybody also gets this many draws against an imagined player who is rated FIRST_RATING. Without
# the draws, somebody who has never lost would be rated infinitely high.
IMAGINED_DRAWS = 4
# The weight of one duel. It is divisible by every possible number of opponents, and again by two
# for a draw. So the totals are whole numbers, which add up exactly in any order.
DUEL = 840

_RATING_PER_SKILL = 400 / math.log(10)  # A skill is the logarithm of the odds of winning.
_SETTLED = 1e-4  # After a step this small, the next would be far less than a rating point.
_STEP_ACCURACY = 1e-3

_Vector = list[float]


def fit(
    weights: Mapping[int, Mapping[int, int]],
    points: Mapping[int, int],
    start: Mapping[int, float],
    report: Report,
) -> dict[int, float]:
    """Return each player's rating. `start` is a first guess, which only saves time.

    `weights` says how much each pair of players has played, and `points` how much each player has
    won. The fit uses Newton's method. The simpler iterations that are usual for this model need
    thousands of rounds when people play within small groups.
    """
    players = list(weights)
    number_of = {player: number for number, player in enumerate(players)}
    opponents = [list(map(number_of.__getitem__, weights[player])) for player in players]
    skills = [(start.get(one, FIRST_RATING) - FIRST_RATING) / _RATING_PER_SKILL for one in players]
    span = math.inf
    while span > _SETTLED:
        odds = list(map(math.exp, skills))
        surpluses, slopes, pulls = [], [], []
        for player, own, others in zip(with_reports(players, report), odds, opponents, strict=True):
            chances = [own / (own + odds[other]) for other in others]
            expected = list(map(mul, weights[player].values(), chances))
            pull = [part - part * chance for part, chance in zip(expected, chances, strict=True)]
            chance = own / (own + 1)  # against the imagined player
            surpluses.append(
                points[player] - sum(expected) + IMAGINED_DRAWS * DUEL * (0.5 - chance)
            )
            slopes.append(sum(pull) + IMAGINED_DRAWS * DUEL * chance * (1 - chance))
            pulls.append(pull)
        step = _newton_step(surpluses, slopes, pulls, opponents, report)
        span = max([0, *step]) - min([0, *step])
        # A step that changes no two players' difference by more than 1 always improves the fit.
        skills = _plus(skills, 1 / max(span, 1), step)
    ratings = [FIRST_RATING + skill * _RATING_PER_SKILL for skill in skills]
    return dict(zip(players, ratings, strict=True))


def _newton_step(
    surpluses: _Vector,
    slopes: _Vector,
    pulls: Sequence[_Vector],
    opponents: Sequence[Sequence[int]],
    report: Report,
) -> _Vector:
    """The change of skills that would use up everybody's surplus of points.

    A player's expected points rise with their own skill by their slope, and fall with each
    opponent's skill by that opponent's pull. So the surpluses are the gradient of the likelihood's
    logarithm, and the slopes and pulls make up its Hessian.
    """

    def points_gained(change: _Vector) -> _Vector:
        rows = zip(with_reports(change, report), slopes, pulls, opponents, strict=True)
        return [
            own * slope - sum(map(mul, pull, map(change.__getitem__, others)))
            for own, slope, pull, others in rows
        ]

    return _solve(points_gained, slopes, surpluses)


def _solve(times: Callable[[_Vector], _Vector], diagonal: _Vector, wanted: _Vector) -> _Vector:
    """Solve `times(x) == wanted` by conjugate gradients. `times` multiplies by a matrix."""
    solution = direction = [0.0] * len(wanted)
    first_error = last_error = 0.0
    while True:
        guess = [left / scale for left, scale in zip(wanted, diagonal, strict=True)]
        error = sum(map(mul, wanted, guess))
        first_error = first_error or error
        if error <= first_error * _STEP_ACCURACY**2:
            return solution
        direction = _plus(guess, last_error and error / last_error, direction)
        effect = times(direction)
        distance = error / sum(map(mul, direction, effect))
        solution, wanted = _plus(solution, distance, direction), _plus(wanted, -distance, effect)
        last_error = error


def _plus(vector: _Vector, factor: float, other: _Vector) -> _Vector:
    return [one + factor * two for one, two in zip(vector, other, strict=True)]
