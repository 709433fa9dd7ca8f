"""A bot whose moves come from an outside engine, by the Tetris Bot Protocol."""

from typing import NamedTuple

from arcade.games.tetris.bots.keys import KeyPressingBot, first_playable
from arcade.games.tetris.bots.ladder import SKILLS
from arcade.games.tetris.bots.moves import Move, each_place, entry, landings
from arcade.games.tetris.bots.pace import UnevenPace
from arcade.games.tetris.engines.process import EngineError, EngineProcess, Message
from arcade.games.tetris.rules.board import GARBAGE, HEIGHT, SHAPES, WIDTH, Piece
from arcade.games.tetris.rules.finesse import Way
from arcade.games.tetris.rules.well import Well
from arcade.kit import Report, printable

_START_SECONDS, _MOVE_SECONDS = 10, 5
# An engine that is asked too early has no move yet, or still suggests its previous move. It is
# asked again after each of these delays, which add up to about five seconds.
_RETRY_DELAYS_MS = (10, 20, 40, 80, 160, 320, 640, 1280, 2560)
_RANDOMIZER = "seven_bag"
_LONGEST_NAME = 16
_ORIENTATIONS = ("north", "east", "south", "west")
_SPINS = {"": "none", "mini": "mini", "full": "full"}
# The protocol locates a piece by its centre cell. These are that cell's positions in the piece's
# box, for each rotation.
_CENTRES = {"I": ((1, 2), (2, 2), (2, 1), (1, 1)), "O": ((0, 0), (0, 1), (1, 1), (1, 0))}
_USUAL_CENTRES = ((1, 1),) * 4


class _EnginesView(NamedTuple):
    """The state of the game as the engine knows it."""

    stack: int
    held: str | None
    queue: str


class ProtocolBot(KeyPressingBot):
    """Plays an engine's moves at the strongest bot's pace. It stops if the engine fails."""

    name, trouble = "Engine", ""

    def __init__(self, link: EngineProcess, seed: int, seat: int) -> None:
        super().__init__(UnevenPace(seed, seat, SKILLS[max(SKILLS)].piece_ms))
        self._link = link
        self._view: _EnginesView | None = None
        # The position asked about, until the answer comes.
        self._asked_at: _EnginesView | None = None
        self._retries = 0  # for the present position

    def greet(self, report: Report) -> None:
        link = self._link
        try:
            link.ask(None, ("info",), _START_SECONDS)
            name = (link.answer(report) or {}).get("name")
            if isinstance(name, str):
                self.name = printable(name).strip()[:_LONGEST_NAME] or self.name
            rules = {"type": "rules", "randomizer": _RANDOMIZER}
            link.ask(rules, ("ready", "error"), _START_SECONDS)
            if (link.answer(report) or {}).get("type") == "error":
                raise EngineError("will not play by these rules")
        except EngineError as error:
            self._fail(error)

    def close(self) -> None:
        self._link.close()
        if self.trouble and (lines := self._link.last_error_lines()):
            self.trouble = "\n".join([f"{self.trouble}. Its error output ended with:", *lines])

    def due(self, well: Well) -> int | None:
        return None if self.trouble else super().due(well)

    def move(self, well: Well, now: int) -> str | None:
        try:
            return super().move(well, now)
        except EngineError as error:
            self._fail(error)
            return None

    def consider(self, well: Well, until_ms: int) -> None:
        """Tell the engine about new pieces. After garbage, send the whole position again."""
        known, real = self._view, _view_of(well)
        if self._asked_at:
            return
        if known and known[:2] == real[:2] and real.queue.startswith(known.queue):
            for shape in real.queue[len(known.queue) :]:
                self._link.send({"type": "new_piece", "piece": shape})
        else:
            if known:
                self._link.send({"type": "stop"})
            self._link.send(_start_message(well))
        self._view = real

    def decide(self, well: Well) -> Way | None:
        if not self._asked_at:
            self._retries = 0
            self._ask_for_a_move()
        if not (suggestion := self._link.answer()):
            return None
        is_stale, self._asked_at = self._asked_at != _view_of(well), None
        if is_stale:  # The piece locked by itself meanwhile, or the game was taken back.
            self.consider(well, 0)
            return None
        if not (moves := _legal_moves(well, suggestion)):
            self._ask_again()
            return None
        if playable := first_playable(well, moves):
            self._play(well, playable[0])
            return playable[1]
        # The piece has fallen too far, or the game was resumed just after a hold. The protocol
        # cannot tell the engine about either case, so the engine is not at fault. The piece drops
        # where it is.
        return ()

    def _ask_for_a_move(self, delay_ms: int = 0) -> None:
        self._link.ask({"type": "suggest"}, ("suggestion",), _MOVE_SECONDS, delay_ms)
        self._asked_at = self._view

    def _ask_again(self) -> None:
        if self._retries == len(_RETRY_DELAYS_MS):
            raise EngineError("suggested no move that can be made")
        self._ask_for_a_move(_RETRY_DELAYS_MS[self._retries])
        self._retries += 1

    def _play(self, well: Well, move: Move) -> None:
        shape, rotation, x, y = move.piece
        dx, dy = _CENTRES.get(shape, _USUAL_CENTRES)[rotation]
        location = {"type": shape, "orientation": _ORIENTATIONS[rotation], "x": x + dx, "y": y + dy}
        self._link.send({"type": "play", "move": {"location": location, "spin": _SPINS[move.spin]}})
        held, queue = well.held, "".join(well.previews)
        if shape != well.piece.shape:
            held, queue = well.piece.shape, queue if held else queue[1:]
        self._view = _EnginesView(well.board.lock(move.piece)[0].bits, held, queue)

    def _fail(self, error: EngineError) -> None:
        self.trouble = f"the engine loses: it {error}"


