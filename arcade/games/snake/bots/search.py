"""The path search that both planners use."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

_Place = TypeVar("_Place")


def shortest_way(
    body: Sequence[_Place], goal: _Place, exits: Mapping[_Place, Sequence[_Place]]
) -> list[_Place]:
    """From the head, through cells that the tail will have left in time. Empty if there is none."""
    free_after = dict(zip(body, range(1, len(body) + 1), strict=True))
    if len(body) == 2:  # its tail is right behind its head, and a snake cannot reverse
        free_after[body[0]] = 2
    head = body[-1]
    came_from, frontier, steps = {head: head}, [head], 0
    while frontier and goal not in came_from:
        steps += 1
        reached = []
        for cell in frontier:
            for beside in exits[cell]:
                if beside not in came_from and free_after.get(beside, 0) <= steps:
                    came_from[beside] = cell
                    reached.append(beside)
        frontier = reached
    way = []
    while goal in came_from and goal != head:
        way.append(goal)
        goal = came_from[goal]
    return way[::-1]
