"""An outside program as a bot. The games speak to it in messages, and never touch its process."""

from typing import Any, Protocol

from arcade.core.errors import ArcadeError
from arcade.core.game import AutoPlayer
from arcade.core.progress import Report
from arcade.games.match import LEAVE, Match, SeatedAutoPlayer

Message = dict[str, Any]


class EngineError(ArcadeError):
    """Its text follows "the engine", as in "gave no answer for 5 s"."""


class EngineLink(Protocol):
    """`send`, `ask` and `answer` may raise EngineError."""

    def send(self, message: Message) -> None: ...

    def ask(
        self, message: Message | None, answers: tuple[str, ...], seconds: int, delay_ms: int = 0
    ) -> None:
        """Send the message after the delay, and expect one of these types within `seconds`."""

    def answer(self, wait: Report | None = None) -> Message | None:
        """None if it has not come yet. With `wait`, it waits for it, and reports meanwhile."""

    def close(self) -> None: ...

    def last_error_lines(self) -> list[str]:
        """The end of the engine's standard error, made printable. Call `close` first."""


class EngineBot(AutoPlayer[Any], Protocol):
    name: str
    trouble: str  # why it has lost, or ""

    def greet(self, report: Report) -> None:
        """Wait until the engine is ready, or has failed. This may be slow."""

    def close(self) -> None:
        """End the engine. If it had failed, add its last lines of error output to `trouble`."""


class SeatedEngine(SeatedAutoPlayer):
    """An engine that fails gives up its seat."""

    auto_player: EngineBot

    def due(self, game: Match) -> int | None:
        return 0 if self.auto_player.trouble and game.is_in(self.seat) else super().due(game)

    def move(self, game: Match, now: int) -> str | None:
        return (
            game.logged(self.seat, LEAVE) if self.auto_player.trouble else super().move(game, now)
        )
