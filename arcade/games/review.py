"""What a game's review gives the front end: the moves that cost most, and a view for one."""

from collections.abc import Callable
from typing import Any, NamedTuple

from arcade.core.game import Game, Inputs
from arcade.core.progress import Report
from arcade.core.setup import Options
from arcade.draw.view import View


class ReviewedMove(NamedTuple):
    piece: int  # its number, from 1
    ms: int
    loss: float
    words: str  # what was wrong with it
    scene: Any  # a named tuple of plain values, for the view and for JSON
    practice: Options  # with which its moment can be tried again


class Reviewer(NamedTuple):
    # Given a new game, the times and inputs to play in it, and a seat. The worst comes first.
    find: Callable[[Game, Inputs, int, Report], list[ReviewedMove]]
    view: type[View[ReviewedMove]]
    practice_mode: str
