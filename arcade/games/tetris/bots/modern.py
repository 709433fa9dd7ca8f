"""The simple bot for modern Tetris, and levels 1 to 15. They look no further than the hold."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

from arcade.games.tetris.bots.pace import UnevenPace
from arcade.games.tetris.bots.rating import ROWS, StackRater
from arcade.games.tetris.rules.board import FORMS, GRID, WIDTH, Board, Piece, spawned
from arcade.games.tetris.rules.finesse import REPEAT, SHIFTS, TURNS
from arcade.games.tetris.rules.well import Well

_RATER = StackRater(GRID)
_RIGHT_COLUMN = GRID.column(WIDTH - 1, ROWS)
_SAFE_HEIGHT = 12

# While it saves up for a four-line clear:
_COST_OF_BLOCKING_THE_COLUMN = 40
_COST_OF_WASTING_AN_I = 12
_WORTH_OF_THE_CLEAR = 1000

_LEAST_NOISE = 5  # in a match, or bots of one level would all play alike

Plan = list[str]


class BotSkill(NamedTuple):
    piece_ms: int = 500
    noise: int = 0  # how far it may misjudge a placement
    attacks: bool = False  # saves up for four-line clears, and uses the hold


_STEADY = BotSkill()
_SKILLS_BY_LEVEL = (
    BotSkill(2600, 48),
    BotSkill(2300, 38),
    BotSkill(2000, 28),
    BotSkill(1750, 18),
    BotSkill(1500, 6),
    *[BotSkill(ms, attacks=True) for ms in (1450, 1250, 1080, 930, 800, 690, 590, 500, 420, 350)],
)


def _landings(board: Board, piece: Piece, has_kicks: bool = True) -> Iterator[tuple[Piece, Plan]]:
    """Where one turn, some moves and a drop can put the piece."""
    seen = set()
    for turn in ("", *TURNS):
        turned, kick = board.kick(piece, TURNS[turn]) if turn else (piece, 0)
        if turned is None or (kick and not has_kicks):
            continue
        if FORMS[piece.shape][turned.rotation].bits in seen:
            continue
        seen.add(FORMS[piece.shape][turned.rotation].bits)
        start = [turn] if turn else []
        for shift, dx in SHIFTS.items():
            steps = 0 if dx < 0 else 1  # the unshifted place is found once, going left
            while board.fits(moved := turned.moved(dx * steps, 0)):
                yield moved.moved(0, -board.room_below(moved)), start + [shift] * steps
                steps += 1


def can_save_up(board: Board, safe_height: int) -> bool:
    """Whether the stack is low and clean enough to wait for a four-line clear."""
    return len(board.rows) < safe_height and not _RATER.holes(board.bits)


def placement_worth(board: Board, piece: Piece, saving: bool) -> int:
    form, bits = FORMS[piece.shape][piece.rotation], _bits_of(piece)
    bottom = piece.y + form.bottom
    worth, lines = _RATER.placement(board.bits, bits, bottom, form.height)
    if saving and lines < 4:
        # Judge the stack as if the right column were wall, and keep out of that column.
        worth = -2 * _RATER.mess(board.bits | bits | _RIGHT_COLUMN) - 2 * bottom - form.height
        if bits & _RIGHT_COLUMN:
            worth -= _COST_OF_BLOCKING_THE_COLUMN
        if piece.shape == "I":
            worth -= _COST_OF_WASTING_AN_I
    elif saving:
        worth += _WORTH_OF_THE_CLEAR
    return worth


def _bits_of(piece: Piece) -> int:
    form = FORMS[piece.shape][piece.rotation]
    return GRID.moved(form.bits, piece.x + form.left, piece.y + form.bottom)


class ModernTetrisBot:
    """Plays a well. Its timing follows from the game, so a resume meets the same bot."""

    holds_keys = True  # It moves several cells with one press, so that the coach finds no fault.

    def __init__(self, skill: BotSkill = _STEADY) -> None:
        self._skill = skill
        self._due = 0
        self._plan: Plan = []
        self._planned_for = -1

    def due(self, well: Well) -> int:
        return self._due

    def move(self, well: Well, now: int) -> str | None:
        is_new = self._planned_for != well.figures["pieces"]
        if is_new:
            self._planned_for = well.figures["pieces"]
            self._plan = [*self._choose(well), "drop"]
            if self.holds_keys:
                self._plan = [
                    REPEAT + action if action == before and action in SHIFTS else action
                    for before, action in pairwise(["", *self._plan])
                ]
        # At speed it must be in place before the piece has fallen far.
        key_ms = min(self._skill.piece_ms // 8, well.gravity_ms // 5)
        if is_new:
            self._due = well.locked_ms + key_ms
            return None
        drop_ms = well.locked_ms + self._skill.piece_ms
        if len(self._plan) == 1 and now < drop_ms:
            self._due = drop_ms
            return None
        self._due = now if len(self._plan) == 1 else now + key_ms
        return self._plan.pop(0)

    def _choose(self, well: Well) -> Plan:
        board = well.board
        choices = list(_landings(board, well.piece, well.has_kicks))
        if self._skill.attacks and well.has_hold and well.can_hold:
            other = spawned(well.held or well.previews[0]).moved(0, -1)
            landings = _landings(board, other, well.has_kicks)
            choices += [(piece, ["hold", *plan]) for piece, plan in landings]
        saving = self._skill.attacks and can_save_up(board, _SAFE_HEIGHT)

        def worth(choice: tuple[Piece, Plan]) -> int:
            piece, _ = choice
            return placement_worth(board, piece, saving) + self._misjudgement(piece)

        return max(choices, key=worth)[1]

    def _misjudgement(self, piece: Piece) -> int:
        return 0


class TetrisMatchBot(ModernTetrisBot):
    holds_keys = False  # An opponent is not coached.

    def __init__(self, seed: int, seat: int, level: int) -> None:
        super().__init__(_SKILLS_BY_LEVEL[level - 1])
        self._pace = UnevenPace(seed, seat, self._skill.piece_ms)

    def _choose(self, well: Well) -> Plan:
        self._skill = self._skill._replace(piece_ms=self._pace.piece_ms(self._planned_for))
        return super()._choose(well)

    def _misjudgement(self, piece: Piece) -> int:
        """It depends on the place alone, or each resume would change the bot's mind."""
        checksum = crc32(f"{self._pace.seed} {self._planned_for} {_bits_of(piece)}".encode())
        return checksum % max(self._skill.noise, _LEAST_NOISE)