def _view_of(well: Well) -> _EnginesView:
    return _EnginesView(well.board.bits, well.held, well.piece.shape + "".join(well.previews))


def _start_message(well: Well) -> Message:
    cells = {".": None, GARBAGE: "G"}
    rows = [*well.board.rows, *["." * WIDTH] * (HEIGHT - len(well.board.rows))]
    return {
        "type": "start",
        "hold": well.held,
        "queue": list(_view_of(well).queue),
        "combo": well.combo,
        "back_to_back": well.chain > 0,
        "board": [[cells.get(char, char) for char in row] for row in rows],
        "randomizer": {"type": _RANDOMIZER, "bag_state": well.bag_after_previews},
    }


def _legal_moves(well: Well, suggestion: Message) -> list[Move]:
    """The suggested moves that are legal, in the engine's order.

    Games disagree about what counts as a spin. If the engine's kind of spin is not possible here,
    the same placement is used with our kind.
    """
    stack, suggested = well.board.bits, suggestion.get("moves")
    if not isinstance(suggested, list):
        raise EngineError("sent a suggestion with no list of moves")
    legal: dict[tuple[str, int], list[Move]] = {}
    for shape in (well.piece.shape, well.held or well.previews[0]):
        for rotation, spin, places in landings(stack, entry(stack, shape)):
            for place in each_place(places):
                move = Move.at(shape, rotation, place, spin)
                legal.setdefault((shape, move.bits), []).append(move)
    moves = []
    for piece, spin_name in map(_piece_and_spin, suggested):
        if well.board.fits(piece):
            ours = legal.pop((piece.shape, Move(piece).bits), [])
            ours.sort(key=lambda move: _SPINS[move.spin] != spin_name)
            moves += [Move(piece, move.spin) for move in ours]
    return moves


def _piece_and_spin(move: object) -> tuple[Piece, object]:
    match move:
        case {"location": {"type": shape, "orientation": side, "x": int(x), "y": int(y)}, **rest}:
            if shape in SHAPES and side in _ORIENTATIONS:
                rotation = _ORIENTATIONS.index(side)
                dx, dy = _CENTRES.get(shape, _USUAL_CENTRES)[rotation]
                return Piece(shape, rotation, x - dx, y - dy), rest.get("spin")
    raise EngineError("suggested a move that is not in the protocol's form")
