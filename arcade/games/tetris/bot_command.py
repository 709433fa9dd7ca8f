"""What `arcade bot tetris` offers and prints."""

from collections import Counter
from typing import Any

from arcade.games.tetris.engines.opponent import THINK, SeatedEngine
from arcade.games.tetris.engines.process import EngineProcess
from arcade.games.tetris.engines.protocol import ProtocolBot
from arcade.games.tetris.modes.versus import MODE as VERSUS
from arcade.games.tetris.rules.well import Well
from arcade.kit import (
    BOT_LEVEL,
    AutoPlayer,
    BotCommand,
    Figures,
    Flag,
    GameSetup,
    GameStatus,
    Mode,
    OutsidePlayer,
    UsageError,
    Values,
)

_USUAL_PIECES = 10_000
_USUAL_THINK_MS = 100
_LEVELS = range(1, VERSUS.bot_levels[-1] + 1)
_LEVEL_WORDS = f"1-{_LEVELS[-1]}"
_VERSUS_FLAGS = (
    Flag(
        "strength",
        "use the bot that you meet at this level of versus",
        _LEVEL_WORDS,
        _LEVELS,
        group="player",
    ),
    Flag(
        "engine",
        "use this program as the bot. It must speak the Tetris Bot Protocol",
        "COMMAND",
        group="player",
    ),
    THINK._replace(
        help=f"how many milliseconds --engine gets for each move (default: {_USUAL_THINK_MS})"
    ),
    Flag("against", "play matches against a second bot, of this level", _LEVEL_WORDS, _LEVELS),
)
_OUTCOMES = {"won": "wins", "lost": "losses", "draw": "draws"}


class TetrisBotCommand(BotCommand):
    flags = (
        Flag(
            "pieces",
            f"stop each game after this many pieces (default: {_USUAL_PIECES})",
            "N",
            range(1, 10**9 + 1),
        ),
        *_VERSUS_FLAGS,
    )

    def tally(self, games: list[GameStatus], flags: Values) -> dict[str, float]:
        outcomes = Counter[str](game.outcome for game in games)
        figures: dict[str, float] = {
            "pieces": sum(game.figures["pieces"] for game in games),
            "lines": sum(game.figures["lines"] for game in games),
            "top_outs": outcomes["lost"],
        }
        if any(flags[flag.name] for flag in _VERSUS_FLAGS):
            figures["sent"] = sum(game.figures["sent"] for game in games)
        if flags["against"]:
            figures |= {name: outcomes[outcome] for outcome, name in _OUTCOMES.items()}
        return figures

    def implied_by(self, flags: Values) -> Values:
        """--against implies versus. --engine names the player here, so the mode must not see it."""
        if flags["think"] is not None and flags["engine"] is None:
            raise UsageError("--think needs --engine")
        implied: dict[str, object] = {"engine": None, "think": None}
        if flags["against"]:
            if flags["mode"] not in (None, VERSUS.name):
                raise UsageError(f"--against plays {VERSUS.name}, not {flags['mode']}")
            implied |= {"mode": VERSUS.name, BOT_LEVEL.name: str(flags["against"])}
        return implied

    def bot(self, setup: GameSetup, flags: Values) -> AutoPlayer[Well] | None:
        return VERSUS.seat_bot(setup.seed, 0, flags["strength"]) if flags["strength"] else None

    def outside_player(self, setup: GameSetup, game: Any, flags: Values) -> OutsidePlayer | None:
        if flags["engine"] is None:
            return None
        think_ms = _USUAL_THINK_MS if flags["think"] is None else flags["think"]
        link = EngineProcess(flags["engine"], think_ms, has_a_clock=False)
        engine = ProtocolBot(link, setup.seed, 0)
        return SeatedEngine(engine, game, 0) if setup.mode == VERSUS.name else engine

    def check(self, mode: Mode, flags: Values) -> None:
        is_versus_bot = flags["strength"] or flags["engine"] is not None
        if is_versus_bot and not VERSUS.keymap.buttons.keys() <= mode.keymap.buttons.keys():
            raise UsageError(f"the versus bot does not play {mode.name}")

    def has_played_enough(self, status: GameStatus, flags: Values) -> bool:
        return status.figures["pieces"] >= (flags["pieces"] or _USUAL_PIECES)

    def more_figures(self, playfield: Any) -> Figures:
        """Count the garbage sent: after cancelling in a match, and in full in a solo game."""
        is_modern = isinstance(playfield, Well)
        return {"sent": playfield.figures.get("sent", playfield.attack) if is_modern else 0}
