"""The position that practice or a puzzle starts from, and the text in which a log keeps it."""

import re
from typing import NamedTuple, cast

from arcade.games.tetris.rules.board import Board
from arcade.games.tetris.rules.finesse import Way
from arcade.games.tetris.rules.goal import Goal, GoalKind

MOST_ROWS = 23  # as in a fumen

_ROW = "[.#IJLOSTZ]{10}"
_PRESS = "(?:(?:left|right)(?: wall)?|cw|ccw|half|soft|floor|hold|drop)"
_TEXT = (
    rf"((?:{_ROW}(?:/{_ROW}){{0,{MOST_ROWS - 1}}})?)\|([IJLOSTZ]?)\|([IJLOSTZ]*)"
    rf"(?:\|(?:(lines|dig|spin|perfect) ([1-9]))?\|((?:{_PRESS}(?:,{_PRESS}){{0,199}})?))?"
)


class StartingPosition(NamedTuple):
    """As text: "picture|held|queue", and perhaps "|dig 2|left,drop,cw,drop"."""

    board: Board = Board()
    held: str = ""
    queue: str = ""
    goal: Goal | None = None
    solution: Way = ()  # the presses of a good line of play, its drops too

    @classmethod
    def parse(cls, text: str) -> "StartingPosition | None":
        if not (found := re.fullmatch(_TEXT, text)):
            return None
        picture, held, queue, kind, rows, solution = found.groups()
        goal = Goal(cast(GoalKind, kind), int(rows)) if kind else None
        presses = tuple(solution.split(",")) if solution else ()
        return cls(board_of(picture), held, queue, goal, presses)

    @property
    def text(self) -> str:
        goal = f"{self.goal.kind} {self.goal.rows}" if self.goal else ""
        return "|".join([self.board.picture, self.held, self.queue, goal, ",".join(self.solution)])


EMPTY_START = StartingPosition()


def board_of(picture: str) -> Board:
    """The inverse of `Board.picture`."""
    return Board.from_picture(picture.split("/") if picture else ())
