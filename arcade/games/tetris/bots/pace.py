"""How fast the bots of a match play."""

from arcade.kit import Rng

_FIRST_SEAT_STREAM = 2  # after those of the pieces and the holes
_PERCENT = 15  # by which a piece may take more or less time


class UnevenPace:
    """All seats get the same pieces, so each bot has an unevenness of its own."""

    def __init__(self, seed: int, seat: int, usual_ms: int) -> None:
        self.seed = Rng(seed, _FIRST_SEAT_STREAM + seat).below(2**48)
        self._usual_ms = usual_ms

    def piece_ms(self, pieces: int) -> int:
        """It depends on the piece's number alone, so a resume meets the same pace."""
        percent = 100 - _PERCENT + Rng(self.seed + pieces).below(2 * _PERCENT + 1)
        return self._usual_ms * percent // 100
