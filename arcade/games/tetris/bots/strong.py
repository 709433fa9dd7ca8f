"""The bots of levels 16 to 20, which search through the previews."""

from arcade.core.thinking import Thinker
from arcade.games.tetris.bots.evaluation import ATTACK, Weights
from arcade.games.tetris.bots.keys import KeyPressingBot, first_playable
from arcade.games.tetris.bots.pace import SKILLS, UnevenPace
from arcade.games.tetris.bots.search import BeamSearch, Position
from arcade.games.tetris.rules.finesse import Way
from arcade.games.tetris.rules.well import Well


class SearchingBot(KeyPressingBot, Thinker):
    def __init__(self, seed: int, seat: int, level: int, weights: Weights = ATTACK) -> None:
        usual_ms, self._width = SKILLS[level]
        super().__init__(UnevenPace(seed, seat, usual_ms))
        self._weights = weights

    def consider(self, well: Well, until_ms: int) -> None:
        self._search = BeamSearch(Position.of(well), self._weights, self._width)
        self.begin_thinking(self._search.steps(until_the_first_move_is_sure=True), until_ms)

    def decide(self, well: Well) -> Way | None:
        if not self.finish_thinking():
            return None
        playable = first_playable(well, self._search.first_moves())
        return playable[1] if playable else ()
