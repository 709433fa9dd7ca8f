"""What a locked piece is worth in the modern game: its points, its garbage and its name."""

from typing import Literal, NamedTuple

from arcade.games.tetris.rules.board import Board, Piece

Spin = Literal["", "mini", "full"]

_POINTS = {"": (0, 100, 300, 500, 800), "mini": (100, 200, 400), "full": (400, 800, 1200, 1600)}
_PERFECT_POINTS = (0, 800, 1200, 1800, 2000)
_PERFECT_BACK_TO_BACK_TETRIS = 3200
_GARBAGE = {"": (0, 0, 1, 2, 4), "mini": (0, 0, 1), "full": (0, 2, 4, 6)}
_PERFECT_GARBAGE = 10
_COMBO_GARBAGE = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5)
LINE_NAMES = ("", "Single", "Double", "Triple", "Tetris")
_SPIN_NAMES = {"": "", "mini": "Mini T-spin", "full": "T-spin"}

# Clockwise from the top left, so rotation r points between corners r and r + 1.
T_CORNERS = ((0, 2), (2, 2), (2, 0), (0, 0))
LAST_KICK = 4


def spin_of(board: Board, piece: Piece, kick: int | None) -> Spin:
    """`kick` is None unless the piece's last successful action was a turn."""
    if piece.shape != "T" or kick is None:
        return ""
    blocked = [board.blocked(piece.x + dx, piece.y + dy) for dx, dy in T_CORNERS]
    if sum(blocked) < 3:
        return ""
    pointing = blocked[piece.rotation] and blocked[(piece.rotation + 1) % 4]
    return "full" if pointing or kick == LAST_KICK else "mini"


def is_difficult(lines: int, spin: Spin) -> bool:
    """Whether a clear starts a back-to-back chain, or keeps one going."""
    return bool(spin) or lines == 4


class LineClear(NamedTuple):
    ms: int
    rows: tuple[int, ...]
    spin: Spin
    back_to_back: bool
    combo: int  # 0 on the first clear of a run
    perfect: bool

    def points(self, level: int) -> int:
        lines = len(self.rows)
        points = _POINTS[self.spin][lines]
        if self.back_to_back:
            points = points * 3 // 2
        if self.perfect:
            chained = self.back_to_back and lines == 4
            points += _PERFECT_BACK_TO_BACK_TETRIS if chained else _PERFECT_POINTS[lines]
        return (points + 50 * self.combo) * level

    def garbage(self) -> int:
        rows = _PERFECT_GARBAGE if self.perfect else _GARBAGE[self.spin][len(self.rows)]
        return rows + self.back_to_back + _COMBO_GARBAGE[min(self.combo, len(_COMBO_GARBAGE) - 1)]

    def names(self) -> list[str]:
        """What kind of clear it is, and then its bonuses."""
        names = [
            f"{_SPIN_NAMES[self.spin]} {LINE_NAMES[len(self.rows)]}".strip(),
            "Back-to-back" if self.back_to_back else "",
            f"Combo {self.combo}" if self.combo else "",
            "Perfect clear" if self.perfect else "",
        ]
        return [name for name in names if name]
