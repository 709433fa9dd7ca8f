"""One player against one bot under rules 1. Only stored games reach this."""

from arcade.games.tetris.rules.garbage import MatchWell, WaitingGarbage
from arcade.games.tetris.rules.match import TetrisMatch
from arcade.kit import GameStatus

RIVAL = "rival "  # starts each of the bot's actions; the player's have no seat


class Rules1DuelWell(MatchWell):
    """A well in which all waiting garbage rises at once, and gets its holes only then."""

    def receive(self, now: int, rows: int, sender: int | None) -> None:
        self.waiting.append(WaitingGarbage(now, rows, sender, hole=0))

    def _rise(self, now: int) -> None:
        for garbage in self.waiting:
            hole = self._holes.next()
            for _ in range(garbage.rows):
                self.add_garbage(now, hole)
            self.last_risen = garbage._replace(ms=now)
        self.waiting = []


class Rules1BotDuel(TetrisMatch):
    """A duel in which the player's events go before the bot's, so there is no draw."""

    well_kind = Rules1DuelWell
    sudden_death_ms = 2**62  # never

    def happen(self, now: int) -> None:
        seat = 0 if self.wells[0].due() == now else 1
        self.wells[seat].tick()
        self._settle(now, [seat])

    def put_out(self, seat: int, now: int) -> None:
        self.out_ms[seat] = self.ended_ms = now
        self.is_over = True
        self.close(now)

    def logged(self, seat: int, action: str) -> str:
        return RIVAL + action if seat else action

    def seat_and_action(self, logged: str) -> tuple[int, str]:
        return int(logged.startswith(RIVAL)), logged.removeprefix(RIVAL)

    def status(self, seat: int = 0) -> GameStatus:
        """Without a place among the figures, as they were stored."""
        score, figures = self.score_of(seat)
        return GameStatus(score, self._outcome_of(seat), figures)
