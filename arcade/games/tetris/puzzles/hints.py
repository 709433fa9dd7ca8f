"""Finding a puzzle's hints while the game goes on.

Each answer is logged as an action. So the rules can charge for a hint without searching, and a
replay shows the same hints even after the search has been improved.
"""

from collections.abc import Callable, Generator, Iterator
from itertools import islice

from arcade.games.tetris.bots.evaluation import weights_for
from arcade.games.tetris.bots.hint import moves_of_the_solution
from arcade.games.tetris.bots.keys import first_playable
from arcade.games.tetris.bots.moves import Move
from arcade.games.tetris.bots.search import BeamSearch, Position
from arcade.games.tetris.puzzles.solver import proved
from arcade.games.tetris.rules.finesse import Unbound
from arcade.games.tetris.rules.puzzle import NO_HINT_FOUND, NO_SOLUTION, PuzzleWell, hint_action
from arcade.games.tetris.rules.start import StartingPosition
from arcade.kit import Thinker

# The narrow searches find most solutions quickly. The last width bounds the time and the memory.
_WIDTHS = (20, 200, 3000)
# A host's bots share the thinking queue, so the search takes only short turns in it.
_STEPS_A_TURN = 100
_CHECK_EVERY_MS = 16


class HintFinder(Thinker):
    """An auto-player that answers the player's requests for a hint."""

    def __init__(self) -> None:
        self._question: tuple[StartingPosition, Unbound] | None = None
        self._search: Iterator[None] = iter(())
        self._answer: str | None = None
        self._last_solution: list[Move] = []
        self._next_check_ms = 0

    def due(self, well: PuzzleWell) -> int | None:
        if not well.awaits_a_hint:
            return None
        return self._next_check_ms if self._question == (well.rest, well.unbound) else 0

    def move(self, well: PuzzleWell, now: int) -> str | None:
        if self._question != (well.rest, well.unbound):
            self._question, self._answer = (well.rest, well.unbound), None
            self._search, self.steps = self._find_the_answer(well), None
            # Most answers come in the first turn, and so can be shown in the very next frame.
            for _ in islice(self._search, _STEPS_A_TURN if self.queue else None):
                pass
        if not (self._answer or self.steps):
            self.begin_thinking(islice(self._search, _STEPS_A_TURN), now)
        self._next_check_ms = now + _CHECK_EVERY_MS
        return self._answer

    def _find_the_answer(self, well: PuzzleWell) -> Iterator[None]:
        """Try what is left of the solutions that are known, and then search."""
        puzzle, unbound, last = well.rest, well.unbound, self._last_solution
        known = list(moves_of_the_solution(well.start).values())[well.figures["pieces"] :]
        start = PuzzleWell(puzzle)

        def has_the_keys_for(move: Move) -> bool:
            return first_playable(start, [move], unbound) is not None

        for moves in [known, *[last[placed:] for placed in range(len(last))]]:
            if moves and has_the_keys_for(moves[0]) and proved(puzzle, moves):
                self._answer = hint_action(*moves[0])
                return
        moves, is_proof = yield from _search(puzzle, has_the_keys_for if unbound else None)
        if moves and proved(puzzle, moves):
            self._answer, self._last_solution = hint_action(*moves[0]), moves
        else:
            self._answer = NO_SOLUTION if is_proof else NO_HINT_FOUND


def _search(
    puzzle: StartingPosition, may_begin: Callable[[Move], bool] | None
) -> Generator[None, None, tuple[list[Move], bool]]:
    """Return a solution or no moves, and whether it is proved that there is no solution."""
    position = Position.of(PuzzleWell(puzzle))._replace(previews=puzzle.queue[1:])
    for width in _WIDTHS:
        search = BeamSearch(position, weights_for(puzzle.goal), width, may_begin, is_thorough=True)
        yield from search.steps()
        if search.best and search.best.meets_the_goal:
            return search.best.moves, False
        if search.has_tried_everything:
            return [], True
    return [], False
