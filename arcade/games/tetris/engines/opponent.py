"""An outside engine as the opponent in versus, and as the player under `arcade bot`."""

from arcade.games.tetris.engines.process import EngineProcess
from arcade.games.tetris.engines.protocol import ProtocolBot
from arcade.kit import (
    LEAVE,
    Flag,
    GameSetup,
    LocalSeatsOption,
    Match,
    OutsideOpponent,
    Report,
    SeatedAutoPlayer,
    Values,
)


class _EngineOption(LocalSeatsOption):
    """The log records only that an engine played. It has no command, so no log can run one."""

    metavar = "COMMAND"

    def read(self, text: str, may_open_a_file: bool) -> int:
        return 1


ENGINE = _EngineOption(
    "engine",
    "play versus against this program. It must speak the Tetris Bot Protocol",
    0,
    (),
    allowed=(0, 1),
    label="engine",
)
THINK = Flag(
    "think",
    "let --engine think for at least this many milliseconds on each move",
    "MS",
    range(10_001),
)
_OPPONENTS_SEAT = 1


class SeatedEngine(SeatedAutoPlayer):
    """An engine in a match. If it fails, it gives up its seat."""

    def __init__(self, engine: ProtocolBot, match: Match, seat: int) -> None:
        super().__init__(engine, seat)
        self._engine, self._match = engine, match

    @property
    def trouble(self) -> str:
        return self._engine.trouble

    def greet(self, report: Report) -> None:
        self._engine.greet(report)
        self._match.show_as(self.seat, self._engine.name)

    def forget_its_plan(self) -> None:
        self._engine.forget_its_plan()

    def close(self) -> None:
        self._engine.close()

    def due(self, game: Match) -> int | None:
        return 0 if self.trouble and game.can_move(self.seat) else super().due(game)

    def move(self, game: Match, now: int) -> str | None:
        return game.logged(self.seat, LEAVE) if self.trouble else super().move(game, now)


def _start(setup: GameSetup, match: Match, flags: Values) -> SeatedEngine:
    link = EngineProcess(flags[ENGINE.name], flags[THINK.name] or 0)
    return SeatedEngine(ProtocolBot(link, setup.seed, _OPPONENTS_SEAT), match, _OPPONENTS_SEAT)


ENGINE_AS_OPPONENT = OutsideOpponent(ENGINE, (THINK,), _start)
