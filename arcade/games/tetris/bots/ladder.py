"""The bot that plays every level of versus. Levels differ in pace, search width and misdrops."""

from itertools import islice, takewhile
from typing import NamedTuple

from arcade.games.tetris.bots.evaluation import ATTACK, Weights
from arcade.games.tetris.bots.keys import KeyPressingBot, first_playable
from arcade.games.tetris.bots.moves import Move
from arcade.games.tetris.bots.pace import UnevenPace
from arcade.games.tetris.bots.search import BeamSearch, Position
from arcade.games.tetris.rules.board import WIDTH
from arcade.games.tetris.rules.finesse import Way
from arcade.games.tetris.rules.well import Well
from arcade.kit import Rng, Thinker

_LUCK_STREAM = 1
# All seats get the same pieces. So that their stacks differ, the bots that make mistakes place
# their first pieces in any of the best few places.
_OPENING_PIECES, _OPENING_CHOICES = 3, 4


class Skill(NamedTuple):
    piece_ms: int
    width: int  # of the search. With 1, the bot looks at only the piece in play and the hold.
    misdrops: int  # of every 1,000 pieces, how many land one column away from the chosen place
    attack: int  # per minute, for the level's label. `labels` in benchmarks/ladder.py measures it.


# Each level beats the one below in about 70% of duels. A duel turns more on luck the more the bots
# misdrop, so the misdrops fall slowly: that is what lets twenty levels span so wide a range.
SKILLS = {
    1: Skill(2400, 1, 240, 2),
    2: Skill(2020, 1, 186, 4),
    3: Skill(1700, 1, 142, 7),
    4: Skill(1400, 1, 108, 9),
    5: Skill(1150, 1, 84, 13),
    6: Skill(950, 1, 66, 19),
    7: Skill(900, 2, 76, 27),
    8: Skill(720, 2, 66, 36),
    9: Skill(610, 2, 58, 43),
    10: Skill(570, 3, 58, 53),
    11: Skill(480, 3, 48, 71),
    12: Skill(430, 4, 43, 84),
    13: Skill(397, 4, 32, 97),
    14: Skill(370, 5, 27, 108),
    15: Skill(350, 6, 20, 125),
    16: Skill(335, 8, 15, 141),
    17: Skill(320, 10, 10, 154),
    18: Skill(310, 12, 6, 164),
    19: Skill(300, 15, 3, 179),
    20: Skill(290, 20, 0, 181),
}


class LadderBot(KeyPressingBot, Thinker):
    def __init__(self, seed: int, seat: int, level: int, weights: Weights = ATTACK) -> None:
        self._skill, self._weights = SKILLS[level], weights
        super().__init__(UnevenPace(seed, seat, self._skill.piece_ms))

    def consider(self, well: Well, until_ms: int) -> None:
        self._search = BeamSearch(Position.of(well), self._weights, self._skill.width)
        if self._skill.width > 1:
            self.begin_thinking(self._search.steps(until_the_first_move_is_sure=True), until_ms)
        else:  # This takes less than a slice, so it need not wait behind a host's strong bots.
            self._search.run(until_the_first_move_is_sure=True)

    def decide(self, well: Well) -> Way | None:
        if not self.finish_thinking():
            return None
        # The luck depends on the piece's number alone, so a resume meets the same mistakes.
        pieces, misdrops = well.figures["pieces"], self._skill.misdrops
        luck = Rng(self._pace.seed + pieces, _LUCK_STREAM)
        passed_over = luck.below(_OPENING_CHOICES) if misdrops and pieces < _OPENING_PIECES else 0
        moves = islice(self._search.first_moves(), passed_over, None)
        if not (playable := first_playable(well, moves)):
            return ()
        return _misdropped(*playable, luck) if luck.below(1000) < misdrops else playable[1]


def _misdropped(move: Move, way: Way, luck: Rng) -> Way:
    """The presses for a move, with one stray tap in place of any tuck or spin."""
    columns = [x for x, _ in move.piece.cells]
    sides = [side for side, wall in (("left", 0), ("right", WIDTH - 1)) if wall not in columns]
    return (*takewhile(lambda press: press not in ("floor", "soft"), way), luck.choice(sides))
