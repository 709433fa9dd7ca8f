"""The path search that both planners use."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

_Place = TypeVar("_Place")


def shortest_way(
    body: Sequence[_Place], goals: Collection[_Place], exits: Mapping[_Place, Sequence[_Place]]
) -> list[_Place]:
    """From the head to the nearest goal, through cells that the tail will have left in time.

    Empty if there is none.
    """
    free_after = dict(zip(body, range(1, len(body) + 1), strict=True))
    if len(body) == 2:  # its tail is right behind its head, and a snake cannot reverse
        free_after[body[0]] = 2
    head = body[-1]
    came_from, frontier, steps = {head: head}, [head], 0
    while frontier:
        steps += 1
        reached = []
        for cell in frontier:
            for beside in exits[cell]:
                if beside not in came_from and free_after.get(beside, 0) <= steps:
                    came_from[beside] = cell
                    reached.append(beside)
        for goal in goals:
            if goal in came_from:
                return _way_to(goal, head, came_from)
        frontier = reached
    return []


def _way_to(cell: _Place, head: _Place, came_from: Mapping[_Place, _Place]) -> list[_Place]:
    way = []
    while cell != head:
        way.append(cell)
        cell = came_from[cell]
    return way[::-1]
